//! The two kinds of value that hold an author's own words: templates and formulas.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

/// A template. The loader has already replaced `{file: path}` by the text of that file.
pub type Text = String;

/// The source of a formula. A bare number or `true` is a formula too.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Formula(pub String);

impl<'de> Deserialize<'de> for Formula {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Value::deserialize(deserializer)? {
            Value::String(source) => Ok(Self(source)),
            constant @ (Value::Number(_) | Value::Bool(_)) => Ok(Self(constant.to_string())),
            _ => Err(D::Error::custom("expected a formula or a number")),
        }
    }
}

impl JsonSchema for Formula {
    fn schema_name() -> Cow<'static, str> {
        "Formula".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "A formula, such as `amount > facts.limit`, or a plain number.",
            "type": ["string", "number", "boolean"],
        })
    }
}
