//! Looking at scenarios without running them: `check`, `show` and `diff`.

mod diff;
mod find;
pub mod show;
mod task;

use std::path::{Path, PathBuf};

use rayon::prelude::*;

pub use diff::diff;
pub use find::{find_scenarios, last_saved};
pub use task::choose_task;

use crate::compile;
use crate::diagnostic::{Diagnostic, Diagnostics, Place, Severity};
use crate::formula::formula_names;
use crate::spec::{self, Loaded, Task};

/// The tasks of each scenario that has no error, and every message about them all.
pub fn check_all(paths: &[PathBuf]) -> (Vec<Vec<Task>>, Diagnostics) {
    let mut found = Diagnostics::new();
    let mut scenarios: Vec<Vec<Task>> = Vec::new();
    let outcomes: Vec<_> = find_scenarios(paths, &mut found)
        .par_iter()
        .map(|dir| check(dir))
        .collect();
    for outcome in outcomes {
        let Some(Loaded { tasks, warnings }) = found.keep(outcome) else {
            continue;
        };
        found.extend(warnings);
        let id = &tasks[0].scenario.id;
        match scenarios.iter().find(|other| other[0].scenario.id == *id) {
            Some(other) => found.push(
                Diagnostic::error("name-clash", format!("two scenarios have the id `{id}`"))
                    .at(tasks[0].place(&["id"]))
                    .also(other[0].place(&["id"]), "the other one")
                    .help("give each its own id, or work on one at a time"),
            ),
            None => scenarios.push(tasks),
        }
    }
    (scenarios, found)
}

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
            compile::check(&tasks)
                .into_iter()
                .filter(|fault| !is_echo(fault))
                .map(|fault| with_quoted_fact(fault, &tasks)),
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

/// A formula's type error often starts far from it, at a fact written as `"400"`.
fn with_quoted_fact(fault: Diagnostic, tasks: &[Task]) -> Diagnostic {
    let formula = fault
        .place()
        .filter(|_| fault.code() == "wrong-type")
        .map_or("", Place::written);
    let names = formula_names(formula);
    let mut quoted = tasks.iter().flat_map(Task::quoted_numbers);
    match quoted.find(|(fact, _)| names.contains(&format!("facts.{fact}"))) {
        Some((_, place)) => fault.also(place, "the quotes make this text"),
        None => fault,
    }
}
