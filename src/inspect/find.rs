//! From the paths that a user typed to scenario folders.

use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use walkdir::WalkDir;

use crate::diagnostic::{Diagnostic, Diagnostics, Place, closest};
use crate::spec;

const DEFAULT_FOLDER: &str = "scenarios";
/// How far below a folder of scenarios they are looked for.
const MAX_SEARCH_DEPTH: usize = 3;

/// Each path may be a scenario, a folder of them, or anything inside one.
pub fn find_scenarios(paths: &[PathBuf], found: &mut Diagnostics) -> Vec<PathBuf> {
    let mut scenarios: Vec<PathBuf> = Vec::new();
    for path in or_default(paths) {
        for dir in found.keep(scenarios_at(&path)).unwrap_or_default() {
            let real = dir.canonicalize().ok();
            if scenarios
                .iter()
                .all(|seen| seen.canonicalize().ok() != real)
            {
                scenarios.push(dir);
            }
        }
    }
    scenarios
}

/// Changes whenever a file of these scenarios is saved, added or removed.
pub fn last_saved(paths: &[PathBuf]) -> Vec<(PathBuf, u64, Option<SystemTime>)> {
    let scenarios = find_scenarios(paths, &mut Diagnostics::new());
    let entries = scenarios.iter().flat_map(|dir| visible(WalkDir::new(dir)));
    let stamps = entries.filter_map(|entry| {
        let metadata = entry
            .path()
            .metadata()
            .ok()
            .filter(|metadata| metadata.is_file())?;
        Some((entry.into_path(), metadata.len(), metadata.modified().ok()))
    });
    stamps.collect()
}

fn or_default(paths: &[PathBuf]) -> Vec<PathBuf> {
    match paths {
        [] if Path::new(DEFAULT_FOLDER).is_dir() && !spec::is_scenario(Path::new(".")) => {
            vec![DEFAULT_FOLDER.into()]
        }
        [] => vec![".".into()],
        _ => paths.to_vec(),
    }
}

/// The scenario that a path is, or lies inside.
pub fn enclosing_scenario(path: &Path) -> Option<PathBuf> {
    let here = |dir: &Path| {
        if dir.as_os_str().is_empty() {
            ".".into()
        } else {
            dir.to_owned()
        }
    };
    // What is typed before a `..` does not hold what comes after it.
    let parts = path.components().rev();
    let below = parts
        .take_while(|part| *part != Component::ParentDir)
        .count();
    let as_typed = path
        .ancestors()
        .take(below + 1)
        .map(here)
        .find(|dir| spec::is_scenario(dir));
    as_typed.or_else(|| {
        path.canonicalize()
            .ok()?
            .ancestors()
            .map(here)
            .find(|dir| spec::is_scenario(dir))
    })
}

fn scenarios_at(path: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    if !path.exists() {
        return Err(no_such_path(path));
    }
    if spec::is_scenario(path) {
        return Ok(vec![path.to_owned()]);
    }
    let mut below: Vec<PathBuf> = Vec::new();
    for entry in visible(WalkDir::new(path).max_depth(MAX_SEARCH_DEPTH)) {
        if spec::is_scenario(entry.path())
            && !below.iter().any(|outer| entry.path().starts_with(outer))
        {
            below.push(entry.into_path());
        }
    }
    if below.is_empty() {
        below.push(enclosing_scenario(path).ok_or_else(|| no_scenario(path))?);
    }
    Ok(below)
}

fn visible(walk: WalkDir) -> impl Iterator<Item = walkdir::DirEntry> {
    let entries = walk.sort_by_file_name().into_iter();
    entries
        .filter_entry(|entry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        })
        .flatten()
}

fn names_in(dir: &Path) -> Vec<String> {
    let entries = visible(WalkDir::new(dir).min_depth(1).max_depth(1));
    entries
        .map(|entry| entry.file_name().to_string_lossy().into_owned())
        .collect()
}

fn no_such_path(path: &Path) -> Diagnostic {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let parent = path.parent().unwrap_or(Path::new(""));
    let nearest = [parent, Path::new(DEFAULT_FOLDER)]
        .into_iter()
        .find_map(|dir| Some(dir.join(closest(&name, names_in(&Path::new(".").join(dir)))?)));
    let help = match nearest {
        Some(nearest) => format!("did you mean `{}`?", nearest.display()),
        None => {
            "give the folder that holds scenario.yaml; if its name has spaces, put it in quotes"
                .into()
        }
    };
    Diagnostic::error(
        "missing-file",
        format!("there is no file or folder `{}`", path.display()),
    )
    .help(help)
}

fn no_scenario(path: &Path) -> Diagnostic {
    let names = if path.is_dir() {
        names_in(path)
    } else {
        vec![path.to_string_lossy().into_owned()]
    };
    let help = match closest("scenario.yaml", &names) {
        _ if names.iter().any(|name| name == "grader.py") => {
            "this is a built or native case: use `fdeforge gate` on it".into()
        }
        Some(misnamed) => format!("rename `{misnamed}` to `scenario.yaml`"),
        None => "a scenario is a folder that holds scenario.yaml; `fdeforge new FOLDER` starts one"
            .into(),
    };
    Diagnostic::error("no-scenario", "there is no scenario here")
        .at(Place::file(path))
        .help(help)
}
