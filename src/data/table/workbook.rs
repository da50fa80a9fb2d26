//! Reading one sheet of an xlsx workbook, cell by cell, so that a far-off cell costs nothing.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use serde_json::Value;

use super::{Line, cell, check_size, choose, unreadable};
use crate::formula::Problem;
use crate::formula::value::number;

/// The most that the parts of a workbook may unpack to, in bytes.
const MAX_UNPACKED: u64 = 512 << 20;
const SAVE_AGAIN: &str = "open it in your spreadsheet program, and save it again as .xlsx or CSV";

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub fn read(name: &str, bytes: &[u8], sheet: Option<&str>) -> Result<Vec<Line>, Problem> {
    if unpacked_size(bytes) > MAX_UNPACKED {
        return Err(unreadable(
            name,
            &format!("it unpacks to over {} MiB", MAX_UNPACKED >> 20),
            "keep a sample of its rows",
        ));
    }
    let mut workbook = Workbook::new(Cursor::new(bytes)).map_err(|error| broken(name, &error))?;
    let sheets = workbook.sheets_metadata().iter().filter(|one| {
        one.typ == SheetType::WorkSheet && (sheet.is_some() || one.visible == SheetVisible::Visible)
    });
    let mut names: Vec<String> = sheets.map(|one| one.name.clone()).collect();
    if sheet.is_none() && names.len() > 1 {
        names.retain(|one| !lines(name, &mut workbook, one).is_ok_and(|lines| lines.is_empty()));
    }
    lines(name, &mut workbook, choose(name, "sheet", &names, sheet)?)
}

fn lines(name: &str, workbook: &mut Workbook, sheet: &str) -> Result<Vec<Line>, Problem> {
    let mut reader = workbook
        .worksheet_cells_reader(sheet)
        .map_err(|error| broken(name, &error))?;
    let (mut rows, mut width): (BTreeMap<usize, Vec<Value>>, usize) = (BTreeMap::new(), 0);
    while let Some(found) = reader.next_cell().map_err(|error| broken(name, &error))? {
        let (row, column) = found.get_position();
        let (value, column) = (cell(value(found.get_value())), column as usize);
        if !value.is_null() {
            width = width.max(column + 1);
            check_size(name, rows.len().saturating_sub(1), width)?;
            let cells = rows.entry(row as usize + 1).or_default();
            cells.resize(cells.len().max(column + 1), Value::Null);
            cells[column] = value;
        }
    }
    Ok(rows.into_iter().collect())
}

fn value(data: &DataRef) -> Value {
    match data {
        DataRef::Empty => Value::Null,
        DataRef::Int(whole) => (*whole).into(),
        // Excel shows fifteen digits; those beyond are noise from its own arithmetic.
        DataRef::Float(float) => number(format!("{float:.14e}").parse().unwrap_or(*float)),
        DataRef::Bool(truth) => (*truth).into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.as_str().into()
        }
        DataRef::Error(error) => error.to_string().into(),
        DataRef::DateTime(moment)
            if !(0.0..super::dates::END_OF_SERIALS).contains(&moment.as_f64()) =>
        {
            number(moment.as_f64())
        }
        DataRef::DateTime(moment) if moment.is_duration() || moment.as_f64() < 1.0 => {
            let seconds = (moment.as_f64() * 86_400.0).round() as u64;
            format!(
                "{:02}:{:02}:{:02}",
                seconds / 3600,
                seconds / 60 % 60,
                seconds % 60
            )
            .into()
        }
        DataRef::DateTime(moment) => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}").into()
        }
    }
}

/// The sizes that the zip's directory declares, added up.
fn unpacked_size(bytes: &[u8]) -> u64 {
    let entries = bytes
        .windows(28)
        .filter(|entry| entry[0] == b'P' && entry.starts_with(b"PK\x01\x02"));
    entries
        .map(|entry| {
            u64::from(u32::from_le_bytes([
                entry[24], entry[25], entry[26], entry[27],
            ]))
        })
        .sum()
}

fn broken(name: &str, error: &XlsxError) -> Problem {
    unreadable(
        name,
        &format!("it is not a sound xlsx workbook ({error})"),
        SAVE_AGAIN,
    )
}
