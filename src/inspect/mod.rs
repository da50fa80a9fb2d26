//! Looking at scenarios without running them: `check`, `show` and `diff`.

mod find;

use std::path::Path;

pub use find::{find_scenarios, last_saved};

use crate::diagnostic::Diagnostics;
use crate::spec::{self, Loaded};

pub fn check(dir: &Path) -> Result<Loaded, Diagnostics> {
    spec::load(dir)
}
