//! `fdeforge play`.

use std::ffi::OsString;
use std::path::PathBuf;

use super::Exit;
use super::grade::{Format, grade_and_show};
use super::serve::note_failure;
use super::start::TaskChoice;
use crate::files::TempFolder;
use crate::play::Session;
use crate::sandbox::Sandbox;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    task: TaskChoice,
    /// Write result.json to this file
    #[arg(long, value_name = "FILE")]
    result: Option<PathBuf>,
    /// Keep the run in this new folder. Otherwise the work is deleted once graded
    #[arg(long, value_name = "RUN")]
    out: Option<PathBuf>,
    /// Run this in the workspace in place of a shell
    #[arg(last = true)]
    command: Vec<OsString>,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    if let Some(folder) = args.result.as_ref().filter(|path| path.is_dir()) {
        anyhow::bail!(
            "{} is a folder; give --result a file's name",
            folder.display()
        );
    }
    let sandbox = Sandbox::detect()?;
    let scratch = TempFolder::new()?;
    let folder = args.out.unwrap_or_else(|| scratch.path().join("run"));
    let run = args.task.start(&sandbox, &folder)?;
    let session = Session::open(&sandbox, &run)?;
    if args.command.is_empty() {
        anstream::eprintln!(
            "Read TASK.md to begin. Leaving this shell hands your work over for grading."
        );
        session.work(&[])?;
    } else {
        note_failure(session.work(&args.command)?);
    }
    drop(session);
    let outcome = grade_and_show(&sandbox, &run, Format::Text, args.result.as_deref());
    if run.folder.starts_with(scratch.path()) && !run.folder.join("result.json").exists() {
        let kept = tempfile::Builder::new()
            .prefix("fdeforge-run-")
            .tempdir()?
            .keep()
            .join("run");
        run.move_to(&kept)?;
        anstream::eprintln!(
            "Your work is kept: `fdeforge grade {}` tries again",
            kept.display()
        );
    }
    outcome
}
