//! The parser's events to a tree: anchors, merge keys, duplicates and limits.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use serde_saphyr::granit_parser::{Event, Parser, ScalarStyle, ScanError, StructureStyle};

use super::{MAX_DEPTH, MAX_EXPANDED_BYTES, MAX_VALUES, pitfalls, syntax};
use crate::diagnostic::{Diagnostic, Diagnostics, Place, Source};
use crate::spec::tree::{Content, Entries, Entry, Node};

pub enum Stop {
    Syntax(ScanError),
    Refused(Diagnostic),
}

/// What a node costs once every alias in it is written out.
#[derive(Clone, Copy, Default)]
struct Weight {
    values: usize,
    bytes: usize,
}

/// A list or map whose end has not been reached. A map's children alternate between key and value.
struct Open {
    is_map: bool,
    in_brackets: bool,
    start: usize,
    anchor: usize,
    spent_before: Weight,
    children: Vec<Child>,
}

pub struct Child {
    pub node: Node,
    /// Where it stands in this collection, which for an alias is not where its node was written.
    pub range: Range<usize>,
}

pub struct Builder<'a> {
    source: &'a Arc<Source>,
    repaired: &'a [Range<usize>],
    open: Vec<Open>,
    anchors: HashMap<usize, (Node, Weight)>,
    spent: Weight,
    pub root: Option<Node>,
    /// Where the last value that was read began.
    pub last_event: usize,
    pub found: Diagnostics,
}

impl<'a> Builder<'a> {
    pub fn new(source: &'a Arc<Source>, repaired: &'a [Range<usize>]) -> Self {
        Self {
            source,
            repaired,
            open: Vec::new(),
            anchors: HashMap::new(),
            spent: Weight::default(),
            root: None,
            last_event: 0,
            found: Diagnostics::new(),
        }
    }

    fn place(&self, range: Range<usize>) -> Place {
        Place::new(self.source, range)
    }

    pub fn read(&mut self, text: &str) -> Result<(), Stop> {
        for parsed in Parser::new_from_str(text) {
            let (event, span) = parsed.map_err(Stop::Syntax)?;
            let range = span.byte_range().unwrap_or_default();
            if let Some(tag) = event
                .tag()
                .filter(|tag| !tag.is_yaml_core_schema_tag("str"))
            {
                let at = span
                    .tag_span()
                    .and_then(|tag| tag.byte_range())
                    .unwrap_or(range.clone());
                self.found
                    .push(pitfalls::tag(&tag.original(), self.place(at)));
            }
            if event.is_node() {
                self.last_event = range.start;
            }
            self.take(event, range).map_err(Stop::Refused)?;
        }
        Ok(())
    }

    fn take(&mut self, event: Event, range: Range<usize>) -> Result<(), Diagnostic> {
        let tagged = event.tag().is_some();
        match event {
            Event::Scalar {
                value,
                style,
                anchor_id,
                ..
            } => {
                let before = self.spent;
                self.spend(
                    Weight {
                        values: 1,
                        bytes: value.len(),
                    },
                    &range,
                )?;
                let node = self.scalar(
                    &value,
                    !matches!(style, ScalarStyle::Plain { .. }) || tagged,
                    range.clone(),
                );
                self.finish(node, range, anchor_id, before)
            }
            Event::SequenceStart {
                style, anchor_id, ..
            } => self.begin(false, style, anchor_id, range),
            Event::MappingStart {
                style, anchor_id, ..
            } => self.begin(true, style, anchor_id, range),
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => self.end(range.end),
            Event::Alias { anchor_id, .. } => {
                let Some((node, weight)) = self.anchors.get(&anchor_id).cloned() else {
                    return Err(Diagnostic::error(
                        "yaml-anchor",
                        "this refers to a section that it is itself part of",
                    )
                    .at(self.place(range))
                    .help("an anchor can be used only after the section that it marks has ended"));
                };
                self.spend(weight, &range)?;
                self.check_depth(node.depth(), &range)?;
                self.finish(node, range, 0, self.spent)
            }
            _ => Ok(()),
        }
    }

    fn scalar(&mut self, value: &str, quoted: bool, range: Range<usize>) -> Node {
        let place = self.place(range.clone());
        if self
            .repaired
            .iter()
            .any(|part| range.start <= part.start && part.end <= range.end)
        {
            return Node::text_at(place.written().into(), true, place);
        }
        if quoted {
            return Node::text_at(value.into(), true, place);
        }
        if matches!(value, "" | "~" | "null" | "Null" | "NULL") {
            let nothing_typed = place.written() != value;
            let place = if nothing_typed {
                self.place(range.start..range.start)
            } else {
                place
            };
            return Node {
                place,
                content: Content::Null,
            };
        }
        let following = self.source.text.get(range.end..).unwrap_or_default();
        pitfalls::plain_text(value, place, following, &mut self.found)
    }

    fn begin(
        &mut self,
        is_map: bool,
        style: StructureStyle,
        anchor: usize,
        range: Range<usize>,
    ) -> Result<(), Diagnostic> {
        self.check_depth(1, &range)?;
        self.open.push(Open {
            is_map,
            in_brackets: style == StructureStyle::Flow,
            start: range.start,
            anchor,
            spent_before: self.spent,
            children: Vec::new(),
        });
        self.spend(
            Weight {
                values: 1,
                bytes: 0,
            },
            &range,
        )
    }

    fn end(&mut self, end: usize) -> Result<(), Diagnostic> {
        let Some(mut open) = self.open.pop() else {
            return Ok(());
        };
        let last_child_end = open.children.last().map_or(end, |child| child.range.end);
        let range = open.start..if open.in_brackets {
            end
        } else {
            last_child_end
        };
        let place = self.place(range.clone());
        let node = if open.is_map && place.written().starts_with("{{") {
            self.found.push(pitfalls::placeholder_first(place.clone()));
            Node::text_at(place.written().into(), true, place)
        } else if open.is_map {
            Node {
                place,
                content: Content::Map(self.entries(open.children, open.in_brackets)),
            }
        } else {
            if open.in_brackets {
                pitfalls::rejoin_split_item(self.source, &mut open.children, &mut self.found);
            } else {
                self.found
                    .extend(open.children.iter().filter_map(pitfalls::swallowed_item));
            }
            Node {
                place,
                content: Content::List(open.children.into_iter().map(|child| child.node).collect()),
            }
        };
        self.finish(node, range, open.anchor, open.spent_before)
    }

    fn entries(&mut self, children: Vec<Child>, in_brackets: bool) -> Entries {
        let mut pairs = Vec::new();
        let mut children = children.into_iter();
        while let (Some(key), Some(value)) = (children.next(), children.next()) {
            pairs.push((key, value));
        }
        if in_brackets {
            pairs = pitfalls::rejoin_split_values(self.source, pairs, &mut self.found);
        }
        let merges = pairs.iter().any(|(key, _)| key_name(&key.node) == "<<");
        let written: HashSet<String> = pairs
            .iter()
            .filter(|_| merges)
            .map(|(key, _)| key_name(&key.node).to_owned())
            .collect();
        let mut entries = Entries::new();
        for (key, value) in pairs {
            let (name, place) = (key_name(&key.node), self.place(key.range.clone()));
            if name.is_empty()
                || !matches!(key.node.content, Content::Scalar { .. } | Content::Null)
            {
                self.found.push(pitfalls::unnamed(place));
            } else if place.written() == "<<" {
                self.merge_key(&mut entries, value, &written);
            } else if let Some(first) = entries.get(name) {
                self.found
                    .push(pitfalls::duplicate(name, first.key.clone(), place));
            } else {
                entries.insert(
                    name.to_owned(),
                    Entry {
                        key: place,
                        value: value.node,
                    },
                );
            }
        }
        entries
    }

    /// `<<: *name`: keys written beside it win, then those of earlier anchors.
    fn merge_key(&mut self, entries: &mut Entries, value: Child, written: &HashSet<String>) {
        let sections = match value.node.content {
            Content::List(items) => items,
            _ => vec![value.node],
        };
        for section in sections {
            let Content::Map(inherited) = section.content else {
                self.found.push(
                    Diagnostic::error(
                        "yaml-anchor",
                        "`<<` copies keys from another section, and this is not one",
                    )
                    .at(self.place(value.range.clone()))
                    .help("mark a section with `&name`, then write `<<: *name`"),
                );
                continue;
            };
            for (name, entry) in inherited {
                if !entries.contains_key(&name) && !written.contains(&name) {
                    entries.insert(name, entry);
                }
            }
        }
    }

    fn finish(
        &mut self,
        node: Node,
        range: Range<usize>,
        anchor: usize,
        before: Weight,
    ) -> Result<(), Diagnostic> {
        if anchor != 0 {
            let weight = Weight {
                values: self.spent.values - before.values,
                bytes: self.spent.bytes - before.bytes,
            };
            self.anchors.insert(anchor, (node.clone(), weight));
        }
        match self.open.last_mut() {
            Some(parent) => parent.children.push(Child { node, range }),
            None if matches!(node.content, Content::Null) => {}
            None if self.root.is_none() => self.root = Some(node),
            None => {
                return Err(Diagnostic::error("yaml-syntax", "a second document starts here, and a file may hold only one")
                    .at(node.place)
                    .help("remove the `---` line above; each variant goes in a file of its own under variants/"));
            }
        }
        Ok(())
    }

    fn spend(&mut self, weight: Weight, range: &Range<usize>) -> Result<(), Diagnostic> {
        self.spent.values += weight.values;
        self.spent.bytes += weight.bytes;
        if self.spent.values <= MAX_VALUES && self.spent.bytes <= MAX_EXPANDED_BYTES {
            return Ok(());
        }
        let message = format!(
            "by this point the file holds more than {MAX_VALUES} keys and values or {} MiB of text, counting each use of an anchor",
            MAX_EXPANDED_BYTES >> 20
        );
        Err(Diagnostic::error("too-large", message)
            .at(self.place(range.clone()))
            .help("put long tables in a CSV file, and name it with `from:`"))
    }

    fn check_depth(&self, added: usize, range: &Range<usize>) -> Result<(), Diagnostic> {
        if self.open.len() + added <= MAX_DEPTH {
            return Ok(());
        }
        Err(syntax::too_deep(self.place(range.clone())))
    }
}

/// A key is always text, even `null`.
fn key_name(key: &Node) -> &str {
    key.text().unwrap_or(key.place.written())
}
