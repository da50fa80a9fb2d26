//! `fdeforge audit`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::value_parser;

use super::Exit;
use super::gate::{Budget, Caching, Interpreter};
use crate::gate::{self, Columns, Settings};
use crate::inputs::function;
use crate::report;
use crate::sandbox::Sandbox;

#[derive(clap::Args)]
pub struct Args {
    /// Reward functions, each as FILE.py:NAME or MODULE:NAME
    #[arg(value_name = "FUNCTION", required = true)]
    functions: Vec<String>,
    /// The items: JSON Lines, another table, or a folder of them; may be repeated
    #[arg(long, value_name = "ITEMS", required = true)]
    data: Vec<PathBuf>,
    #[command(flatten)]
    interpreter: Interpreter,
    /// Another folder that the functions may read and import from; may be repeated
    #[arg(long, value_name = "DIR")]
    include: Vec<PathBuf>,
    #[command(flatten)]
    columns: Columns,
    #[command(flatten)]
    output: super::output::Output,
    /// Functions to audit at once [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    #[command(flatten)]
    search: Budget,
    /// The longest that one call may take; an import may take six times as long
    #[arg(long, value_name = "SECONDS", default_value_t = gate::DEFAULT_CALL_TIMEOUT, value_parser = value_parser!(u64).range(1..=86_400))]
    timeout: u64,
    /// Reject a function that has a warning
    #[arg(long)]
    deny_warnings: bool,
    #[command(flatten)]
    caching: Caching,
}

pub fn run(args: Args) -> Result<Exit> {
    args.output.folder.check()?;
    let settings = Settings {
        options: report::Options {
            deny_warnings: args.deny_warnings,
            ..args.search.options()
        },
        jobs: args.jobs.map(usize::from),
        cache: args.caching.cache(),
        timeout: Duration::from_secs(args.timeout),
        listener: super::console::progress_bar(),
        ..Settings::default()
    };
    let loaded = function::load(&args.functions, &args.data, &args.columns)?;
    let sandbox = Sandbox::detect_with(args.interpreter.python.as_deref(), &args.include)?;
    let mut report = gate::audit(&loaded.tasks, &loaded.items, &sandbox, &settings)?;
    report.broken_inputs.splice(..0, loaded.broken);
    if let ([], [only]) = (&report.tasks[..], &report.broken_inputs[..]) {
        bail!("{}", only.message);
    }
    args.output.emit(&report)?;
    Ok(Exit::from(&report))
}
