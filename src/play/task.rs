//! The arguments that say which task to play, and at what level.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Run;
use crate::bundle::Case;
use crate::sandbox::Sandbox;

#[derive(clap::Args)]
pub struct TaskChoice {
    /// A scenario, a bundle or a native case
    path: PathBuf,
    /// The variant to play [default: base]
    #[arg(long)]
    variant: Option<String>,
    /// How much the brief gives away: L0 everything, L3 only the sponsor's request
    #[arg(long, default_value = "L3", value_parser = ["L0", "L1", "L2", "L3"], ignore_case = true)]
    level: String,
}

impl TaskChoice {
    /// Starts a run of the task in `folder`.
    pub fn start(&self, sandbox: &Sandbox, folder: &Path) -> Result<Run> {
        let name = self.variant.as_deref().unwrap_or("base");
        let cases = Case::open(&self.path)?;
        let case = cases.iter().find(|case| case.variant == name);
        let case = case.with_context(|| format!("there is no variant `{name}`"))?;
        Run::start(sandbox, case, &self.level.to_uppercase(), folder)
    }
}
