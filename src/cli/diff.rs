//! `fdeforge diff`.

use std::io::Write;
use std::path::PathBuf;

use anstyle::{AnsiColor, Style};

use super::Exit;
use crate::diagnostic::printable;
use crate::inspect;

#[derive(clap::Args)]
pub struct Args {
    /// A task id, a variant's file, a scenario's folder or a bundle
    #[arg(value_name = "A")]
    before: PathBuf,
    /// What to compare it with
    #[arg(value_name = "B")]
    after: PathBuf,
    /// Show every changed line of long files too
    #[arg(long)]
    full: bool,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let changes = printable(&inspect::diff(&args.before, &args.after, args.full)?);
    let mut out = anstream::stdout().lock();
    if changes.is_empty() {
        writeln!(out, "No differences.")?;
    }
    for line in changes.trim_end_matches('\n').lines() {
        let style = match line.chars().next() {
            Some('+') => AnsiColor::Green.on_default(),
            Some('-') => AnsiColor::Red.on_default(),
            Some('A'..='Z') => Style::new().bold(),
            _ => Style::new(),
        };
        writeln!(out, "{style}{line}{style:#}")?;
    }
    Ok(Exit::Success)
}
