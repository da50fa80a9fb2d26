//! The schema's limits on values (ranges, lengths, patterns), checked by a JSON Schema validator
//! and retold in an author's words.

use std::sync::LazyLock;

use jsonschema::error::ValidationErrorKind as Kind;
use jsonschema::{ValidationError, Validator};
use serde_json::Value;

use super::{Step, form_at, words};
use crate::diagnostic::{Diagnostic, Diagnostics, counted};
use crate::spec::schema::TASK;
use crate::spec::tree::{Content, Node};

static VALIDATOR: LazyLock<Validator> =
    LazyLock::new(|| jsonschema::validator_for(&TASK).expect("a generated schema is valid"));

/// `reported` are the faults already found in this value, which are not told a second time.
pub fn check(value: &Value, tree: &Node, reported: &Diagnostics) -> Diagnostics {
    let mut found = Diagnostics::new();
    for error in VALIDATOR.iter_errors(value) {
        for cause in causes(&error) {
            let path: Vec<String> = cause
                .instance_path()
                .segments()
                .map(|step| step.to_string())
                .collect();
            let place = tree.place_of(&path);
            let told = reported
                .iter()
                .any(|other| is_about_shape(cause) || other.place() == Some(&place));
            if !told {
                found.push(retell(cause, &steps(tree, &path)).at(place));
            }
        }
    }
    found
}

/// Inside a union, the faults of the alternative that the value comes nearest to.
fn causes<'a>(error: &'a ValidationError<'a>) -> Vec<&'a ValidationError<'a>> {
    let (Kind::AnyOf { context } | Kind::OneOfNotValid { context }) = error.kind() else {
        return vec![error];
    };
    let alternatives = context.iter().map(|errors| {
        errors
            .iter()
            .flat_map(|inner| causes(inner))
            .collect::<Vec<_>>()
    });
    let misfit = |errors: &Vec<&ValidationError>| {
        errors
            .iter()
            .filter(|inner| is_about_shape(inner) && inner.instance_path() == error.instance_path())
            .count()
    };
    alternatives.min_by_key(misfit).unwrap_or_default()
}

fn is_about_shape(error: &ValidationError) -> bool {
    matches!(
        error.kind(),
        Kind::Type { .. }
            | Kind::Required { .. }
            | Kind::AdditionalProperties { .. }
            | Kind::Enum { .. }
            | Kind::Constant { .. }
    )
}

fn steps(tree: &Node, path: &[String]) -> Vec<Step> {
    let step = |(depth, name): (usize, &String)| match (
        tree.get(&path[..depth]).map(|node| &node.content),
        name.parse(),
    ) {
        (Some(Content::List(_)), Ok(index)) => Step::Item(index),
        _ => Step::Key(name.clone()),
    };
    path.iter().enumerate().map(step).collect()
}

fn retell(error: &ValidationError, path: &[Step]) -> Diagnostic {
    let value = error.instance();
    let items = |limit: &u64| counted(*limit as usize, "item");
    let length = value.as_array().map_or(0, Vec::len);
    let complaint = match error.kind() {
        Kind::Minimum { limit } => format!("must be {limit} or more, not {value}"),
        Kind::Maximum { limit } => format!("must be {limit} or less, not {value}"),
        Kind::ExclusiveMinimum { limit } => format!("must be more than {limit}, not {value}"),
        Kind::ExclusiveMaximum { limit } => format!("must be less than {limit}, not {value}"),
        Kind::MinItems { limit } => format!("needs at least {}, and has {length}", items(limit)),
        Kind::MaxItems { limit } => format!("takes at most {}, and has {length}", items(limit)),
        Kind::MinLength { limit: 1 } | Kind::MinProperties { limit: 1 } => "cannot be empty".into(),
        Kind::MaxLength { limit } => format!("is longer than {limit} characters"),
        Kind::UniqueItems => "has the same item twice".into(),
        _ => format!(
            "cannot be `{}`",
            words::brief(
                &value
                    .as_str()
                    .map_or_else(|| words::flow(value), str::to_owned)
            )
        ),
    };
    let fault = Diagnostic::error("bad-value", format!("{} {complaint}", words::subject(path)));
    let Some((Step::Key(key), form)) = path.last().zip(form_at(path)) else {
        return fault;
    };
    let example = form
        .example()
        .map(|example| format!("for example:\n{}", words::block(key, example)));
    let meaning = form.description().map(|text| format!("`{key}`: {text}"));
    fault
        .help(meaning.unwrap_or_default())
        .help(example.unwrap_or_default())
}
