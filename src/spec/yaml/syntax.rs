//! The parser's complaints, retold as what the author probably did.
//!
//! The parser stops where the text can no longer be YAML, which is often a line after the slip. So
//! the lines from its last success to its failure are each examined for a familiar mistake.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use regex::Regex;
use serde_saphyr::granit_parser::{ErrorKind, Parser, ScanError};

use super::{MAX_DEPTH, pitfalls};
use crate::diagnostic::{Diagnostic, Place, Source, counted};

/// Indentation and list dashes, then a key and its colon if there is one.
static LEAD: LazyLock<Regex> = LazyLock::new(|| {
    crate::spec::pattern(
        r#"^(?-u:[ \t])*(?:- +)*(?<key>(?:[^ \t:#'"\[{][^:#]*|"[^"]*"|'[^']*'):(?: +|$))?"#,
    )
});

pub struct Fault {
    pub diagnostic: Diagnostic,
    /// A value that would be fine in quotes.
    pub meant_as_text: Option<Range<usize>>,
}

impl From<Diagnostic> for Fault {
    fn from(diagnostic: Diagnostic) -> Self {
        Self {
            diagnostic,
            meant_as_text: None,
        }
    }
}

#[derive(Clone, Copy)]
struct Line<'a> {
    source: &'a Arc<Source>,
    start: usize,
    text: &'a str,
}

/// `text` is the source with earlier repairs made; `last_success` is where the last value began.
pub fn explain(source: &Arc<Source>, text: &str, error: &ScanError, last_success: usize) -> Fault {
    let offset = error
        .marker()
        .byte_offset()
        .unwrap_or(text.len())
        .min(text.len());
    let mut next = 0;
    let lines: Vec<Line> = (text.split('\n'))
        .map(|text| {
            let start = next;
            next += text.len() + 1;
            Line {
                source,
                start,
                text,
            }
        })
        .collect();
    let line_of = |offset: usize| lines.partition_point(|line| line.start <= offset) - 1;
    let failed = line_of(offset);
    let here = Place::new(source, offset..offset + 1);
    if matches!(error.kind(), ErrorKind::RecursionLimitExceeded) {
        return too_deep(here).into();
    }
    let reach = if matches!(error.kind(), ErrorKind::TabInPlainScalar) {
        lines.len()
    } else {
        failed + 1
    };
    if let Some(tabbed) = (failed..reach).find(|line| lines[*line].indentation().contains('\t')) {
        return tabs(&lines[tabbed..]).into();
    }
    let suspects = lines[line_of(last_success).min(failed)..=failed]
        .iter()
        .filter(|line| line.has_content() && !line.was_repaired());
    let in_brackets = matches!(
        error.kind(),
        ErrorKind::UnclosedFlowCollection { .. }
            | ErrorKind::MismatchedFlowCollectionEnd { .. }
            | ErrorKind::ExpectedFlowMappingSeparator
            | ErrorKind::ExpectedFlowSequenceSeparator
            | ErrorKind::BlockEntryInFlowCollection
            | ErrorKind::InvalidFlowScalarIndent
            | ErrorKind::UnexpectedEofFlowMapping
            | ErrorKind::UnexpectedEofFlowSequence
    );
    let familiar = suspects
        .clone()
        .find_map(|line| line.bad_value(in_brackets));
    familiar
        .or_else(|| suspects.clone().find_map(Line::bad_colon).map(Fault::from))
        .unwrap_or_else(|| by_kind(error, here, &lines[..=failed]).into())
}

pub fn too_deep(place: Place) -> Diagnostic {
    Diagnostic::error(
        "too-large",
        format!("this is nested more than {MAX_DEPTH} levels deep"),
    )
    .at(place)
    .help("look for brackets that are opened and never closed")
}

fn tabs(from_first: &[Line]) -> Diagnostic {
    let first = from_first[0];
    let later = from_first[1..]
        .iter()
        .filter(|line| line.indentation().contains('\t'))
        .count();
    let help = match later {
        0 => "replace the tab with spaces, two for each level".into(),
        _ => format!(
            "replace the tabs with spaces, two for each level, here and on {} below",
            counted(later, "more line")
        ),
    };
    Diagnostic::error(
        "tab-indent",
        "this line is indented with a tab, and YAML allows only spaces",
    )
    .at(first.place(0..first.indentation().len()))
    .help(help)
}

fn by_kind(error: &ScanError, here: Place, lines: &[Line]) -> Diagnostic {
    let syntax = |message: &str, help: &str| {
        Diagnostic::error("yaml-syntax", message)
            .at(here.clone())
            .help(help)
    };
    match error.kind() {
        ErrorKind::UnclosedFlowCollection { open, .. } | ErrorKind::MismatchedFlowCollectionEnd { open, .. } => {
            unclosed_bracket(*open, here)
        }
        ErrorKind::UnknownAnchor => Diagnostic::error("yaml-anchor", "`*` refers to an anchor, and none of this name is marked above")
            .at(here)
            .help("mark a section with `&name` earlier in the same file; if this is text, put it in quotes"),
        ErrorKind::ExpectedFlowMappingSeparator | ErrorKind::ExpectedFlowSequenceSeparator => syntax(
            "a comma or a closing bracket is missing before this",
            "inside `{ }` and `[ ]`, put commas between items, and quotes around any text that has a colon or brackets",
        ),
        ErrorKind::UnclosedQuotedScalar | ErrorKind::InvalidQuotedScalarIndent | ErrorKind::DocumentIndicatorInQuotedScalar => {
            syntax("a quote is opened here or above, and never closed", "add the closing quote")
        }
        ErrorKind::UnexpectedCharacter { character, .. } if character.is_control() => syntax(
            "there is an invisible control character here",
            "delete it, or type the line again",
        ),
        ErrorKind::ExpectedBlockMappingKey
        | ErrorKind::ExpectedBlockSequenceEntry
        | ErrorKind::MappingValueNotAllowed
        | ErrorKind::BlockSequenceEntryNotAllowed
        | ErrorKind::InvalidIndentation
        | ErrorKind::InvalidBlockScalarIndent
        | ErrorKind::SimpleKeyExpected
        | ErrorKind::InvalidSimpleKey
        | ErrorKind::ExpectedDocumentStart => misaligned(lines).unwrap_or_else(|| syntax("this line cannot be read", "write it as `name: value`")),
        _ => syntax(&format!("this is not valid YAML: {}", error.info()), "if this is meant as text, put it in quotes"),
    }
}

fn unclosed_bracket(open: char, place: Place) -> Diagnostic {
    let close = if open == '[' { ']' } else { '}' };
    Diagnostic::error(
        "yaml-syntax",
        format!("a `{open}` is opened and never closed"),
    )
    .at(place)
    .help(format!("add the `{close}` that ends it"))
}

fn misaligned(lines: &[Line]) -> Option<Diagnostic> {
    let mut upwards = lines.iter().rev().filter(|line| line.has_content());
    let line = upwards.next()?;
    let indent = line.indentation().len();
    let fault = Diagnostic::error("indentation", format!("this line is indented by {}, which does not fit the lines above it", counted(indent, "space")))
        .at(line.place(indent..line.text.len()))
        .help("lines that belong together start in the same column, two spaces further in than their heading");
    let nearest = upwards
        .take(50)
        .min_by_key(|above| above.indentation().len().abs_diff(indent));
    Some(match nearest {
        Some(above) if above.indentation().len() != indent => {
            let theirs = above.indentation().len();
            let label = format!("this one is indented by {theirs}");
            fault.also(above.place(theirs..above.text.len()), label)
        }
        _ => fault.help("in a list, every item starts with `- `; a heading with lines under it has nothing after its colon"),
    })
}

impl<'a> Line<'a> {
    fn place(&self, part: Range<usize>) -> Place {
        Place::new(self.source, self.start + part.start..self.start + part.end)
    }

    fn indentation(&self) -> &'a str {
        &self.text[..self.text.len() - self.text.trim_start_matches([' ', '\t']).len()]
    }

    fn was_repaired(&self) -> bool {
        self.place(0..self.text.len()).written() != self.text
    }

    fn has_content(&self) -> bool {
        !self.text.trim().is_empty() && !self.text.trim_start().starts_with('#')
    }

    /// What follows the dashes and the key, and whether there was a key.
    fn value(&self) -> (Range<usize>, bool) {
        let lead = LEAD.captures(self.text);
        let start = lead.as_ref().map_or(0, |lead| lead[0].len());
        (
            start..self.text.trim_end().len().max(start),
            lead.is_some_and(|lead| lead.name("key").is_some()),
        )
    }

    /// A value that is not YAML even when read by itself.
    fn bad_value(&self, in_brackets: bool) -> Option<Fault> {
        let (range, _) = self.value();
        let (value, place) = (&self.text[range.clone()], self.place(range.clone()));
        let alone = format!("key: {value}");
        let error = Parser::new_from_str(&alone).find_map(Result::err)?;
        let first = value.chars().next()?;
        let needs_quotes = |why: &str| {
            Diagnostic::error("needs-quotes", why)
                .at(place.clone())
                .help(pitfalls::quoting_advice(value))
        };
        let diagnostic = match (first, error.kind()) {
            ('“' | '‘' | '„' | '”', _) => pitfalls::curly_quotes(place),
            ('"' | '\'', ErrorKind::UnclosedQuotedScalar) if value.ends_with(['”', '’', '“']) => {
                pitfalls::curly_quotes(place)
            }
            ('"' | '\'', ErrorKind::UnclosedQuotedScalar) => {
                Diagnostic::error("yaml-syntax", "this quote is never closed")
                    .at(place)
                    .help(format!("add a {first} at the end of the text"))
            }
            (_, ErrorKind::UnknownQuotedScalarEscape | ErrorKind::InvalidQuotedScalarHexEscape) => {
                let diagnostic = Diagnostic::error(
                    "yaml-syntax",
                    "inside double quotes, a backslash has a special meaning",
                )
                .at(place)
                .help("use single quotes (') around this text; in a path, write `/`");
                return Some(diagnostic.into());
            }
            ('"' | '\'', _) => needs_quotes("the quotes close before the end of this value"),
            ('{', _) if value.starts_with("{{") => pitfalls::placeholder_first(place),
            ('{', _) if value.starts_with("{%") => {
                needs_quotes("a value that starts with `{%` must be in quotes")
            }
            ('{' | '[', _) if value.contains("{{") && value.ends_with(['}', ']']) => {
                let diagnostic = Diagnostic::error(
                    "needs-quotes",
                    "inside `{ }` or `[ ]`, a text with `{{ }}` must be in quotes",
                )
                .at(place)
                .help("put double quotes around each such text");
                return Some(diagnostic.into());
            }
            ('{' | '[', ErrorKind::UnclosedFlowCollection { open, .. })
                if !value.ends_with([',', '{', '[']) =>
            {
                return Some(unclosed_bracket(*open, place).into());
            }
            ('{' | '[', _) if in_brackets || value.ends_with(['}', ']', ',', '{', '[']) => {
                return None;
            }
            ('*', ErrorKind::UnknownAnchor) if !value.contains(' ') => return None,
            _ if in_brackets => return None,
            (
                '{' | '[' | '*' | '&' | '!' | '@' | '`' | '%' | '>' | '|' | '-' | '?' | ',' | ']'
                | '}',
                _,
            ) => needs_quotes(&format!(
                "a text that starts with `{first}` must be in quotes"
            )),
            _ if value.contains(": ") || value.ends_with(':') => {
                needs_quotes("a text with a colon in it must be in quotes")
            }
            _ => return None,
        };
        Some(Fault {
            diagnostic,
            meant_as_text: Some(self.start + range.start..self.start + range.end),
        })
    }

    /// A line that looks like a key and its value, but for the colon.
    fn bad_colon(&self) -> Option<Diagnostic> {
        let (range, has_key) = self.value();
        let (value, place) = (&self.text[range.clone()], self.place(range));
        if self
            .text
            .trim_start_matches(' ')
            .starts_with(pitfalls::ODD_SPACES)
        {
            return Some(pitfalls::odd_space(self.place(0..self.text.len())));
        }
        if has_key {
            None
        } else {
            missing_colon(value, place, !self.text.trim_start().starts_with("- "))
        }
    }
}

/// Explains text that stands where `name: value` should. `certain` also allows for no colon at all.
pub fn missing_colon(text: &str, place: Place, certain: bool) -> Option<Diagnostic> {
    let end = text
        .find(|c: char| !c.is_alphanumeric() && c != '_')
        .unwrap_or(text.len());
    let (name, rest) = text.lines().next()?.split_at(end);
    let mut after = rest.trim_start_matches(' ').chars();
    let (mark, value) = (after.next(), after.as_str().trim());
    let (message, value) = match mark {
        Some('-') if name.is_empty() && value.starts_with(char::is_alphabetic) => {
            let fault = Diagnostic::error("yaml-syntax", "a space is missing after the dash");
            return Some(fault.at(place).help(format!("write `- {value}`")));
        }
        Some('•' | '–' | '—') if name.is_empty() => {
            let fault = Diagnostic::error(
                "yaml-syntax",
                "a list item starts with a plain hyphen, and this is another mark",
            );
            return Some(fault.at(place).help(format!("write `- {value}`")));
        }
        _ if name.is_empty() => return None,
        Some(':') if after.as_str().starts_with(pitfalls::ODD_SPACES) => {
            return Some(pitfalls::odd_space(place));
        }
        Some(':') => ("a space is missing after the colon", value),
        Some('：') => (
            "this is a full-width colon (：), and YAML needs the plain one and a space",
            value,
        ),
        Some('=') if !value.starts_with('=') => {
            ("a name is followed by a colon, not by `=`", value)
        }
        _ if certain && name.starts_with(|c: char| c.is_ascii_lowercase()) => {
            ("this line has no colon after its name", rest.trim())
        }
        _ => return None,
    };
    let line = format!("{name}: {value}");
    Some(
        Diagnostic::error("missing-colon", message)
            .at(place)
            .help(format!("write `{}`", line.trim_end())),
    )
}
