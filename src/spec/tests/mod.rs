//! Tests of the loader that need to see its trees.

mod fuzz;
mod merging;
mod other_parser;

use std::path::{Path, PathBuf};

use super::tree::Node;
use super::yaml;
use crate::diagnostic::{Diagnostics, Source};

fn project(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

#[track_caller]
fn parse(path: impl Into<PathBuf>, text: &str) -> Node {
    let mut found = Diagnostics::new();
    let tree = yaml::parse(&Source::new(path, text), &mut found);
    assert!(found.is_empty(), "{found}");
    tree.unwrap()
}

#[test]
fn the_guide_states_the_limits_that_hold() {
    use super::{files, folder, load};
    let mib = |bytes: u64| format!("{} MiB", bytes >> 20);
    let limits = [
        mib(files::MAX_TEXT_BYTES),
        mib(files::MAX_FILE_BYTES),
        files::MAX_LISTED_FILES.to_string(),
        yaml::MAX_DEPTH.to_string(),
        yaml::MAX_VALUES.to_string(),
        mib(yaml::MAX_EXPANDED_BYTES as u64),
        folder::MAX_VARIANTS.to_string(),
        load::MAX_TASK_ID.to_string(),
    ];
    let guide = std::fs::read_to_string(project("docs/authors.md")).unwrap();
    let rows = guide
        .split_once("### A scenario's files")
        .unwrap()
        .1
        .trim()
        .lines()
        .skip(2)
        .take_while(|row| !row.is_empty());
    let stated: Vec<_> = rows
        .filter_map(|row| row.split('|').nth(2))
        .map(str::trim)
        .collect();
    assert_eq!(stated, limits);
}
