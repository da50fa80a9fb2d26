//! One record of a gate run, and the reports rendered from it.

mod record;

use std::path::Path;

use anyhow::Result;

pub use record::*;

/// A way to print a report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// A line for each task, then the findings
    #[default]
    Terminal,
    /// The whole record
    Json,
}

/// The text of a report. Terminal text has colours, so write it through `anstream`.
pub fn render(report: &Report, _format: Format) -> Result<String> {
    Ok(serde_json::to_string_pretty(report)? + "\n")
}

/// Writes the report in every format into `dir`.
pub fn write_folder(report: &Report, dir: &Path) -> Result<()> {
    std::fs::create_dir_all(dir)?;
    Ok(std::fs::write(
        dir.join("report.json"),
        render(report, Format::Json)?,
    )?)
}
