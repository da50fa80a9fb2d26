//! A run split into shards and merged is the run.

use super::*;

#[test]
fn merged_shards_give_the_report_of_a_single_run() {
    let scratch = claims();
    let variants = r#""easy": {"term": 730, "limit": 1000, "right_here": ["term_only"]},
        "near": {"term": 730, "limit": 420}"#;
    add_variants(&scratch, variants);
    let args = [
        "claims",
        "--only",
        "[sp]*s",
        "--only",
        "input_blind/constant_*",
        "--only",
        "repeat",
    ];
    let mut shards = Vec::new();
    for part in ["1/2", "2/2"] {
        let command = [&["gate", "--format", "json", "--shard", part], &args[..]].concat();
        let ran = scratch.run(&command);
        assert!(list(&ran.json()["tasks"]).len() == 2);
        shards.push(format!("{}.json", &part[..1]));
        scratch.write(shards.last().unwrap(), ran.stdout);
    }
    let merged = scratch
        .run(&["merge", &shards[1], &shards[0], "--format", "json"])
        .exits(1)
        .json();
    let single = gate(&scratch, &[&args[..], &["--no-cache"]].concat(), 1);
    assert_broke(
        &single["tasks"][2],
        "memorised-pays",
        "probes/memorised_base",
    );
    assert_eq!(without_cache_marks(merged), single);
}

#[test]
fn a_shard_that_could_not_grade_a_task_keeps_it_from_being_admitted() {
    let scratch = claims();
    for part in [1, 2] {
        let mut report = gate(
            &scratch,
            &[
                "claims",
                "--only",
                "solutions",
                "--shard",
                &format!("{part}/2"),
            ],
            3,
        );
        if part == 2 {
            let as_found = &mut report["shard"]["evidence"][0]["attempts"][0];
            as_found["measured"] = serde_json::json!({"NoScore": "out of memory"});
        }
        scratch.write(&format!("{part}.json"), report.to_string());
    }
    let merged = scratch
        .run(&["merge", "1.json", "2.json", "--format", "json"])
        .exits(3)
        .json();
    assert_eq!(findings(&merged["tasks"][0]), ["undecided shards-disagree"]);
}
