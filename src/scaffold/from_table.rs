//! A scenario with blanks to fill in, around an author's own table.

use std::path::Path;

use anyhow::{Context, Result, bail};
use indexmap::IndexMap;
use serde_json::{Value, json};

use super::{create, filled, id_for, refuse_used_folder, snake_case};
use crate::data::is_column_name;
use crate::data::table::{Grid, looks_personal, unsaved_changes};
use crate::diagnostic::{Diagnostic, Place, printable};
use crate::formula::value::float;
use crate::formula::{Problem, Type};
use crate::spec::model::data::Column;
use crate::spec::{Files, flow};

/// A text column with no more different values than this has them listed.
const MAX_CHOICES: usize = 12;
const MAX_ROWS_NAMED: usize = 10;

/// A table that has been read, and waits to be told which column is the decision.
pub struct TableStart {
    file_name: String,
    bytes: Vec<u8>,
    sheet: Option<String>,
    grid: Grid,
    place: Place,
}

/// What `write` did with each heading, for the author to look over.
pub struct Taken {
    pub heading: String,
    /// What formulas call the column.
    pub name: String,
    pub outcome: String,
}

impl TableStart {
    pub fn read(dir: &Path, file: &Path, sheet: Option<&str>) -> Result<Self> {
        refuse_used_folder(dir)?;
        let real = file
            .canonicalize()
            .with_context(|| format!("cannot find {}", file.display()))?;
        let name = real.file_name().and_then(|name| name.to_str());
        let name = name.with_context(|| {
            format!(
                "{} is not a file with a readable name; rename it",
                file.display()
            )
        })?;
        let (folder, place) = (
            Files::open(real.parent().unwrap_or(&real))?,
            Place::file(file),
        );
        let bytes = folder.read(name, &place)?;
        if folder
            .read(&format!("{name}-wal"), &place)
            .is_ok_and(|log| !log.is_empty())
        {
            return Err(unsaved_changes(name).at(place).into());
        }
        let grid = Grid::read(name, &bytes, sheet, &[]).map_err(|mut problem| {
            problem.help = problem.help.replace("`sheet`", "`--sheet`");
            problem.at(place.clone())
        })?;
        Ok(Self {
            file_name: name.to_owned(),
            bytes,
            sheet: sheet.map(str::to_owned),
            grid,
            place,
        })
    }

    pub fn headings(&self) -> Vec<&str> {
        self.grid.headings().collect()
    }

    pub fn rows(&self) -> usize {
        self.grid.len()
    }

    /// One sentence for each kind of row that was not read as a case.
    pub fn left_out(&self) -> impl Iterator<Item = String> {
        self.grid.left_out.iter().map(|(reason, rows)| {
            let named = Vec::from_iter(rows.iter().take(MAX_ROWS_NAMED).map(usize::to_string));
            let noun = if rows.len() == 1 { "row" } else { "rows" };
            let others = match rows.len() - named.len() {
                0 => String::new(),
                count => format!(" and {count} more"),
            };
            format!("Left out {noun} {}{others}: {reason}.", named.join(", "))
        })
    }

    pub fn write(&self, dir: &Path, decision: &str) -> Result<Vec<Taken>> {
        let explained = |problem: Problem| -> Diagnostic { problem.at(self.place.clone()) };
        let decision = self.grid.heading(decision).map_err(explained)?;
        let (mut names, mut lines, mut taken) = (Vec::new(), Vec::new(), Vec::new());
        let mut answer = None;
        for (position, heading) in self.grid.headings().enumerate() {
            let name = fresh_name(heading, position, &names);
            let mut settings = IndexMap::new();
            if self.grid.heading(&name) != Ok(heading) {
                settings.insert("heading", flow(&heading.into()));
            }
            let mut left_out = false;
            let outcome = match self.grid.column(heading, &Column::default()) {
                Ok((ty, values)) if heading == decision => {
                    let choices = choices(&ty, &values);
                    answer = Some((
                        name.clone(),
                        answer_shape(heading, &ty, &values, &choices)?,
                        ty.filled().is_number(),
                    ));
                    settings
                        .extend((!choices.is_empty()).then(|| ("values", flow(&json!(choices)))));
                    settings.insert("only_in", "history".to_owned());
                    "the decision, shown in the history only".to_owned()
                }
                Ok((ty, values)) => match (looks_personal(heading, &values), choices(&ty, &values))
                {
                    (Some(what), _) => {
                        left_out = true;
                        format!(
                            "left out, as it looks like {what}; delete it from the copy in data/ too"
                        )
                    }
                    (None, choices) if !choices.is_empty() && choices.len() * 2 <= values.len() => {
                        settings.insert("values", flow(&json!(choices)));
                        format!("one of {}", choices.join(", "))
                    }
                    _ => ty.to_string(),
                },
                Err(problem) if heading == decision => return Err(explained(problem).into()),
                Err(problem) => {
                    let (key, request) =
                        question(&problem).ok_or_else(|| explained(problem.clone()))?;
                    settings.insert(
                        key,
                        flow(&format!("TODO {request}; {}", problem.message).into()),
                    );
                    format!("to settle: {}", problem.message)
                }
            };
            let settings = Vec::from_iter(
                settings
                    .iter()
                    .map(|(key, value)| format!("{key}: {value}")),
            );
            let line = format!(
                "{}: {{{}}}",
                flow(&name.as_str().into()),
                settings.join(", ")
            );
            lines.push(if left_out {
                format!("# {line}  # looks like personal data")
            } else {
                line
            });
            taken.push(Taken {
                heading: printable(heading),
                name: name.clone(),
                outcome: printable(&outcome),
            });
            names.push(name);
        }
        let (decision, shape, is_number) = answer.context("the decision column was not found")?;
        let file = format!("data/{}", self.file_name);
        let context = json!({
            "id": id_for(dir), "file": flow(&file.as_str().into()), "columns": lines,
            "sheet": self.sheet.as_deref().map(|sheet| flow(&sheet.into())),
            "decision": decision, "shape": shape, "is_number": is_number,
        });
        let scenario = filled("from_table.yaml.j2", &context)?;
        create(
            dir,
            &[
                ("scenario.yaml".to_owned(), scenario.into_bytes()),
                (file, self.bytes.clone()),
            ],
        )?;
        Ok(taken)
    }
}

/// A name that formulas can use, and that no earlier column has.
fn fresh_name(heading: &str, position: usize, used: &[String]) -> String {
    let plain = snake_case(heading);
    let numbered = (position + 1..).map(|number| format!("column_{number}"));
    let worded = [plain.clone(), format!("the_{plain}")]
        .into_iter()
        .filter(|_| !plain.is_empty());
    worded
        .chain(numbered)
        .find(|name| is_column_name(name) && !used.contains(name))
        .unwrap_or(plain)
}

/// The setting that settles a problem with a column, and what to ask of the author.
fn question(problem: &Problem) -> Option<(&'static str, &'static str)> {
    match problem.code {
        "ambiguous-date" => Some(("dates", "write day_first or month_first")),
        "ambiguous-number" => Some((
            "decimal",
            "write point or comma, for the mark before the decimals",
        )),
        "table-value" => Some((
            "type",
            "mend the cell and write number or date, or else write text",
        )),
        _ => None,
    }
}

/// A text column's different values, if they are few. Of spellings that differ only in their
/// capitals, the commonest stands for all.
fn choices(ty: &Type, values: &[Value]) -> Vec<String> {
    let mut counts: IndexMap<&str, usize> = IndexMap::new();
    for text in values
        .iter()
        .filter_map(Value::as_str)
        .filter(|_| *ty.filled() == Type::Text)
    {
        *counts.entry(text).or_default() += 1;
    }
    counts.sort_by(|_, left, _, right| right.cmp(left));
    let mut spellings: IndexMap<String, String> = IndexMap::new();
    for text in counts.into_keys() {
        spellings
            .entry(text.to_lowercase())
            .or_insert_with(|| text.to_owned());
    }
    spellings.sort_keys();
    if spellings.len() > MAX_CHOICES {
        Vec::new()
    } else {
        spellings.into_values().collect()
    }
}

/// The answers that the system may give, as YAML.
fn answer_shape(heading: &str, ty: &Type, values: &[Value], choices: &[String]) -> Result<String> {
    Ok(flow(&match ty.filled() {
        Type::Boolean => json!({"type": "boolean"}),
        number @ (Type::Integer | Type::Number) => {
            // Twice the table's range, so that the bounds say nothing about the answers.
            let bound = |pick: fn(f64, f64) -> f64| {
                (values.iter().map(float).fold(0.0, pick).abs().ceil() * 2.0) as i64
            };
            let kind = if *number == Type::Integer {
                "integer"
            } else {
                "number"
            };
            json!({"type": kind, "min": -bound(f64::min), "max": bound(f64::max)})
        }
        _ if choices.len() > 1 => json!(choices),
        _ => bail!(
            "`{}` cannot be the decision: that is a number, yes or no, or one of 2 to {MAX_CHOICES} texts; choose another column",
            printable(heading)
        ),
    }))
}
