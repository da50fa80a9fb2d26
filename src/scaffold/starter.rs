//! Copying one of the starters in `templates/`.

use std::path::Path;

use anyhow::{Context, Result};
use clap::ValueEnum;
use include_dir::{Dir, File};

use super::{TEMPLATES, create, id_for};

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Starter {
    /// A queue of requests, each answered with one of a few actions; no Python
    #[default]
    Decision,
    /// A number to estimate, with a price on errors either way; no Python
    Estimate,
    /// A system and solutions written in Python
    Python,
    /// Cases of many steps, played by a simulator written in Python
    Simulator,
}

pub fn start(dir: &Path, starter: Starter) -> Result<()> {
    let name = starter
        .to_possible_value()
        .context("this starter has no name")?;
    let name = name.get_name();
    let folder = TEMPLATES
        .get_dir(name)
        .with_context(|| format!("the starter `{name}` is missing from this build"))?;
    let id = id_for(dir);
    let adapted = |file: &File| {
        let inside = file.path().strip_prefix(name).ok()?.to_str()?.to_owned();
        // In the checkout a starter points at the project's schemas; a copy gets its own.
        let text = file
            .contents_utf8()?
            .replace(
                "=../../schema/scenario.schema.json",
                "=.schema/scenario.json",
            )
            .replace(
                "=../../../schema/variant.schema.json",
                "=../.schema/variant.json",
            )
            .replace(&format!("\nid: {name}\n"), &format!("\nid: {id}\n"));
        Some((inside, text.into_bytes()))
    };
    create(
        dir,
        &Vec::from_iter(files(folder).into_iter().filter_map(adapted)),
    )
}

fn files<'d>(folder: &'d Dir<'d>) -> Vec<&'d File<'d>> {
    folder
        .files()
        .chain(folder.dirs().flat_map(files))
        .collect()
}
