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
