//! Random formulas give the same value in Rust as their lowered form does in Python.

use std::process::{Command, Stdio};

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::formula::functions::FUNCTIONS;
use crate::formula::value::normalised;
use crate::formula::{Formula, Python, Scope, Type, python_literal};

const FORMULAS: usize = 3000;
const ROWS: usize = 40;
const DEPTH: usize = 4;

/// A grammar. `#N` is any number, `#I` a whole one, `#B` a yes/no value, `#T` a text, `#D` a date,
/// `#C` a time of day, `#W` a date-time, `#U` a duration, `#L` a list of texts and `#M` a list of numbers. The first list of each ends a branch.
#[rustfmt::skip]
const FORMS: [(char, &[&str], &[&str]); 10] = [
    ('N', &["x", "y", "i", "0.1", "2.5", "0", "1e-7", "if_blank(gap, 0.5)", "(gap if gap is not none else 1)"], &[
        "#I", "#N + #N", "#N - #N", "(#N - #N)", "#N * #N", "#N / #N", "#N // #N", "#N % #N", "(-(#N))", "abs(#N)",
        "(#N + #N) * #N", "#N / (#N * #N)", "min(#N, #N)", "max(#N, #N, #N)", "min(#M)", "max(#M)", "sum(#M)", "sqrt(#N)",
        "round(#N, 2)", "((#N) | round(0))", "(#N if #B else #N)", "if_blank((#M)[#I], #N)", "if_blank(prices[#T], #N)",
        "{'a': #N, 'b': #N}['a' if #B else 'b']", "in_minutes(#U)", "in_hours(#U)", "(#U / #U)", "minutes_between(#C, #C)",
        "hours_between(#W, #W)",
    ]),
    ('I', &["i", "j", "3", "0", "(-2)"], &[
        "#I + #I", "#I - #I", "#I * #I", "#I // #I", "#I % #I", "round(#N)", "floor(#N)", "ceil(#N)", "length(#T)", "length(#L)",
        "count(#L, #T)", "days_between(#D, #D)", "workdays_between(#D, #D)", "weekday(#D)", "year(#D)", "month(#D)", "day(#D)",
        "workdays_between(#D, #D, [#D, d, add_days(d, 1)])", "hour(#C)", "minute(#W)", "weekday(#W)",
    ]),
    ('B', &["flag", "true", "false", "(gap is none)", "is_blank(gap) == flag", "gap == 2"], &[
        "#B and #B", "#B or #B", "(#B or #B) and #B", "not (#B)", "(#B) == (#B)", "#N < #N", "#N == #N", "#N != #I", "#N <= #N < #N",
        "#T >= s ~ #T or s == #T", "#D > #D", "s in #T", "t not in #L", "#N in #M", "#T in prices", "#M == #M", "starts_with(#T, #T)",
        "ends_with(#T, #T)", "mentions(#T, #L)", "same_items(#L, #L)", "same_items(#M, #M)", "(#B if #B else #B)",
        "#C >= #C", "#W < #W", "#U <= #U", "clock > '8 pm'", "#C in ['8:00', '20:00']",
    ]),
    ('T', &["s", "t", "''", "'a'", "' '", r#"'"\'\\\n\u2028$0@1'"#], &[
        "(#T ~ #T)", "(#T ~ (#N))", "text(#N)", "text(#B)", "text(gap)", "lower(#T)", "upper(#T)", "trim(#T)", "replace(#T, #T, #T)",
        "join(#L, #T)", "(#T)[1:]", "(#T)[-3:-1]", "(#T)[2:1]", "if_blank((#L)[-1], #T)", "(#T if #B else #T)", "min(s, #T)",
    ]),
    ('D', &["d", "'2024-02-29'", "'0001-01-01'", "'9999-12-31'"], &["add_days(#D, #I)", "max(#D, #D)", "(#D if #B else #D)", "week_of(#D)",
        "add_workdays(#D, #I)", "add_workdays(#D, #I, [#D, d, add_days(d, 2), add_days(d, -1)])", "date_of(#W)"]),
    ('C', &["clock", "time_of_day('12 am')", "time_of_day('12:05:09.5 PM')", "time_of_day(stamp)"], &["time_of_day(#W)", "(#C + #U)", "(#C - #U)", "max(#C, #C)"]),
    ('W', &["at", "(stamp + '0 min')"], &["(#D + #C)", "(#W + #U)", "add_minutes(#W, #N)", "min(#W, #W)"]),
    ('U', &["wait", "duration('-1:30:15')", "duration('1.5 days 2h 30 s')"], &["minutes(#N)", "hours(#N)", "(#C - #C)", "(#W - #W)", "(#U + #U)", "(#U * (#N))", "abs(#U)"]),
    ('L', &["tags", "words(s)", "['a', t]"], &[
        "[#T, #T]", "(#L + #L)", "unique(#L)", "sorted(#L)", "common(#L, #L)", "without(#L, #L)", "words(#T)", "split(#T, #T)", "(#L)[:2]",
    ]),
    ('M', &["sizes", "[1e14, x, 0.1, -1e14]"], &[
        "[#N, #N, #N]", "(#M + #M)", "unique(#M)", "sorted(#M)", "without(#M, #M)", "values_at(prices, #L)", "pluck([{'n': #N}], 'n')",
        "numbers_in(#T ~ ' 1,200.5,3 1234,567 ' ~ (#N))",
    ]),
];

pub fn sample<T>(runner: &mut TestRunner, strategy: impl Strategy<Value = T>) -> T {
    strategy.new_tree(runner).unwrap().current()
}

fn write(kind: char, depth: usize, runner: &mut TestRunner) -> String {
    let (_, leaves, branches) = FORMS.iter().find(|(letter, ..)| *letter == kind).unwrap();
    let forms = if depth == 0 { leaves } else { branches };
    let mut pieces = forms[sample(runner, 0..forms.len())].split('#');
    let mut source = pieces.next().unwrap().to_owned();
    for piece in pieces {
        let deeper = sample(runner, 0..depth);
        source += &(write(piece.chars().next().unwrap(), deeper, runner) + &piece[1..]);
    }
    source
}

fn row(runner: &mut TestRunner) -> Value {
    let number = || {
        prop_oneof![
            -1e4..1e4,
            (-40..40).prop_map(|eighths| f64::from(eighths) / 8.0)
        ]
    };
    let text = || "[aAbßİΣé中😀 \t\u{1c}\u{a0}\"'\\\\]{0,4}";
    json!({
        "x": sample(runner, number()), "y": sample(runner, number()),
        "i": sample(runner, -9..9), "j": sample(runner, -4_000_000..4_000_000),
        "s": sample(runner, text()), "t": sample(runner, text()),
        "flag": sample(runner, any::<bool>()), "gap": sample(runner, proptest::option::of(number())),
        "d": sample(runner, "20[0-9]{2}-0[1-9]-[12][0-8]"),
        "clock": sample(runner, "[01][0-9]:[0-5][0-9](:[1-5][0-9])?"), "wait": sample(runner, number()),
        "at": sample(runner, "20[0-9]{2}-0[1-9]-[12][0-8] 2[0-3]:[0-5][0-9](:[1-5][0-9])?"),
        "stamp": sample(runner, "2024-02-2[89][T ][01][0-9]:[0-5][0-9]:[0-5][0-9](Z|\\+01:00|\\.25)?"),
        "tags": sample(runner, proptest::collection::vec("[ab]?", 0..4)),
        "sizes": sample(runner, proptest::collection::vec(number(), 0..9)),
        "prices": {"a": sample(runner, number()), "": 7},
    })
}

fn scope() -> Scope {
    let mut scope = Scope::default();
    for (names, ty) in [
        ("x y", Type::Number),
        ("i j", Type::Integer),
        ("s t", Type::Text),
        ("flag", Type::Boolean),
        ("gap", Type::Number.optional()),
        ("d", Type::Date),
        ("clock", Type::Time),
        ("at", Type::DateTime),
        ("wait", Type::Duration),
        ("stamp", Type::of(&json!("2024-02-28T10:00:00Z"))),
        ("tags", Type::Text.list()),
        ("sizes", Type::Number.list()),
        ("prices", Type::Map(Type::Number.into())),
    ] {
        names
            .split(' ')
            .for_each(|name| scope.add(name, ty.clone()));
    }
    scope
}

pub fn in_python(job: &Value) -> Vec<Value> {
    let mut python = Command::new(std::env::var_os("FDEFORGE_PYTHON").unwrap_or("python3".into()))
        .args([
            "-X",
            "utf8",
            "-W",
            "ignore",
            concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/tests/fixtures/formula/evaluate.py"
            ),
        ])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    serde_json::to_writer(std::io::BufWriter::new(python.stdin.take().unwrap()), job).unwrap();
    serde_json::from_slice(&python.wait_with_output().unwrap().stdout).unwrap()
}

#[test]
fn rust_and_python_agree_on_random_formulas() {
    let (mut runner, scope) = (TestRunner::deterministic(), scope());
    let rows: Vec<Value> = (0..ROWS).map(|_| row(&mut runner)).collect();
    let (mut cases, mut expected) = (Vec::new(), Vec::new());
    for index in 0..FORMULAS {
        let source = write(FORMS[index % FORMS.len()].0, 1 + index % DEPTH, &mut runner);
        let formula =
            Formula::parse(&source, &scope).unwrap_or_else(|problem| panic!("{source}: {problem}"));
        let at = sample(&mut runner, 0..ROWS);
        let value = match formula.eval(&|name| rows[at].get(name).cloned()) {
            Err(problem) if problem.code == "value-too-large" => continue,
            other => other.unwrap(),
        };
        assert!(
            formula.ty().admits(&value),
            "{source} gave {value}, not {}",
            formula.ty()
        );
        let mut python = Python::default();
        // Half of the names are written in as literals, as the compiler may do with facts.
        let spell = |name: &str| {
            if index % 2 == 0 {
                format!("row['{name}']")
            } else {
                python_literal(&rows[at][name])
            }
        };
        let code = match index % 3 {
            0 => python.lower_in_lines(&formula, &spell),
            _ => python.lower(&formula, &spell),
        };
        let preamble = format!("{}\n{}", python.imports().join("\n"), python.helpers());
        cases.push(json!({"row": at, "code": code, "preamble": preamble}));
        expected.push((source, value, formula.ty() == &Type::Integer));
    }
    let results = in_python(&json!({"rows": rows, "cases": cases}));
    assert_eq!(results.len(), expected.len());
    assert!(results.len() > FORMULAS * 9 / 10);
    for ((result, (source, value, whole)), case) in results.into_iter().zip(&expected).zip(&cases) {
        assert!(
            !whole || result.is_i64(),
            "{source} gave {result}, which is no Python int"
        );
        assert_eq!(&normalised(result), value, "{source}\n{case}");
    }
    for function in FUNCTIONS.iter().filter(|function| !function.is_random()) {
        let call = format!("{}(", function.name);
        assert!(
            expected.iter().any(|(source, ..)| source.contains(&call)),
            "{call} was never tried"
        );
    }
}
