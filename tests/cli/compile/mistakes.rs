//! Mistakes that the compiler finds without running anything, each beside the code it must give.

use super::{DESK, example};

/// Text to replace in the desk (nothing: add to its end), its replacement, and the error's code.
#[rustfmt::skip]
const MISTAKES: [(&str, &str, &str); 29] = [
    ("sponsor: support_head", "sponsor: suport_head", "unknown-name"),
    ("believed: 365", "believed: a year", "wrong-type"),
    ("key: true", "key: true, evidence: [docs/none.md]", "unknown-name"),
    ("covered: age_days <= facts.warranty_days", "covered: not define.covered", "circular"),
    ("desk.claims:decide", "desk/claims.py", "bad-entry"),
    ("  as_found: {like: reference, facts: believed}\n", "", "bad-entry"),
    ("requests: claims", "requests: claim", "unknown-name"),
    ("rows: {history: 200, trial: 20, heldout: 250}", "rows: 50", "lookup-as-cases"),
    ("review]\n", "review]\n    pounds: {type: number, optional: true}\n", "bad-field"),
    ("review]\n", "review]\n    parts: {type: list, of: [a], optional: true}\n", "bad-field"),
    ("review]\n", "review]\n  fallback: {action: wait}\n", "illegal-answer"),
    ("[pay, refuse, review]", "{type: text}", "missing-penalty"),
    ("review]\n", "review]\n  timeout: 0\n", "out-of-range"),
    ("review]\n", "review]\n  editable: [desk/claims.py]\n", "rules-unusable"),
    ("    - value: 0\n", "", "no-last-row"),
    ("better: lower", "better: lower\n  combine: ratio", "missing-key"),
    ("better: lower", "better: lower\n  divisor: amount", "key-not-allowed"),
    ("better: lower", "better: lower\n  combine: ratio\n  divisor: length(answer.action)", "name-not-allowed"),
    ("[1, 1200]}", "[1, 1200], hidden: true}", "name-not-allowed"),
    ("answer: {action: refuse}", "answer: {action: refund}", "illegal-answer"),
    ("{refuse: review}", "{refus: review}", "illegal-answer"),
    ("      - answer: {action: pay}\n  as_found", "  as_found", "no-last-row"),
    ("{like: reference, facts: believed}", "{like: literal}", "circular"),
    ("pay_all:", "oracle_lite:", "bad-name"),
    ("", "waive: {reference: why not}\n", "unknown-name"),
    ("", "exports: {../claims.csv: {tables: [claims]}}\n", "bad-name"),
    ("data:\n", "data:\n  ../../up: {rows: 1, columns: {a: {choice: [1]}}}\n", "bad-name"),
    ("data:\n", "exports: {data/claims.csv: {tables: [old]}}\ndata:\n  old: {rows: 1, columns: {a: {choice: [1]}}}\n", "file-clash"),
    ("", "exports: {system/claims.db: {tables: [claims], live: true}}\n", "bad-export"),
];

#[test]
fn each_mistake_gets_its_code_a_place_and_a_next_step() {
    let scratch = example("desk", &[]);
    let sound = scratch.read(DESK);
    for (old, new, code) in MISTAKES {
        assert!(sound.contains(old), "{old}");
        scratch.write(
            DESK,
            if old.is_empty() {
                sound.clone() + new
            } else {
                sound.replace(old, new)
            },
        );
        let stderr = scratch
            .run(&["build", "desk", "--out", "out"])
            .exits(2)
            .stderr;
        for part in [
            &format!("error[{code}]"),
            "--> desk/scenario.yaml:",
            "help: ",
        ] {
            assert!(stderr.contains(part), "{new:?} gave no {part:?}:\n{stderr}");
        }
        assert!(!scratch.path("out").exists());
    }
}

#[test]
fn a_mistake_under_define_is_told_once_at_its_definition() {
    let scratch = example("desk", &[]);
    scratch.edit(
        DESK,
        "when: age_days > facts.warranty_days",
        "when: define.lapsed",
    );
    scratch.edit(
        DESK,
        "  covered: age_days",
        "  lapsed: not define.covered\n  covered: age_dys",
    );
    let stderr = scratch.run(&["check", "desk"]).exits(2).stderr;
    assert_eq!(stderr.matches("error[").count(), 1, "{stderr}");
    assert!(stderr.contains("covered: age_dys"), "{stderr}");
}

#[test]
fn a_sound_definition_that_a_rule_may_not_read_is_told_at_the_rule() {
    let scratch = example("desk", &[]);
    scratch.edit(
        DESK,
        "when: age_days > facts.warranty_days",
        "when: not define.covered",
    );
    scratch.edit(DESK, "[1, 1200]}", "[1, 1200], hidden: true}");
    let stderr = scratch.run(&["check", "desk"]).exits(2).stderr;
    assert!(
        stderr.contains("error[name-not-allowed]: `define.covered`"),
        "{stderr}"
    );
}
