//! What users saved in format 1 must open whole in every later version.
//!
//! Never regenerate `tests/fixtures/stored`. Reports and releases have such fixtures beside their
//! own tests.

use std::fs::File;

use crate::support::{Scratch, project};

const KPIS: [(&str, f64); 7] = [
    ("do_nothing", 0.4083333333),
    ("solutions/oracle", 0.0),
    ("solutions/literal", 0.65),
    ("solutions/never_inspect", 0.375),
    ("solutions/knockout_ceiling", 0.275),
    ("solutions/knockout_window", 0.2416666667),
    ("probes/memorised_higher_ceiling", 0.1583333333),
];

fn assert_scores_as_it_did(scratch: &Scratch, path: &str) {
    let ran = scratch.run(&["gate", path, "--no-catalogue", "--format", "json"]);
    let task = &ran.exits(3).json()["tasks"][0];
    assert_eq!(task["id"], "returns__base");
    let trials = task["trials"].as_array().unwrap();
    for (strategy, kpi) in KPIS {
        let trial = trials.iter().find(|trial| trial["strategy"] == strategy);
        assert_eq!(trial.unwrap()["kpi"], kpi, "{strategy}");
    }
}

#[test]
fn a_format_1_scenario_draws_the_same_data_and_scores_as_it_did() {
    let scratch = Scratch::new();
    scratch.copy("tests/fixtures/stored/scenario1", "returns");
    assert_scores_as_it_did(&scratch, "returns");
}

#[test]
fn a_format_1_bundle_scores_as_it_did_and_a_newer_one_is_explained() {
    let scratch = Scratch::new();
    let archive = File::open(project("tests/fixtures/stored/bundle1.tar.gz")).unwrap();
    let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(archive));
    archive.unpack(scratch.path("")).unwrap();
    assert_scores_as_it_did(&scratch, "returns__base");

    scratch.edit(
        "returns__base/bundle.json",
        "\"format\": 1",
        "\"format\": 2",
    );
    let refused = scratch.run(&["gate", "returns__base"]).exits(2);
    assert!(refused.stderr.contains("upgrade fdeforge"));
}
