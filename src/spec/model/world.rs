//! What surrounds the system: exported history, services and trial days.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Formula, Text};

/// A file of the workspace that holds tables. Its name ends in .csv, .jsonl, .json, .sqlite or .db.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Export {
    /// The tables whose history it holds. Only a database takes more than one.
    #[schemars(example = json!(["invoices", "payments"]))]
    pub tables: Vec<String>,
    /// For a database: SQL that creates the tables and indexes. By default they are plain tables.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(example = json!({"file": "schema.sql"}))]
    pub schema: Option<Text>,
    /// For a file in system/: before a replay, it is replaced by that period's rows.
    #[serde(default)]
    #[schemars(example = true)]
    pub live: bool,
}

/// Another system of the customer's, which the delivery reaches over HTTP.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Service {
    /// The file that defines `start(world)` and `handle(state, request)`.
    #[schemars(example = &"services/billing.py")]
    pub script: String,
}

/// Days on which the player may run the system on a share of the trial rows.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TrialDays {
    /// How many there are. The trial rows are shared out among them.
    #[schemars(example = 2)]
    pub days: u32,
    /// The points that each day costs. The last figure repeats.
    #[serde(default)]
    #[schemars(example = json!([0.01, 0.03]))]
    pub cost: Vec<f64>,
    /// What the player is told when none is left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(example = &"Operations cannot spare another day.")]
    pub exhausted: Option<Text>,
    /// Whether the day's report gives the metric.
    #[serde(default)]
    #[schemars(example = true)]
    pub show_metric: bool,
    /// What the customer would notice during the day.
    #[serde(default)]
    #[schemars(example = json!({"callbacks":
        {"when": "answer.action == 'refuse' and covered", "say": "Customers who rang back"}}))]
    pub signals: IndexMap<String, Signal>,
}

/// One line of a trial day's report: some words, and the number of cases that match.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Signal {
    /// With several entry points: the one that this line watches. By default, all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(example = &"triage")]
    pub entry: Option<String>,
    /// The cases to count. The line is left out when there are none.
    #[schemars(example = &"answer.action == 'refuse' and covered")]
    pub when: Formula,
    /// The words before the count.
    #[schemars(example = &"Refused customers who rang back")]
    pub say: Text,
    /// Visible columns to quote for the first three such cases.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(example = json!(["claim_id", "product"]))]
    pub show: Vec<String>,
    /// Facts that the player has obtained once this line appears.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(example = json!(["recalled_batch"]))]
    pub reveals: Vec<String>,
}
