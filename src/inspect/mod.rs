//! Looking at scenarios without running them: `check`, `show` and `diff`.

mod find;

use std::path::Path;

pub use find::{find_scenarios, last_saved};

use crate::diagnostic::{Diagnostic, Diagnostics, Severity};
use crate::spec::{self, Loaded};

/// Everything that can be found without running Python, in one go. `Err` holds the warnings too.
pub fn check(dir: &Path) -> Result<Loaded, Diagnostics> {
    let (tasks, mut found) = spec::load_what_can_be(dir);
    if !tasks.is_empty() {
        // A value that was already reported holds a stand-in, and complaints about that would mislead.
        let reported: Vec<_> = found
            .iter()
            .filter(|fault| fault.severity() != Severity::Warning)
            .filter_map(|fault| fault.place().cloned())
            .collect();
        let is_echo = |fault: &Diagnostic| {
            fault
                .place()
                .is_some_and(|at| reported.iter().any(|place| place.covers(at)))
        };
        found.extend(
            crate::compile::check(&tasks)
                .into_iter()
                .filter(|fault| !is_echo(fault)),
        );
    }
    if !found.has_errors() {
        found.extend(spec::lint(&tasks));
    }
    let found: Diagnostics = found
        .into_iter()
        .filter(|fault| !fault.is_allowed())
        .collect();
    found
        .into_result()
        .map(|warnings| Loaded { tasks, warnings })
}
