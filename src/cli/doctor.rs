//! `fdeforge doctor`.

use std::io::Write;

use super::Exit;
use crate::sandbox::{Isolation, Sandbox};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> anyhow::Result<Exit> {
    let sandbox = Sandbox::detect()?;
    let python = sandbox.python();
    let mut out = anstream::stdout();
    writeln!(out, "fdeforge    {}", env!("CARGO_PKG_VERSION"))?;
    writeln!(
        out,
        "python      {} at {}",
        python.version(),
        python.executable.display()
    )?;
    for isolation in [Isolation::Namespaces, Isolation::Landlock] {
        let result = match sandbox.with(isolation) {
            Ok(_) => "passed the self-test".to_owned(),
            Err(why) => format!("not available: {why:#}"),
        };
        writeln!(out, "{:<11} {result}", isolation.name())?;
    }
    let (meaning, exit) = match sandbox.isolation() {
        Isolation::Namespaces => ("Every task can be gated here.", Exit::Success),
        Isolation::Landlock => (
            "Tasks with services or the LLM gateway will be undecided; they need user namespaces.",
            Exit::Success,
        ),
        Isolation::None => (
            "`check` and `build` work, but no task can be admitted and a case's code runs with \
             your rights.\nAllow user namespaces (on Ubuntu: sudo sysctl \
             kernel.apparmor_restrict_unprivileged_userns=0), or use Linux 6.12 or later.",
            Exit::Undecided,
        ),
    };
    writeln!(
        out,
        "in use      {}\n\n{meaning}",
        sandbox.isolation().name()
    )?;
    Ok(exit)
}
