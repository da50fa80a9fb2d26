//! Checking a release against its own record, without running any of it.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::REPORT;
use super::manifest::{Edition, MANIFEST, Manifest, Released};
use super::package::Package;
use super::sums::{self, Listing, SUMS};
use crate::bundle::Case;
use crate::files::{TempFolder, hash_file};
use crate::inputs;
use crate::report::{self, Report, Verdict};

pub enum Checked {
    Intact(Box<Release>),
    /// A line for each thing that is wrong.
    Differs(Vec<String>),
}

/// A release whose files, manifest and report all agree.
pub struct Release {
    pub dir: PathBuf,
    pub manifest: Manifest,
    /// A public edition has none.
    pub report: Option<Report>,
    pub fingerprint: String,
    pub files: usize,
}

pub fn check(dir: &Path) -> Result<Checked> {
    ensure!(
        dir.join(MANIFEST).exists() || dir.join(SUMS).exists(),
        "{} is not a release: it has no {MANIFEST} and no {SUMS}; name a folder that \
         `fdeforge release` wrote",
        dir.display()
    );
    let found = sums::found(dir)?;
    let differences = sums::differences(dir, &found);
    if !differences.is_empty() {
        return Ok(Checked::Differs(
            differences.iter().map(ToString::to_string).collect(),
        ));
    }
    // Anybody can write new sums, so the rest must also agree with itself.
    let manifest = Manifest::read(dir)?;
    let read_report = || report::read(&dir.join(REPORT));
    let report = (manifest.edition == Edition::Full)
        .then(read_report)
        .transpose()?;
    let mut problems = Vec::new();
    for task in &manifest.tasks {
        let problem =
            archive_problem(dir, task, &found).unwrap_or_else(|error| Some(format!("{error:#}")));
        problems.extend(problem.map(|problem| format!("{}: {problem}", task.id)));
    }
    let is_recorded = |path: &str| manifest.tasks.iter().any(|task| task.archive == path);
    let strays = found
        .keys()
        .filter(|path| path.starts_with("tasks/") && !is_recorded(path));
    problems.extend(strays.map(|path| format!("{path} is not in the manifest")));
    problems.extend(
        report
            .iter()
            .flat_map(|report| report_problems(&manifest, report)),
    );
    if manifest.tasks.is_empty() {
        problems.push("the manifest lists no task".to_owned());
    }
    if !problems.is_empty() {
        return Ok(Checked::Differs(problems));
    }
    Ok(Checked::Intact(Box::new(Release {
        dir: dir.to_owned(),
        manifest,
        report,
        fingerprint: hash_file(&dir.join(SUMS))?,
        files: found.len(),
    })))
}

fn archive_problem(dir: &Path, task: &Released, found: &Listing) -> Result<Option<String>> {
    // Only a path that the listing has is opened, so a manifest cannot point outside its folder.
    if found.get(&task.archive).and_then(Option::as_ref) != Some(&task.sha256) {
        return Ok(Some(format!(
            "{} is not the archive in the manifest",
            task.archive
        )));
    }
    if task.verdict != Verdict::Admitted {
        return Ok(Some(format!("it was {}", task.verdict)));
    }
    let scratch = TempFolder::new()?;
    let root = scratch.path().join("unpacked");
    inputs::unpack(&dir.join(&task.archive), &root)?;
    let tops: Vec<_> = std::fs::read_dir(&root)?.collect::<Result<_, _>>()?;
    let [top] = &tops[..] else {
        return Ok(Some(format!(
            "{} does not hold exactly one folder",
            task.archive
        )));
    };
    let is_recorded = match Case::open(&top.path())?
        .iter()
        .find(|case| case.id == task.id)
    {
        Some(case) => case.digest()? == task.digest && Package::read(case)?.hashes() == task.files,
        None => false,
    };
    Ok((!is_recorded).then(|| format!("{} does not hold the files that were gated", task.archive)))
}

fn report_problems(manifest: &Manifest, report: &Report) -> Vec<String> {
    let mut problems = Vec::new();
    let Manifest {
        version,
        isolation,
        python,
        catalogue,
        options,
        tasks,
        ..
    } = manifest;
    if (version, isolation, python, catalogue, options, tasks.len())
        != (
            &report.version,
            &report.isolation,
            &report.python,
            &report.catalogue,
            &report.options,
            report.tasks.len(),
        )
    {
        problems.push("the manifest and the report describe different runs".to_owned());
    }
    for task in tasks {
        let is_reported = report.tasks.iter().any(|gated| {
            (&gated.id, &gated.digest, gated.verdict, &gated.waivers)
                == (&task.id, &task.digest, task.verdict, &task.waivers)
        });
        if !is_reported {
            problems.push(format!(
                "{}: the report does not give these files this verdict",
                task.id
            ));
        }
    }
    problems
}
