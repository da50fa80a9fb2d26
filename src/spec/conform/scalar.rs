//! One typed value: text, a number, or yes and no, whichever its place calls for.

use serde_json::{Number, Value};

use super::{Reader, Slot, Step, form_at, words};
use crate::diagnostic::{Diagnostic, closest, listed};
use crate::spec::form::Form;
use crate::spec::tree::{Content, Node};
use crate::spec::{number, yaml};

pub fn yes_or_no(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "true" | "yes" | "y" | "on" => Some(true),
        "false" | "no" | "n" | "off" => Some(false),
        _ => None,
    }
}

impl Reader<'_> {
    pub(super) fn scalar(&mut self, node: &mut Node, choices: &[Form], slot: &Slot) -> Value {
        let Content::Scalar { text, quoted } = node.content.clone() else {
            return Value::Null;
        };
        let anything = choices.iter().any(|choice| choice.takes_anything());
        let takes = |kind: &str| {
            anything
                || choices
                    .iter()
                    .any(|choice| choice.is(kind) && choice.words().is_empty())
        };
        let fixed_words: Vec<_> = choices.iter().flat_map(|choice| choice.words()).collect();
        let takes_number = takes("number") || takes("integer");
        if fixed_words.contains(&&*text)
            || (takes("string") && (quoted || !(takes_number || takes("boolean"))))
        {
            return Value::from(&*text);
        }
        if takes("string") {
            return self.text_or_other(node, &text, takes_number, takes("boolean"));
        }
        if let Some(answer) = yes_or_no(&text).filter(|_| takes("boolean")) {
            return answer.into();
        }
        if takes_number {
            return self.number(node, &text, takes("number"), slot);
        }
        if !fixed_words.is_empty() {
            return self.unknown_word(node, &text, &fixed_words);
        }
        let list = choices.iter().find(|choice| choice.is("array"));
        let of_plain_items =
            list.is_some_and(|list| list.item().choices().iter().all(|item| !item.is("object")));
        if of_plain_items {
            self.unbracketed(node, &text, slot)
        } else {
            self.wrong_kind(node, slot)
        }
    }

    /// Where both text and other values may stand, only their plainest spellings are not text.
    fn text_or_other(
        &mut self,
        node: &Node,
        text: &str,
        takes_number: bool,
        takes_boolean: bool,
    ) -> Value {
        let truth = ["false", "true"]
            .iter()
            .position(|word| text.eq_ignore_ascii_case(word));
        if let Some(truth) = truth.filter(|_| takes_boolean) {
            return Value::Bool(truth == 1);
        }
        if !takes_number || number::is_code(text) {
            return text.into();
        }
        if !number::is_dressed(text) {
            return number::plain(text).map_or_else(|| text.into(), Value::Number);
        }
        let as_number =
            number::advice(text).unwrap_or_else(|| "write only digits and a decimal point".into());
        self.found.push(
            Diagnostic::error(
                "not-a-number",
                format!("`{text}` could be a number or a piece of text"),
            )
            .at(node.place.clone())
            .help(format!("for a number, {as_number}"))
            .help(format!("for text, write \"{text}\"")),
        );
        1.into()
    }

    fn number(&mut self, node: &Node, text: &str, fractions: bool, slot: &Slot) -> Value {
        let subject = self.subject();
        let (message, help) = match number::generous(text) {
            Some(number) if fractions || !number.is_f64() => return number.into(),
            Some(_) => (
                format!("{subject} must be a whole number, and `{text}` is not"),
                "write only digits, with no point or percent sign".into(),
            ),
            None if text.contains("{{") || text.contains("facts.") => (
                format!("{subject} must be a number, and cannot be worked out from a fact"),
                "type the number itself; a variant can give another".into(),
            ),
            None => {
                let whole = Some(text.replace(',', "")).filter(|digits| {
                    !fractions && text.contains(',') && digits.parse::<u64>().is_ok()
                });
                let help = whole
                    .map(|digits| format!("write {digits}"))
                    .or_else(|| number::advice(text));
                let kind = if fractions {
                    "a number"
                } else {
                    "a whole number"
                };
                (
                    format!(
                        "{subject} must be {kind}, and `{}` is not",
                        words::brief(text)
                    ),
                    help.unwrap_or_else(|| self.for_example()),
                )
            }
        };
        self.found.push(
            Diagnostic::error("not-a-number", message)
                .at(node.place.clone())
                .help(help),
        );
        let stand_in = slot.form.example().and_then(Value::as_number).cloned();
        stand_in.unwrap_or(Number::from(1)).into()
    }

    fn unknown_word(&mut self, node: &Node, text: &str, allowed: &[&str]) -> Value {
        let fault = Diagnostic::error(
            "unknown-choice",
            format!("{} cannot be `{}`", self.subject(), words::brief(text)),
        )
        .at(node.place.clone());
        match closest(text, allowed) {
            Some(meant) => {
                self.found
                    .push(fault.help(format!("did you mean `{meant}`?")));
                Value::from(*meant)
            }
            None => self.give_up(fault.help(format!("write {}", listed(allowed, "or")))),
        }
    }

    fn unbracketed(&mut self, node: &Node, text: &str, slot: &Slot) -> Value {
        let items: Vec<&str> = text.split([',', ';', '，']).map(str::trim).collect();
        let short = text.chars().count() <= 70 && !text.contains('\n');
        let help = match yaml::missing_colon(text, node.place.clone(), false) {
            Some(fault) if text.starts_with(['-', '•', '–', '—']) => {
                return self.give_up(fault);
            }
            _ if short
                && slot
                    .form
                    .example()
                    .is_none_or(|example| example[0].is_string() || items.len() > 1) =>
            {
                let quoted = items.iter().map(|item| {
                    number::plain(item).map_or_else(
                        || words::flow(&Value::from(*item)),
                        |number| number.to_string(),
                    )
                });
                format!(
                    "write it in square brackets: [{}]",
                    quoted.collect::<Vec<_>>().join(", ")
                )
            }
            _ => self.for_example(),
        };
        self.give_up(
            Diagnostic::error("wrong-kind", format!("{} must be a list", self.subject()))
                .at(node.place.clone())
                .help(help),
        )
    }

    pub(super) fn wrong_kind(&mut self, node: &Node, slot: &Slot) -> Value {
        let choices = slot.form.choices();
        let wants = |kind: &str| choices.iter().any(|choice| choice.is(kind));
        let (place, written) = (node.place.clone(), node.place.written());
        let slip = match &node.content {
            Content::Scalar {
                text,
                quoted: false,
            } if !wants("boolean") => yaml::missing_colon(text, place.clone(), false),
            Content::Map(entries) if wants("string") && entries.len() == 1 => unquoted_text(node),
            _ => None,
        };
        if let Some(fault) = slip {
            return self.give_up(fault);
        }
        let takes_value = (choices.iter()).any(|form| form.keys().any(|(key, _)| key == "value"));
        let not_a_file = wants("string") && node.child("file").is_some();
        let this = match &node.content {
            Content::Scalar { text, .. } => format!("`{}`", words::brief(text)),
            Content::Map(_) if not_a_file => "not a plain `{file: path}`".into(),
            Content::Map(_) => "a section of `name: value` lines".into(),
            _ => "a list".into(),
        };
        let example = self.for_example();
        let help = match &node.content {
            Content::Scalar { .. } if takes_value => {
                format!(
                    "say which part this is: {{value: {}}}",
                    words::brief(written)
                )
            }
            Content::Map(_) if not_a_file => {
                "a text kept in a file is written `{file: briefs/L0.md}`, with nothing else".into()
            }
            Content::Map(_) if wants("string") => {
                "for a text of several lines, write `|` after the colon and the text, indented, \
                 below"
                    .into()
            }
            Content::Map(_) if wants("array") => format!("start each item with `- `; {example}"),
            Content::List(_) if wants("string") && written.starts_with('[') => {
                "give one value, without the brackets; if they are part of the text, put it in \
                 quotes"
                    .into()
            }
            Content::List(_) if wants("object") && written.starts_with('-') => {
                format!("give each a name and a colon, with no dash; {example}")
            }
            _ => example,
        };
        let message = format!(
            "{} must be {}, but this is {this}",
            self.subject(),
            words::expected(&choices)
        );
        self.give_up(
            Diagnostic::error("wrong-kind", message)
                .at(place)
                .help(help),
        )
    }

    pub(super) fn empty(&mut self, node: &Node, slot: &Slot) -> Value {
        let help = match words::lost_to_comment(&slot.heading) {
            Some(comment) => format!(
                "`#` starts a comment; to keep it, {}",
                yaml::quoting_advice(comment)
            ),
            None if !node.is_blank() => format!(
                "`{0}` means nothing in YAML; for the word, write \"{0}\"",
                node.place.written()
            ),
            None => format!(
                "give it a value, on this line or indented below it; {}",
                self.for_example()
            ),
        };
        let fault = Diagnostic::error("empty-value", format!("{} has no value", self.subject()));
        self.give_up(
            fault
                .at(slot.heading.clone())
                .help(help.trim_end_matches([';', ' '])),
        )
    }

    /// The example of the nearest key on the way here that has one.
    fn for_example(&self) -> String {
        let nearest = (1..=self.path.len())
            .rev()
            .find_map(|depth| match &self.path[..depth] {
                path @ [.., Step::Key(key)] => Some(words::block(key, form_at(path)?.example()?)),
                _ => None,
            });
        nearest
            .map(|example| format!("for example:\n{example}"))
            .unwrap_or_default()
    }
}

/// A line of text that YAML has read as a section with one key.
fn unquoted_text(node: &Node) -> Option<Diagnostic> {
    let written = node.place.written();
    if node.child("file").is_some() || written.contains('\n') {
        return None;
    }
    let why = if written.starts_with('{') {
        "starts with `{`"
    } else {
        "has a colon in it"
    };
    let fault = Diagnostic::error(
        "needs-quotes",
        format!("a text that {why} must be in quotes"),
    );
    Some(
        fault
            .at(node.place.clone())
            .help(yaml::quoting_advice(written)),
    )
}
