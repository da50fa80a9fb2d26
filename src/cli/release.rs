//! `fdeforge release`.

use std::io::Write;
use std::path::{PathBuf, absolute};

use anyhow::{Result, ensure};

use super::Exit;
use super::gate::{DEFAULT_PATH, Effort, Interpreter};
use super::output::Folder;
use crate::diagnostic::listed;
use crate::release::{self, Attempt, Public, Request};
use crate::report::text::{counted, one_line};
use crate::report::{self, Format};
use crate::spec;

#[derive(clap::Args)]
pub struct Args {
    /// Scenarios, bundles or native cases, or folders or .tar.gz archives of them
    #[arg(value_name = "PATH", default_value = DEFAULT_PATH)]
    paths: Vec<PathBuf>,
    /// Where to write the release
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// What the set is called [default: as in OLD, or after its only scenario]
    #[arg(long, value_parser = label)]
    name: Option<String>,
    /// The release's version [default: 1.0, or the one after OLD's]
    #[arg(long, value_parser = label)]
    version: Option<String>,
    /// Say what changed since this earlier release, and carry its retired tasks forward
    #[arg(long, value_name = "OLD")]
    against: Option<PathBuf>,
    /// Retire a task or scenario of OLD that has been deleted or replaced; may be repeated
    #[arg(long, value_name = "TASK=REASON", requires = "against", value_parser = retirement)]
    retire: Vec<(String, String)>,
    /// Also write DIR/public and DIR/on_request: the tasks of those tiers, without solutions
    #[arg(long)]
    public: bool,
    #[command(flatten)]
    folder: Folder,
    /// Reject a task that has a warning
    #[arg(long)]
    deny_warnings: bool,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    interpreter: Interpreter,
}

fn label(text: &str) -> Result<String, &'static str> {
    let is_fit = (1..=80).contains(&text.chars().count()) && one_line(text) == text;
    (is_fit.then(|| text.to_owned())).ok_or("give 1 to 80 characters on one line")
}

fn retirement(text: &str) -> Result<(String, String), &'static str> {
    let parts = text.split_once('=').filter(|(_, it)| spec::is_reason(it));
    let parts = parts.map(|(task, reason)| (task.trim().into(), reason.trim().into()));
    parts.ok_or("give the task and the reason, as in 'desk__base=Its answers were posted'")
}

pub fn run(args: Args) -> Result<Exit> {
    if let Some(report) = &args.folder.report {
        let (report, out) = (absolute(report)?, absolute(&args.out)?);
        ensure!(
            !report.starts_with(&out) && !out.starts_with(&report),
            "--report and --out overlap, and a release may not be added to; give each its own folder"
        );
    }
    args.folder.check()?;
    let request = Request {
        paths: &args.paths,
        out: &args.out,
        against: args.against.as_deref(),
        name: args.name.as_deref(),
        version: args.version.as_deref(),
        retire: &args.retire,
        public: args.public,
    };
    let mut settings = args.effort.settings();
    settings.options.deny_warnings = args.deny_warnings;
    let Attempt { report, written } =
        release::make(&request, &args.interpreter.sandbox()?, &settings)?;
    let mut out = anstream::stdout();
    write!(out, "{}", report::render(&report, Format::Terminal)?)?;
    args.folder.write(&report)?;
    args.folder.announce();
    let Some(written) = written else {
        anstream::eprintln!("Nothing was written: a release needs every task to be admitted.");
        return Ok(Exit::from(&report));
    };
    if let Some(changes) = written.changes {
        write!(out, "\n{changes}")?;
    }
    for edition in &written.editions {
        describe(edition, &mut out)?;
    }
    writeln!(out, "\nWrote {}: {}.", args.out.display(), written.headline)?;
    for Public {
        manifest,
        fingerprint,
        ..
    } in &written.editions
    {
        let edition = manifest.edition.folder();
        writeln!(out, "Fingerprint of the {edition} edition: {fingerprint}")?;
    }
    writeln!(out, "Fingerprint: {}", written.fingerprint)?;
    Ok(Exit::Success)
}

fn describe(public: &Public, out: &mut impl Write) -> Result<()> {
    writeln!(out)?;
    for (archive, paths) in &public.left_out {
        let paths = one_line(&listed(paths, "and"));
        writeln!(
            out,
            "Not published, since {archive} does not need it: {paths}"
        )?;
    }
    if let Some(best) = public.uplifts.iter().copied().max_by(f64::total_cmp) {
        let trials = counted(public.uplifts.len(), "trial");
        writeln!(
            out,
            "In {trials} on held-out tasks, no solution of the {} edition scored above {best}.",
            public.manifest.edition.folder()
        )?;
    }
    Ok(())
}
