//! An author's own table, read as it was saved: CSV, TSV, xlsx, JSON Lines or SQLite.

mod column;
mod database;
mod dates;
mod delimited;
mod encoding;
mod numbers;
mod personal;
mod split;
#[cfg(test)]
mod tests;
mod workbook;

use indexmap::IndexSet;
use serde_json::Value;

pub use column::declared_type;
pub use database::unsaved_changes;
pub use personal::looks_personal;
pub(super) use split::Dealer;

use super::{MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_TEXT_BYTES, Row};
use crate::diagnostic::{did_you_mean, listed};
use crate::formula::Problem;
use crate::formula::value::{as_text, normalised, text};

/// The heading row is looked for among this many rows.
const MAX_TITLE_ROWS: usize = 30;
const MAX_STRAY_BLANKS: usize = 2;
const TOTAL_LABELS: [&str; 8] = [
    "total",
    "totals",
    "grandtotal",
    "sum",
    "summe",
    "gesamt",
    "合计",
    "总计",
];

/// A row's number as the author sees it, and its cells. An empty cell is null.
type Line = (usize, Vec<Value>);

/// Headings and the cells under them, not yet typed.
pub struct Grid {
    /// The file, as messages name it.
    name: String,
    headings: Vec<String>,
    lines: Vec<Line>,
    /// The numbers of the filled rows that are no cases, by the reason.
    pub left_out: Vec<(&'static str, Vec<usize>)>,
    /// Semicolons separate the cells, as they do where the decimal mark is a comma.
    semicolons: bool,
    /// The file says which cells are numbers, so a text of digits is text.
    typed: bool,
}

impl Grid {
    /// `wanted` are headings that help to tell the heading row from a title.
    pub fn read(
        name: &str,
        bytes: &[u8],
        sheet: Option<&str>,
        wanted: &[&str],
    ) -> Result<Self, Problem> {
        let allowance = TextAllowance(MAX_TEXT_BYTES);
        let grid = if bytes.starts_with(b"SQLite format 3\0") {
            database::read(name, bytes, sheet, allowance)?
        } else if bytes.starts_with(b"PK\x03\x04") {
            let lines = workbook::read(name, bytes, sheet, allowance)?;
            Self::under_headings(name, lines, wanted)
        } else if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
            let cause = "it is an old .xls workbook, or has a password";
            return Err(unreadable(
                name,
                cause,
                "save it as .xlsx with no password, or as CSV",
            ));
        } else {
            let text = encoding::decode(name, bytes)?;
            let lowered = name.to_lowercase();
            if [".jsonl", ".ndjson", ".json"]
                .iter()
                .any(|ending| lowered.ends_with(ending))
            {
                Self::of_records(name, json_records(name, &text)?)?
            } else {
                delimited::read(name, &text, wanted)?
            }
        };
        if grid.lines.is_empty() {
            return Err(unreadable(
                name,
                "it has no rows under a row of headings",
                "put one case in each row",
            ));
        }
        Ok(grid)
    }

    pub(super) fn of_records(name: &str, records: Vec<(usize, Row)>) -> Result<Self, Problem> {
        let headings: IndexSet<&String> = records
            .iter()
            .flat_map(|(_, record)| record.keys())
            .collect();
        check_size(name, records.len(), headings.len())?;
        let cells = |record: &Row| {
            headings
                .iter()
                .map(|key| cell(record.get(*key).cloned().unwrap_or_default()))
                .collect()
        };
        let lines = records
            .iter()
            .map(|(number, record)| (*number, cells(record)));
        Ok(Self::typed(name, &headings, lines.collect()))
    }

    fn typed(
        name: &str,
        headings: impl IntoIterator<Item = impl AsRef<str>>,
        lines: Vec<Line>,
    ) -> Self {
        let headings = headings.into_iter();
        Self {
            name: name.to_owned(),
            headings: headings.map(|it| it.as_ref().trim().to_owned()).collect(),
            lines,
            left_out: Vec::new(),
            semicolons: false,
            typed: true,
        }
    }

    /// Finds the heading row, and leaves out titles, empty or ruled rows, repeated headings, a total
    /// and notes.
    fn under_headings(name: &str, mut lines: Vec<Line>, wanted: &[&str]) -> Self {
        lines.retain(|(_, cells)| cells.iter().any(|cell| !cell.is_null()));
        let wanted: Vec<String> = wanted.iter().map(|heading| plain(heading)).collect();
        let likeness = |cells: &[Value]| {
            let filled = || cells.iter().filter(|cell| !cell.is_null());
            let named = filled()
                .filter(|cell| wanted.contains(&plain(&as_text(cell))))
                .count();
            (
                named,
                if filled().all(column::is_words) {
                    filled().count()
                } else {
                    0
                },
            )
        };
        let candidates = lines.iter().take(MAX_TITLE_ROWS).enumerate();
        let mut best = candidates
            .min_by_key(|(_, (_, cells))| std::cmp::Reverse(likeness(cells)))
            .map(|(at, _)| at);
        // A lone title is all words too, while headings such as `2025` are not.
        let width = |line: &Line| line.1.iter().filter(|cell| !cell.is_null()).count();
        if let Some(at) = best.filter(|at| likeness(&lines[*at].1) <= (0, 1)) {
            best = lines
                .iter()
                .take(MAX_TITLE_ROWS)
                .position(|line| width(line) > 1)
                .or(Some(at));
        }
        let mut titles = Vec::from_iter(lines.drain(..best.map_or(0, |at| at + 1)));
        let top = titles.pop().unwrap_or_default().1;
        let repeats = Vec::from_iter(lines.extract_if(.., |(_, cells)| *cells == top));
        let is_ruled =
            |(_, cells): &mut Line| top.len() > 1 && cells.iter().all(is_dashes_or_empty);
        let ruled = Vec::from_iter(lines.extract_if(.., is_ruled));
        // A note under the table fills one cell of its row.
        let is_note = |(_, cells): &mut Line| {
            top.len() > 2 && cells.iter().filter(|cell| !cell.is_null()).count() == 1
        };
        let mut notes = Vec::from_iter(std::iter::from_fn(|| lines.pop_if(is_note)));
        notes.reverse();
        let is_total = |(_, cells): &mut Line| {
            let label = cells
                .iter()
                .find(|cell| !cell.is_null())
                .map(as_text)
                .unwrap_or_default();
            TOTAL_LABELS.contains(&plain(&label).as_str())
        };
        let left_out = [
            ("above the headings", titles),
            ("the headings again", repeats),
            ("only dashes", ruled),
            ("a total", Vec::from_iter(lines.pop_if(is_total))),
            ("a note under the table", notes),
        ]
        .into_iter()
        .filter(|(_, rows)| !rows.is_empty())
        .map(|(reason, rows)| (reason, rows.iter().map(|(number, _)| *number).collect()))
        .collect();
        let mut headings: Vec<String> = top.iter().map(as_text).collect();
        while headings.pop_if(|heading| heading.is_empty()).is_some() {}
        Self {
            name: name.to_owned(),
            headings,
            lines,
            left_out,
            semicolons: false,
            typed: false,
        }
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn headings(&self) -> impl Iterator<Item = &str> {
        self.headings
            .iter()
            .map(String::as_str)
            .filter(|heading| !heading.is_empty())
    }

    /// A warning for a column that is empty in just a row or two, which is more often a slip than not.
    pub(super) fn stray_blank(&self, heading: &str, values: &[Value]) -> Option<String> {
        let blanks = values.iter().filter(|value| value.is_null()).count();
        let (row, _) = self.lines[values.iter().position(Value::is_null)?];
        (blanks <= MAX_STRAY_BLANKS && blanks * 10 <= values.len()).then(|| {
            format!(
                "row {row} of {} has no value under `{heading}`, though nearly all others do",
                self.name
            )
        })
    }

    /// A heading as the file spells it.
    pub fn heading(&self, roughly: &str) -> Result<&str, Problem> {
        Ok(&self.headings[self.position(roughly)?])
    }

    /// A heading's position, whatever its capitals, spaces and punctuation.
    fn position(&self, heading: &str) -> Result<usize, Problem> {
        let matching = |same: &dyn Fn(&str) -> bool| -> Vec<usize> {
            (0..self.headings.len())
                .filter(|at| !self.headings[*at].is_empty() && same(&self.headings[*at]))
                .collect()
        };
        let mut found = matching(&|other| other == heading.trim());
        if found.is_empty() {
            found = matching(&|other| plain(other) == plain(heading));
        }
        let (message, help) = match found[..] {
            [only] => return Ok(only),
            [] => (
                format!("{} has no column `{heading}`", self.name),
                did_you_mean(heading, self.headings()),
            ),
            _ => (
                format!("{} has several columns called `{heading}`", self.name),
                "rename all but one in the file".to_owned(),
            ),
        };
        Err(Problem::new("table-column", message, 0..0).help(help))
    }

    /// The filled cells at a position, with their row numbers.
    fn filled(&self, position: usize) -> impl Iterator<Item = (usize, &Value)> {
        let cells = self
            .lines
            .iter()
            .filter_map(move |(number, cells)| Some((*number, cells.get(position)?)));
        cells.filter(|(_, cell)| !cell.is_null())
    }
}

/// A heading without capitals, spaces or punctuation.
fn plain(heading: &str) -> String {
    heading
        .to_lowercase()
        .chars()
        .filter(|sign| sign.is_alphanumeric() || matches!(sign, '#' | '%'))
        .collect()
}

fn is_dashes_or_empty(cell: &Value) -> bool {
    as_text(cell).chars().all(|sign| "-–—".contains(sign))
}

fn cell(value: Value) -> Value {
    let Value::String(text) = value else {
        return normalised(value);
    };
    match text
        .trim_matches(|sign: char| sign.is_whitespace() || matches!(sign, '\u{feff}' | '\u{200b}'))
    {
        "" => Value::Null,
        trimmed => trimmed.replace("\r\n", "\n").into(),
    }
}

fn json_records(name: &str, text: &str) -> Result<Vec<(usize, Row)>, Problem> {
    let broken = |error: serde_json::Error| {
        unreadable(
            name,
            &error.to_string(),
            "each line holds one object, like {\"amount\": 120}",
        )
    };
    let rows: Vec<Row> = if text.trim_start().starts_with('[') {
        serde_json::from_str(text).map_err(broken)?
    } else {
        let rows = serde_json::Deserializer::from_str(text)
            .into_iter()
            .take(MAX_ROWS + 1);
        rows.collect::<Result<_, _>>().map_err(broken)?
    };
    Ok((1..).zip(rows).collect())
}

/// The sheet or table that was asked for, or the only one.
fn choose<'n>(
    name: &str,
    kind: &str,
    names: &'n [String],
    wanted: Option<&str>,
) -> Result<&'n str, Problem> {
    let exact = names.iter().find(|other| Some(other.as_str()) == wanted);
    let found = exact.or_else(|| {
        names
            .iter()
            .find(|other| wanted.is_some_and(|wanted| plain(other) == plain(wanted)))
    });
    let (message, help) = match (found, wanted, names) {
        (Some(only), ..) | (_, None, [only]) => return Ok(only),
        (_, _, []) => {
            return Err(unreadable(
                name,
                &format!("it has no {kind} with anything in it"),
                "put one case in each row",
            ));
        }
        (_, Some(wanted), _) => (
            format!("{name} has no {kind} `{wanted}`"),
            did_you_mean(wanted, names),
        ),
        _ => (
            format!("{name} has several {kind}s"),
            format!("say which with `sheet`: {}", listed(names, "or")),
        ),
    };
    Err(Problem::new("table-sheet", message, 0..0).help(help))
}

fn check_size(name: &str, rows: usize, columns: usize) -> Result<(), Problem> {
    if rows <= MAX_ROWS && columns <= MAX_COLUMNS && rows * columns <= MAX_CELLS {
        return Ok(());
    }
    let limits = format!("{MAX_ROWS} rows, {MAX_COLUMNS} columns and {MAX_CELLS} cells");
    Err(too_large(name, &format!("the limits are {limits}")))
}

/// The bytes of text that may still be read. A small workbook or database can repeat a long text.
struct TextAllowance(usize);

impl TextAllowance {
    fn spend(&mut self, name: &str, cell: &Value) -> Result<(), Problem> {
        self.0 = self.0.checked_sub(text(cell).len()).ok_or_else(|| {
            let cause = format!("it holds over {} MiB of text", MAX_TEXT_BYTES >> 20);
            too_large(name, &cause)
        })?;
        Ok(())
    }
}

fn too_large(name: &str, cause: &str) -> Problem {
    Problem::new(
        "too-much-data",
        format!("{name} is too large: {cause}"),
        0..0,
    )
    .help("keep a sample; a few thousand rows are enough")
}

fn unreadable(name: &str, cause: &str, help: &str) -> Problem {
    Problem::new(
        "table-unreadable",
        format!("{name} cannot be read: {cause}"),
        0..0,
    )
    .help(help)
}
