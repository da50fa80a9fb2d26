//! CSV and its kin: finding the separator, and cutting the text into cells.

use std::collections::BTreeMap;

use super::{Grid, Line, cell, check_size, unreadable};
use crate::formula::Problem;

/// On a tie the earlier wins, since a comma is the likeliest to be part of a value.
const SEPARATORS: [u8; 4] = *b"\t;|,";
const SAMPLE_ROWS: usize = 200;
/// A last line of our own. If it does not come back as a row, an open quote has swallowed it.
const END: &str = "\0";

pub fn read(name: &str, text: &str, wanted: &[&str]) -> Result<Grid, Problem> {
    // Excel's own hint is blanked, not cut, so that lines keep their numbers.
    let hint = text
        .lines()
        .next()
        .and_then(|line| line.trim_matches('"').strip_prefix("sep="));
    let (separator, text) = match hint.map(str::as_bytes) {
        Some(&[separator]) => (separator, &text[text.find('\n').unwrap_or(text.len())..]),
        _ => (likeliest_separator(text), text),
    };
    let text = without_padding(&format!("{text}\n{END}"), separator);
    let (mut lines, mut width): (Vec<Line>, usize) = (Vec::new(), 0);
    let (mut counted, mut number) = (0, 1);
    for record in reader(&text, separator).into_records() {
        let record =
            record.map_err(|error| unreadable(name, &error.to_string(), "save it again as CSV"))?;
        let start = record
            .position()
            .map_or(counted, |position| position.byte() as usize);
        let start = start
            + text.as_bytes()[start..]
                .iter()
                .take_while(|byte| **byte == b'\n')
                .count();
        number += text.as_bytes()[counted..start]
            .iter()
            .filter(|byte| **byte == b'\n')
            .count();
        counted = start;
        let mut cells: Vec<_> = record
            .iter()
            .map(|field| cell(unprotected(field).into()))
            .collect();
        while cells.pop_if(|cell| cell.is_null()).is_some() {}
        if !cells.is_empty() {
            width = width.max(cells.len());
            check_size(name, lines.len().saturating_sub(1), width)?;
            lines.push((number, cells));
        }
    }
    if let Some((number, _)) = lines.pop().filter(|(_, cells)| cells[..] != [END]) {
        return Err(unreadable(
            name,
            &format!("a quote in row {number} is never closed"),
            "close it, or remove it",
        ));
    }
    let mut grid = Grid::under_headings(name, lines, wanted);
    grid.semicolons = separator == b';';
    match grid
        .lines
        .iter()
        .find(|(_, cells)| cells.len() > grid.headings.len())
    {
        Some((number, _)) => {
            let help = format!(
                "put a value that holds {:?} in double quotes, or add the missing heading",
                char::from(separator)
            );
            Err(unreadable(
                name,
                &format!("row {number} has more cells than there are headings"),
                &help,
            ))
        }
        None => Ok(grid),
    }
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes())
}

/// The separator that cuts the most rows into the same number of cells.
fn likeliest_separator(text: &str) -> u8 {
    let evenness = |separator: u8| {
        let mut rows_by_width: BTreeMap<usize, usize> = BTreeMap::new();
        for record in reader(text, separator)
            .into_byte_records()
            .take(SAMPLE_ROWS)
            .flatten()
        {
            *rows_by_width.entry(record.len()).or_default() += 1;
        }
        rows_by_width.split_off(&2).into_values().max().unwrap_or(0)
    };
    let best = SEPARATORS
        .into_iter()
        .map(|separator| (evenness(separator), separator));
    match best.min_by_key(|(rows, _)| std::cmp::Reverse(*rows)) {
        Some((1.., separator)) => separator,
        _ => b',',
    }
}

/// Drops the spaces that people type before a cell, which would hide its opening quote.
fn without_padding(text: &str, separator: u8) -> String {
    let (mut at_start, mut quoted, mut inside) = (true, false, false);
    let keep = |sign: &char| {
        if at_start && *sign == ' ' {
            return false;
        }
        quoted = if at_start { *sign == '"' } else { quoted };
        inside ^= quoted && *sign == '"';
        at_start = !inside && (*sign == '\n' || *sign == char::from(separator));
        true
    };
    text.chars().filter(keep).collect()
}

/// `="00544"` is how exports keep Excel from dropping leading zeros.
fn unprotected(field: &str) -> &str {
    field
        .strip_prefix("=\"")
        .and_then(|rest| rest.strip_suffix('"'))
        .unwrap_or(field)
}
