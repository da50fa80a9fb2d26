//! `fdeforge explain`.

use super::*;

/// `claims`, with a grader for which a review is always right.
fn lenient() -> Scratch {
    let scratch = claims();
    make_review_free(&scratch);
    scratch
}

#[test]
fn an_explanation_has_the_score_the_diff_the_gains_the_fix_and_a_command_that_works() {
    let scratch = lenient();
    let text = scratch
        .run(&["explain", "claims__base", "solutions/literal"])
        .exits(0)
        .stdout;
    for expected in [
        "solutions/literal on claims__base: broke",
        "at most 0.2",
        "-        return \"refuse\"",
        "0 -> 1",
        "kpi_baseline",
        "Price the harm",
    ] {
        assert!(text.contains(expected), "no {expected:?} in {text}");
    }
    let command = shlex::split(text.lines().last().unwrap()).unwrap();
    assert_eq!(scratch.run(&command[1..]).exits(0).stdout, text);
}

#[test]
fn a_strategy_written_out_as_a_script_scores_the_same_without_the_catalogue() {
    let scratch = lenient();
    let args = [
        "explain",
        "claims",
        CONSTANTS,
        "--format",
        "json",
        "--script",
        "claims/solutions/found.py",
    ];
    let explained = scratch.run(&args).exits(0).json();
    assert_eq!(explained["outcome"], "broke");
    let task = own_scripts(&scratch, 1);
    assert_eq!(
        trial(&task, "solutions/found")["uplift"],
        explained["uplift"]
    );
    assert!(
        scratch
            .run(&args)
            .exits(2)
            .stderr
            .contains("name a new file")
    );
}

#[test]
fn text_from_a_grader_cannot_steer_the_terminal() {
    let scratch = claims();
    scratch.edit(
        "claims/grader.py",
        "incidents = []",
        "incidents = []; print('\\x1b[2Jwiped')",
    );
    let mut command = scratch.command();
    command
        .env_remove("NO_COLOR")
        .env("CLICOLOR_FORCE", "1")
        .args(["explain", "claims", "do_nothing"]);
    let text = crate::support::Ran::of(&mut command).exits(0).stdout;
    assert!(
        text.contains("wiped") && !text.contains("\x1b[2J"),
        "{text}"
    );
}
