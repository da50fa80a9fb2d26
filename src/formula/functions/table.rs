//! Each function, with its type, its value and its Python side by side.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::{Function, Takes, workdays};
use crate::formula::check::Typed;
use crate::formula::tree::Node;
use crate::formula::value::{
    MAX_LENGTH, MAX_NUMBER, MAX_VALUE_BYTES, add_days, as_text, date, days_between, exact_sum,
    float, is_space, items, number, order, pick, rounded, size, text,
};
use crate::formula::{Type, time};

macro_rules! function {
    ($name:literal, $usage:literal, [$($takes:ident),*], $gives:expr, $python:literal, $run:expr) => {
        Function {
            name: $name,
            usage: $usage,
            takes: &[$(Takes::$takes),*],
            gives: $gives,
            run: $run,
            python: $python,
        }
    };
}

pub static ITEM_AT: Function = function!("", "list[0]", [], first, "item_at($*)", |v| {
    let (list, index) = (items(&v[0]), float(&v[1]) as i64);
    let index = if index < 0 {
        index + list.len() as i64
    } else {
        index
    };
    let item = usize::try_from(index)
        .ok()
        .and_then(|index| list.get(index));
    item.cloned().unwrap_or_default()
});

pub static ENTRY_OR_BLANK: Function = function!("", "table[key]", [], first, "@0.get($1)", |v| {
    v[0].get(text(&v[1])).cloned().unwrap_or_default()
});

pub static FIELD_OR_BLANK: Function = function!("", "row.column", [], first, "field_of($*)", |v| {
    v[0].get(text(&v[1])).cloned().unwrap_or_default()
});

pub static TOTAL_AT: Function =
    function!("total", "totals[key]", [], first, "@0.get($1, 0)", |v| {
        v[0].get(text(&v[1])).cloned().unwrap_or(0.into())
    });

// The evaluator asks for these two by name, and never runs them.
pub static ROW_AT: Function =
    function!("", "lookup[key]", [], first, "@0.get($1)", |_| Value::Null);
pub static ROWS_WHERE: Function = function!(
    "rows_where",
    "rows_where(table, 'column', value)",
    [],
    first,
    "rows_where($*)",
    |_| Value::Null
);

// The evaluator runs these itself. Each takes the option's name, the options, and a formula over it.
pub static ANY_FITS: Function = function!(
    "choose",
    "any",
    [],
    first,
    "(options := [\n    $0 for $0 in @1\n    if @2\n])",
    |_| Value::Null
);
pub static FITTING: Function =
    function!("choose", "fitting", [], first, "options", |_| Value::Null);
pub static FIRST_OPTION: Function = function!("choose", "first", [], first, "list($1)[0]", |_| {
    Value::Null
});
pub static LOWEST_OPTION: Function = function!(
    "choose",
    "lowest",
    [],
    first,
    "min($1, key=lambda $0: $2)",
    |_| Value::Null
);
pub static HIGHEST_OPTION: Function = function!(
    "choose",
    "highest",
    [],
    first,
    "max($1, key=lambda $0: $2)",
    |_| Value::Null
);

#[rustfmt::skip]
pub static FUNCTIONS: &[Function] = &[
    function!("min", "min(a, b)", [Ordered, MoreOrdered], shared, "min($*)", smallest),
    function!("min", "min(numbers)", [Numbers], summand, "min($0, default=0)", |v| smallest(items(&v[0]))),
    function!("max", "max(a, b)", [Ordered, MoreOrdered], shared, "max($*)", largest),
    function!("max", "max(numbers)", [Numbers], summand, "max($0, default=0)", |v| largest(items(&v[0]))),
    function!("abs", "abs(x)", [Amount], first, "abs($0)", |v| number(float(&v[0]).abs())),
    function!("round", "round(x)", [Number], integer, "round($0)", |v| number(float(&v[0]).round_ties_even())),
    function!("round", "round(x, 2)", [Number, Decimals], first, "round($*)",
        |v| number(rounded(float(&v[0]), float(&v[1]) as usize))),
    function!("floor", "floor(x)", [Number], integer, "math.floor($0)", |v| number(float(&v[0]).floor())),
    function!("ceil", "ceil(x)", [Number], integer, "math.ceil($0)", |v| number(float(&v[0]).ceil())),
    function!("sqrt", "sqrt(x)", [Number], |_| Some(Type::Number), "math.sqrt(max($0, 0))",
        |v| number(float(&v[0]).max(0.0).sqrt())),

    function!("days_between", "days_between(start, end)", [Date, Date], integer, "days_between($*)",
        |v| days_between(date(&v[0]), date(&v[1])).into()),
    function!("workdays_between", "workdays_between(start, end)", [Date, Date], integer, "workdays_between($*)",
        |v| workdays::between(&v[0], &v[1], &[]).into()),
    function!("workdays_between", "workdays_between(start, end, holidays)", [Date, Date, Dates], integer, "open_days_between($*)",
        |v| workdays::between(&v[0], &v[1], items(&v[2])).into()),
    function!("add_workdays", "add_workdays(date, days)", [Date, Integer], first, "add_workdays($*, [])",
        |v| workdays::add(&v[0], float(&v[1]) as i64, &[])),
    function!("add_workdays", "add_workdays(date, days, holidays)", [Date, Integer, Dates], first, "add_workdays($*)",
        |v| workdays::add(&v[0], float(&v[1]) as i64, items(&v[2]))),
    function!("add_days", "add_days(date, days)", [Date, Integer], first, "add_days($*)",
        |v| add_days(date(&v[0]), float(&v[1]) as i64)),
    function!("weekday", "weekday(date)", [Date], integer, "datetime.date.fromisoformat($0).isoweekday()",
        |v| date(&v[0]).weekday().to_monday_one_offset().into()),
    function!("week_of", "week_of(date)", [Date], first, "week_of($0)",
        |v| add_days(date(&v[0]), -i64::from(date(&v[0]).weekday().to_monday_zero_offset()))),
    function!("year", "year(date)", [Date], integer, "int(@0[:4])", |v| date(&v[0]).year().into()),
    function!("month", "month(date)", [Date], integer, "int(@0[5:7])", |v| date(&v[0]).month().into()),
    function!("day", "day(date)", [Date], integer, "int(@0[8:])", |v| date(&v[0]).day().into()),

    function!("date_of", "date_of(date_time)", [Date], first, "@0", |v| v[0].clone()),
    function!("time_of_day", "time_of_day(date_time)", [Clocked], |_| Some(Type::Time), "time_of_day($0)",
        |v| time::time(time::seconds(&v[0])).into()),
    function!("hour", "hour(time)", [Moment], integer, "int(@0.split()[-1][:2])", |v| (time::seconds(&v[0]) / 3600 % 24).into()),
    function!("minute", "minute(time)", [Moment], integer, "int(@0.split()[-1][3:5])", |v| (time::seconds(&v[0]) / 60 % 60).into()),
    function!("minutes_between", "minutes_between(start, end)", [Moment, Moment], between, "minutes_between($*)",
        |v| time::minutes_between(&v[0], &v[1])),
    function!("hours_between", "hours_between(start, end)", [Moment, Moment], between, "(minutes_between($*) / 60)",
        |v| number(float(&time::minutes_between(&v[0], &v[1])) / 60.0)),
    function!("add_minutes", "add_minutes(time, minutes)", [Moment, Minutes], first, "add_minutes($*)",
        |v| time::add_minutes(&v[0], float(&v[1]))),
    function!("duration", "duration('1h 30m')", [SpeltDuration], lasting, "minutes_in($0)",
        |v| number(time::read_duration(text(&v[0])).unwrap_or_default())),
    function!("minutes", "minutes(45)", [Number], lasting, "@0", |v| v[0].clone()),
    function!("hours", "hours(2)", [Number], lasting, "(@0 * 60)", |v| number(float(&v[0]) * 60.0)),
    function!("in_minutes", "in_minutes(duration)", [Minutes], |_| Some(Type::Number), "@0", |v| v[0].clone()),
    function!("in_hours", "in_hours(duration)", [Minutes], |_| Some(Type::Number), "(@0 / 60)", |v| number(float(&v[0]) / 60.0)),

    function!("text", "text(x)", [Printable], textual, "as_text($0)", |v| as_text(&v[0]).into()),
    function!("lower", "lower(text)", [Text], textual, "@0.lower()", |v| text(&v[0]).to_lowercase().into()),
    function!("upper", "upper(text)", [Text], textual, "@0.upper()", |v| text(&v[0]).to_uppercase().into()),
    function!("trim", "trim(text)", [Text], textual, "@0.strip()", |v| text(&v[0]).trim_matches(is_space).into()),
    function!("starts_with", "starts_with(text, start)", [Text, Text], boolean, "@0.startswith($1)",
        |v| text(&v[0]).starts_with(text(&v[1])).into()),
    function!("ends_with", "ends_with(text, end)", [Text, Text], boolean, "@0.endswith($1)",
        |v| text(&v[0]).ends_with(text(&v[1])).into()),
    function!("mentions", "mentions(text, ['word', 'other word'])", [Text, Texts], boolean, "mentions($*)", |v| {
        let lowered = text(&v[0]).to_lowercase();
        items(&v[1]).iter().any(|word| lowered.contains(&text(word).to_lowercase())).into()
    }),
    function!("replace", "replace(text, old, new)", [Text, Text, Text], textual, "@0.replace($1, $2)",
        |v| text(&v[0]).replacen(text(&v[1]), text(&v[2]), enough_to_overflow(&v[2])).into()),
    function!("words", "words(text)", [Text], |_| Some(Type::Text.list()), "@0.split()",
        |v| text(&v[0]).split(is_space).filter(|word| !word.is_empty()).collect()),
    function!("split", "split(text, ';')", [Text, Text], |_| Some(Type::Text.list()), "split_at($*)", |v| {
        let parts: Vec<&str> = match text(&v[1]) {
            "" => vec![text(&v[0])],
            separator => text(&v[0]).split(separator).collect(),
        };
        parts.iter().map(|part| part.trim_matches(is_space)).filter(|part| !part.is_empty()).collect()
    }),
    function!("numbers_in", "numbers_in(text)", [Text], |_| Some(Type::Number.list()), "numbers_in($0)", |v| numbers_in(text(&v[0]))),
    function!("join", "join(texts, ', ')", [Texts, Text], textual, "@1.join($0)", |v| {
        let parts: Vec<&str> = items(&v[0]).iter().take(enough_to_overflow(&v[1])).map(text).collect();
        parts.join(text(&v[1])).into()
    }),

    function!("length", "length(x)", [Sized], integer, "len($0)",
        |v| v[0].as_str().map_or(items(&v[0]).len(), |text| text.chars().count()).into()),
    function!("sum", "sum(numbers)", [Numbers], summand, "add_up($0)",
        |v| number(exact_sum(items(&v[0]).iter().map(float)))),
    function!("count", "count(list, item)", [PlainList, Printable],
        |a| a[0].ty.item()?.unify(&a[1].ty).map(|_| Type::Integer), "@0.count($1)",
        |v| items(&v[0]).iter().filter(|item| **item == v[1]).count().into()),
    function!("unique", "unique(list)", [PlainList], first, "list(dict.fromkeys($0))", |v| distinct(&v[0], |_| true)),
    function!("sorted", "sorted(list)", [PlainList], first, "sorted($0)", |v| {
        let mut sorted = items(&v[0]).to_vec();
        sorted.sort_by(order);
        sorted.into()
    }),
    function!("common", "common(list, other)", [PlainList, PlainList], first_of_a_kind, "in_both($*)", |v| {
        let other = set(&v[1]);
        distinct(&v[0], |item| other.contains(item))
    }),
    function!("without", "without(list, other)", [PlainList, PlainList], first_of_a_kind, "without($*)", |v| {
        let other = set(&v[1]);
        distinct(&v[0], |item| !other.contains(item))
    }),
    function!("same_items", "same_items(list, other)", [PlainList, PlainList],
        |a| shared(a).map(|_| Type::Boolean), "same_items($*)", |v| (set(&v[0]) == set(&v[1])).into()),
    function!("values_at", "values_at(table, keys)", [Table, Texts], |a| Some(a[0].ty.entry()?.list()), "values_at($*)",
        |v| values_at(&v[0], items(&v[1]))),
    function!("pluck", "pluck(rows, 'field')", [List, Text], plucked, "pluck($*)",
        |v| items(&v[0]).iter().map(|row| row[text(&v[1])].clone()).collect()),

    function!("is_blank", "is_blank(x)", [Any], boolean, "($0 is None)", |v| v[0].is_null().into()),
    function!("if_blank", "if_blank(x, instead)", [Any, Any], |a| a[0].ty.filled().unify(&a[1].ty), "if_blank($*)",
        |v| v[usize::from(v[0].is_null())].clone()),

    function!("chance", "chance(0.7)", [Number], boolean, "", |v| (float(&v[1]) < float(&v[0])).into()),
    function!("pick", "pick(['this', 'that'])", [List], picked, "",
        |v| pick(items(&v[0]), float(&v[1])).cloned().unwrap_or_default()),
];

fn first(arguments: &[Typed]) -> Option<Type> {
    Some(arguments.first()?.ty.clone())
}

fn shared(arguments: &[Typed]) -> Option<Type> {
    Type::common(arguments.iter().map(|argument| argument.ty.clone()))
}

fn first_of_a_kind(arguments: &[Typed]) -> Option<Type> {
    shared(arguments).and(first(arguments))
}

fn summand(arguments: &[Typed]) -> Option<Type> {
    arguments[0].ty.item()?.unify(&Type::Integer)
}

fn integer(_: &[Typed]) -> Option<Type> {
    Some(Type::Integer)
}

fn between(arguments: &[Typed]) -> Option<Type> {
    shared(arguments).map(|_| Type::Number)
}

fn lasting(_: &[Typed]) -> Option<Type> {
    Some(Type::Duration)
}

fn boolean(_: &[Typed]) -> Option<Type> {
    Some(Type::Boolean)
}

fn textual(_: &[Typed]) -> Option<Type> {
    Some(Type::Text)
}

fn plucked(arguments: &[Typed]) -> Option<Type> {
    match (arguments[0].ty.item()?, &arguments[1].node) {
        (Type::Record(fields), Node::Literal(key)) => Some(fields.get(text(key))?.clone().list()),
        (Type::Nothing, _) => first(arguments),
        _ => None,
    }
}

/// Only a list that is written out is known not to be empty.
fn picked(arguments: &[Typed]) -> Option<Type> {
    let item = arguments[0].ty.item()?.clone();
    Some(match &arguments[0].node {
        Node::List(items) if !items.is_empty() => item,
        _ => item.optional(),
    })
}

fn numbers_in(text: &str) -> Value {
    static FIGURE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"[0-9]{1,3}(?:,[0-9]{3})+(?:\.[0-9]+)?|[0-9]+(?:\.[0-9]+)?")
            .expect("the pattern is valid")
    });
    let figures = FIGURE
        .find_iter(text)
        .filter_map(|it| it.as_str().replace(',', "").parse().ok());
    figures.filter(|it| *it <= MAX_NUMBER).map(number).collect()
}

fn smallest(values: &[Value]) -> Value {
    values
        .iter()
        .min_by(|a, b| order(a, b))
        .cloned()
        .unwrap_or(0.into())
}

fn largest(values: &[Value]) -> Value {
    values
        .iter()
        .max_by(|a, b| order(a, b))
        .cloned()
        .unwrap_or(0.into())
}

fn set(list: &Value) -> HashSet<&Value> {
    items(list).iter().collect()
}

fn distinct(list: &Value, keep: impl Fn(&Value) -> bool) -> Value {
    let mut seen = HashSet::new();
    items(list)
        .iter()
        .filter(|item| keep(item) && seen.insert(*item))
        .cloned()
        .collect()
}

/// Stops once the list is too large, since every key may name the same large entry.
fn values_at(table: &Value, keys: &[Value]) -> Value {
    let mut bytes = 0;
    let entries = keys.iter().filter_map(|key| table.get(text(key)));
    let enough = entries.take_while(|entry| {
        let fitted = bytes <= MAX_VALUE_BYTES;
        bytes += size(entry);
        fitted
    });
    enough.cloned().collect()
}

/// So many copies of `part` are already too long, so no more need be built to find that out.
fn enough_to_overflow(part: &Value) -> usize {
    MAX_LENGTH
        .checked_div(text(part).len())
        .map_or(usize::MAX, |copies| copies + 2)
}
