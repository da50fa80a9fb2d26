//! Reading one sheet of an xlsx workbook, cell by cell, so that a far-off cell costs nothing.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use flate2::bufread::DeflateDecoder;
use serde_json::Value;

use super::column::NOT_CALCULATED;
use super::{Line, TextAllowance, cell, check_size, choose, unreadable};
use crate::formula::Problem;
use crate::formula::value::number;

/// The most that the parts of a workbook may unpack to, in bytes.
const MAX_UNPACKED: u64 = 512 << 20;
/// What the smallest part counts as, so that there cannot be millions of them.
const LEAST_PART_SIZE: u64 = 4096;
/// With more sheets than this, the author is asked which, even if all but one are empty.
const MAX_SHEETS_TRIED: usize = 20;
const SAVE_AGAIN: &str = "open it in your spreadsheet program, and save it again as .xlsx or CSV";

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub fn read(
    name: &str,
    bytes: &[u8],
    sheet: Option<&str>,
    text: TextAllowance,
) -> Result<Vec<Line>, Problem> {
    if !unpacks_within(bytes, MAX_UNPACKED) {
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
    if sheet.is_none() && (2..=MAX_SHEETS_TRIED).contains(&names.len()) {
        names.retain(|one| !is_empty(&mut workbook, one).unwrap_or(false));
    }
    let sheet = choose(name, "sheet", &names, sheet)?;
    let mut cells = Cells {
        name,
        rows: BTreeMap::new(),
        width: 0,
        text,
    };
    cells.read(&mut workbook, sheet)?;
    cells.fill_merged(&mut workbook, sheet)?;
    Ok(cells.rows.into_iter().collect())
}

fn is_empty(workbook: &mut Workbook, sheet: &str) -> Result<bool, XlsxError> {
    let mut reader = workbook.worksheet_cells_reader(sheet)?;
    while let Some(found) = reader.next_cell()? {
        if !cell(value(found.get_value())).is_null() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The filled cells of one sheet.
struct Cells<'n> {
    name: &'n str,
    /// By the number that the author sees.
    rows: BTreeMap<usize, Vec<Value>>,
    width: usize,
    text: TextAllowance,
}

impl Cells<'_> {
    fn read(&mut self, workbook: &mut Workbook, sheet: &str) -> Result<(), Problem> {
        let broken = |error| broken(self.name, &error);
        let mut reader = workbook.worksheet_cells_reader(sheet).map_err(broken)?;
        while let Some(found) = reader.next_cell_with_formula_metadata().map_err(broken)? {
            let value = match (&found.value, &found.formula) {
                (DataRef::Empty, Some(_)) => NOT_CALCULATED.into(),
                (data, _) => cell(value(data)),
            };
            if !value.is_null() {
                self.put(found.pos.0 as usize + 1, found.pos.1 as usize, value)?;
            }
        }
        Ok(())
    }

    /// A cell that is merged down several rows is stored in the first, but seen in them all.
    fn fill_merged(&mut self, workbook: &mut Workbook, sheet: &str) -> Result<(), Problem> {
        let areas = workbook.merge_cells_by_sheet_name(sheet);
        for area in areas.map_err(|error| broken(self.name, &error))? {
            let [top, bottom] = [area.start.0, area.end.0].map(|row| row as usize + 1);
            let column = area.start.1 as usize;
            let filled = |cells: &Vec<Value>| cells.get(column).filter(|it| !it.is_null()).cloned();
            let Some(value) = self.rows.get(&top).and_then(filled) else {
                continue;
            };
            self.text.spend(self.name, &value)?;
            // Stopping at a filled cell keeps overlapping areas from costing more.
            let covered = (self.rows.range(top + 1..))
                .take_while(|(row, cells)| **row <= bottom && filled(cells).is_none());
            for row in Vec::from_iter(covered.map(|(row, _)| *row)) {
                self.put(row, column, value.clone())?;
            }
        }
        Ok(())
    }

    fn put(&mut self, row: usize, column: usize, value: Value) -> Result<(), Problem> {
        self.width = self.width.max(column + 1);
        check_size(self.name, self.rows.len().saturating_sub(1), self.width)?;
        self.text.spend(self.name, &value)?;
        let cells = self.rows.entry(row).or_default();
        cells.resize(cells.len().max(column + 1), Value::Null);
        cells[column] = value;
        Ok(())
    }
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

/// Unpacks every compressed part and counts, since the sizes that a zip declares may be false.
pub(super) fn unpacks_within(bytes: &[u8], limit: u64) -> bool {
    let starts = (0..bytes.len()).filter(|at| bytes[*at] == b'P');
    let mut parts = starts.filter_map(|at| compressed_part(&bytes[at..]));
    let left = parts.try_fold(limit, |left, part| {
        let mut decoder = DeflateDecoder::new(part);
        // Damage is for the reader to report, if it needs this part.
        let _ = io::copy(&mut decoder.by_ref().take(left + 1), &mut io::sink());
        let size = decoder.total_out().max(decoder.total_in());
        left.checked_sub(size.max(LEAST_PART_SIZE))
    });
    left.is_some()
}

/// What follows a zip's local header, if the bytes start with that of a deflated part.
fn compressed_part(bytes: &[u8]) -> Option<&[u8]> {
    const DEFLATED: usize = 8;
    let (header, rest) = bytes.split_first_chunk::<30>()?;
    let field = |at: usize| usize::from(u16::from_le_bytes([header[at], header[at + 1]]));
    let (method, name_length, extra_length) = (field(8), field(26), field(28));
    rest.get(name_length + extra_length..)
        .filter(|_| header.starts_with(b"PK\x03\x04") && method == DEFLATED)
}

fn broken(name: &str, error: &XlsxError) -> Problem {
    unreadable(
        name,
        &format!("it is not a sound xlsx workbook ({error})"),
        SAVE_AGAIN,
    )
}
