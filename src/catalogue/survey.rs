//! What watching a task's grader shows of its interface.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// `gate.yaml`: what watching cannot find out.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hints {
    /// Entry points as `module:function`, `module:Class.method` or a program's path in `system/`.
    pub entries: Vec<String>,
    /// The legal labels of answer fields, by dotted path. A bare answer is called `answer`.
    pub answers: Map<String, Value>,
    /// The files under `system/` that are the deliverable, when no delivered code is run.
    pub configuration: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Survey {
    entry_points: Vec<String>,
    /// What watching could not find, each with a next step.
    pub missing: Vec<String>,
    /// Everything else, which only the kit reads.
    pub(super) seen: Value,
}

impl Survey {
    /// Where strategies must be seen to run. A configuration-only task has one: `(files)`.
    pub fn entry_points(&self) -> &[String] {
        &self.entry_points
    }
}
