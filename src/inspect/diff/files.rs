//! Two sets of files as a unified diff.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use similar::TextDiff;

use crate::diagnostic::{Place, counted};
use crate::spec::Files;

/// A changed fact can change every row of a table, which tells nobody anything.
const MAX_LINES_PER_FILE: usize = 60;
/// After this the diff is still right, but may not be the shortest.
const MAX_SEARCH: Duration = Duration::from_secs(2);

/// Contents by path.
pub type Tree = BTreeMap<String, Vec<u8>>;

pub fn read_tree(dir: &Path) -> Result<Tree> {
    let (files, at) = (Files::open(dir)?, Place::file(dir));
    let paths = files
        .list(".", &at)?
        .into_iter()
        .filter(|path| !path.starts_with('.'));
    paths
        .map(|path| Ok((path.clone(), files.read(&path, &at)?)))
        .collect()
}

/// Empty if nothing differs.
pub fn compare(before: &Tree, after: &Tree, in_full: bool) -> String {
    let paths: BTreeSet<_> = before.keys().chain(after.keys()).collect();
    let changed = paths
        .into_iter()
        .filter(|path| before.get(*path) != after.get(*path));
    changed
        .map(|path| compare_file(path, before.get(path), after.get(path), in_full))
        .collect()
}

fn compare_file(
    path: &str,
    before: Option<&Vec<u8>>,
    after: Option<&Vec<u8>>,
    in_full: bool,
) -> String {
    let name = |side: &str, content: Option<&Vec<u8>>| {
        content.map_or("/dev/null".into(), |_| format!("{side}/{path}"))
    };
    let header = format!("--- {}\n+++ {}\n", name("a", before), name("b", after));
    let (Some(old), Some(new)) = (as_text(before), as_text(after)) else {
        return format!("{header}(not text)\n");
    };
    let hunks = by_lines(&old, &new)
        .unified_diff()
        .context_radius(2)
        .to_string();
    let count = hunks.lines().count();
    if count == 0 {
        let what = if before.and(after).is_some() {
            "only the line endings differ"
        } else {
            "empty"
        };
        return format!("{header}({what})\n");
    }
    if in_full || count <= MAX_LINES_PER_FILE {
        return header + &hunks;
    }
    let start: String = hunks
        .split_inclusive('\n')
        .take(MAX_LINES_PER_FILE)
        .collect();
    format!(
        "{header}{start}({} not shown; --full shows all)\n",
        counted(count - MAX_LINES_PER_FILE, "more line")
    )
}

pub fn by_lines<'a>(old: &'a str, new: &'a str) -> TextDiff<'a, 'a, str> {
    TextDiff::configure()
        .timeout(MAX_SEARCH)
        .diff_lines(old, new)
}

fn as_text(content: Option<&Vec<u8>>) -> Option<String> {
    let text = str::from_utf8(content.map_or(&[], Vec::as_slice)).ok()?;
    (!text.contains('\0')).then(|| text.replace("\r\n", "\n"))
}
