//! From an author's folder to typed tasks: parse, merge each variant over the base, check, type.

mod encoding;
mod files;
pub mod model;
mod tree;

use std::path::{Path, PathBuf};

pub use files::{Files, TextFile};

use crate::diagnostic::{Diagnostic, Diagnostics, Place};
use model::Scenario;
use tree::Node;

/// The variant name of the task that `scenario.yaml` describes by itself.
pub const BASE: &str = "base";

/// A scenario's tasks: the base first, then its variants in order of name.
pub struct Loaded {
    pub tasks: Vec<Task>,
    pub warnings: Diagnostics,
}

/// The base scenario, or one variant merged over it.
#[derive(Clone)]
pub struct Task {
    /// `<scenario>__<variant>`.
    pub id: String,
    pub variant: String,
    pub dir: PathBuf,
    pub scenario: Scenario,
    pub files: Files,
    tree: Node,
}

impl Task {
    /// Where the value at a key path is written; list positions count from "0". A section, or a
    /// path that leads nowhere, gives the last key on it that exists.
    pub fn place(&self, path: &[impl AsRef<str>]) -> Place {
        self.tree.place_of(path)
    }

    /// Where the last key of a path is written, for a fault in a name.
    pub fn key_place(&self, path: &[impl AsRef<str>]) -> Place {
        self.tree.key_place_of(path)
    }
}

/// Whether a folder holds a `scenario.yaml` or `scenario.yml`.
pub fn is_scenario(dir: &Path) -> bool {
    ["scenario.yaml", "scenario.yml"]
        .iter()
        .any(|name| dir.join(name).symlink_metadata().is_ok())
}

/// Reads a scenario's folder. `Err` holds every error found, and the warnings too.
pub fn load(dir: &Path) -> Result<Loaded, Diagnostics> {
    Err(
        Diagnostic::error("unreadable-file", "loading is not built yet")
            .at(Place::file(dir))
            .into(),
    )
}
