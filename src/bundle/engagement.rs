//! `engagement.json`: what a case needs from the harness.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(default)]
pub struct Engagement {
    pub title: Option<String>,
    /// Which working rules follow the brief in `TASK.md`: "v2", "v3", or else the first.
    pub rules: Option<String>,
    pub rules_extra: String,
    pub llm: bool,
    pub dev_llm_calls: u64,
    pub dev_llm_usd: f64,
    pub prod_llm_calls: u64,
    pub prod_llm_usd: f64,
    pub services: Vec<Service>,
}

impl Default for Engagement {
    fn default() -> Self {
        Self {
            title: None,
            rules: None,
            rules_extra: String::new(),
            llm: false,
            dev_llm_calls: 300,
            dev_llm_usd: 0.25,
            prod_llm_calls: 600,
            prod_llm_usd: 0.30,
            services: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Service {
    pub name: String,
    /// Relative to the case folder.
    pub script: String,
}
