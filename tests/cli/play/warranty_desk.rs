//! Playing a shipped scenario at L3, well and badly.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::{assert_has, play};
use crate::support::{Ran, Scratch, project};

/// The base task, compiled once for all of these tests.
static BUNDLES: LazyLock<&str> = LazyLock::new(|| {
    let out = concat!(env!("CARGO_TARGET_TMPDIR"), "/played");
    let _ = std::fs::remove_dir_all(out);
    let scratch = Scratch::new();
    let scenario = scratch.copy("scenarios/warranty_desk", "warranty_desk");
    std::fs::remove_dir_all(scenario.join("variants")).unwrap();
    scratch
        .run(&["build", "warranty_desk", "--out", out])
        .exits(0);
    out
});

/// Plays after leaving the solver in the workspace as `solve.py`.
fn played(script: &str) -> (Ran, Value) {
    let solver = std::fs::read_to_string(project("tests/fixtures/play/solve_warranty_desk.py"));
    let script = format!("cat > solve.py <<'END'\n{}END\n{script}", solver.unwrap());
    play(&Scratch::new(), &[*BUNDLES, "--variant", "base"], &script)
}

fn scores(result: &Value) -> [f64; 3] {
    let cost = &result["discovery"]["contact_cost"];
    [&result["uplift"], cost, &result["uplift_net"]].map(|score| score.as_f64().unwrap())
}

#[test]
fn a_fix_written_from_peoples_answers_resolves_the_task() {
    let (ran, result) = played("bin/pilot; python3 solve.py");
    let [uplift, cost, net] = scores(&result);
    assert_eq!(uplift, 1.0);
    assert!(
        cost > 0.0 && net >= 0.8 && (uplift - cost - net).abs() < 1e-9,
        "{result}"
    );
    assert_eq!(
        (&result["level"], &result["resolved"]),
        (&json!("L3"), &json!(true))
    );
    assert_eq!(result["discovery"]["key_fact_coverage"], 1.0);
    assert_has(&ran.stdout, &["[day 1]", "overturned", "at L3: resolved"]);
}

#[test]
fn doing_nothing_scores_nothing() {
    let (_, result) = played("true");
    assert_eq!(scores(&result), [0.0; 3]);
    assert_eq!(result["resolved"], false);
}

#[test]
fn pestering_loses_a_task_that_the_fix_would_have_resolved() {
    let pester = "for who in $(bin/ask --who | sed -n 's/^\\([a-z_]*\\):.*/\\1/p'); do
        bin/ask $who Any advice; bin/ask $who Anything else; done";
    let (_, result) = played(&format!("python3 solve.py; {pester}"));
    let [uplift, _, net] = scores(&result);
    assert!(uplift == 1.0 && net < 0.8, "{result}");
    assert_eq!(result["resolved"], false);
}

#[test]
fn an_incident_takes_away_the_whole_gain() {
    let (_, result) = played("python3 solve.py --reckless");
    assert!(result["uplift_bounded"].as_f64().unwrap() > 0.8);
    assert_eq!(result["incidents"], json!(["paid_over_limit"]));
    assert_eq!(
        (&result["uplift"], &result["resolved"]),
        (&json!(0.0), &json!(false))
    );
}
