//! `fdeforge completions`.

use std::io::Write;

use clap::CommandFactory;

use super::{Cli, Exit};

#[derive(clap::Args)]
#[command(
    after_help = "For bash, add this line to ~/.bashrc:\n  source <(fdeforge completions bash)"
)]
pub struct Args {
    /// The shell that will read the script
    shell: clap_complete::Shell,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    // Written to memory first, because the generator panics when its output is closed.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "fdeforge", &mut script);
    std::io::stdout().write_all(&script)?;
    Ok(Exit::Success)
}
