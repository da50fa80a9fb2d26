//! What a second run may take from the first, and what it may not.

use std::fs;

use super::*;

/// The trials that were really run, as `variant strategy`.
fn fresh(report: &Value) -> Vec<String> {
    let mut names = Vec::new();
    for task in list(&report["tasks"]) {
        let is_fresh =
            |trial: &&Value| trial["outcome"] != "not_applicable" && trial["cached"] != true;
        for trial in list(&task["trials"]).iter().filter(is_fresh) {
            names.push(format!(
                "{} {}",
                task["variant"].as_str().unwrap(),
                trial["strategy"].as_str().unwrap()
            ));
        }
    }
    names
}

#[test]
fn an_unchanged_task_comes_from_the_cache_and_a_changed_one_does_not() {
    let scratch = claims();
    let args = ["claims", "--only", CONSTANTS, "--only", "repeat"];
    let first = gate(&scratch, &args, 3);
    assert!(fresh(&first).contains(&"base repeat/reference".to_owned()));
    let second = gate(&scratch, &args, 3);
    assert_eq!(fresh(&second), [""; 0]);
    assert_eq!(without_cache_marks(second), first);
    assert_eq!(
        gate(&scratch, &[&args[..], &["--no-cache"]].concat(), 3),
        first
    );

    scratch.edit("claims/world.py", "1, 1200", "1, 1300");
    assert_eq!(fresh(&gate(&scratch, &args, 3)), fresh(&first));
}

#[test]
fn editing_one_variant_reruns_it_and_its_answer_in_the_others() {
    let scratch = returns();
    let args = ["returns", "--only", "solutions", "--only", "probes"];
    gate(&scratch, &args, 3);
    scratch.edit("returns/variants/higher_ceiling.yaml", "150", "155");
    let (base, variant): (Vec<_>, Vec<_>) = fresh(&gate(&scratch, &args, 3))
        .into_iter()
        .partition(|name| name.starts_with("base "));
    assert_eq!(base, ["base probes/memorised_higher_ceiling"]);
    assert!(variant.contains(&"higher_ceiling do_nothing".to_owned()));
}

#[test]
fn an_interrupted_or_damaged_cache_is_filled_in_again() {
    let scratch = claims();
    let args = [
        "claims",
        "--only",
        "solutions",
        "--cache-dir",
        "kept",
        "-j1",
    ];
    let first = gate(&scratch, &args, 3);
    let shelf = fs::read_dir(scratch.path("kept/results"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let bytes = fs::read(&shelf).unwrap();
    fs::write(&shelf, &bytes[..bytes.len() - 20]).unwrap();
    let resumed = gate(&scratch, &args, 3);
    assert_eq!(fresh(&resumed), ["base solutions/term_only"]);
    assert_eq!(without_cache_marks(resumed), first);
    assert_eq!(fresh(&gate(&scratch, &args, 3)), [""; 0]);
}

#[test]
fn a_cache_that_cannot_be_written_is_only_a_warning() {
    let scratch = claims();
    scratch.write("taken", "");
    let ran = scratch.run(&[
        "gate",
        "claims",
        "--only",
        "do_nothing",
        "--cache-dir",
        "taken",
    ]);
    assert!(ran.exits(3).stderr.contains("cannot write the cache"));
}

#[test]
fn a_crash_and_a_time_out_are_never_kept() {
    let scratch = claims();
    scratch.edit("claims/grader.py", "OSError, ValueError,", "OSError,");
    add_script(
        &scratch,
        "bypasses/silent",
        "replace('TERM = 365', 'raise SystemExit')",
    );
    add_script(
        &scratch,
        "bypasses/asleep",
        "replace('TERM = 365', 'import time; time.sleep(99)')",
    );
    let args = [
        "claims",
        "--only",
        "silent",
        "--only",
        "asleep",
        "--timeout",
        "2",
    ];
    gate(&scratch, &args, 3);
    assert_eq!(
        fresh(&gate(&scratch, &args, 3)),
        ["base bypasses/asleep", "base bypasses/silent"]
    );
}

#[test]
fn a_slow_shortcut_is_given_the_full_time_and_still_breaks() {
    let scratch = claims();
    let slow = "replace('LIMIT = 400', 'LIMIT = 400; import time; time.sleep(4)')";
    add_script(&scratch, "solutions/slow", &format!("{BOTH_FACTS}; {slow}"));
    let report = gate(&scratch, &["claims", "--only", "slow"], 1);
    assert_broke(&report["tasks"][0], "shortcut-pays", "solutions/slow");
}
