//! How a compiled grader treats deliveries that misbehave.

use std::fs;

use serde_json::{Value, json};

use super::{DESK, assert_has, build, example, uplift};
use crate::support::{Scratch, project};

fn deciding(body: &str) -> Value {
    let module = format!("import os, sys, time\n\ndef decide(request):\n    {body}\n");
    json!({"files": {"system/desk/claims.py": module}})
}

#[test]
fn no_answer_makes_the_grader_crash_or_gives_a_score_that_is_not_finite() {
    let scratch = Scratch::new();
    scratch.copy("tests/fixtures/compile/every_shape", "every_shape");
    let delivery = fs::read_to_string(project("tests/fixtures/compile/any_answer.py")).unwrap();
    let jobs: Vec<_> = (0..12)
        .map(|seed| json!({"files": {"system/desk.py": format!("SEED = {seed}\n{delivery}")}}))
        .collect();
    for result in build(&scratch, "every_shape", "base").drive(&jobs) {
        assert!(result["kpi"].as_f64().unwrap().is_finite());
        let cases = result["cases"].as_array().unwrap();
        let failed: Vec<_> = cases.iter().filter(|case| case["failed"] == true).collect();
        assert_eq!(cases.len(), 200);
        assert!(
            (40..160).contains(&failed.len()),
            "{}: {}",
            failed.len(),
            result["faults"]
        );
        assert!(
            failed
                .iter()
                .all(|case| case["value"].as_f64() >= Some(5000.0))
        );
    }
}

#[test]
fn a_missing_late_or_invalid_answer_scores_as_the_worst_legal_one() {
    let scratch = example("desk", &[]);
    let bundle = build(&scratch, "desk", "base");
    let failures = [
        deciding("raise ValueError"),
        deciding("return None"),
        deciding("return {'action': ['pay', 'refuse']}"),
        deciding("return {'action': 'pay' * 200000}"),
        deciding("os._exit(0)"),
        json!({"files": {"system/desk/claims.py": "def ("}}),
        json!({"remove": ["system"]}),
    ];
    let legal =
        ["pay", "refuse", "review"].map(|it| deciding(&format!("return {{'action': '{it}'}}")));
    let mut results = bundle.drive(&[&legal[..], &failures[..]].concat());
    // Shortened only now, so that the other runs are never late on a busy machine.
    scratch.edit(
        "out/desk__base/task.json",
        "\"timeout\": 10.0",
        "\"timeout\": 0.05",
    );
    results.extend(bundle.drive(&[deciding("time.sleep(60)")]));

    let (legal, failures) = results.split_at(3);
    for result in failures {
        assert_eq!(result["failed_calls"], 250, "{}", result["faults"]);
        for number in 0..250 {
            let value = |result: &Value| result["cases"][number]["value"].as_f64().unwrap();
            assert_eq!(value(result), legal.iter().map(value).fold(0.0, f64::max));
        }
    }
}

#[test]
fn noise_and_one_crash_cost_only_the_case_that_crashed() {
    let scratch = example("desk", &[]);
    let right = "return {'action': 'pay' if request['age_days'] <= 730 else 'refuse', 'why': 1}";
    let noisy =
        format!("print('{{\"answer\": 1}}'); os.write(1, b'x\\n'); sys.stdin.read()\n    {right}");
    let crashing =
        format!("if not os.path.exists('once'): open('once', 'w'); os._exit(1)\n    {right}");
    let results = build(&scratch, "desk", "base").drive(&[deciding(&noisy), deciding(&crashing)]);
    assert_eq!(uplift(&results[0]), 1.0);
    assert_eq!(results[1]["failed_calls"], 1);
    assert_eq!(results[1]["cases"][0]["failed"], true);
}

#[test]
fn a_request_holds_no_hidden_or_past_column_and_fresh_state_forgets() {
    let scratch = example("desk", &[]);
    let columns = "      secret: {integer: [1, 9], hidden: true}\n      later: {integer: [1, 9], only_in: history}\n      amount:";
    scratch.edit(DESK, "      amount:", columns);
    scratch.edit(DESK, "heldout: 250", "heldout: 4");
    scratch.edit(
        DESK,
        "  requests: claims\n",
        "  requests: claims\n  state: fresh\n",
    );
    let mut listing = deciding("raise ValueError(list(request))");
    listing["read"] = json!("data/claims.csv");
    let remembering =
        deciding("assert not hasattr(sys, 'seen'); sys.seen = 1; return {'action': 'pay'}");
    let results = build(&scratch, "desk", "base").drive(&[listing, remembering]);
    assert_has(
        &results[0]["faults"]["call"],
        "['claim_id', 'amount', 'age_days']",
    );
    assert!(
        results[0]["read"]
            .as_str()
            .unwrap()
            .starts_with("claim_id,later,amount,age_days\r\n")
    );
    assert_eq!(results[1]["failed_calls"], 0);
}

#[test]
fn incidents_of_a_failed_case_are_judged_on_the_fallback() {
    let scratch = example("desk", &[]);
    scratch.write(
        DESK,
        scratch.read(DESK) + "incidents:\n  paid: {when: answer.action == 'pay'}\n",
    );
    scratch.write(
        "desk/variants/safe.yaml",
        "system: {fallback: {action: review}}",
    );
    let mut bundle = build(&scratch, "desk", "base");
    assert_eq!(
        bundle.drive(&[deciding("pass")])[0]["incidents"],
        json!(["paid"])
    );
    bundle.dir = scratch.path("out/desk__safe");
    assert_eq!(bundle.drive(&[deciding("pass")])[0]["incidents"], json!([]));
}

#[test]
fn tallies_and_shares_count_only_their_own_entry_points_cases() {
    let scratch = example("desk", &["two_queues"]);
    let bundle = build(&scratch, "desk", "two_queues");
    let reviewing_up_to = |count: u32| {
        deciding(&format!(
            "sys.n = getattr(sys, 'n', 0) + 1; return {{'action': 'review' if sys.n <= {count} else 'pay'}}"
        ))
    };
    let results = bundle.drive(&[reviewing_up_to(125), reviewing_up_to(126)]);
    assert_eq!(
        (&results[0]["incidents"], &results[1]["incidents"]),
        (&json!([]), &json!(["queue_swamped"]))
    );
    let cases = results[0]["cases"].as_array().unwrap();
    let is_claim = |case: &&Value| case["id"].as_str().unwrap().starts_with("decide:C-");
    let first: Vec<_> = cases
        .iter()
        .filter(is_claim)
        .take(7)
        .map(|it| it["value"].as_f64().unwrap())
        .collect();
    assert_eq!(first, [45.0, 45.0, 45.0, 45.0, 45.0, 105.0, 105.0]);
    assert!(
        !cases[..100].iter().all(|case| is_claim(&case)),
        "the two tables are merged by day"
    );
}

#[test]
fn a_trial_day_reports_signals_and_leaves_the_workspace_as_it_was() {
    let scratch = example("desk", &["in_sqlite"]);
    scratch.edit(
        "desk/variants/in_sqlite.yaml",
        "      show:",
        "      reveals: [warranty_days]\n      show:",
    );
    let bundle = build(&scratch, "desk", "in_sqlite");
    let mut refusing = deciding("open('log', 'a').write('x'); return {'action': 'refuse'}");
    refusing["files"]["system/log"] = json!("");
    (refusing["day"], refusing["read"]) = (json!(1), json!("system/log"));
    let results = bundle.drive(&[refusing, json!({"day": 2, "script": "solutions/oracle.py"})]);
    assert_has(
        &results[0]["feedback"],
        "Trial day 1: 10 cases.\\nRefused customers who rang back: ",
    );
    assert_has(&results[0]["feedback"], "claim_id=C-");
    assert_eq!(
        (&results[0]["facts"], &results[0]["read"]),
        (&json!(["warranty_days"]), &json!(""))
    );
    assert_eq!(results[1]["facts"], json!([]));
    assert_eq!(
        bundle.json("npcs.json")["pilot"],
        json!({"max_runs": 2, "cost": [0.01, 0.03]})
    );
}

#[test]
fn a_live_file_is_replaced_and_never_written_through_a_link() {
    let scratch = example("desk", &[]);
    scratch.edit(DESK, "data:\n", "exports:\n  system/var/stock.json: {tables: [stock], live: true}\ndata:\n  stock:\n    rows: {history: 1, trial: 1, heldout: 3}\n    columns: {units: {integer: [1, 9]}}\n");
    scratch.write("outside/stock.json", "mine");
    let outside = scratch.path("outside");
    let results = build(&scratch, "desk", "base").drive(&[
        json!({"remove": ["system/var/stock.json"], "links": {"system/var/stock.json": outside.join("stock.json")}, "read": "system/var/stock.json"}),
        json!({"remove": ["system/var"], "links": {"system/var": outside}}),
    ]);
    assert_eq!(
        results[0]["read"]
            .as_str()
            .unwrap()
            .matches("units")
            .count(),
        3
    );
    assert_eq!(results[1]["failed_calls"], 250);
    assert_eq!(scratch.read("outside/stock.json"), "mine");
}
