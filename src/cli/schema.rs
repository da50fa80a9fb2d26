//! `fdeforge schema`.

use std::io::Write;

use super::Exit;
use crate::spec::schema;

#[derive(clap::Args)]
pub struct Args {
    /// The kind of file that the schema describes
    #[arg(value_enum, default_value = "scenario")]
    of: Subject,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Subject {
    /// scenario.yaml
    Scenario,
    /// A file in variants/
    Variant,
    /// What `gate --format json` prints
    Report,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let text = match args.of {
        Subject::Scenario => schema::to_text(schema::scenario()),
        Subject::Variant => schema::to_text(schema::variant()),
        Subject::Report => schema::to_text(crate::report::schema().as_value()),
    };
    std::io::stdout().write_all(text.as_bytes())?;
    Ok(Exit::Success)
}
