//! `fdeforge balance`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::value_parser;

use super::Exit;
use super::gate::{Caching, Effort};
use super::output::Output;
use crate::balance::{self, Found};
use crate::diagnostic::printable;
use crate::gate::Settings;
use crate::inspect::choose_task;
use crate::report::{self, Format, Report};
use crate::sandbox::Sandbox;
use crate::spec::is_scenario;

#[derive(clap::Args)]
pub struct Args {
    /// A scenario's folder
    #[arg(default_value = ".")]
    path: PathBuf,
    /// Write the proposal into the YAML, keeping comments and layout
    #[arg(long)]
    apply: bool,
    /// The limits must also hold on N other draws of the data
    #[arg(long, value_name = "N", default_value_t = balance::DEFAULT_SEEDS, value_parser = value_parser!(u32).range(..=100))]
    seeds: u32,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    caching: Caching,
}

pub fn run(args: Args) -> Result<Exit> {
    args.output.folder.check()?;
    let dir = match is_scenario(&args.path) {
        true => args.path.clone(),
        false => choose_task(&args.path, None)?.task().dir.clone(),
    };
    let settings = Settings {
        cache: args.caching.cache(),
        ..args.effort.settings()
    };
    let mut balance = balance::run(&dir, &Sandbox::detect()?, &settings, args.seeds)?;
    let wants_writing = args.apply && balance.found == Found::Proposal;
    // The proposal is printed even if it cannot be written.
    let applied = if wants_writing {
        balance.apply()
    } else {
        Ok(())
    };
    let own = match args.output.format {
        Format::Terminal => format!("{balance}\n"),
        Format::Markdown => format!(
            "    {}\n",
            balance
                .to_string()
                .replace('\n', "\n    ")
                .trim_end_matches(' ')
        ),
        Format::Json => report::json(&balance)?,
        Format::Junit | Format::Sarif => String::new(),
    };
    anstream::stdout().write_all(own.as_bytes())?;
    match &balance.gate {
        Some(report) if args.output.format == Format::Json => {
            args.output.folder.write(report)?;
            args.output.folder.announce();
        }
        Some(report) => args.output.emit(report)?,
        None if own.is_empty() => anstream::eprintln!("{balance}"),
        None => {}
    }
    applied?;
    Ok(match &balance.gate {
        Some(report) if balance.found != Found::Nothing => report.into(),
        _ => Exit::Rejected,
    })
}

/// Points to `balance` after a gate whose findings may be a matter of numbers.
pub fn suggest(report: &Report) -> Result<()> {
    let codes = "literal-pays knockout-pays shortcut-pays memorised-pays near-limit shallow reference-within-noise";
    let is_unbalanced = |task: &&report::Task| {
        let mut findings = task.findings.iter();
        is_scenario(Path::new(&task.source))
            && findings.any(|it| codes.split(' ').any(|code| code == it.code))
    };
    if let Some(task) = report.tasks.iter().find(is_unbalanced) {
        let path = printable(&shlex::try_quote(&task.source)?);
        let words = "says why a score is near or over its limit, and proposes numbers that pass";
        writeln!(anstream::stdout(), "`fdeforge balance {path}` {words}.")?;
    }
    Ok(())
}
