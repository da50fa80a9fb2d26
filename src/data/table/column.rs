//! Giving one column of a table its type. What could be read in two ways is asked, never guessed.

use serde_json::Value;

use super::{Grid, dates, numbers};
use crate::diagnostic::did_you_mean;
use crate::formula::value::{as_text, float, number, text};
use crate::formula::{MAX_NUMBER, Problem, Type};
use crate::spec::model::data::{Column, ColumnType, DateOrder, DecimalMark};

/// What people put in an empty cell. In a column of text these stay as typed.
const NO_VALUE: [&str; 12] = [
    "n/a", "na", "#n/a", "n.a.", "-", "--", "–", "—", "null", "none", "nan", "\\n",
];
/// What the readers put in a cell whose value is lost. It matters only if its column is taken.
pub const NOT_CALCULATED: &str = "#NOT_CALCULATED!";
pub const NOT_UTF8: &str = "#NOT_UTF8!";
const SPREADSHEET_ERRORS: [&str; 6] = ["#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
const YES: [&str; 7] = ["yes", "true", "y", "ja", "wahr", "oui", "是"];
const NO: [&str; 7] = ["no", "false", "n", "nein", "falsch", "non", "否"];
/// When this share of a column is of one type, the rest are slips, not a reason to call it text.
const MOSTLY: f64 = 0.8;
const SAMPLE_ROWS: usize = 200;

/// The type that a column's `type` and `values` declare.
pub fn declared_type(column: &Column) -> Option<Type> {
    let choice = Type::Choice(column.values.clone());
    match column.kind {
        kind if column.values.is_empty() => kind.map(Type::from),
        Some(ColumnType::TextList) => Some(choice.list()),
        _ => Some(choice),
    }
}

/// Whether a cell is text that is neither a number nor a date.
pub fn is_words(cell: &Value) -> bool {
    cell.as_str()
        .is_some_and(|text| !numbers::is_number(text) && !dates::is_date(text))
}

fn is_no_value(cell: &Value) -> bool {
    NO_VALUE
        .iter()
        .any(|marker| text(cell).eq_ignore_ascii_case(marker))
}

fn truth(cell: &Value) -> Option<bool> {
    let word = text(cell).to_lowercase();
    let said = |words: [&str; 7]| words.contains(&word.as_str());
    cell.as_bool()
        .or(said(YES).then_some(true))
        .or(said(NO).then_some(false))
}

/// One column of a grid.
struct Cells<'g> {
    grid: &'g Grid,
    heading: &'g str,
    /// The cells that hold a value, with their row numbers.
    filled: Vec<(usize, &'g Value)>,
}

impl Grid {
    /// A column's type, and its value in each row.
    pub fn column(&self, heading: &str, settings: &Column) -> Result<(Type, Vec<Value>), Problem> {
        let position = self.position(heading)?;
        let filled = self
            .filled(position)
            .filter(|(_, cell)| !is_no_value(cell))
            .collect();
        let cells = Cells {
            grid: self,
            heading,
            filled,
        };
        let implied = settings
            .dates
            .map(|_| Type::Date)
            .or(settings.decimal.map(|_| Type::Number));
        let declared = declared_type(settings);
        cells.check_intact(declared.is_some())?;
        let mut ty = declared
            .clone()
            .or(implied)
            .unwrap_or_else(|| cells.inferred_type());
        let mark = match settings.decimal {
            None if ty.is_number() => cells.decimal_mark()?,
            mark => mark.unwrap_or(DecimalMark::Point),
        };
        let order = match settings.dates {
            None if ty == Type::Date => cells.date_order()?,
            order => order.unwrap_or(DateOrder::DayFirst),
        };
        let mut values = Vec::with_capacity(self.len());
        for (row, line) in &self.lines {
            values.push(match line.get(position).filter(|cell| !cell.is_null()) {
                None if ty.item().is_some() => Value::Array(Vec::new()),
                None => Value::Null,
                Some(cell) => {
                    match convert(cell, &ty, mark, order).filter(|value| ty.admits(value)) {
                        Some(value) => value,
                        None if is_no_value(cell) => Value::Null,
                        None => return Err(cells.misfit(*row, cell, &ty)),
                    }
                }
            });
        }
        if declared.is_none()
            && ty == Type::Number
            && values.iter().all(|value| float(value).fract() == 0.0)
        {
            ty = Type::Integer;
        }
        let has_blanks = settings.optional || values.iter().any(Value::is_null);
        Ok((if has_blanks { ty.optional() } else { ty }, values))
    }
}

impl Cells<'_> {
    fn all(&self, test: impl Fn(&Value) -> bool) -> bool {
        self.filled.iter().all(|(_, cell)| test(cell))
    }

    fn mostly(&self, test: impl Fn(&Value) -> bool) -> bool {
        self.filled.iter().filter(|(_, cell)| test(cell)).count() as f64
            >= MOSTLY * self.filled.len() as f64
    }

    /// A spreadsheet's error is judged like any other text once the column's type is declared.
    fn check_intact(&self, is_declared: bool) -> Result<(), Problem> {
        for (row, cell) in &self.filled {
            let (what, help) = match text(cell) {
                NOT_CALCULATED => (
                    "a formula that was never calculated".to_owned(),
                    "open the file in a spreadsheet program, and save it again",
                ),
                NOT_UTF8 => (
                    "text that is not UTF-8".to_owned(),
                    "export the table as CSV, in the encoding that it has",
                ),
                error if !is_declared && SPREADSHEET_ERRORS.contains(&error) => (
                    format!("the error `{error}`"),
                    "mend or empty the cell, or give the column `type: text`",
                ),
                _ => continue,
            };
            return Err(Problem::new("table-value", self.has(*row, &what), 0..0).help(help));
        }
        Ok(())
    }

    fn inferred_type(&self) -> Type {
        let is_code = |cell: &Value| numbers::is_code(text(cell)) || float(cell).abs() > MAX_NUMBER;
        let has_time =
            |cell: &Value| dates::Written::find(text(cell)).is_some_and(|written| written.has_time);
        if self.filled.is_empty() || !self.all(|cell| !is_code(cell)) {
            Type::Text
        } else if !self.all(|cell| !cell.is_array() && !cell.is_object()) {
            Type::common(self.filled.iter().map(|(_, cell)| Type::of(cell))).unwrap_or(Type::Json)
        } else if self.all(|cell| truth(cell).is_some()) {
            Type::Boolean
        } else if self.mostly(|cell| dates::is_date(text(cell))) {
            if self.all(|cell| !has_time(cell)) {
                Type::Date
            } else {
                Type::Text
            }
        } else if self.grid.typed && self.all(Value::is_string) {
            Type::Text
        } else if self.mostly(|cell| cell.is_number() || numbers::is_number(text(cell))) {
            Type::Number
        } else {
            Type::Text
        }
    }

    /// The mark that the column's own values show, or else the one that the rest of the file does.
    fn decimal_mark(&self) -> Result<DecimalMark, Problem> {
        if let Some(mark) = self
            .filled
            .iter()
            .find_map(|(_, cell)| numbers::mark_shown_by(text(cell)))
        {
            return Ok(mark);
        }
        let readings = |cell| {
            [DecimalMark::Point, DecimalMark::Comma].map(|mark| numbers::parse(text(cell), mark))
        };
        let Some((row, cell)) = self
            .filled
            .iter()
            .find(|(_, cell)| readings(cell)[0] != readings(cell)[1])
        else {
            return Ok(DecimalMark::Point);
        };
        let others = self
            .grid
            .lines
            .iter()
            .take(SAMPLE_ROWS)
            .flat_map(|(_, cells)| cells);
        let mut shown: Vec<DecimalMark> = others
            .filter_map(|cell| numbers::mark_shown_by(text(cell)))
            .collect();
        shown.dedup();
        match shown[..] {
            [only] => Ok(only),
            [] if !self.grid.semicolons && self.all(|cell| !text(cell).contains(',')) => {
                Ok(DecimalMark::Point)
            }
            _ => {
                let [point, comma] = readings(cell).map(Option::unwrap_or_default);
                let message = format!(
                    "{}, which could be {point} or {comma}",
                    self.quote(*row, cell)
                );
                Err(Problem::new("ambiguous-number", message, 0..0)
                    .help(format!("give the column `decimal: point` for {point}, or `decimal: comma` for {comma}")))
            }
        }
    }

    /// The order that some value of the column rules in, such as 25/03/2025.
    fn date_order(&self) -> Result<DateOrder, Problem> {
        let mut doubt = None;
        for (row, cell) in &self.filled {
            let Some(written) = dates::Written::find(text(cell)) else {
                continue;
            };
            match (
                written.date(DateOrder::DayFirst),
                written.date(DateOrder::MonthFirst),
            ) {
                _ if written.has_short_year() => doubt = doubt.or(Some((*row, *cell))),
                (Some(_), None) => return Ok(DateOrder::DayFirst),
                (None, Some(_)) => return Ok(DateOrder::MonthFirst),
                (day_first, month_first) if day_first != month_first => {
                    doubt = doubt.or(Some((*row, *cell)))
                }
                _ => {}
            }
        }
        doubt.map_or(Ok(DateOrder::DayFirst), |(row, cell)| {
            let message = format!("{}, and nothing shows which part is the day", self.quote(row, cell));
            Err(Problem::new("ambiguous-date", message, 0..0)
                .help("give the column `dates: day_first` or `dates: month_first`, or `type: text` if it holds no dates"))
        })
    }

    fn quote(&self, row: usize, cell: &Value) -> String {
        let shown: String = spelt(cell).chars().take(60).collect();
        self.has(row, &format!("`{shown}`"))
    }

    fn has(&self, row: usize, what: &str) -> String {
        let (file, heading) = (&self.grid.name, self.heading);
        format!("row {row} of {file} has {what} under `{heading}`")
    }

    fn misfit(&self, row: usize, cell: &Value, ty: &Type) -> Problem {
        let (which, help) = match ty {
            Type::Choice(values) => (
                "one of the column's `values`".to_owned(),
                format!(
                    "mend the cell or add the value; {}",
                    did_you_mean(&spelt(cell), values)
                ),
            ),
            _ => (
                format!("{ty} like the rest"),
                "mend or empty the cell, or give the column `type: text`".to_owned(),
            ),
        };
        Problem::new(
            "table-value",
            format!("{}, which is not {which}", self.quote(row, cell)),
            0..0,
        )
        .help(help)
    }
}

/// A cell as text, with every digit of a number.
fn spelt(cell: &Value) -> String {
    if cell.is_number() {
        cell.to_string()
    } else {
        as_text(cell)
    }
}

fn convert(cell: &Value, ty: &Type, mark: DecimalMark, order: DateOrder) -> Option<Value> {
    let numeric = || cell.as_f64().or_else(|| numbers::parse(text(cell), mark));
    match ty {
        Type::Text => Some(spelt(cell).into()),
        Type::Choice(values) => {
            let given = spelt(cell);
            let exact = values.iter().find(|value| **value == given);
            let found = exact.or_else(|| {
                values
                    .iter()
                    .find(|value| value.to_lowercase() == given.to_lowercase())
            });
            found.map(|value| value.as_str().into())
        }
        Type::Integer | Type::Number => numeric().map(number),
        Type::Boolean => {
            let flag = || {
                numeric()
                    .filter(|flag| [0.0, 1.0].contains(flag))
                    .map(|flag| flag == 1.0)
            };
            truth(cell).or_else(flag).map(Value::from)
        }
        Type::Date => match dates::parse(text(cell), order) {
            Some(date) => Some(date.to_string().into()),
            None => dates::from_number(numeric()?),
        },
        Type::List(item) if !cell.is_array() && !text(cell).starts_with('[') => {
            let given = spelt(cell);
            let parts = given
                .split(';')
                .map(str::trim)
                .filter(|part| !part.is_empty());
            parts
                .map(|part| convert(&part.into(), item, mark, order))
                .collect()
        }
        _ if cell.is_string() => serde_json::from_str(text(cell)).ok().or(Some(cell.clone())),
        _ => Some(cell.clone()),
    }
}
