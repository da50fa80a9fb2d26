//! `CHANGES.md`: what differs from an earlier release, and whose results no longer compare.

use std::collections::BTreeSet;
use std::fmt::Write;

use anyhow::Result;

use super::manifest::{Manifest, Released};
use super::scores;
use crate::report::markdown::{code, prose};
use crate::report::text::counted;
use crate::report::{Report, Task};

pub const CHANGES: &str = "CHANGES.md";
const MOST_LISTED: usize = 5;

/// A full release's two records.
#[derive(Clone, Copy)]
pub struct Records<'a> {
    pub manifest: &'a Manifest,
    pub report: &'a Report,
}

impl<'a> Records<'a> {
    fn released(self, id: &str) -> Option<&'a Released> {
        self.manifest.tasks.iter().find(|task| task.id == id)
    }

    fn gated(self, id: &str) -> Option<&'a Task> {
        self.report.tasks.iter().find(|task| task.id == id)
    }

    fn missing_from(self, other: Self) -> Vec<String> {
        let tasks = self.manifest.tasks.iter();
        tasks
            .filter(|task| other.released(&task.id).is_none())
            .map(|task| code(&task.id))
            .collect()
    }
}

pub fn render(old: Records, old_fingerprint: &str, new: Records) -> Result<String> {
    let (added, removed) = (new.missing_from(old), old.missing_from(new));
    let (mut incomparable, mut comparable, mut moved) = (Vec::new(), Vec::new(), Vec::new());
    let mut unchanged = 0;
    for task in &new.manifest.tasks {
        let Some(earlier) = old.released(&task.id) else {
            continue;
        };
        let line = format!("{}: {}", code(&task.id), changed_files(earlier, task));
        if earlier.play_digest != task.play_digest {
            incomparable.push(line);
        } else if earlier.digest != task.digest {
            comparable.push(line);
        } else {
            unchanged += 1;
        }
        let runs = old.gated(&task.id).zip(new.gated(&task.id));
        moved.extend(runs.and_then(|(before, after)| moved_scores(before, after)));
    }
    let mut out =
        format!("# Changes\n\nSince the release with fingerprint `{old_fingerprint}`.\n\n");
    let (new_count, gone, changed) = (
        added.len(),
        removed.len(),
        incomparable.len() + comparable.len(),
    );
    writeln!(
        out,
        "{new_count} added, {gone} removed, {changed} changed, {unchanged} unchanged."
    )?;
    let sections = [
        ("Added", added),
        ("Removed", removed),
        (
            "Changed: earlier results are no longer comparable",
            incomparable,
        ),
        ("Changed: earlier results still compare", comparable),
        ("Scores that moved", moved),
        ("The gate itself", gate_changes(old.manifest, new.manifest)),
    ];
    for (heading, items) in sections.iter().filter(|(_, items)| !items.is_empty()) {
        writeln!(out, "\n## {heading}\n\n- {}", items.join("\n- "))?;
    }
    Ok(out)
}

fn changed_files(old: &Released, new: &Released) -> String {
    let paths: BTreeSet<&String> = old.files.keys().chain(new.files.keys()).collect();
    let changed = paths
        .into_iter()
        .filter(|&path| old.files.get(path) != new.files.get(path));
    shortlist(changed.map(|path| code(path)).collect()).join(", ")
}

fn moved_scores(before: &Task, after: &Task) -> Option<String> {
    let moved = scores::compare(before, after).moved;
    let line = |moved: &scores::Moved| {
        format!("{}: {}", code(&moved.after.name()), prose(&moved.change()))
    };
    let lines = shortlist(moved.iter().map(line).collect()).join("\n  - ");
    (!moved.is_empty()).then(|| {
        format!(
            "{}: {}\n  - {lines}",
            code(&after.id),
            counted(moved.len(), "trial")
        )
    })
}

fn gate_changes(old: &Manifest, new: &Manifest) -> Vec<String> {
    let parts = |manifest: &Manifest| {
        let catalogue = manifest.catalogue.as_ref().map(|used| used.digest.clone());
        [
            ("fdeforge", manifest.version.clone()),
            ("Catalogue", catalogue.unwrap_or_default()),
            ("Isolation", manifest.isolation.to_string()),
            ("Python", manifest.python.clone()),
        ]
    };
    (parts(old).into_iter().zip(parts(new)))
        .filter(|(before, after)| before != after)
        .map(|((name, before), (_, after))| {
            format!("{name}: was {}; now {}", code(&before), code(&after))
        })
        .collect()
}

fn shortlist(mut items: Vec<String>) -> Vec<String> {
    if items.len() > MOST_LISTED {
        let rest = items.split_off(MOST_LISTED);
        items.push(format!("and {} more", rest.len()));
    }
    items
}
