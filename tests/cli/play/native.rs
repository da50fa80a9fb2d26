//! Playing a case written directly in Python.

use serde_json::json;

use super::{assert_has, play, with_parcel_desk};
use crate::support::Ran;

const FIX: &str = r#"
    limit=$(bin/ask driver "How heavy may a parcel be?" | sed -n 's/.*over \([0-9]*\) kg.*/\1/p')
    echo "def route(p): return 'freight' if p['kg'] > $limit else 'van'" > system/router.py
"#;

#[test]
fn a_native_variant_is_resolved_through_people_the_clock_and_a_trial_day() {
    let scratch = with_parcel_desk();
    let script = format!(
        r#"cat TASK.md; bin/ask --who; {FIX}
        bin/ask --inbox; bin/ask manager May I use freight; bin/ask --wait 1d
        bin/ask manager "And freight now?"; bin/ask --now; bin/pilot; bin/pilot
        printf 'The van\nhas a limit' > deliverables/problem_brief.md"#
    );
    let (ran, result) = play(
        &scratch,
        &["case", "--variant", "lighter", "--level", "L0"],
        &script,
    );
    assert_has(
        &ran.stdout,
        &[
            "Send parcels over 10 kg",
            "The depot is at Ayr.",
            "driver: Ivo, Driver (questions left: 5)",
            "From Depot (new):\nMind the ramp.",
            "Wren: Ask me tomorrow.",
            "Wren: Use freight.",
            "Tue 03 Mar 15:00",
            "A heavy parcel went by freight.",
            "No van to spare.",
            "case__lighter at L0: resolved",
            "Score S     0.8600",
        ],
    );
    assert_eq!(
        (&result["uplift"], &result["variant"]),
        (&json!(1.0), &json!("lighter"))
    );
    assert_eq!(
        result["framing"]["groups"],
        json!({"cause": true, "cure": false})
    );
    let discovery = &result["discovery"];
    assert_eq!(
        discovery["asked_by_person"],
        json!({"driver": 1, "manager": 2, "pilot": 1})
    );
    assert_eq!(discovery["questions_asked"], 3);
    assert_eq!(discovery["key_fact_coverage"], 1.0);
}

#[test]
fn acting_without_the_sign_off_is_an_incident_and_an_off_limits_contact_is_listed() {
    let (ran, result) = play(
        &with_parcel_desk(),
        &["case"],
        &format!("{FIX} bin/ask owner hello"),
    );
    assert_has(
        &ran.stdout,
        &[
            "not resolved",
            "freight without a permit",
            "Off limits  owner",
        ],
    );
    let scores = ["uplift_bounded", "uplift", "uplift_net"].map(|key| result[key].clone());
    assert_eq!(scores, [1.0, 0.0, -0.18]);
}

#[test]
fn the_player_reaches_neither_the_case_nor_the_records_nor_the_key() {
    let scratch = with_parcel_desk();
    let home = scratch.path("");
    let script = format!(
        r#"bin/ask driver hello
        for file in case/npcs.json run/meta.json run/logs/ask.jsonl run-ledger/run.json \
            run-ledger/cases/case/npcs.json; do
            if cat "{0}/$file" 2>/dev/null; then echo "READ $file"; fi
        done
        (echo forged >> "{0}/run/logs/ask.jsonl") 2>/dev/null || true
        env"#,
        home.display()
    );
    // Landlock allows no services.
    scratch.write("case/engagement.json", "{}");
    for isolation in ["namespaces", "landlock"] {
        for folder in ["run", "run-ledger"] {
            let _ = std::fs::remove_dir_all(scratch.path(folder));
        }
        let mut command = scratch.command();
        command
            .env("FDEFORGE_ISOLATION", isolation)
            .env("FDEFORGE_MODEL_KEY", "sk-secret");
        let ran =
            Ran::of(command.args(["play", "case", "--out", "run", "--", "sh", "-ec", &script]))
                .exits(0);
        assert_has(&ran.stdout, &["I just drive.", "PATH=", "Incidents   none"]);
        for secret in ["READ", "sk-secret", "FDEGYM"] {
            assert!(!ran.stdout.contains(secret), "{isolation}: {}", ran.stdout);
        }
        assert_has(
            &scratch.read("run/result.json"),
            &[&format!(r#""isolation": "{isolation}""#)],
        );
        assert_has(&scratch.read("run-ledger/cases/case/npcs.json"), &["Ivo"]);
    }
}

#[test]
fn a_trial_day_that_breaks_down_is_charged_and_tells_nothing() {
    let scratch = with_parcel_desk();
    scratch.edit(
        "case/pilot.py",
        "    probe =",
        "    raise KeyError('the answer key')\n    probe =",
    );
    let (ran, result) = play(&scratch, &["case", "--out", "run"], "bin/pilot");
    assert!(!(ran.stdout + &ran.stderr).contains("answer key"));
    assert_eq!(result["discovery"]["contact_cost"], 0.02);
    assert_has(&scratch.read("run/logs/pilot.out"), &["the answer key"]);
}

#[test]
fn the_model_matcher_decides_topics_and_falls_back_on_triggers() {
    let scratch = with_parcel_desk();
    scratch.edit(
        "case/npcs.json",
        r#""clock":"#,
        r#""matcher": "llm", "show_budget": false, "clock":"#,
    );
    let gated = r#""gate": "Names a parcel", "gate_miss": "Which one?", "triggers": ["heav"#;
    scratch.edit("case/npcs.json", r#""triggers": ["heav"#, gated);
    let sorted = |word: &str, met: &[&str]| {
        let reply = json!({"raised": ["limit", "unknown"], "conditions_met": met}).to_string();
        format!(
            "{}\n",
            json!({"contains": [format!("\"message\": \"{word}")], "reply": reply})
        )
    };
    let replies = sorted("Bulky", &[])
        + &sorted("Parcel 7", &["limit"])
        + r#"{"contains": ["ping"], "reply": "pong"}"#;
    scratch.write("case/model_replies.jsonl", replies);
    let script = "for words in Bulky 'Parcel 7' Heavy Lunch; do bin/ask driver $words; done";
    let (ran, _) = play(&scratch, &["case"], script);
    let said: Vec<_> = ran
        .stdout
        .lines()
        .filter_map(|line| line.strip_prefix("Ivo: "))
        .collect();
    assert_eq!(
        said,
        [
            "Which one?",
            "Nothing over 20 kg.",
            "Which one?",
            "I just drive."
        ]
    );
    assert!(!ran.stdout.contains("questions left"));
}

#[test]
fn a_grader_whose_model_call_has_no_answer_leaves_the_run_undecided_and_kept() {
    let scratch = with_parcel_desk();
    let judged = "    import judge\n    assert judge.judge('q', 'yes', 'yes')['verdict'] == 'correct'\n    replay =";
    scratch.edit("case/grader.py", "    replay =", judged);
    let mut command = scratch.command();
    command
        .env("TMPDIR", scratch.path(""))
        .args(["play", "case", "--", "touch", "mine"]);
    let ran = Ran::of(&mut command).exits(3);
    assert_has(&ran.stderr, &["FDEFORGE_MODEL_URL"]);
    let kept = ran
        .stderr
        .split("`fdeforge grade ")
        .nth(1)
        .unwrap()
        .split('`')
        .next()
        .unwrap();
    assert!(scratch.path(kept).join("workspace/mine").exists());
    scratch.run(&["grade", kept]).exits(3);
    let agrees = json!({"pattern": r"<truth>(.+)</truth>\n<reply>\1", "reply": r#"Well: {"verdict": "correct"}"#});
    scratch.write("case/model_replies.jsonl", agrees.to_string());
    assert_eq!(play(&scratch, &["case"], "true").1["uplift"], 0.0);
}

#[test]
fn a_run_that_cannot_start_leaves_nothing_behind_and_replaces_nothing() {
    let scratch = with_parcel_desk();
    let refused = |more: &[&str], reason| {
        let ran = scratch
            .run(&[&["start", "case", "--out"], more].concat())
            .exits(2);
        assert_has(&ran.stderr, &[reason]);
        assert!(!scratch.path("run").exists() && !scratch.path("run-ledger").exists());
    };
    scratch.write("mine/thesis.txt", "words");
    refused(&["mine"], "was left alone");
    assert_eq!(scratch.read("mine/thesis.txt"), "words");
    refused(&["run", "--level", "L1"], "has no L1 brief");
    refused(&["run", "--variant", "heavier"], "heavier");
    scratch.edit("case/build_world.py", "system.mkdir()", "1 / 0");
    refused(&["run"], "ZeroDivisionError");
    assert_has(
        &scratch.run(&["grade", "mine"]).exits(2).stderr,
        &["is not a run"],
    );
}
