//! A task's merged settings as YAML, each line with the place it came from.

use serde_json::{Map, Value, json};
use unicode_width::UnicodeWidthStr;

use super::View;
use crate::diagnostic::Place;
use crate::spec::{Task, flow};

/// The comments line up here, unless a line is longer.
const COMMENT_COLUMN: usize = 60;

pub fn settings(task: &Task) -> View {
    let mut listing = Listing {
        task,
        path: Vec::new(),
        text: format!("# {}\n", task.id),
        origins: Vec::new(),
    };
    if let Some(keys) = task.written.as_object() {
        listing.section(keys, "", "");
    }
    View {
        text: listing.text,
        json: json!({"settings": task.written, "origins": listing.origins}),
    }
}

struct Listing<'a> {
    task: &'a Task,
    path: Vec<String>,
    text: String,
    origins: Vec<Value>,
}

impl Listing<'_> {
    /// `first` stands before the first key, so that it can hold a list's dash.
    fn section(&mut self, keys: &Map<String, Value>, first: &str, indent: &str) {
        for (index, (key, value)) in keys.iter().enumerate() {
            self.path.push(key.clone());
            let lead = if index == 0 { first } else { indent };
            self.value(
                &format!("{lead}{}:", flow(&key.as_str().into())),
                value,
                &format!("{indent}  "),
            );
            self.path.pop();
        }
    }

    fn value(&mut self, heading: &str, value: &Value, indent: &str) {
        match value {
            Value::Object(keys) if !keys.is_empty() => {
                self.text += &format!("{heading}\n");
                self.section(keys, indent, indent);
            }
            Value::Array(items) if items.iter().any(Value::is_object) => {
                self.text += &format!("{heading}\n");
                for (index, item) in items.iter().enumerate() {
                    self.path.push(index.to_string());
                    match item.as_object().filter(|keys| !keys.is_empty()) {
                        Some(keys) => {
                            self.section(keys, &format!("{indent}- "), &format!("{indent}  "))
                        }
                        None => self.leaf(&format!("{indent}- {}", flow(item))),
                    }
                    self.path.pop();
                }
            }
            Value::String(text) if fits_a_block(text) => {
                self.leaf(&format!(
                    "{heading} |{}",
                    if text.ends_with('\n') { "" } else { "-" }
                ));
                for line in text.lines() {
                    self.text += &format!("{}{line}\n", if line.is_empty() { "" } else { indent });
                }
            }
            _ => self.leaf(&format!("{heading} {}", flow(value))),
        }
    }

    fn leaf(&mut self, line: &str) {
        let place = self.task.place(&self.path);
        let (from, replaces) = (
            self.relative(&place),
            place.replaced().map(|base| self.relative(base)),
        );
        let note = replaces
            .as_ref()
            .map(|base| format!(", in place of {base}"))
            .unwrap_or_default();
        let padding = " ".repeat(COMMENT_COLUMN.saturating_sub(line.width()).max(2));
        self.text += &format!("{line}{padding}# {from}{note}\n");
        self.origins
            .push(json!({"key": self.path, "from": from, "replaces": replaces}));
    }

    fn relative(&self, place: &Place) -> String {
        let folder = self.task.files.shown("").to_string_lossy().into_owned();
        let shown = place.to_string();
        shown.strip_prefix(&folder).unwrap_or(&shown).to_owned()
    }
}

/// Several lines that a plain `|` block would give back exactly.
fn fits_a_block(text: &str) -> bool {
    text.contains('\n')
        && !text.starts_with(char::is_whitespace)
        && !text.ends_with("\n\n")
        && !text.contains(|c: char| c.is_control() && c != '\n')
}
