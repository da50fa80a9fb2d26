//! Reading one table of a SQLite database, from a copy, so that the author's file is not touched.

use std::path::Path;

use rusqlite::types::ValueRef;
use rusqlite::{Connection, OpenFlags, Params};
use serde_json::Value;

use super::column::NOT_UTF8;
use super::{Grid, TextAllowance, cell, check_size, choose, unreadable};
use crate::formula::Problem;
use crate::formula::value::number;

/// Views and virtual tables are left out: reading one runs the file's own code.
const TABLES: &str = "SELECT name FROM sqlite_schema WHERE type = 'table' AND rootpage > 0 \
                      AND name NOT LIKE 'sqlite!_%' ESCAPE '!' ORDER BY name";
/// Computed columns too, if they are stored.
const COLUMNS: &str = "SELECT name FROM pragma_table_xinfo(?) WHERE hidden IN (0, 3)";

pub fn read(
    name: &str,
    bytes: &[u8],
    table: Option<&str>,
    mut text: TextAllowance,
) -> Result<Grid, Problem> {
    let folder = tempfile::tempdir().map_err(|error| broken(name, error))?;
    let copy = folder.path().join("copy.db");
    std::fs::write(&copy, bytes).map_err(|error| broken(name, error))?;

    let broken = |error: rusqlite::Error| broken(name, error);
    let database = open(&copy).map_err(broken)?;
    let tables = names(&database, TABLES, []).map_err(broken)?;
    let table = choose(name, "table", &tables, table)?;
    // Asked for as text, since rusqlite's own list of column names panics on one that is not UTF-8.
    let headings = names(&database, COLUMNS, [table]).map_err(broken)?;
    let columns = Vec::from_iter(headings.iter().map(|heading| quoted(heading))).join(", ");
    let query = database.prepare(&format!("SELECT {columns} FROM {}", quoted(table)));
    let mut query = query.map_err(broken)?;
    let (mut rows, mut lines) = (query.query([]).map_err(broken)?, Vec::new());
    while let Some(row) = rows.next().map_err(broken)? {
        let number = lines.len() + 1;
        check_size(name, number, headings.len())?;
        let cells = (0..headings.len()).map(|at| {
            let value = value(row.get_ref(at).map_err(broken)?);
            text.spend(name, &value).map(|()| cell(value))
        });
        lines.push((number, cells.collect::<Result<_, _>>()?));
    }
    Ok(Grid::typed(name, headings, lines))
}

pub fn unsaved_changes(name: &str) -> Problem {
    unreadable(
        name,
        "its latest changes are still in its `-wal` file",
        "close the program that has it open",
    )
}

fn broken(name: &str, error: impl ToString) -> Problem {
    unreadable(
        name,
        &error.to_string(),
        "export the table again, or as CSV",
    )
}

fn open(path: &Path) -> rusqlite::Result<Connection> {
    let database = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    database.pragma_update(None, "trusted_schema", false)?;
    Ok(database)
}

fn names(database: &Connection, query: &str, given: impl Params) -> rusqlite::Result<Vec<String>> {
    let mut query = database.prepare(query)?;
    query.query_map(given, |row| row.get(0))?.collect()
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

fn value(cell: ValueRef) -> Value {
    let is_binary = |sign: char| sign.is_control() && !sign.is_whitespace();
    match cell {
        ValueRef::Null => Value::Null,
        ValueRef::Integer(whole) => whole.into(),
        ValueRef::Real(float) if float.is_infinite() => float.to_string().into(),
        ValueRef::Real(float) => number(float),
        ValueRef::Text(text) => str::from_utf8(text).unwrap_or(NOT_UTF8).into(),
        // Some programs store their texts as blobs.
        ValueRef::Blob(bytes) => match str::from_utf8(bytes) {
            Ok(text) if !text.contains(is_binary) => text.into(),
            _ => hex::encode(bytes).into(),
        },
    }
}
