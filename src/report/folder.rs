//! Reports on disk: a folder with every format, and reading the record back.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{FORMAT, Format, Report, html, render};
use crate::files::{OutputFolder, write_file};

const RECORD: &str = "report.json";
pub const PAGE: &str = "index.html";
const TEXTS: [(&str, Format); 4] = [
    (RECORD, Format::Json),
    ("junit.xml", Format::Junit),
    ("report.sarif", Format::Sarif),
    ("summary.md", Format::Markdown),
];
const MAX_RECORD_BYTES: u64 = 1 << 30;

/// Writes the report in every format into `dir`, replacing an earlier report but nothing else.
pub fn write_folder(report: &Report, dir: &Path) -> Result<()> {
    let output = OutputFolder::begin(dir, is_report_folder)?;
    write_files(report, output.path())?;
    output.commit()
}

/// The same, for a folder inside another output that is not yet committed.
pub fn write_files(report: &Report, dir: &Path) -> Result<()> {
    for (name, format) in TEXTS {
        write_file(&dir.join(name), render(report, format)?)?;
    }
    write_file(&dir.join(PAGE), html::render(report)?)
}

/// Fails now if [`write_folder`] would refuse `dir` after a long run.
pub fn check_folder(dir: &Path) -> Result<()> {
    OutputFolder::begin(dir, is_report_folder).map(drop)
}

fn is_report_folder(dir: &Path) -> bool {
    let is_ours = |entry: fs::DirEntry| {
        let name = entry.file_name();
        entry.path().is_file() && (name == PAGE || TEXTS.iter().any(|(text, _)| name == *text))
    };
    fs::read_dir(dir).is_ok_and(|mut entries| entries.all(|entry| entry.is_ok_and(is_ours)))
        && read(dir).is_ok()
}

/// Reads the output of `--format json`, or the record in a `--report` folder.
pub fn read(path: &Path) -> Result<Report> {
    let file = if path.is_dir() {
        path.join(RECORD)
    } else {
        path.to_owned()
    };
    read_versioned(&file, FORMAT, "a report of `fdeforge gate --format json`")
}

/// Reads a JSON file that carries a `format` number, and says so plainly if that is too new.
pub fn read_versioned<T: DeserializeOwned>(path: &Path, newest: u32, what: &str) -> Result<T> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u32,
    }
    let shown = path.display();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_RECORD_BYTES + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {shown}"))?;
    ensure!(
        bytes.len() as u64 <= MAX_RECORD_BYTES,
        "{shown} is larger than {} GiB; gate fewer tasks at a time",
        MAX_RECORD_BYTES >> 30
    );
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let not_one = || format!("{shown} is not {what}");
    let Versioned { format } = serde_json::from_slice(bytes).with_context(not_one)?;
    ensure!(
        format <= newest,
        "{shown} has format {format}, and this fdeforge reads up to {newest}; upgrade fdeforge"
    );
    serde_json::from_slice(bytes).with_context(not_one)
}
