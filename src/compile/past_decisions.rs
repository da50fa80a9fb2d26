//! Looks for past decisions that already follow the true rules. Those in an author's own table stay
//! the same when a fact is changed, so comparing two compilations cannot find them.

use serde_json::Value;

use super::author_python::AuthorPython;
use super::draft::Draft;
use super::recipe::{AS_FOUND, REFERENCE};
use super::shapes;
use super::tables::{self, Tables};
use crate::data::ColumnInfo;
use crate::spec::model::data::Split;

/// Agreement on fewer rows may be chance.
const MIN_DISPUTED_ROWS: usize = 10;
/// Leaves room for the slips that people make.
const MIN_DISPUTED_SHARE: f64 = 0.85;
/// Of the other rows. A column that always says "pay" may match every disputed row, yet shows no rule.
const MIN_OTHER_SHARE: f64 = 0.75;

/// A column that sides with the reference against the system as found.
pub struct TellingColumn {
    /// As `evidence` would name it.
    pub place: String,
    pub disputed: Agreement,
}

#[derive(Default)]
pub struct Agreement {
    pub matching: usize,
    pub rows: usize,
}

impl Agreement {
    fn reaches(&self, share: f64) -> bool {
        self.matching as f64 >= share * self.rows as f64
    }
}

pub fn telling_columns(
    draft: &Draft,
    tables: &Tables,
    python: &AuthorPython,
) -> Vec<TellingColumn> {
    let source = &draft.source;
    let mut telling: Vec<TellingColumn> = Vec::new();
    for group in source.groups().iter().filter(|it| it.result == "answer") {
        let table = &tables[&group.table];
        let rows = table.rows(Split::History);
        for (field, shape) in &group.fields {
            let legal = shapes::type_of(shape);
            let columns: Vec<(&str, Vec<&Value>)> = (table.columns.iter())
                .filter(|column| may_tell(draft, &group.table, column))
                .map(|ColumnInfo { name, .. }| {
                    let cells = rows.iter().map(|row| row.get(name).unwrap_or(&Value::Null));
                    (name.as_str(), Vec::from_iter(cells))
                })
                .filter(|(_, cells)| cells.iter().any(|it| !it.is_null() && legal.admits(it)))
                .collect();
            if columns.is_empty() {
                continue;
            }
            // A solution that fails on these rows gives nothing to compare with.
            let answers = |name| tables::decide(source, python, &group.table, name, field, rows);
            let (Ok(right), Ok(old)) = (answers(REFERENCE), answers(AS_FOUND)) else {
                continue;
            };
            for (name, cells) in columns {
                let place = format!("{}.{name}", group.table);
                if let Some(disputed) = sides_with(&cells, &right, &old)
                    && telling.iter().all(|it| it.place != place)
                {
                    telling.push(TellingColumn { place, disputed });
                }
            }
        }
    }
    telling
}

/// A `decided_by` column changes with the facts, so the comparison of compilations covers it.
fn may_tell(draft: &Draft, table: &str, column: &ColumnInfo) -> bool {
    let declared = draft.source.scenario.data[table].columns.get(&column.name);
    let mut exported = (draft.world.exports.iter()).filter_map(|export| export.columns.get(table));
    column.only_in == Some(Split::History)
        && declared.is_none_or(|it| it.decided_by.is_none())
        && exported.any(|names| names.contains(&column.name))
}

/// The agreement on the rows where `right` and `old` differ, if the cells follow `right`.
fn sides_with(cells: &[&Value], right: &[Value], old: &[Value]) -> Option<Agreement> {
    let same = |a: &Value, b: &Value| a == b || (a.is_number() && a.as_f64() == b.as_f64());
    let (mut disputed, mut others) = (Agreement::default(), Agreement::default());
    let rows = cells.iter().zip(right).zip(old);
    for ((cell, right), old) in rows.filter(|((cell, _), _)| !cell.is_null()) {
        let count = if same(right, old) {
            &mut others
        } else {
            &mut disputed
        };
        count.rows += 1;
        count.matching += usize::from(same(cell, right));
    }
    let follows = disputed.rows >= MIN_DISPUTED_ROWS
        && disputed.reaches(MIN_DISPUTED_SHARE)
        && others.reaches(MIN_OTHER_SHARE);
    follows.then_some(disputed)
}
