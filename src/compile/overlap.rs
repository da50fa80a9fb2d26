//! Looks for held-out rows and hidden columns in what the player is handed.

use std::collections::{HashMap, HashSet};

use indexmap::IndexSet;
use serde_json::Value;

use super::case::id_column;
use super::draft::Draft;
use super::leaks::finding;
use super::source::Source;
use super::tables::Tables;
use crate::bundle::manifest::CompileFinding;
use crate::data::{Row, Table};
use crate::people::cast::is_han;
use crate::spec::model::data::Split;

/// One id in a document may be chance; this many are not.
const MIN_IDS_IN_A_FILE: usize = 3;
/// Shorter ids turn up in any file of numbers.
const MIN_ID_LENGTH: usize = 5;
const MIN_SHARE_OF_DIFFERENT_IDS: f64 = 0.6;
const STANDARD_ERRORS: f64 = 4.0;
const MIN_EXCESS: f64 = 0.05;
const MOVE_IT: &str = "Move the file out of system/, docs/ and data/, which the player is handed.";

pub fn of_rows(draft: &Draft, tables: &Tables) -> Vec<CompileFinding> {
    let groups = draft.source.groups().into_iter();
    let mut findings = Vec::new();
    for name in &IndexSet::<String>::from_iter(groups.map(|group| group.table)) {
        let table = &tables[name];
        findings.extend(recurrence(name, table));
        findings.extend(copied_column(name, table));
        let own_file = own_file(&draft.source, name);
        for (path, content) in &draft.world.files {
            if own_file.as_ref() == Some(content) {
                let message = format!("{path} is a copy of the file that `{name}` is read from.");
                findings.push(finding("heldout-in-workspace", true, message, MOVE_IT));
            } else {
                // Without its zero bytes, UTF-16 reads as ASCII does.
                let text = String::from_utf8_lossy(content).replace('\0', "");
                findings.extend(in_file(name, table, path, &text));
            }
        }
    }
    findings
}

/// The author's file that holds all of a table's rows.
fn own_file(source: &Source, table: &str) -> Option<Vec<u8>> {
    let (task, file) = (source.task, source.scenario.data[table].from.as_ref()?);
    task.files.read(file, &task.place(&["data"])).ok()
}

fn id_text(row: &Row, column: &str) -> Option<String> {
    Some(match row.get(column)? {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    })
}

/// The column that names a row. One that keeps repeating in the history names a customer or the
/// like, as in a table with a row for each month, and is meant to come back.
fn row_id(table: &Table) -> Option<&str> {
    let column = id_column(table)?;
    let past = table.rows(Split::History).iter();
    let ids: HashSet<_> = past.clone().map(|row| row.get(column)).collect();
    let rows: HashSet<Vec<_>> = past.map(|row| row.values().collect()).collect();
    (ids.len() as f64 >= MIN_SHARE_OF_DIFFERENT_IDS * rows.len() as f64).then_some(column)
}

fn heldout_ids(table: &Table, id: &str) -> HashSet<String> {
    let rows = table.rows(Split::Heldout).iter();
    rows.filter_map(|row| id_text(row, id)).collect()
}

fn recurrence(name: &str, table: &Table) -> Option<CompileFinding> {
    const FIX: &str =
        "Give each split rows of its own: draw them apart, or split your table by date or entity.";
    let (history, heldout) = (table.rows(Split::History), table.rows(Split::Heldout));
    let id = row_id(table);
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

/// Chinese is written without spaces, so it ends a word too.
fn is_in_word(sign: char) -> bool {
    (sign.is_alphanumeric() && !is_han(sign)) || "-_/".contains(sign)
}

fn words(text: &str) -> HashSet<&str> {
    let words = text.split(|sign| !is_in_word(sign));
    words.filter(|word| !word.is_empty()).collect()
}

/// Whether an id, which may be several words like `INV 2026.17`, stands whole in the text.
fn is_quoted(id: &str, text: &str, its_words: &HashSet<&str>) -> bool {
    let stands_whole = |(at, _)| {
        !text[..at].ends_with(is_in_word) && !text[at + id.len()..].starts_with(is_in_word)
    };
    its_words.contains(id)
        || (words(id).is_subset(its_words) && text.match_indices(id).any(stands_whole))
}

fn in_file(name: &str, table: &Table, path: &str, text: &str) -> Option<CompileFinding> {
    let id = id_column(table)?;
    let all = words(text);
    let quoted = heldout_ids(table, id)
        .iter()
        .filter(|it| it.len() >= MIN_ID_LENGTH && is_quoted(it, text, &all))
        .count();
    if quoted >= MIN_IDS_IN_A_FILE && row_id(table).is_some() {
        let message = format!("{path} holds the `{id}` of {quoted} held-out rows of `{name}`.");
        return Some(finding("heldout-in-workspace", true, message, MOVE_IT));
    }
    let heading = words(text.lines().next()?);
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
        finding("hidden-column-visible", true, message, MOVE_IT)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_is_found_whole_whatever_signs_it_has() {
        let text = "#10442,INV 2026.17,5\n订单C-00071已退款 客户12 C-000820 1 2026.1";
        let quoted = |id| is_quoted(id, text, &words(text));
        for id in ["#10442", "INV 2026.17", "C-00071", "客户12"] {
            assert!(quoted(id), "{id}");
        }
        for id in ["INV 2026.1", "C-00082", "客户1"] {
            assert!(!quoted(id), "{id}");
        }
    }
}
