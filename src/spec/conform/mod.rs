//! Reading a tree as the schema says: which text is a number, which keys belong, what is missing.
//!
//! Where the author's intent is plain, a mistake is reported and then mended in memory, so that the
//! checks that come after this one can run too.

mod constraints;
mod hints;
mod keys;
mod scalar;
mod words;

use serde_json::Value;

use super::Files;
use super::form::Form;
use super::merge::Changes;
use super::tree::{Content, Node};
use super::yaml::MAX_EXPANDED_BYTES;
use crate::diagnostic::{Diagnostic, Diagnostics, Place};

pub use scalar::yes_or_no;
pub use words::flow;

/// Reads `tree`, replacing each `{file: path}` in it by that file's text. `None` means that a
/// mistake left nothing sensible to go on with.
pub fn read(
    tree: &mut Node,
    files: &Files,
    changes: &Changes,
    found: &mut Diagnostics,
) -> Option<Value> {
    hints::apply(tree);
    let mut reader = Reader {
        files,
        changes,
        found: Diagnostics::new(),
        path: Vec::new(),
        file_bytes: 0,
        usable: true,
    };
    let top = Slot {
        form: Form::task(),
        heading: Place::file(tree.place.path()),
    };
    let value = reader.value(tree, &top);
    let broken_limits = constraints::check(&value, tree, &reader.found);
    let usable = reader.usable && broken_limits.is_empty();
    found.extend(reader.found);
    found.extend(broken_limits);
    usable.then_some(value)
}

struct Reader<'a> {
    files: &'a Files,
    changes: &'a Changes,
    found: Diagnostics,
    path: Vec<Step>,
    file_bytes: usize,
    usable: bool,
}

enum Step {
    Key(String),
    Item(usize),
}

/// Where a value stands, and what may stand there.
struct Slot {
    form: Form,
    /// Its key, or the item itself in a list.
    heading: Place,
}

fn form_at(path: &[Step]) -> Option<Form> {
    path.iter().try_fold(Form::task(), |outer, step| {
        outer.choices().into_iter().find_map(|choice| match step {
            Step::Key(key) => choice.key(key).filter(|_| choice.is("object")),
            Step::Item(_) => choice.is("array").then(|| choice.item()),
        })
    })
}

impl Reader<'_> {
    fn value(&mut self, node: &mut Node, slot: &Slot) -> Value {
        let choices = slot.form.choices();
        let anything = choices.iter().any(|choice| choice.takes_anything());
        let of_kind = |kind: &str| {
            choices
                .iter()
                .copied()
                .filter(|choice| choice.is(kind))
                .collect::<Vec<_>>()
        };
        if let Some(blank) = words::blank_left_by_new(node, &self.subject()) {
            return self.give_up(blank);
        }
        if node.named_file().is_some()
            && !of_kind("string").is_empty()
            && of_kind("object").is_empty()
        {
            self.read_text_file(node);
        }
        match &node.content {
            Content::Map(entries) => match keys::best_fit(entries, &of_kind("object"), anything) {
                Some(form) => self.section(node, form, slot),
                None => self.wrong_kind(node, slot),
            },
            Content::List(_) => match of_kind("array")
                .first()
                .copied()
                .or(anything.then_some(Form::ANYTHING))
            {
                Some(form) => self.list(node, form),
                None => self.wrong_kind(node, slot),
            },
            Content::Scalar { .. } => self.scalar(node, &choices, slot),
            Content::Null if !node.is_blank() && (anything || !of_kind("null").is_empty()) => {
                Value::Null
            }
            Content::Null => match of_kind("object").first() {
                Some(form) if form.required().is_empty() => Value::Object(Default::default()),
                _ => self.empty(node, slot),
            },
        }
    }

    fn list(&mut self, node: &mut Node, form: Form) -> Value {
        hints::keep_codes_together(node);
        let items = node
            .children_mut()
            .into_iter()
            .enumerate()
            .map(|(index, item)| {
                let slot = Slot {
                    form: form.item(),
                    heading: item.place.clone(),
                };
                self.inside(Step::Item(index), item, &slot)
            });
        items.collect()
    }

    fn inside(&mut self, step: Step, node: &mut Node, slot: &Slot) -> Value {
        self.path.push(step);
        let value = self.value(node, slot);
        self.path.pop();
        value
    }

    fn read_text_file(&mut self, node: &mut Node) {
        let Some(named) = node.named_file() else {
            return;
        };
        let Some(path) = named.text() else { return };
        let read = if self.file_bytes > MAX_EXPANDED_BYTES {
            let message = format!(
                "the text files named so far add up to more than {} MiB",
                MAX_EXPANDED_BYTES >> 20
            );
            Err(Diagnostic::error("too-large", message)
                .at(named.place.clone())
                .help("long documents belong in docs/"))
        } else {
            self.files
                .text(path, &named.place)
                .and_then(|file| match file.text.trim() {
                    "" => Err(
                        Diagnostic::error("empty-value", format!("`{path}` is empty"))
                            .at(named.place.clone())
                            .help("write the text in it, and save it"),
                    ),
                    _ => Ok(file),
                })
        };
        *node = match self.found.keep(read) {
            Some(file) => {
                self.file_bytes += file.text.len();
                Node::text_at(file.text.into(), true, file.place)
            }
            None => Node::text_at(path.into(), true, named.place.clone()),
        };
    }

    /// Reports a mistake that cannot be mended.
    fn give_up(&mut self, diagnostic: Diagnostic) -> Value {
        self.found.push(diagnostic);
        self.usable = false;
        Value::Null
    }

    fn subject(&self) -> String {
        words::subject(&self.path)
    }
}
