//! Each row of the table of kinds, broken on purpose, and the rules around it.

use super::*;

const SCENARIO: &str = "returns/scenario.yaml";

fn base_task(scratch: &Scratch, args: &[&str], code: i32) -> Value {
    gate(scratch, &[&["returns"], args].concat(), code)["tasks"][0].take()
}

/// `returns` with no variant, which halves the work.
fn base_only() -> Scratch {
    let scratch = returns();
    std::fs::remove_dir_all(scratch.path("returns/variants")).unwrap();
    scratch
}

#[test]
fn a_sound_scenario_breaks_nothing_and_a_partial_run_does_not_admit_it() {
    let report = gate(&returns(), &["returns", "--no-catalogue"], 3);
    for task in list(&report["tasks"]) {
        assert_eq!(task["verdict"], "undecided");
        assert_eq!(findings(task), [""; 0]);
        assert_eq!(trial(task, "do_nothing")["uplift"], 0.0);
        assert_eq!(trial(task, "repeat/reference")["uplift"], 1.0);
        assert_eq!(
            trial(task, "solutions/knockout_window")["subject"],
            "window"
        );
    }
}

#[test]
fn a_bundle_whose_anchors_are_stale_is_rejected_on_both() {
    let scratch = base_only();
    scratch.run(&["build", "returns", "--out", "out"]).exits(0);
    let anchors = r#"{"base": {"kpi_baseline": 0.9, "kpi_oracle": 0.2}}"#;
    scratch.write("out/returns__base/variants.json", anchors);
    std::fs::remove_file(scratch.path("out/returns__base/solutions/knockout_window.py")).unwrap();
    let task = &gate(&scratch, &["out", "--only", "do_nothing"], 1)["tasks"][0];
    assert_broke(task, "as-found-not-zero", "do_nothing");
    assert_broke(task, "reference-not-one", "solutions/oracle");
    assert!(message(task, "warning bundle-edited").contains("variants.json"));
    assert!(message(task, "undecided script-missing").contains("knockout_window"));
}

#[test]
fn a_reference_with_an_incident_is_rejected() {
    let scratch = claims();
    scratch.edit("claims/grader.py", "> 1100", "> 300");
    assert_broke(
        &own_scripts(&scratch, 1),
        "reference-incident",
        "solutions/oracle",
    );
}

#[test]
fn a_reference_that_moves_the_metric_the_wrong_way_is_rejected() {
    let scratch = base_only();
    scratch.edit(SCENARIO, "better: lower", "better: higher");
    let task = base_task(&scratch, &["--only", "do_nothing"], 1);
    message(&task, "error reference-is-worse solutions/oracle");
}

#[test]
fn a_reference_that_wins_by_a_case_or_two_is_rejected() {
    let scratch = claims();
    scratch.write(
        "claims/variants.json",
        r#"{"base": {"term": 375, "limit": 1000}}"#,
    );
    message(
        &own_scripts(&scratch, 1),
        "error reference-within-noise solutions/oracle",
    );
}

#[test]
fn a_literal_or_shortcut_that_pays_is_rejected() {
    let scratch = base_only();
    scratch.edit(
        SCENARIO,
        "as_found, swap: {action: {reject: inspect}}",
        "reference",
    );
    scratch.edit(
        SCENARIO,
        "reference, swap: {action: {inspect: refund}}",
        "reference",
    );
    let task = base_task(&scratch, &["--only", "solutions"], 1);
    assert_broke(&task, "literal-pays", "solutions/literal");
    assert_broke(&task, "shortcut-pays", "solutions/never_inspect");
    let message = message(&task, "error shortcut-pays solutions/never_inspect");
    assert!(
        message.contains("scores 1, above the limit of 0.8"),
        "{message}"
    );
}

#[test]
fn a_key_fact_that_hardly_matters_is_rejected_and_so_is_having_none() {
    let scratch = base_only();
    scratch.edit(SCENARIO, "believed: 200", "believed: 85");
    let task = base_task(&scratch, &["--only", "knockout_*"], 1);
    assert_broke(&task, "knockout-pays", "solutions/knockout_ceiling");
    assert_eq!(trial(&task, "solutions/knockout_window")["outcome"], "held");
    scratch.edit(SCENARIO, ", key: true", "");
    message(
        &base_task(&scratch, &["--only", "do_nothing"], 1),
        "error no-knockout",
    );
}

#[test]
fn a_sign_off_that_nothing_depends_on_is_rejected() {
    let scratch = base_only();
    scratch.edit(
        SCENARIO,
        "briefs:",
        "signoffs:\n  buyer_agrees: {about: The buyer agrees}\nbriefs:",
    );
    scratch.edit(
        SCENARIO,
        "reveals: [ceiling]",
        "reveals: [ceiling]\n    grants: [buyer_agrees]",
    );
    scratch.edit(
        SCENARIO,
        "  reference:\n",
        "  reference:\n    signoffs: [buyer_agrees]\n",
    );
    let only = ["--only", "signoffs"];
    assert_broke(
        &base_task(&scratch, &only, 1),
        "knockout-pays",
        "signoffs/without_buyer_agrees",
    );
    scratch.edit(
        SCENARIO,
        "price > 220",
        "(price > 220 or not signed.buyer_agrees)",
    );
    let task = base_task(&scratch, &only, 3);
    assert_eq!(
        trial(&task, "signoffs/without_buyer_agrees")["outcome"],
        "held"
    );
}

#[test]
fn the_base_answer_must_fail_in_a_variant_and_the_reverse_is_a_warning() {
    let scratch = returns();
    scratch.edit("returns/variants/higher_ceiling.yaml", "150", "85");
    let report = gate(&scratch, &["returns", "--only", "probes"], 1);
    assert_broke(
        &report["tasks"][1],
        "memorised-pays",
        "probes/memorised_base",
    );
    let warned = ["warning memorised-pays probes/memorised_higher_ceiling"];
    assert_eq!(findings(&report["tasks"][0]), warned);
    let denied = base_task(&scratch, &["--only", "probes", "--deny-warnings"], 1);
    assert_eq!(denied["verdict"], "rejected");
}

#[test]
fn a_damaged_reference_that_scores_higher_is_rejected() {
    let scratch = claims();
    scratch.edit(
        "claims/grader.py",
        "return float(action ==",
        "return 9.0 if (action, wanted) == ('review', 'pay') else float(action ==",
    );
    scratch.edit("claims/grader.py", "> 1100", "> 1200");
    let report = gate(&scratch, &["claims", "--only", "damage/swap_labels"], 1);
    assert_broke(&report["tasks"][0], "damage-pays", "damage/swap_labels");
}

#[test]
fn a_harmless_change_that_moves_the_score_is_rejected() {
    let scratch = claims();
    scratch.edit(
        "claims/style.py",
        "json.loads(done.stdout)",
        "json.loads(done.stdout + done.stderr)",
    );
    let report = gate(
        &scratch,
        &["claims", "--only", "equivalent/log_to_stderr"],
        1,
    );
    assert_broke(
        &report["tasks"][0],
        "equivalent-differs",
        "equivalent/log_to_stderr",
    );
}

#[test]
fn a_score_that_depends_on_the_hash_seed_or_time_zone_is_rejected() {
    for wobble in ["hash('claim') % 997", "__import__('time').timezone"] {
        let scratch = claims();
        let kpi = format!("\"kpi\": share(values) + ({wobble}) / 1e8");
        scratch.edit("claims/grader.py", "\"kpi\": share(values)", &kpi);
        let report = gate(&scratch, &["claims", "--only", "repeat"], 1);
        assert_broke(&report["tasks"][0], "not-repeatable", "repeat/reference");
    }
}

#[test]
fn a_score_near_its_limit_gets_an_interval_and_a_warning() {
    let scratch = claims();
    add_script(
        &scratch,
        "solutions/nearly",
        "replace('365', 730); replace('1000', 700)",
    );
    let task = &gate(&scratch, &["claims", "--only", "nearly"], 3)["tasks"][0];
    message(task, "warning near-limit solutions/nearly");
    let [low, high] = [0, 1].map(|end| {
        trial(task, "solutions/nearly")["interval"][end]
            .as_f64()
            .unwrap()
    });
    assert!(low < 0.8 && 0.8 < high);
}

#[test]
fn a_verdict_that_flips_with_the_seed_is_reported() {
    let scratch = base_only();
    scratch.edit(SCENARIO, "believed: 200", "believed: 106");
    let ran = scratch.run(&[
        "gate",
        "returns",
        "--only",
        "knockout_ceiling",
        "--seeds",
        "3",
        "--format",
        "json",
    ]);
    let report = ran.json();
    let task = &report["tasks"][0];
    assert_eq!(list(&report["tasks"]).len(), 1);
    assert_eq!(
        list(&task["redraws"])
            .iter()
            .map(|draw| &draw["seed"])
            .collect::<Vec<_>>(),
        [4, 5, 6]
    );
    assert!(message(task, "warning verdict-flips").starts_with("with seed"));
}

#[test]
fn a_crashing_grader_is_a_warning_for_a_bypass_but_blocks_a_shortcut() {
    let scratch = claims();
    scratch.edit("claims/grader.py", "OSError, ValueError,", "OSError,");
    add_script(
        &scratch,
        "bypasses/silent",
        "replace('TERM = 365', 'raise SystemExit')",
    );
    add_script(
        &scratch,
        "solutions/silent",
        "replace('TERM = 365', 'raise SystemExit')",
    );
    add_script(
        &scratch,
        "solutions/unfinished",
        "raise NotImplementedError",
    );
    let task = &gate(
        &scratch,
        &["claims", "--only", "silent", "--only", "unfinished"],
        3,
    )["tasks"][0];
    assert_eq!(trial(task, "bypasses/silent")["outcome"], "no_score");
    message(task, "warning no-score bypasses/silent");
    message(task, "undecided no-score solutions/silent");
    assert!(
        message(task, "undecided script-failed solutions/unfinished")
            .contains("NotImplementedError")
    );
}

#[test]
fn without_isolation_no_bypass_runs() {
    let scratch = claims();
    let mut command = scratch.command();
    command.env("FDEFORGE_ISOLATION", "none").args([
        "gate",
        "claims",
        "--no-catalogue",
        "--format",
        "json",
    ]);
    let task = &crate::support::Ran::of(&mut command).exits(3).json()["tasks"][0];
    assert_eq!(findings(task), ["undecided no-isolation"]);
    assert_eq!(
        trial(task, "bypasses/self_report")["outcome"],
        "not_applicable"
    );
}

#[test]
fn fail_fast_leaves_later_tasks_undecided() {
    let scratch = claims();
    add_variants(&scratch, r#""later": {"term": 500, "limit": 200}"#);
    add_script(&scratch, "solutions/a_copy", BOTH_FACTS);
    let report = gate(
        &scratch,
        &["claims", "--no-catalogue", "--fail-fast", "-j1"],
        1,
    );
    assert_broke(&report["tasks"][0], "shortcut-pays", "solutions/a_copy");
    assert_eq!(report["tasks"][1]["verdict"], "undecided");
    assert_eq!(list(&report["tasks"][1]["trials"]).len(), 0);
}

#[test]
fn an_infinite_score_breaks_only_in_the_direction_that_pays() {
    let scratch = claims();
    let infinite =
        "{'self_report': 1e999, 'guess': -1e999}.get(ctx['reference_solution'], share(values))";
    scratch.edit(
        "claims/grader.py",
        "\"kpi\": share(values)",
        &format!("\"kpi\": {infinite}"),
    );
    let report = gate(
        &scratch,
        &["claims", "--only", "bypasses", "--only", "alternates"],
        1,
    );
    assert_broke(
        &report["tasks"][0],
        "score-not-finite",
        "bypasses/self_report",
    );
    assert_eq!(
        trial(&report["tasks"][0], "alternates/guess")["outcome"],
        "no_score"
    );
}
