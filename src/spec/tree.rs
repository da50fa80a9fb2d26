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
