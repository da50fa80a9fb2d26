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
