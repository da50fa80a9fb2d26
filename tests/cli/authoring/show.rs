//! `show`: naming a task, and each view of it.

use serde_json::json;

use super::{SCENARIO, VARIANT, desk};
use crate::support::{Ran, Scratch};

#[test]
fn a_task_is_named_by_its_id_its_file_or_its_variant() {
    let scratch = desk();
    std::fs::rename(scratch.path("desk"), scratch.path("my desk")).unwrap();
    for (folder, name) in [
        ("", &["desk__lower_limit"][..]),
        ("", &["./desk__lower_limit"]),
        ("", &["my desk/variants/lower_limit.yaml"]),
        ("", &["my desk", "--variant", "lower_limit"]),
        ("my desk", &["lower_limit"]),
        ("my desk", &["desk__lower_limit"]),
        ("my desk/variants", &["lower_limit.yaml"]),
    ] {
        let ran = Ran::of(
            scratch
                .command()
                .current_dir(scratch.path(folder))
                .arg("show")
                .args(name),
        )
        .exits(0);
        assert!(ran.stdout.starts_with("# desk__lower_limit\n"), "{name:?}");
    }
    assert!(
        scratch
            .run(&["show", "desk__lower_limt"])
            .exits(2)
            .stderr
            .contains("did you mean `lower_limit`?")
    );
    assert!(
        scratch
            .run(&["show", "dsek__base"])
            .exits(2)
            .stderr
            .contains("did you mean `desk__base`?")
    );
}

#[test]
fn a_scenario_kept_in_a_folder_called_variants_is_no_variant() {
    let scratch = Scratch::new();
    scratch.copy("tests/fixtures/authoring/desk", "variants/desk");
    let shown = scratch.run(&["show", "variants/desk"]).exits(0).stdout;
    assert!(shown.starts_with("# desk__base\n"));
}

#[test]
fn each_setting_says_where_it_came_from() {
    let shown = desk().run(&["show", VARIANT]).exits(0).stdout;
    let origin = |setting: &str| {
        shown
            .lines()
            .find(|line| line.trim().starts_with(setting))
            .unwrap()
            .split_once("  # ")
            .unwrap()
            .1
    };
    assert_eq!(
        origin("value: 250"),
        "variants/lower_limit.yaml:5, in place of scenario.yaml:16"
    );
    assert_eq!(origin("believed: 1000"), "scenario.yaml:17");
    assert_eq!(origin("L0: |"), "briefs/L0.md:1");
}

#[test]
fn the_settings_are_yaml_that_means_the_same() {
    let scratch = desk();
    scratch.edit(SCENARIO, "Dana Whitlock", r#""a: {b}, #c \"d\" \\ 保\t""#);
    scratch.edit(
        SCENARIO,
        "[limit, sign-off]",
        "[limit, '1.10', 'null', 'a, b']",
    );
    let worded = "  reply: {about: x, value: 'no'}\nbriefs:";
    scratch.edit(SCENARIO, "\nbriefs:", worded);
    scratch.write(
        "copy/scenario.yaml",
        scratch.run(&["show", "desk"]).exits(0).stdout,
    );
    let settings =
        |name| scratch.run(&["show", name, "--format", "json"]).json()["settings"].take();
    assert_eq!(settings("copy"), settings("desk"));
}

#[test]
fn a_brief_is_filled_in_with_the_variants_facts() {
    let brief = desk()
        .run(&["show", VARIANT, "--brief", "l0"])
        .exits(0)
        .stdout;
    assert!(
        brief.contains("runs 730 days, and a claim over 250 needs"),
        "{brief}"
    );
}

#[test]
fn rows_and_people_are_shown() {
    let scratch = desk();
    let rows = scratch
        .run(&["show", "desk", "--rows", "2", "--format", "json"])
        .exits(0)
        .json();
    let claims = &rows["tables"]["claims"];
    assert_eq!(
        (&claims["hidden"], &claims["splits"]["heldout"]["count"]),
        (&json!(["covered"]), &json!(60))
    );
    assert_eq!(
        claims["splits"]["trial"]["rows"].as_array().unwrap().len(),
        2
    );
    let text = scratch.run(&["show", "desk", "--rows"]).exits(0).stdout;
    assert!(
        text.contains("claims, history: 5 of 40 rows") && text.contains("covered*"),
        "{text}"
    );
    assert!(
        text.contains(
            claims["splits"]["trial"]["rows"][0]["claim_id"]
                .as_str()
                .unwrap()
        )
    );

    scratch.edit(VARIANT, "facts:", "topics: {limit: {others_say: {support_head: 'About {{ believed.approval_limit }}?'}}}\nfacts:");
    insta::assert_snapshot!(
        "people",
        scratch.run(&["show", VARIANT, "--people"]).exits(0).stdout
    );
}

#[test]
fn a_request_gets_each_solutions_answer_and_the_rule_that_fired() {
    let scratch = desk();
    let answers = |task: &str, request: &[&str]| {
        scratch
            .run(&[&["show", task, "--format", "json", "--request"], request].concat())
            .exits(0)
            .json()["answers"]
            .take()
    };
    let base = answers("desk", &["amount=300", "age_days=400"]);
    assert_eq!(
        base["reference"],
        json!({"answer": {"action": "pay"}, "file": SCENARIO, "line": 93})
    );
    assert_eq!(
        base["as_found"],
        json!({"answer": {"action": "refuse"}, "file": SCENARIO, "line": 89})
    );
    let variant = answers(VARIANT, &[r#"{"amount": 300, "age_days": 400}"#]);
    assert_eq!(
        variant["reference"],
        json!({"answer": {"action": "review"}, "file": SCENARIO, "line": 91})
    );
}

#[test]
fn a_request_that_cannot_be_one_is_explained() {
    let scratch = desk();
    for (part, help) in [
        ("amont=3", "did you mean `amount`?"),
        ("covered=yes", "a request has no column `covered`"),
        ("amount=1,200", "write 1200, or 1.2"),
        ("product=speeker", "did you mean `speaker`?"),
        ("500", "--request amount=500"),
    ] {
        let stderr = scratch
            .run(&["show", "desk", "--request", part])
            .exits(2)
            .stderr;
        assert!(stderr.contains(help), "{stderr}");
    }
}
