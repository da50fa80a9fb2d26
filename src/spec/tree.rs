//! A YAML document as a tree in which every key and value knows where it was written.

use std::sync::Arc;

use indexmap::IndexMap;

use crate::diagnostic::Place;

#[derive(Clone, Debug)]
pub struct Node {
    pub place: Place,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub enum Content {
    /// Nothing, `null` or `~`.
    Null,
    /// Text as it was typed. Only the schema can say whether it is a number, a yes or a word.
    Scalar {
        text: Arc<str>,
        quoted: bool,
    },
    List(Vec<Node>),
    Map(Entries),
}

pub type Entries = IndexMap<String, Entry>;

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: Place,
    pub value: Node,
}

impl Node {
    pub fn text_at(text: Arc<str>, quoted: bool, place: Place) -> Self {
        Self {
            place: place.reading_as(text.clone()),
            content: Content::Scalar { text, quoted },
        }
    }

    /// Whether nothing at all was typed, not even `null`.
    pub fn is_blank(&self) -> bool {
        matches!(self.content, Content::Null) && self.place.written().is_empty()
    }

    /// The path in `{file: path}`.
    pub fn named_file(&self) -> Option<&Node> {
        self.entries()
            .filter(|entries| entries.len() == 1)
            .and(self.child("file"))
    }

    /// How many lists and maps deep this goes.
    pub fn depth(&self) -> usize {
        match &self.content {
            Content::Null | Content::Scalar { .. } => 0,
            Content::List(items) => 1 + items.iter().map(Self::depth).max().unwrap_or(0),
            Content::Map(entries) => {
                1 + entries
                    .values()
                    .map(|entry| entry.value.depth())
                    .max()
                    .unwrap_or(0)
            }
        }
    }

    pub fn entries(&self) -> Option<&Entries> {
        match &self.content {
            Content::Map(entries) => Some(entries),
            _ => None,
        }
    }

    pub fn text(&self) -> Option<&str> {
        match &self.content {
            Content::Scalar { text, .. } => Some(text),
            _ => None,
        }
    }

    /// The value under a key, or at a list position counted from 0.
    pub fn child(&self, step: &str) -> Option<&Node> {
        match &self.content {
            Content::Map(entries) => entries.get(step).map(|entry| &entry.value),
            Content::List(items) => items.get(step.parse::<usize>().ok()?),
            _ => None,
        }
    }

    /// The values of a map or the items of a list.
    pub fn children_mut(&mut self) -> Vec<&mut Node> {
        match &mut self.content {
            Content::Map(entries) => entries.values_mut().map(|entry| &mut entry.value).collect(),
            Content::List(items) => items.iter_mut().collect(),
            _ => Vec::new(),
        }
    }

    pub fn child_mut(&mut self, key: &str) -> Option<&mut Node> {
        match &mut self.content {
            Content::Map(entries) => entries.get_mut(key).map(|entry| &mut entry.value),
            _ => None,
        }
    }

    pub fn get(&self, path: &[impl AsRef<str>]) -> Option<&Node> {
        path.iter()
            .try_fold(self, |node, step| node.child(step.as_ref()))
    }

    /// The place of the text at `path`; for a section, or a path that leads nowhere, the last key.
    pub fn place_of(&self, path: &[impl AsRef<str>]) -> Place {
        match self.get(path) {
            Some(node) if node.text().is_some() => node.place.clone(),
            _ => self.key_place_of(path),
        }
    }

    /// The place of the last key or list item on `path` that exists.
    pub fn key_place_of(&self, path: &[impl AsRef<str>]) -> Place {
        let (mut node, mut place) = (self, &self.place);
        for step in path {
            let Some(child) = node.child(step.as_ref()) else {
                break;
            };
            let entry = node
                .entries()
                .and_then(|entries| entries.get(step.as_ref()));
            place = entry.map_or(&child.place, |entry| &entry.key);
            node = child;
        }
        place.clone()
    }
}
