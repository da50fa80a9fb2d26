//! `release`. Each one runs the whole catalogue, so `.ci/release` has the longer stories.

use std::fs;

use serde_json::Value;

use super::*;

#[test]
fn a_release_holds_what_was_gated_and_its_public_edition_holds_no_secret() {
    let scratch = stored();
    scratch.copy("tests/fixtures/gate/returns", "my 任务/returns");
    let variant = "my 任务/returns/variants/higher_ceiling.yaml";
    scratch.write(variant, scratch.read(variant) + "seed: 4\n");
    let ran = scratch
        .run(&[
            "release",
            "my 任务",
            "--out",
            "v2",
            "--against",
            "v1",
            "--public",
            "--search=20",
        ])
        .exits(0);
    assert!(
        ran.stdout.contains("2 added, 1 removed, 0 changed"),
        "{}",
        ran.stdout
    );
    assert!(
        ran.stdout
            .contains("2 tasks in 1 scenario, 1 sector, 2 people")
    );
    assert!(!scratch.path("v2/tasks/claims.tar.gz").exists() && !scratch.path(".cache").exists());
    shell(
        &scratch,
        "cd v2; sha256sum -c SHA256SUMS; cd public; sha256sum -c SHA256SUMS",
    )
    .exits(0);
    scratch.run(&["verify", "v2"]).exits(0);
    scratch.run(&["verify", "v2/public", "--rerun"]).exits(0);
    let gated = scratch.run(&["gate", "v2", "--only", "oracle", "--format", "json"]);
    let gated = gated.exits(3).json();
    assert_eq!(gated["tasks"][0]["source"], "v2/tasks/returns__base.tar.gz");

    let manifest: Value = serde_json::from_str(&scratch.read("v2/manifest.json")).unwrap();
    let held_out = manifest["tasks"][1]["variant"].as_str().unwrap();
    let full = contents(&scratch.path("v2/tasks/returns__base.tar.gz"));
    scratch
        .run(&["build", "my 任务", "--out", "built"])
        .exits(0);
    assert!(
        full.iter()
            .all(|(path, text)| *text == scratch.read(&format!("built/{path}")))
    );
    assert!(full["returns__base/bundle.json"].contains(held_out));
    assert!(full.contains_key("returns__base/solutions/oracle.py"));

    assert_eq!(
        fs::read_dir(scratch.path("v2/public/tasks"))
            .unwrap()
            .count(),
        1
    );
    let mut public = contents(&scratch.path("v2/public/tasks/returns__base.tar.gz"));
    assert_eq!(
        public["returns__base/grader.py"],
        full["returns__base/grader.py"]
    );
    for record in ["manifest.json", "SUMMARY.md", "SHA256SUMS"] {
        public.insert(
            record.to_owned(),
            scratch.read(&format!("v2/public/{record}")),
        );
    }
    // The same in every bundle, it names the files that a delivery must not reach.
    public.remove("returns__base/grading/driver.py").unwrap();
    for (path, text) in public {
        for secret in [held_out, "solutions/", "probes/", "never_inspect"] {
            assert!(
                !path.contains(secret) && !text.contains(secret),
                "{path} has {secret}"
            );
        }
    }

    let held_out = manifest["tasks"][1]["archive"].as_str().unwrap();
    let changes = [
        ("echo >> SUMMARY.md".to_owned(), "changed: SUMMARY.md"),
        (
            format!("cp ../{held_out} tasks; {NEW_SUMS}"),
            "is not in the manifest",
        ),
        (
            format!("rm -r *; cp -r ../tasks ../report ../manifest.json .; {NEW_SUMS}"),
            "not a public edition",
        ),
    ];
    for (change, expected) in changes {
        let script = format!("rm -rf v3; cp -r v2 v3; cd v3/public; {change}; cd ..; {NEW_SUMS}");
        shell(&scratch, &script).exits(0);
        let printed = scratch.run(&["verify", "v3"]).exits(1).stdout;
        assert!(
            printed.starts_with("public/: ") && printed.contains(expected),
            "{printed}"
        );
    }
}

#[test]
fn a_task_that_is_not_admitted_leaves_nothing_and_a_different_release_is_not_replaced() {
    let scratch = stored();
    scratch.copy("tests/fixtures/gate/claims", "claims");
    scratch.write(
        "claims/build_world.py",
        "def build(ws):\n    raise OSError('no world')\n",
    );
    let before = scratch.run(&["verify", "v1"]).exits(0).stdout;
    let ran = scratch.run(&["release", "claims", "--out", "v2"]).exits(3);
    assert!(ran.stdout.contains("no world"), "{}", ran.stdout);
    let ran = scratch.run(&["release", "claims", "--out", "v1"]).exits(2);
    assert!(ran.stderr.contains("a different release"), "{}", ran.stderr);
    assert_eq!(scratch.run(&["verify", "v1"]).exits(0).stdout, before);
    assert_eq!(shell(&scratch, "ls -A").stdout, "claims\nv1\n");

    let reporting = |folder| scratch.run(&["release", "claims", "--out=v2", "--report", folder]);
    assert!(reporting("v2/report").exits(2).stderr.contains("overlap"));
    reporting("why").exits(3);
    assert!(scratch.read("why/report.json").contains("no world"));
    assert_eq!(shell(&scratch, "ls -A").stdout, "claims\nv1\nwhy\n");
}

#[test]
fn what_the_site_would_refuse_or_drop_is_refused_first() {
    let cases = [
        (
            "mv cases/claims cases/claims_r2",
            "does not take \"claims_r2\"",
        ),
        ("rm cases/claims/engagement.json", "has no engagement.json"),
        ("ln -s world.py cases/claims/more.py", "more.py is a link"),
        (
            "cp -r cases/claims cases/a__base; echo '{\"scenario\": \"a\", \"variant\": \"base\"}' > cases/claims/bundle.json",
            "would both be released as a__base",
        ),
        ("mkdir -p data/raw", "../../data/raw"),
        (
            "mkdir cases/torn; touch cases/torn/grader.py",
            "build_world.py is missing",
        ),
    ];
    for (script, expected) in cases {
        let scratch = Scratch::new();
        scratch.copy("tests/fixtures/gate/claims", "cases/claims");
        shell(&scratch, script).exits(0);
        let ran = scratch.run(&["release", "cases", "--out", "out"]).exits(2);
        assert!(ran.stderr.contains(expected), "{script}: {}", ran.stderr);
        assert!(!scratch.path("out").exists());
    }
}

#[test]
fn a_release_with_somebodys_work_in_it_is_not_replaced() {
    for mine in ["v1/SHA256SUMS.asc", "v1/SUMMARY.md"] {
        let scratch = stored();
        scratch.copy("tests/fixtures/gate/claims", "claims");
        scratch.write(mine, "mine");
        let ran = scratch.run(&["release", "claims", "--out", "v1"]).exits(2);
        assert!(ran.stderr.contains("left alone"), "{}", ran.stderr);
        let ran = scratch
            .run(&["release", "claims", "--out", "v2", "--against", "v1"])
            .exits(2);
        assert!(ran.stderr.contains("does not verify"), "{}", ran.stderr);
        assert_eq!(scratch.read(mine), "mine");
    }
}
