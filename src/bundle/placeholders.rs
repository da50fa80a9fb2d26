//! `{{name}}` placeholders, which the case format fills from a variant's parameters.

use std::sync::LazyLock;

use anyhow::{Result, bail, ensure};
use regex::Regex;
use serde_json::{Map, Value};

use super::case::MAX_TEXT_BYTES;

static PLACEHOLDER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{\{([A-Za-z_][A-Za-z0-9_]*)\}\}").expect("a valid pattern"));

/// Fills `text`, passing each value through `escape`.
pub fn fill(
    text: &str,
    params: &Map<String, Value>,
    escape: fn(String) -> String,
) -> Result<String> {
    let mut text = text.to_owned();
    for (name, value) in params {
        let shown = match value {
            Value::String(plain) => plain.clone(),
            other => python_repr(other),
        };
        let (placeholder, shown) = (format!("{{{{{name}}}}}"), escape(shown));
        // A value may hold later placeholders, so the text could grow without end.
        let growth = text.matches(&placeholder).count() * shown.len();
        ensure!(
            (text.len() + growth) as u64 <= MAX_TEXT_BYTES,
            "filling in {placeholder} makes it larger than {} MiB; shorten `{name}` in variants.json",
            MAX_TEXT_BYTES >> 20
        );
        text = text.replace(&placeholder, &shown);
    }
    if !params.is_empty()
        && let Some(left) = PLACEHOLDER.captures(&text)
    {
        let line = 1 + text[..left.get_match().start()].matches('\n').count();
        bail!(
            "line {line} uses {}, which this variant does not set; add `{}` to it in variants.json",
            &left[0],
            &left[1]
        );
    }
    Ok(text)
}

/// For a value that lands inside a JSON string.
pub fn json_escape(text: String) -> String {
    let quoted = Value::String(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}

fn python_repr(value: &Value) -> String {
    let joined = |parts: Vec<String>| parts.join(", ");
    match value {
        Value::Null => "None".into(),
        Value::Bool(true) => "True".into(),
        Value::Bool(false) => "False".into(),
        Value::Number(number) => number.to_string(),
        Value::String(text) => quoted(text),
        Value::Array(items) => format!("[{}]", joined(items.iter().map(python_repr).collect())),
        Value::Object(fields) => {
            let pair =
                |(key, item): (&String, _)| format!("{}: {}", quoted(key), python_repr(item));
            format!("{{{}}}", joined(fields.iter().map(pair).collect()))
        }
    }
}

fn quoted(text: &str) -> String {
    let body = text
        .replace('\\', r"\\")
        .replace('\n', r"\n")
        .replace('\t', r"\t");
    if text.contains('\'') && !text.contains('"') {
        format!("\"{body}\"")
    } else {
        format!("'{}'", body.replace('\'', r"\'"))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn filled(text: &str, params: Value) -> Result<String> {
        fill(text, params.as_object().unwrap(), json_escape)
    }

    #[test]
    fn values_are_spelt_as_python_spells_them() {
        let params = json!({"a": true, "b": 2.0, "c": ["x", null], "d": "say \"hi\""});
        let text = filled("{{a}} {{b}} {{c}} {{d}}", params).unwrap();
        assert_eq!(text, r#"True 2.0 ['x', None] say \"hi\""#);
    }

    #[test]
    fn values_cannot_multiply_without_end() {
        let params = json!({"a": "{{b}}".repeat(10_000), "b": "x".repeat(10_000)});
        assert!(
            filled("{{a}}", params)
                .unwrap_err()
                .to_string()
                .contains("shorten `b`")
        );
    }

    #[test]
    fn a_leftover_is_an_error_only_when_there_are_parameters() {
        assert_eq!(filled("{{limit}}", json!({})).unwrap(), "{{limit}}");
        let error = filled("\n{{limit}}", json!({"other": 1})).unwrap_err();
        assert!(error.to_string().starts_with("line 2 uses {{limit}}"));
    }
}
