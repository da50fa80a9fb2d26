//! Warnings about scenarios that are valid but probably not what their author meant.

mod braces;
mod facts;
mod rows;
mod variants;

use super::Task;
use super::files::TextFile;
use super::tree::{Content, Node};
use crate::diagnostic::{Diagnostics, Place};

/// The kinds of file in which facts and placeholders are looked for.
const SEARCHED_ENDINGS: [&str; 8] = [
    ".j2", ".py", ".md", ".txt", ".json", ".yaml", ".toml", ".sql",
];

/// `tasks` are all of one scenario's, base first.
pub fn lint(tasks: &[Task]) -> Diagnostics {
    let mut found = Diagnostics::new();
    let Some(base) = tasks.first() else {
        return found;
    };
    let files = text_files(base);
    found.extend(facts::unused(tasks, &files));
    found.extend(facts::never_misbelieved(tasks));
    found.extend(variants::repeated(tasks));
    found.extend(variants::of_one_angle(tasks));
    found.extend(variants::shortened_lists(tasks));
    found.extend(rows::unreachable(tasks));
    found.extend(braces::misplaced(tasks, &files));
    found
}

/// The scenario's own files by path. One that cannot be read is reported where it is used.
fn text_files(task: &Task) -> Vec<(String, TextFile)> {
    let folder = Place::file(&task.dir);
    let paths = task
        .files
        .list(".", &folder)
        .unwrap_or_default()
        .into_iter();
    paths
        .filter(|path| {
            SEARCHED_ENDINGS.iter().any(|ending| path.ends_with(ending)) && !path.starts_with('.')
        })
        .filter_map(|path| Some((path.clone(), task.files.text(&path, &folder).ok()?)))
        .collect()
}

/// Every text of a task, with its place.
fn texts(node: &Node) -> Vec<(&str, &Place)> {
    match &node.content {
        Content::Null => Vec::new(),
        Content::Scalar { text, .. } => vec![(text, &node.place)],
        Content::List(items) => items.iter().flat_map(texts).collect(),
        Content::Map(entries) => entries
            .values()
            .flat_map(|entry| texts(&entry.value))
            .collect(),
    }
}
