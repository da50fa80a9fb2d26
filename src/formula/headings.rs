//! A spreadsheet's headings as names, and what to say when a formula has the heading instead.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::{Problem, Scope};

const MAX_HEADING_WORDS: usize = 10;

/// Quoted text is matched too, so that the words in it are passed over.
static WORD: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"'[^']*'|"[^"]*"|\w+"#).expect("the pattern is valid"));

/// Small ASCII letters and digits, joined by single underscores. It may be empty.
pub fn snake_case(text: &str) -> String {
    let lower = text
        .to_lowercase()
        .replace('ä', "ae")
        .replace('ö', "oe")
        .replace('ü', "ue")
        .replace('ß', "ss");
    let words = lower.split(|sign: char| !sign.is_ascii_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join("_")
}

/// Explains a problem better, if it comes from a heading such as `Delay (min)`.
pub fn explain(problem: Problem, source: &str, scope: &Scope) -> Problem {
    let codes = ["formula-syntax", "unknown-function", "unknown-name"];
    let found = codes.contains(&problem.code);
    let Some((at, name)) = found
        .then(|| heading_at(source, &problem.span, scope))
        .flatten()
    else {
        return problem;
    };
    // One misspelt word already gets the nearest name.
    if problem.code == "unknown-name" && at == problem.span {
        return problem;
    }
    Problem::new(
        "unknown-name",
        "a formula needs this column's name, not its heading",
        at,
    )
    .help(format!("write `{name}`"))
}

/// The longest run of words at `fault` that spells a name of the scope in another way.
fn heading_at(source: &str, fault: &Range<usize>, scope: &Scope) -> Option<(Range<usize>, String)> {
    let words = Vec::from_iter(WORD.find_iter(source).map(|word| word.range()));
    let runs = words.iter().enumerate().flat_map(|(index, first)| {
        let lasts = words[index..].iter().take(MAX_HEADING_WORDS);
        lasts.map(|last| first.start..last.end)
    });
    let touches = |run: &Range<usize>| {
        let gap = source.get(run.end..fault.start).unwrap_or_default();
        run.start <= fault.start && gap.trim_matches([' ', '(']).is_empty()
    };
    let (mut run, name) = runs
        .filter(touches)
        .filter_map(|run| {
            let written = &source[run.clone()];
            let has_sign = written.contains(['\'', '"', '<', '>', '=', '+', '*', ',', '.', '['])
                || written.contains(" - ");
            let name = snake_case(written);
            (!has_sign && name != written && scope.get(&name).is_some()).then_some((run, name))
        })
        .max_by_key(|(run, _)| run.len())?;
    if source[run.clone()].contains('(') && source[run.end..].starts_with(')') {
        run.end += 1;
    }
    Some((run, name))
}
