//! Keeps every value that a template builds within the limits on size and nesting.
//!
//! The engine's fuel pays for text and for the top level of a list. It misses `[x] * n`, which is
//! lazy, and `[x, x]`, which shares. Either can stand for far more data than fits in memory, so each
//! value is measured as soon as it is made, before anything can write it out.

use std::mem::replace;

use minijinja::machinery::{Instruction, Instructions, Span};
use minijinja::value::{Kwargs, ValueKind};
use minijinja::{Environment, Error, ErrorKind, State, Value, filters};

use crate::formula::value::{ITEM_BYTES, MAX_NESTING, MAX_VALUE_BYTES};

/// Two tests and a filter that no template can spell.
const MADE: &str = "<made>";
const STORED: &str = "<stored>";
const WRITTEN_OUT: &str = "<written_out>";
const MAX_JSON_INDENT: usize = 8;
const UNCACHED: u8 = u8::MAX;
/// What one step of the engine's fuel pays for.
const BYTES_PER_STEP: usize = 64;
/// Two jumps, the test, and the branch on its result.
const STEPS_PER_DETOUR: u64 = 4;

/// The fuel that one rendering has spent on measuring.
#[derive(Default)]
struct Overhead(u64);

pub fn install(environment: &mut Environment) {
    environment.add_test(MADE, |state: &mut State, value: &Value| {
        state.get_or_insert_extension_with(Overhead::default).0 += STEPS_PER_DETOUR;
        charge(state, value).map(|()| is_lazy(value))
    });
    environment.add_test(STORED, |value: &Value| unchanging(value).map(|()| true));
    environment.add_filter(WRITTEN_OUT, written_out);
    environment.add_filter("tojson", to_json);
}

/// Replaces each instruction that makes or stores a value by a jump to a checked copy of it, so that
/// no other instruction moves.
pub fn add_checks(code: &mut Instructions) {
    use Instruction::*;
    let test = |name| PerformTest(name, Some(1), UNCACHED);
    let end = code.add(Jump(0));
    let (mut next, mut span) = (end + 1, Span::default());
    for at in 0..end {
        // A list has no place of its own, and takes that of its last item.
        span = code.get_span(at).unwrap_or(span);
        let Some(slot) = code.get_mut(at) else { break };
        let mut detour = match slot {
            BuildList(_) | BuildTuple(_) | BuildMap(_) | Add | Mul | StringConcat | Slice
            | ApplyFilter(..) | CallFunction(..) | CallMethod(..) | CallObject(_) => vec![
                replace(slot, Jump(next)),
                DupTop,
                test(MADE),
                JumpIfFalse(next + 5),
                ApplyFilter(WRITTEN_OUT, Some(1), UNCACHED),
            ],
            SetAttr(_) => {
                let store = replace(slot, Jump(next));
                vec![Swap, DupTop, test(STORED), DiscardTop, Swap, store]
            }
            _ => continue,
        };
        detour.push(Jump(at + 1));
        for instruction in detour {
            next = code.add_with_span(instruction, span) + 1;
        }
    }
    if let Some(slot) = code.get_mut(end) {
        *slot = Jump(next);
    }
}

/// The fuel used before the call in progress, less what measuring took.
pub fn own_steps(state: &State) -> u64 {
    let used = state.fuel_levels().map_or(0, |(used, _)| used);
    let overhead = state.get_extension().map_or(0, |Overhead(steps)| *steps);
    // The call was itself reached by a jump.
    used.saturating_sub(overhead + 1)
}

/// Measures a value and pays for that in fuel.
pub fn charge(state: &mut State, value: &Value) -> Result<(), Error> {
    let mut bytes = 0;
    measure(value, &mut bytes)?;
    let steps = (bytes / BYTES_PER_STEP) as u64;
    state.get_or_insert_extension_with(Overhead::default).0 += steps;
    state.consume_fuel(steps)
}

/// Adds a value's size to `bytes`, and stops as soon as that is over the limit.
pub fn measure(value: &Value, bytes: &mut usize) -> Result<(), Error> {
    walk(value, 0, bytes)
}

fn walk(value: &Value, depth: usize, bytes: &mut usize) -> Result<(), Error> {
    *bytes += value.as_str().map_or(0, str::len);
    if *bytes > MAX_VALUE_BYTES || depth > MAX_NESTING {
        return Err(Error::from(ErrorKind::InvalidOperation).with_source(TooLarge));
    }
    let Some(object) = value.as_object() else {
        return Ok(());
    };
    let mut inner = |part: Value| {
        *bytes += ITEM_BYTES;
        unchanging(&part).and_then(|()| walk(&part, depth + 1, bytes))
    };
    if value.kind() == ValueKind::Map {
        let pairs = object.try_iter_pairs().into_iter().flatten();
        pairs.flat_map(<[Value; 2]>::from).try_for_each(&mut inner)
    } else {
        object.try_iter().into_iter().flatten().try_for_each(inner)
    }
}

/// A view of other values. A long chain of views would overflow the stack.
fn is_lazy(value: &Value) -> bool {
    value.kind() == ValueKind::Iterable || is_of_type(value, "::MergeDict")
}

fn written_out(value: &Value) -> Result<Value, Error> {
    match value.as_object().and_then(|table| table.try_iter_pairs()) {
        Some(pairs) if value.kind() == ValueKind::Map => Ok(Value::from_pairs(pairs)),
        _ => Ok(Vec::from_iter(value.try_iter()?).into()),
    }
}

/// The engine's own filter builds its text before it pays for it.
fn to_json(value: &Value, indent: Option<Value>, named: Kwargs) -> Result<Value, Error> {
    let width = indent.clone().or(named.peek("indent")?);
    if width.and_then(|width| usize::try_from(width).ok()) > Some(MAX_JSON_INDENT) {
        let detail = format!("`tojson` indents by at most {MAX_JSON_INDENT}");
        return Err(Error::new(ErrorKind::InvalidOperation, detail));
    }
    filters::tojson(value, indent, named)
}

/// The engine does not export these types.
fn is_of_type(value: &Value, ending: &str) -> bool {
    (value.as_object()).is_some_and(|object| object.type_name().ends_with(ending))
}

/// What changes after it was measured could grow unseen inside another value, or come to hold itself.
fn unchanging(value: &Value) -> Result<(), Error> {
    if is_of_type(value, "::Namespace") || is_of_type(value, "::Loop") {
        let detail = "a namespace or `loop` cannot be kept inside another value";
        return Err(Error::new(ErrorKind::InvalidOperation, detail));
    }
    Ok(())
}

/// The cause of an engine error that comes from a value over the limits.
#[derive(Debug)]
pub struct TooLarge;

impl std::fmt::Display for TooLarge {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("a value is too large")
    }
}

impl std::error::Error for TooLarge {}
