//! Placeholders that will reach the player unfilled.

use std::sync::LazyLock;

use regex::Regex;

use super::{TextFile, texts};
use crate::diagnostic::{Diagnostic, Place};
use crate::spec::{Task, pattern};

static BRACED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?-u)(?<open>\{+) *(?<name>[A-Za-z_][\w.]*) *\}+"));

pub fn misplaced(tasks: &[Task], files: &[(String, TextFile)]) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    let mut named_as_text = Vec::new();
    for task in tasks {
        let scenario = &task.scenario;
        let bare_fact = |name: &str| {
            scenario
                .facts
                .contains_key(name)
                .then(|| format!("facts.{name}"))
        };
        for (text, place) in texts(&task.tree) {
            found.extend(single(text, place, bare_fact));
            if !named_as_text.contains(&place.path()) {
                named_as_text.push(place.path());
            }
        }
        for (table, dataset) in &scenario.data {
            let wordings = dataset
                .columns
                .keys()
                .filter_map(|column| task.tree.get(&["data", table, "columns", column, "text"]));
            for (text, place) in wordings.flat_map(texts) {
                found.extend(single(text, place, |name| {
                    dataset.columns.contains_key(name).then(|| name.to_owned())
                }));
            }
        }
    }
    for (path, file) in files {
        let is_copied = ["docs/", "system/", "solutions/"]
            .iter()
            .any(|folder| path.starts_with(folder));
        if path.ends_with(".j2") {
            found.extend(single(&file.text, &file.place, |_| None));
        } else if is_copied && !named_as_text.contains(&file.place.path()) {
            found.extend(never_filled(path, file));
        }
    }
    found
}

fn is_fact(name: &str) -> bool {
    name.starts_with("facts.") || name.starts_with("believed.")
}

/// `full_name` says which other names are placeholders here, and how each is spelt.
fn single(
    text: &str,
    place: &Place,
    full_name: impl Fn(&str) -> Option<String>,
) -> Vec<Diagnostic> {
    let singles = BRACED
        .captures_iter(text)
        .filter(|braced| braced["open"].len() == 1);
    let warnings = singles.filter_map(|braced| {
        let name = &braced["name"];
        let name = if is_fact(name) {
            name.to_owned()
        } else {
            full_name(name)?
        };
        Some(
            Diagnostic::warning(
                "single-braces",
                format!("`{}` will be shown just as it is written", &braced[0]),
            )
            .at(place.within(braced.get_match().range()))
            .help(format!(
                "a placeholder has two braces on each side: {{{{ {name} }}}}"
            )),
        )
    });
    warnings.collect()
}

fn never_filled(path: &str, file: &TextFile) -> Option<Diagnostic> {
    let braced = BRACED
        .captures_iter(&file.text)
        .find(|braced| braced["open"].len() == 2 && is_fact(&braced["name"]))?;
    Some(
        Diagnostic::warning(
            "placeholder-in-copied-file",
            "this file is copied as it is, so its placeholders are not filled in",
        )
        .at(file.place.within(braced.get_match().range()))
        .help(format!(
            "rename it to `{path}.j2`; the player sees it without the `.j2`"
        )),
    )
}
