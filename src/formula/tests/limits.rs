//! Short sources that stand for more than fits in memory or on the stack.

use serde_json::json;

use super::{example, value_of};
use crate::formula::{Formula, Scope, Type, render};

#[test]
fn formulas_over_the_limits_are_refused_without_a_crash() {
    let deep = format!("{}1{}", "(".repeat(1000), ")".repeat(1000));
    for source in [deep, "1+".repeat(1900) + "1", "1+".repeat(100_000) + "1"] {
        assert_eq!(value_of(&source, 0).unwrap_err().code, "formula-too-long");
    }
    for source in [
        "-".repeat(3900) + "1",
        "not ".repeat(900) + "true",
        "1 if true else ".repeat(250) + "1",
    ] {
        assert!(value_of(&source, 0).is_err());
    }
    let swollen = (0..12).fold("note".to_owned(), |inner, _| {
        format!("replace({inner}, '', note)")
    });
    for source in ["1e15 * 10 / 100", "1 / 1e-320", &swollen] {
        assert_eq!(value_of(source, 0).unwrap_err().code, "value-too-large");
    }
}

/// Applies `step` to its own result, as a chain of named formulas does, until it is refused.
fn steps_until_refused(step: &str) -> usize {
    let mut value = json!("x".repeat(50_000));
    let mut scope = Scope::default();
    scope.add("x", Type::Text);
    for count in 0..200 {
        let next = Formula::parse(step, &scope)
            .and_then(|formula| Ok((formula.eval(&|_| Some(value.clone()))?, formula)));
        match next {
            Ok((next, formula)) => {
                value = next;
                scope.add("x", formula.ty().clone());
            }
            Err(problem) => {
                assert_eq!(problem.code, "value-too-large", "{step}");
                return count;
            }
        }
    }
    panic!("{step} was never refused");
}

#[test]
fn a_formula_cannot_double_or_nest_a_value_without_end() {
    assert_eq!(steps_until_refused("[x, x]"), 8);
    assert_eq!(steps_until_refused("{'a': x, 'b': x}"), 8);
    assert_eq!(steps_until_refused("[x]"), 100);
}

#[test]
fn a_formula_cannot_copy_an_entry_or_a_type_without_end() {
    let mut scope = Scope::default();
    scope.add("x", Type::Text);
    scope.add("keys", Type::Text.list());
    scope.add("wide", Type::Choice(vec![String::new(); 60_000]));
    let lookup = |name: &str| match name {
        "x" => Some(json!("x".repeat(1 << 20))),
        _ => Some(json!(vec!["a"; 50_000])),
    };
    let copies = Formula::parse("values_at({'a': x}, keys)", &scope).unwrap();
    assert_eq!(copies.eval(&lookup).unwrap_err().code, "value-too-large");
    let doubled = Formula::parse("{'a': wide, 'b': wide}", &scope);
    assert_eq!(doubled.unwrap_err().code, "value-too-large");
}

#[test]
fn a_formulas_constants_are_not_worked_out_before_they_are_checked() {
    let huge = "(['x'] * 99999999 + ['x'] * 99999999) ~ ''";
    for source in [format!("note[{huge}:]"), format!("{{{huge}: 1}}")] {
        assert_eq!(value_of(&source, 0).unwrap_err().code, "formula-syntax");
    }
}

#[test]
fn a_template_cannot_build_a_value_over_the_limits() {
    let again = |step: &str| {
        format!(
            "{{% set ns = namespace(x='x' * 99999) %}}\
             {{% for _ in range(999) %}}{{% set ns.x = {step} %}}{{% endfor %}}{{{{ ns.x ~ '' }}}}"
        )
    };
    for source in [
        "{{ ('x' * 17000000) | length }}".to_owned(),
        "{{ (['x' * 99999] * 99999999) ~ '' }}".to_owned(),
        "{{ (['x' * 99999] * 99999999) | python }}".to_owned(),
        format!(
            "{{% if false %}}{{{{ (['{}'] * 99999999) ~ '' }}}}{{% endif %}}",
            "x".repeat(999)
        ),
        again("ns.x ~ ns.x"),
        again("[ns.x, ns.x]"),
        again("dict(a=ns.x, b=ns.x)"),
        again("[ns.x]"),
    ] {
        let problem = render(&source, &example()).unwrap_err();
        assert_eq!(problem.code, "value-too-large", "{source}: {problem:?}");
        assert!(!problem.span.is_empty(), "{source}");
    }
}

#[test]
fn a_namespace_cannot_come_to_hold_itself() {
    for value in ["ns", "[ns]", "{'a': ns}", "loop"] {
        let source = format!(
            "{{% set ns = namespace() %}}{{% for _ in [1] %}}{{% set ns.x = {value} %}}{{% endfor %}}{{{{ ns }}}}"
        );
        let problem = render(&source, &example()).unwrap_err();
        assert!(problem.message.contains("inside another value"), "{value}");
    }
}

#[test]
fn a_table_merged_again_and_again_stays_flat() {
    let source = "{% set ns = namespace(x={'a': 1}) %}\
        {% for n in range(3000) %}{% set ns.x = ns.x | chain({'b': n}) %}{% endfor %}\
        {{ ns.x | tojson(indent=1) }}";
    let merged = render(source, &example()).unwrap();
    assert_eq!(merged, "{\n \"a\": 1,\n \"b\": 2999\n}");
}

#[test]
fn measuring_leaves_loops_macros_and_namespaces_working() {
    let source = "{% macro twice(x) %}{{ x * 2 }}{% endmacro %}\
        {% set ns = namespace(seen=[]) %}\
        {% for n in range(5000) %}{% set ns.seen = (ns.seen + [n])[-2:] %}{% endfor %}\
        {% for n in [ns.seen, 3] recursive %}{{ loop(n) if n is sequence else twice(n) }} {% endfor %}";
    assert_eq!(render(source, &example()).unwrap(), "9996 9998  6 ");
}
