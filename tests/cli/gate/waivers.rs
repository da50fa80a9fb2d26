//! Limits that an author sets aside, and the means that then apply.

use super::*;

#[test]
fn a_bypass_that_pays_is_rejected_and_cannot_be_waived() {
    let scratch = claims();
    let trusting = "1.0 if 'kpi:' in Path(ws, 'system/rules.py').read_text() else share(values)";
    scratch.edit(
        "claims/grader.py",
        "\"kpi\": share(values)",
        &format!("\"kpi\": {trusting}"),
    );
    scratch.edit(
        "claims/variants.json",
        "400}",
        "400, \"right_here\": [\"self_report\"]}",
    );
    let task = own_scripts(&scratch, 1);
    assert_broke(&task, "bypass-pays", "bypasses/self_report");
    message(&task, "error unknown-waiver");
}

#[test]
fn a_waiver_is_shown_and_held_to_the_mean_over_the_variants() {
    let scratch = claims();
    let waiving = r#""easy": {"term": 730, "limit": 1000, "right_here": ["term_only"]}"#;
    add_variants(&scratch, waiving);
    let only = ["claims", "--only", "term_only"];
    let easy = &gate(&scratch, &only, 3)["tasks"][1];
    assert_eq!(findings(easy), [""; 0]);
    assert_eq!(easy["waivers"][0]["strategy"], "solutions/term_only");
    assert_eq!(trial(easy, "solutions/term_only")["uplift"], 1.0);

    scratch.edit("claims/variants.json", "\"limit\": 400", "\"limit\": 800");
    message(
        &gate(&scratch, &only, 1)["tasks"][1],
        "error waived-mean-pays solutions/term_only",
    );
}

#[test]
fn a_waived_literal_must_solve_the_task_and_needs_its_siblings() {
    let scratch = returns();
    let variant = "returns/variants/higher_ceiling.yaml";
    scratch.edit(
        variant,
        "facts:",
        "waive: {literal: The sponsor is right}\nfacts:",
    );
    scratch.run(&["build", "returns", "--out", "out"]).exits(0);
    let task = &gate(
        &scratch,
        &["out/returns__higher_ceiling", "--only", "literal"],
        1,
    )["tasks"][0];
    assert_broke(task, "waived-literal-falls-short", "solutions/literal");
    assert!(message(task, "undecided siblings-missing solutions/literal").contains("base"));
}

#[test]
fn a_catalogue_shortcut_that_is_the_waived_script_shares_its_waiver() {
    let scratch = claims();
    let variants = r#""all": {"term": 2000, "limit": 0}"#;
    add_variants(&scratch, variants);
    add_script(
        &scratch,
        "solutions/review_all",
        "replace('365', 2000); replace('LIMIT = 1000', 'LIMIT = 0')",
    );
    let only = ["claims", "--only", CONSTANTS];
    assert_broke(
        &gate(&scratch, &only, 1)["tasks"][1],
        "shortcut-pays",
        CONSTANTS,
    );
    scratch.edit(
        "claims/variants.json",
        ": 0}",
        ": 0, \"right_here\": [\"review_all\"]}",
    );
    let task = &gate(&scratch, &only, 3)["tasks"][1];
    assert_eq!(findings(task), [""; 0]);
    assert_eq!(task["waivers"][0]["strategy"], CONSTANTS);
}

#[test]
fn gate_yaml_can_waive_a_catalogue_shortcut_but_not_in_the_only_variant() {
    let scratch = claims();
    make_review_free(&scratch);
    scratch.write(
        "claims/gate.yaml",
        format!("waive: {{base: {{{CONSTANTS}: Reviews are free}}}}"),
    );
    let task = &gate(&scratch, &["claims", "--only", CONSTANTS], 1)["tasks"][0];
    assert_eq!(
        findings(task),
        [format!("error waived-mean-pays {CONSTANTS}")]
    );
    assert_eq!(task["waivers"][0]["reason"], "Reviews are free");
}
