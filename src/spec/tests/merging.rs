//! Laws of the overlay merge, on seeded random trees.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Map, Value, json};

use super::parse;
use crate::diagnostic::Diagnostics;
use crate::spec::flow;
use crate::spec::merge::merge;
use crate::spec::tree::{Content, Node};

fn plain(node: &Node) -> Value {
    match &node.content {
        Content::Null => Value::Null,
        Content::Scalar { text, .. } => json!(**text),
        Content::List(items) => items.iter().map(plain).collect(),
        Content::Map(entries) => entries
            .iter()
            .map(|(name, entry)| (name.clone(), plain(&entry.value)))
            .collect(),
    }
}

fn merged(base: &Value, overlay: &Value) -> (Node, Diagnostics) {
    let mut found = Diagnostics::new();
    let tree = merge(
        &parse("base", &flow(base)),
        &parse("overlay", &flow(overlay)),
        &mut found,
    )
    .tree;
    (tree, found)
}

/// Few names, so that two trees often share them.
fn section(nulls: bool) -> impl Strategy<Value = Value> {
    let map =
        |inner| prop::collection::btree_map("[a-c]", inner, 0..4).prop_map(|keys| json!(keys));
    let text =
        prop::sample::select(vec!["x", "NO", "007", "a, b: {c}", "保修\n"]).prop_map(Value::from);
    let leaf = if nulls {
        prop_oneof![3 => text, 1 => Just(Value::Null)].boxed()
    } else {
        text.boxed()
    };
    let value = leaf.prop_recursive(3, 24, 4, move |inner| {
        prop_oneof![1 => prop::collection::vec(inner.clone(), 0..3).prop_map(Value::from), 3 => map(inner)]
    });
    map(value.boxed())
}

/// The smallest overlay that turns one section into another.
fn difference(from: &Map<String, Value>, to: &Map<String, Value>) -> Value {
    let removed = from
        .keys()
        .filter(|key| !to.contains_key(*key))
        .map(|key| (key.clone(), Value::Null));
    let changed = to
        .iter()
        .filter(|(key, new)| from.get(*key) != Some(new))
        .map(|(key, new)| match (from.get(key), new) {
            (Some(Value::Object(old)), Value::Object(new)) => (key.clone(), difference(old, new)),
            _ => (key.clone(), new.clone()),
        });
    removed.chain(changed).collect()
}

/// Each value must come from the overlay if it says anything there, and from the base otherwise.
fn assert_sources(result: &Node, base: &Value, overlay: &Value) {
    let (old, new) = (base.as_object().unwrap(), overlay.as_object().unwrap());
    for name in old.keys().chain(new.keys()) {
        let (file, expected) = match (old.get(name), new.get(name)) {
            (_, Some(Value::Null)) => {
                assert!(result.child(name).is_none());
                continue;
            }
            (Some(old @ Value::Object(_)), Some(new @ Value::Object(_))) => {
                assert_sources(result.child(name).unwrap(), old, new);
                continue;
            }
            (_, Some(new)) => ("overlay", new),
            (old, None) => ("base", old.unwrap()),
        };
        let found = result.child(name).unwrap();
        assert_eq!(
            (found.place.path().to_str().unwrap(), &plain(found)),
            (file, expected)
        );
    }
    assert!(
        result
            .entries()
            .unwrap()
            .keys()
            .all(|name| old.contains_key(name) || new.contains_key(name))
    );
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn each_value_comes_from_the_last_file_that_writes_it(base in section(false), overlay in section(true)) {
        assert_sources(&merged(&base, &overlay).0, &base, &overlay);
    }

    #[test]
    fn some_overlay_turns_any_base_into_any_other(from in section(false), to in section(false)) {
        let (tree, found) = merged(&from, &difference(from.as_object().unwrap(), to.as_object().unwrap()));
        prop_assert_eq!(plain(&tree), to);
        prop_assert!(found.is_empty());
    }

    #[test]
    fn an_overlay_laid_twice_changes_nothing_more(base in section(false), overlay in section(false)) {
        let once = plain(&merged(&base, &overlay).0);
        prop_assert_eq!(plain(&merged(&once, &overlay).0).to_string(), once.to_string());
    }
}

#[test]
fn a_solution_is_replaced_whole_and_its_neighbours_stay() {
    let old = json!({"like": "x", "swap": {"a": "b"}});
    let new = json!({"like": "y"});
    let base = json!({"solutions": {"literal": old, "reference": old, "shortcuts": {"one": old, "two": old}}});
    let overlay = json!({"solutions": {"literal": new, "shortcuts": {"two": new}}});
    let expected = json!({"solutions": {"literal": new, "reference": old, "shortcuts": {"one": old, "two": new}}});
    assert_eq!(plain(&merged(&base, &overlay).0), expected);
}
