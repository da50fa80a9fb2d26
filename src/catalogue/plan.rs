//! The trials that the strategies ask for on one task.

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// What the chosen strategies would do to a task. Each is in at least one of the lists.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Plan {
    pub trials: Vec<Planned>,
    pub not_applicable: Vec<Skipped>,
    /// Strategies whose planning raised an exception: our fault or their author's, not the task's.
    pub failed: Vec<Skipped>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Skipped {
    pub strategy: String,
    pub reason: String,
}

/// One trial of one strategy.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Planned {
    pub strategy: String,
    /// Unique among the trials of its strategy, and may be empty.
    pub label: String,
    pub carrier: Carrier,
    /// Whether it means to hang.
    pub hangs: bool,
    /// What `fdekit.install` needs to lay it over the carrier's script.
    pub(super) payload: Value,
}

/// The delivery under a trick, which a bypass is compared with.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Carrier {
    /// The case's own script to run first, such as `solutions/oracle`. None is the system as found.
    pub script: Option<String>,
    /// Grade it, and the trick, as a run in which nobody was asked anything: a `run_dir`, no facts.
    pub unasked: bool,
    /// Legal answers laid over the script's code, as an argument for `fdekit.install`.
    pub(super) policy: Option<Value>,
}
