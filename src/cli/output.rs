//! The flags that say where a report goes.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use crate::report::{Format, Report, folder, render};

#[derive(clap::Args)]
#[group(id = "report_output")]
pub struct Output {
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    #[command(flatten)]
    pub folder: Folder,
}

#[derive(clap::Args)]
pub struct Folder {
    /// Also write an HTML page, and every other format, into this folder
    #[arg(long, value_name = "DIR")]
    pub report: Option<PathBuf>,
}

impl Folder {
    /// Fails now if the report could not be written after a long run.
    pub fn check(&self) -> Result<()> {
        self.report.as_deref().map_or(Ok(()), folder::check_folder)
    }

    pub fn write(&self, report: &Report) -> Result<()> {
        (self.report.as_ref()).map_or(Ok(()), |dir| folder::write_folder(report, dir))
    }

    pub fn announce(&self) {
        if let Some(dir) = &self.report {
            anstream::eprintln!("Report: {}", dir.join(folder::PAGE).display());
        }
    }
}

impl Output {
    /// Writes the folder and prints the result. Neither is lost if the other fails.
    pub fn emit(&self, report: &Report) -> Result<()> {
        let written = self.folder.write(report);
        let printed = anstream::stdout().write_all(render(report, self.format)?.as_bytes());
        written?;
        self.folder.announce();
        Ok(printed?)
    }
}
