//! `fdeforge start`.

use std::io::Write;
use std::path::PathBuf;

use super::Exit;
use crate::play::TaskChoice;
use crate::sandbox::Sandbox;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    task: TaskChoice,
    /// A new folder for the run. Its ledger goes beside it, in RUN-ledger
    #[arg(long, value_name = "RUN")]
    out: PathBuf,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let run = args.task.start(&Sandbox::detect()?, &args.out)?;
    writeln!(anstream::stdout(), "{}", run.workspace().display())?;
    let folder = args.out.to_string_lossy();
    let folder = shlex::try_quote(&folder)?;
    anstream::eprintln!("Next: `fdeforge serve {folder}`, and when done `fdeforge grade {folder}`");
    Ok(Exit::Success)
}
