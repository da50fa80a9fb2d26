//! Looks for held-out rows and hidden columns in what the player is handed.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::case::id_column;
use super::draft::Draft;
use super::leaks::finding;
use super::tables::Tables;
use crate::bundle::manifest::CompileFinding;
use crate::data::{Row, Table};
use crate::spec::model::data::Split;

/// One id in a document may be chance; this many are not.
const MIN_IDS_IN_A_FILE: usize = 3;
/// Shorter ids turn up in any file of numbers.
const MIN_ID_LENGTH: usize = 5;
const STANDARD_ERRORS: f64 = 4.0;
const MIN_EXCESS: f64 = 0.05;

pub fn of_rows(draft: &Draft, tables: &Tables) -> Vec<CompileFinding> {
    let mut replayed: Vec<_> = draft
        .source
        .groups()
        .into_iter()
        .map(|group| group.table)
        .collect();
    replayed.dedup();
    let mut findings = Vec::new();
    for name in &replayed {
        let table = &tables[name];
        findings.extend(recurrence(name, table));
        findings.extend(copied_column(name, table));
        for (path, content) in &draft.world.files {
            findings.extend(in_file(
                name,
                table,
                path,
                &String::from_utf8_lossy(content),
            ));
        }
    }
    findings
}

fn id_text(row: &Row, column: &str) -> Option<String> {
    Some(match row.get(column)? {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    })
}

fn heldout_ids(table: &Table, id: &str) -> HashSet<String> {
    let rows = table.rows(Split::Heldout).iter();
    rows.filter_map(|row| id_text(row, id)).collect()
}

fn recurrence(name: &str, table: &Table) -> Option<CompileFinding> {
    const FIX: &str =
        "Give each split rows of its own: draw them apart, or split your table by date or entity.";
    let (history, heldout) = (table.rows(Split::History), table.rows(Split::Heldout));
    let id = id_column(table);
    if let Some(id) = id {
        let ids = heldout_ids(table, id);
        let earlier = history.iter().chain(table.rows(Split::Trial));
        let shared = earlier
            .filter_map(|row| id_text(row, id))
            .filter(|it| ids.contains(it))
            .count();
        if shared > 0 {
            let message = format!(
                "{shared} history or trial rows of `{name}` have the `{id}` of a held-out row."
            );
            return Some(finding("heldout-recurs", true, message, FIX));
        }
    }

    let sent = table
        .columns
        .iter()
        .filter(|it| !it.hidden && it.only_in.is_none() && Some(it.name.as_str()) != id);
    let content = |row| -> Vec<_> {
        sent.clone()
            .map(|column| Row::get(row, &column.name))
            .collect()
    };
    let mut counts: HashMap<_, usize> = HashMap::new();
    for row in history {
        *counts.entry(content(row)).or_default() += 1;
    }
    // Chance is how often one past row matches another, nudged so that a short history proves little.
    let repeated: usize = counts.values().filter(|count| **count > 1).sum();
    let chance = (repeated + 2) as f64 / (history.len() + 4) as f64;
    let matched = heldout
        .iter()
        .filter(|row| counts.contains_key(&content(row)))
        .count();
    let cases = heldout.len().max(1) as f64;
    let spread =
        (chance * (1.0 - chance) * (1.0 / cases + 2.0 / history.len().max(1) as f64)).sqrt();
    (matched as f64 / cases > chance + STANDARD_ERRORS * spread + MIN_EXCESS).then(|| {
        let message = format!(
            "{matched} of the {cases} held-out rows of `{name}` are also in the history, where chance explains {:.0}.",
            chance * cases,
        );
        finding("heldout-recurs", true, message, FIX)
    })
}

fn copied_column(name: &str, table: &Table) -> Option<CompileFinding> {
    let rows = table.rows(Split::Heldout);
    let (hidden, sent): (Vec<_>, Vec<_>) = table.columns.iter().partition(|column| column.hidden);
    let varies = |column: &str| {
        rows.iter()
            .any(|row| row.get(column) != rows[0].get(column))
    };
    let same = |left: &str, right: &str| rows.iter().all(|row| row.get(left) == row.get(right));
    let (hidden, sent) = hidden
        .iter()
        .filter(|it| varies(&it.name))
        .find_map(|hidden| {
            Some((
                &hidden.name,
                &sent
                    .iter()
                    .find(|sent| same(&hidden.name, &sent.name))?
                    .name,
            ))
        })?;
    Some(finding(
        "hidden-column-visible",
        false,
        format!(
            "In every held-out row of `{name}`, the visible `{sent}` equals the hidden `{hidden}`."
        ),
        "Hide the copy too, keep it `only_in: history`, or drop the hidden column if it is no secret.",
    ))
}

fn in_file(name: &str, table: &Table, path: &str, text: &str) -> Option<CompileFinding> {
    const FIX: &str = "Move the file out of system/, docs/ and data/, which the player is handed.";
    let id = id_column(table)?;
    let words = |text| -> HashSet<&str> {
        str::split(text, |c: char| !c.is_alphanumeric() && !"-_/".contains(c)).collect()
    };
    let (all, heading) = (words(text), words(text.lines().next()?));
    let ids = heldout_ids(table, id);
    let quoted = ids
        .iter()
        .filter(|it| it.len() >= MIN_ID_LENGTH && all.contains(it.as_str()))
        .count();
    if quoted >= MIN_IDS_IN_A_FILE {
        let message = format!("{path} holds the `{id}` of {quoted} held-out rows of `{name}`.");
        return Some(finding("heldout-in-workspace", true, message, FIX));
    }
    let is_table = [".csv", ".tsv", ".jsonl"]
        .iter()
        .any(|ending| path.ends_with(ending));
    let hidden = table
        .columns
        .iter()
        .find(|it| it.hidden && heading.contains(it.name.as_str()))?;
    (is_table && heading.contains(id)).then(|| {
        let message = format!(
            "{path} has the hidden column `{}` of `{name}`.",
            hidden.name
        );
        finding("hidden-column-visible", true, message, FIX)
    })
}
