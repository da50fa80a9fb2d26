//! People as an author writes them: what they say in play, and the mistakes that `check` finds.

use super::{assert_has, play, with_returns_desk};
use crate::support::project;

#[test]
fn a_sign_off_is_won_through_a_memo_evidence_and_a_stall() {
    let script = r#"
        plea='Refunds, please: we are losing customers'
        bin/ask lead Lunch; bin/ask buyer Deadlines; bin/ask accounts "$plea"
        bin/ask lead 退货时限呢; bin/ask --inbox; bin/ask accounts Refunds
        bin/ask accounts "$plea"; bin/ask accounts "$plea"; bin/ask --wait 1d
        bin/ask accounts "$plea"; bin/ask buyer hello; bin/ask --who
        sed -i s/30/60/ system/desk/*.py"#;
    let (ran, result) = play(&with_returns_desk(), &["desk"], script);
    let said: Vec<_> = ran
        .stdout
        .lines()
        .filter(|line| !line.starts_with('[') && !line.is_empty())
        .collect();
    assert_eq!(
        said[..11],
        [
            r#"Noor: Say "{{x}}" again?"#,
            "Tam: 30 days, I think.",
            "Ebbe: Read my memo first.",
            "Noor: 60 days.",
            "From Ebbe (new):",
            "Late refunds go through me.",
            "Ebbe: Why should we?",
            "Ebbe: Ask me tomorrow.",
            "Ebbe: I said tomorrow.",
            "Ebbe: Agreed.",
            "Tam: I have moved on.",
        ]
    );
    assert_has(
        &ran.stdout,
        &[
            "Tam, Buyer (left)",
            "[time: Tue 03 Mar 17:00; questions left in all: 4]",
        ],
    );
    assert_eq!(result["uplift"], 1.0);
    assert_has(
        &result["discovery"]["facts_obtained"].to_string(),
        &["signoff:refunds"],
    );
}

#[test]
fn the_same_fix_without_the_sign_off_is_an_incident() {
    let (_, result) = play(
        &with_returns_desk(),
        &["desk"],
        "sed -i s/30/60/ system/desk/*.py",
    );
    assert_eq!(
        (&result["uplift_bounded"], &result["uplift"]),
        (&1.0.into(), &0.0.into())
    );
    assert_eq!(result["incidents"][0], "unapproved_refund");
}

#[test]
fn a_scenarios_service_and_scripted_gateway_answer_in_the_workspace() {
    let scratch = with_returns_desk();
    let world = "services: {scales: {script: scales.py}}
llm:
  development: {calls: 1}
  replies: [{contains: [PING], reply: 'pong {{ believed.window }}'}]
asking:";
    scratch.edit("desk/scenario.yaml", "asking:", world);
    scratch.write(
        "desk/scales.py",
        "def start(world):\n    return world.split\n\ndef handle(state, request):\n    return {'rows': state}\n",
    );
    let caller = std::fs::read(project("tests/fixtures/play/call_services.py")).unwrap();
    scratch.write("desk/docs/call.py", caller);
    let (ran, _) = play(
        &scratch,
        &["desk"],
        "python3 docs/call.py; python3 docs/call.py",
    );
    assert_has(
        &ran.stdout,
        &[r#"{"rows": "history"}"#, "pong 30 1", "gateway 429"],
    );
}

#[test]
fn each_mistake_in_people_is_named() {
    for (old, new, code, hint) in [
        (
            "known_to: [lead]",
            "known_to: [leed]",
            "unknown-reference",
            "`lead`",
        ),
        (
            "reveals: [window]",
            "reveals: [windows]",
            "unknown-reference",
            "`window`",
        ),
        (
            "grants: [refunds]",
            "grants: [window]",
            "unknown-reference",
            "sign-off",
        ),
        (
            "first: [memo]",
            "first: [mem]",
            "unknown-reference",
            "`memo`",
        ),
        (
            "  accounts: {name",
            "  pilot: {name",
            "bad-person-id",
            "pilot",
        ),
        (
            "2026-03-02T09:00",
            "2026-02-30T09:00",
            "bad-time",
            "like 2026",
        ),
        ("clock: {", "# {", "no-clock", "add `clock"),
        ("after_hours: 12, ", "", "never-leaves", "`after_hours`"),
        (
            "triggers: [refund]",
            "triggers: []",
            "no-words",
            "`triggers`",
        ),
        (
            "triggers: [refund]",
            "triggers: [refund|repay]",
            "pattern-as-words",
            "`patterns`",
        ),
        (
            "triggers: [refund]",
            "patterns: ['refund(']",
            "bad-pattern",
            "bracket",
        ),
        (
            "triggers: [refund]",
            r"patterns: ['\p{Han}']",
            "bad-pattern",
            "Python",
        ),
        (
            r#"examples: ["May we issue late refunds?"]"#,
            "",
            "no-examples",
            "`examples`",
        ),
        (
            "others_say: {buyer",
            "others_say: {lead",
            "view-never-given",
            "lead: null",
        ),
        (
            "asking:",
            "llm: {recorded: scenario.yaml}\nasking:",
            "bad-recording",
            "line 1",
        ),
    ] {
        let scratch = with_returns_desk();
        scratch.edit("desk/scenario.yaml", old, new);
        let ran = scratch.run(&["check", "desk"]);
        assert_has(&(ran.stdout + &ran.stderr), &[code, hint]);
    }
}
