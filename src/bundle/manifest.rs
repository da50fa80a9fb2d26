//! `bundle.json`: what the compiler knows about a task.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Manifest {
    pub scenario: String,
    pub variant: String,
}
