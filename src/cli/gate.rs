//! `fdeforge gate`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::value_parser;

use super::Exit;
use crate::cache::Cache;
use crate::cluster;
use crate::gate::{self, Settings};
use crate::inputs;
use crate::report::{self, Shard};
use crate::review::Earlier;
use crate::sandbox::{Isolation, Sandbox};

pub const DEFAULT_PATH: &str = "scenarios";

#[derive(clap::Args)]
pub struct Args {
    /// Scenarios, bundles or native cases, or folders or .tar.gz archives of them
    #[arg(value_name = "PATH", default_value = DEFAULT_PATH)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    output: super::output::Output,
    #[command(flatten)]
    effort: Effort,
    /// Also say what changed since this commit or release, and what earlier results need
    #[arg(long, value_name = "REF|RELEASE", conflicts_with = "shard")]
    against: Option<String>,
    #[command(flatten)]
    interpreter: Interpreter,
    /// Run only the strategies that match, and the two anchors; may be repeated
    #[arg(long, value_name = "GLOB")]
    only: Vec<String>,
    /// Run only the task's own scripts
    #[arg(long, conflicts_with = "catalogue")]
    no_catalogue: bool,
    /// Also gate each scenario on N other draws of its data, and report a verdict that flips
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(..=100))]
    seeds: u32,
    /// Run part K of N; `fdeforge merge` joins the parts
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// Run the shards on the Dask cluster whose scheduler is here, such as tls://SCHEDULER:8786
    #[arg(long, value_name = "ADDRESS", conflicts_with_all = ["shard", "seeds", "jobs", "python"])]
    cluster: Option<String>,
    /// Stop as soon as a task is rejected
    #[arg(long)]
    fail_fast: bool,
    /// Reject a task that has a warning
    #[arg(long)]
    deny_warnings: bool,
    #[command(flatten)]
    caching: Caching,
}

#[derive(clap::Args)]
pub struct Caching {
    /// Neither read nor write earlier results
    #[arg(long)]
    no_cache: bool,
    /// Where results are kept [default: $FDEFORGE_CACHE_DIR, or $XDG_CACHE_HOME/fdeforge]
    #[arg(long, value_name = "DIR")]
    cache_dir: Option<PathBuf>,
}

/// The flags of every command that gates.
#[derive(clap::Args)]
pub struct Effort {
    /// Trials to run at once [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Add a folder of your own strategies; may be repeated
    #[arg(long, value_name = "DIR")]
    catalogue: Vec<PathBuf>,
    #[command(flatten)]
    search: Budget,
    /// The longest that grading one delivery may take
    #[arg(long, value_name = "SECONDS", default_value_t = gate::DEFAULT_TIMEOUT, value_parser = value_parser!(u64).range(1..=86_400))]
    timeout: u64,
}

#[derive(clap::Args)]
pub struct Interpreter {
    /// The Python whose installed packages a grader may import, such as venv/bin/python
    #[arg(long, value_name = "PATH")]
    pub python: Option<PathBuf>,
}

impl Interpreter {
    pub fn sandbox(&self) -> Result<Sandbox> {
        Sandbox::detect_with(self.python.as_deref(), &[])
    }
}

#[derive(clap::Args)]
pub struct Budget {
    /// How many deliveries the search may score for each task; with 0 nothing is admitted
    #[arg(long, value_name = "N", default_value_t = gate::DEFAULT_SEARCH, value_parser = value_parser!(u32).range(..=1_000_000))]
    search: u32,
}

impl Caching {
    pub fn cache(&self) -> Cache {
        match self.no_cache {
            true => Cache::default(),
            false => Cache::at(self.cache_dir.clone()),
        }
    }
}

impl Budget {
    pub fn options(&self) -> report::Options {
        report::Options {
            search: self.search,
            ..report::Options::default()
        }
    }
}

impl Effort {
    /// The whole gate, with no cache.
    pub fn settings(&self) -> Settings {
        Settings {
            options: self.search.options(),
            jobs: self.jobs.map(usize::from),
            catalogue: Some(self.catalogue.clone()),
            timeout: Duration::from_secs(self.timeout),
            listener: super::console::progress_bar(),
            ..Settings::default()
        }
    }
}

impl Args {
    fn settings(&self) -> Settings {
        Settings {
            options: report::Options {
                only: self.only.clone(),
                seeds: self.seeds,
                deny_warnings: self.deny_warnings,
                fail_fast: self.fail_fast,
                ..self.effort.search.options()
            },
            cache: self.caching.cache(),
            catalogue: (!self.no_catalogue).then(|| self.effort.catalogue.clone()),
            shard: self.shard,
            ..self.effort.settings()
        }
    }
}

pub fn run(args: Args) -> Result<Exit> {
    args.output.folder.check()?;
    let settings = args.settings();
    let sandbox = args.interpreter.sandbox()?;
    if sandbox.isolation() == Isolation::None {
        anstream::eprintln!("warning: no isolation: FDEFORGE_ISOLATION is set to none");
    }
    let mut inputs = inputs::load_for(&settings, &args.paths, &sandbox)?.snapshot()?;
    for input in &mut inputs.tasks {
        // The parts of a split run must agree, whatever each machine happens to have.
        input.probes_by_meaning = args.shard.is_none() && input.redraw.is_none();
    }
    if inputs.tasks.is_empty() && inputs.broken.len() == 1 {
        inputs.ensure_all_read()?;
    }
    if args.seeds > 0 && inputs.tasks.iter().all(|input| input.redraw.is_none()) {
        anstream::eprintln!("warning: --seeds redraws the data of scenarios, and none was given");
    }
    let retired = inputs.newly_retired();
    let find = |name| Earlier::find(name, &args.paths, &inputs, &sandbox, &settings);
    let earlier = args.against.as_deref().map(find).transpose()?;
    if let Some(earlier) = &earlier {
        inputs.inherit_retired(&earlier.inputs);
    }
    inputs.refuse_retired(Vec::new())?;
    let mut report = match &args.cluster {
        Some(address) if !inputs.tasks.is_empty() => cluster::run(
            address,
            &inputs,
            &sandbox,
            &settings,
            !args.caching.no_cache,
        )?,
        _ => report::Report {
            broken_inputs: inputs.broken.clone(),
            ..gate::run(&inputs.tasks, &sandbox, &settings)?
        },
    };
    report.retired = retired;
    let reviewed = earlier.map(|it| it.review(&inputs, &mut report, &sandbox, &settings));
    // The verdicts may have taken long, so they are not lost with a review that fails.
    args.output.emit(&report)?;
    if args.output.format == report::Format::Terminal {
        super::balance::suggest(&report)?;
    }
    reviewed.transpose()?;
    Ok(Exit::from(&report))
}
