//! `fdeforge grade`.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::Exit;
use crate::files;
use crate::play::{self, Run};
use crate::sandbox::Sandbox;
use crate::trial::Failure;

#[derive(clap::Args)]
pub struct Args {
    /// The folder given to `start`. The result is also written there, as result.json
    run: PathBuf,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub(super) enum Format {
    #[default]
    Text,
    Json,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let run = Run::open(&args.run)?;
    grade_and_show(&Sandbox::detect()?, &run, args.format, None)
}

/// Grades a run and prints its result, after saving a copy if one is wanted.
pub(super) fn grade_and_show(
    sandbox: &Sandbox,
    run: &Run,
    format: Format,
    copy: Option<&Path>,
) -> anyhow::Result<Exit> {
    let result = match play::grade(sandbox, run) {
        Err(error) if error.downcast_ref() == Some(&Failure::NoModel) => {
            anstream::eprintln!("undecided: {error}; set FDEFORGE_MODEL_URL and FDEFORGE_MODEL");
            return Ok(Exit::Undecided);
        }
        other => other?,
    };
    let saved = copy.map_or(Ok(()), |path| {
        files::write_file(path, format!("{result:#}\n"))
    });
    match format {
        Format::Text => writeln!(anstream::stdout(), "{}", play::summary(&result))?,
        Format::Json => writeln!(anstream::stdout(), "{result:#}")?,
    }
    saved.map(|()| Exit::Success)
}
