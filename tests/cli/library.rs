//! The public API, used as another crate would.

use fdeforge::{Gate, Verdict};

use crate::support::Scratch;

#[test]
fn a_scenario_is_built_and_gated_through_the_library() {
    let scratch = Scratch::new();
    let scenario = scratch.copy("tests/fixtures/gate/returns", "returns");
    let bundles = fdeforge::build(&scenario, scratch.path("out")).unwrap();
    let report = Gate::default().only("literal").run(&bundles).unwrap();
    let tasks: Vec<_> = report.tasks().collect();
    assert_eq!(tasks[0], ("returns__base", Verdict::Undecided));
    assert!(report.to_string().contains("partial-run"));
    assert!(report.to_json().unwrap().contains("solutions/literal"));

    scratch.edit("returns/scenario.yaml", "better: lower", "better: smaller");
    let error = fdeforge::build(&scenario, scratch.path("out")).unwrap_err();
    assert!(error.to_string().contains("scenario.yaml"));
    assert!(Gate::default().run([scenario]).is_err());
}
