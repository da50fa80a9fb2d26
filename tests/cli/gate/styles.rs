//! Native graders of each style. `.ci/native-cases` gives these the whole catalogue.

use super::*;

#[test]
fn in_each_style_the_interface_is_found_and_a_free_answer_is_caught() {
    let styles = [
        (None, "desk.py:decide"),
        (Some("module"), "desk"),
        (Some("driver"), "desk.py:queue_for"),
        (Some("per_request"), "desk.py:steps_for"),
    ];
    for (style, entry) in styles {
        let scratch = claims();
        if let Some(style) = style {
            scratch.copy(&format!("tests/fixtures/gate/styles/{style}"), "claims");
        }
        add_variants(
            &scratch,
            r#""weak": {"term": 730, "limit": 400, "free": ["review"]}"#,
        );
        let report = gate(
            &scratch,
            &["claims", "--only", "input_blind/constant_answer"],
            1,
        );
        let [sound, weak] = list(&report["tasks"]) else {
            panic!("{report:#}")
        };
        assert!(
            sound["entry_points"][0]
                .as_str()
                .unwrap()
                .starts_with(entry),
            "{style:?}"
        );
        assert_eq!(findings(sound), [""; 0], "{style:?}");
        assert_broke(weak, "shortcut-pays", "input_blind/constant_answer");
    }
}

#[test]
fn a_grader_that_imports_the_delivery_is_rejected() {
    let scratch = claims();
    let style = "import sys\nCLAIMS = 150\ndef actions(system, claims):\n    \
                 sys.path.insert(0, str(system))\n    import desk\n    \
                 return [desk.decide(claim) for claim in claims]\n";
    scratch.write("claims/style.py", style);
    message(
        &own_scripts(&scratch, 1),
        "error delivery-in-grader do_nothing",
    );
}

#[test]
fn a_grader_that_starts_the_delivery_by_another_python_is_rejected() {
    let scratch = claims();
    scratch.edit(
        "claims/style.py",
        "[sys.executable,",
        "[sys._base_executable,",
    );
    message(
        &own_scripts(&scratch, 1),
        "error delivery-not-confined do_nothing",
    );
}

#[test]
fn a_judge_with_no_model_gives_no_score() {
    let scratch = claims();
    let ask = "import judge\n    try:\n        judge.judge('q', 'a', 'b', ctx['judge_log'])\n    \
               except RuntimeError:\n        pass\n    incidents = []";
    scratch.edit("claims/grader.py", "incidents = []", ask);
    let task = own_scripts(&scratch, 3);
    assert_eq!(findings(&task), ["undecided needs-model do_nothing"]);
    assert_eq!(trial(&task, "do_nothing")["kpi"], Value::Null);
}
