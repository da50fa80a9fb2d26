//! Reading the schema of a task: what may stand at one place in it.

use serde_json::Value;

use super::schema::{DEFINITIONS, TASK};

/// A part of [`TASK`], as the loader needs to see it.
#[derive(Clone, Copy)]
pub struct Form(&'static Value);

impl Form {
    pub const ANYTHING: Self = Self(&Value::Bool(true));

    pub fn task() -> Self {
        Self(&TASK)
    }

    /// The alternatives, with every reference followed and every union opened.
    pub fn choices(self) -> Vec<Form> {
        if let Some(target) = self.0["$ref"]
            .as_str()
            .and_then(|pointer| TASK[DEFINITIONS].get(pointer.rsplit('/').next()?))
        {
            return Self(target).choices();
        }
        match ["allOf", "anyOf", "oneOf"]
            .iter()
            .find_map(|keyword| self.0[keyword].as_array())
        {
            Some(parts) => parts.iter().flat_map(|part| Self(part).choices()).collect(),
            None => vec![self],
        }
    }

    /// Whether this names the JSON type. A form that takes anything names none.
    pub fn is(self, kind: &str) -> bool {
        let named = &self.0["type"];
        named == kind
            || named
                .as_array()
                .is_some_and(|kinds| kinds.iter().any(|named| named == kind))
    }

    pub fn takes_anything(self) -> bool {
        self.0["type"].is_null() && self.words().is_empty()
    }

    /// The fixed words to choose from, if this is such a choice.
    pub fn words(self) -> Vec<&'static str> {
        let listed = self.0["enum"].as_array().into_iter().flatten();
        listed
            .chain([&self.0["const"]])
            .filter_map(Value::as_str)
            .collect()
    }

    pub fn keys(self) -> impl Iterator<Item = (&'static str, Form)> {
        let keys = self.0["properties"].as_object().into_iter().flatten();
        keys.map(|(name, form)| (name.as_str(), Self(form)))
    }

    /// The form of the value under a key, if the key is allowed.
    pub fn key(self, name: &str) -> Option<Form> {
        self.0["properties"]
            .get(name)
            .map(Self)
            .or_else(|| self.named_values())
    }

    /// The form of each value, if the author chooses the keys.
    pub fn named_values(self) -> Option<Form> {
        match &self.0["additionalProperties"] {
            Value::Bool(false) => None,
            Value::Null => Some(Self::ANYTHING),
            form => Some(Self(form)),
        }
    }

    pub fn required(self) -> Vec<&'static str> {
        self.0["required"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(Value::as_str)
            .collect()
    }

    pub fn item(self) -> Form {
        self.0
            .get("items")
            .filter(|form| form.is_object())
            .map_or(Self::ANYTHING, Self)
    }

    /// The description, on one line.
    pub fn description(self) -> Option<String> {
        Some(self.0["description"].as_str()?.replace('\n', " "))
    }

    pub fn example(self) -> Option<&'static Value> {
        self.0["examples"].get(0)
    }
}
