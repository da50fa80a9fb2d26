//! `fdeforge build`.

use std::collections::HashMap;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::Exit;
use crate::diagnostic::{Diagnostic, Diagnostics, printable};
use crate::sandbox::Sandbox;
use crate::spec::Task;
use crate::{compile, inspect};

#[derive(clap::Args)]
pub struct Args {
    /// Scenario folders, or folders of them [default: the scenario you are in, or else ./scenarios]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Where to write the bundles, each in a folder named after its task
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// How many tasks to build at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let scenarios = load(&args.paths)?;
    let sandbox = Sandbox::detect()?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.jobs.map_or(0, NonZeroUsize::get));
    let staged = pool.build()?.install(|| {
        let staged = scenarios
            .iter()
            .map(|tasks| compile::stage(tasks, &sandbox, &args.out));
        staged.collect::<anyhow::Result<Vec<_>>>()
    })?;
    let mut bundles = Vec::new();
    for scenario in staged {
        bundles.extend(scenario.commit()?);
    }
    for bundle in bundles {
        writeln!(
            anstream::stdout(),
            "{}",
            printable(&bundle.to_string_lossy())
        )?;
    }
    Ok(Exit::Success)
}

/// Each scenario's tasks, or the errors of them all.
fn load(paths: &[PathBuf]) -> Result<Vec<Vec<Task>>, Diagnostics> {
    let mut found = Diagnostics::new();
    let mut scenarios = Vec::new();
    let mut ids = HashMap::new();
    for dir in inspect::find_scenarios(paths, &mut found) {
        let Some(loaded) = found.keep(inspect::check(&dir)) else {
            continue;
        };
        found.extend(loaded.warnings);
        let (id, place) = (&loaded.tasks[0].scenario.id, loaded.tasks[0].place(&["id"]));
        if let Some(first) = ids.insert(id.clone(), place.clone()) {
            found.push(
                Diagnostic::error("name-clash", format!("two scenarios have the id `{id}`"))
                    .at(place)
                    .also(first, "the other one")
                    .help("give each its own id, or build them into different folders"),
            );
        }
        scenarios.push(loaded.tasks);
    }
    found.into_result()?.print();
    Ok(scenarios)
}
