//! Reading one table of a SQLite database, from a copy, so that the author's file is not touched.

use rusqlite::types::ValueRef;
use rusqlite::{Connection, OpenFlags};
use serde_json::Value;

use super::{Grid, choose, unreadable};
use crate::data::{MAX_CELLS, MAX_ROWS, Row};
use crate::formula::Problem;
use crate::formula::value::number;

/// Views and virtual tables are left out: reading one runs the file's own code.
const TABLES: &str = "SELECT name FROM sqlite_schema WHERE type = 'table' AND rootpage > 0 \
                      AND name NOT LIKE 'sqlite!_%' ESCAPE '!' ORDER BY name";

pub fn read(name: &str, bytes: &[u8], table: Option<&str>) -> Result<Grid, Problem> {
    let broken = |error: &dyn std::fmt::Display| {
        unreadable(
            name,
            &error.to_string(),
            "export the table again, or as CSV",
        )
    };
    let folder = tempfile::tempdir().map_err(|error| broken(&error))?;
    let copy = folder.path().join("copy.db");
    std::fs::write(&copy, bytes).map_err(|error| broken(&error))?;
    let database = Connection::open_with_flags(&copy, OpenFlags::SQLITE_OPEN_READ_WRITE)
        .map_err(|error| broken(&error))?;
    let names = table_names(&database).map_err(|error| broken(&error))?;
    let records = records(&database, choose(name, "table", &names, table)?);
    Grid::of_records(name, records.map_err(|error| broken(&error))?)
}

pub fn unsaved_changes(name: &str) -> Problem {
    unreadable(
        name,
        "its latest changes are still in its `-wal` file",
        "close the program that has it open",
    )
}

fn table_names(database: &Connection) -> rusqlite::Result<Vec<String>> {
    database.pragma_update(None, "trusted_schema", false)?;
    database
        .prepare(TABLES)?
        .query_map([], |row| row.get(0))?
        .collect()
}

fn records(database: &Connection, table: &str) -> rusqlite::Result<Vec<(usize, Row)>> {
    // Asked for as text, since rusqlite's own list of column names panics on one that is not UTF-8.
    let mut names = database.prepare("SELECT name FROM pragma_table_info(?)")?;
    let names: Vec<String> = names
        .query_map([table], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    let quoted = |name: &str| format!("\"{}\"", name.replace('"', "\"\""));
    let columns = Vec::from_iter(names.iter().map(|name| quoted(name))).join(", ");
    let mut query = database.prepare(&format!("SELECT {columns} FROM {}", quoted(table)))?;
    let rows = query.query_map([], |row| {
        names
            .iter()
            .enumerate()
            .map(|(at, name)| Ok((name.clone(), value(row.get_ref(at)?))))
            .collect()
    })?;
    // One more than the limit, so that the limit is seen to be passed.
    let enough = MAX_ROWS.min(MAX_CELLS / names.len().max(1)) + 1;
    (1..=enough)
        .zip(rows)
        .map(|(number, row)| Ok((number, row?)))
        .collect()
}

fn value(cell: ValueRef) -> Value {
    match cell {
        ValueRef::Null => Value::Null,
        ValueRef::Integer(whole) => whole.into(),
        ValueRef::Real(float) => number(float),
        ValueRef::Text(text) => String::from_utf8_lossy(text).into(),
        ValueRef::Blob(bytes) => hex::encode(bytes).into(),
    }
}
