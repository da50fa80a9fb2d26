//! Writes one Python module from formulas: its constants, helpers and functions.

use std::cell::RefCell;
use std::collections::BTreeSet;

use indexmap::IndexMap;
use serde_json::Value;

use super::source::Facts;
use super::vocabulary::Vocabulary;
use super::{lookups, settings};
use crate::formula::{Formula, LOOKUP, Python, is_reserved_in_python, python_literal};

/// Names that the generated functions use for themselves.
const OUR_NAMES: [&str; 14] = [
    "LOOKUPS", "answer", "case", "file", "found", "json", "options", "row", "outcome", "previous",
    "request", "signed", "tallies", "worth",
];

const LONGEST_LINE: usize = 100;

pub struct Module<'a> {
    facts: &'a Facts,
    believed: Facts,
    /// The parameter that holds the columns.
    row: &'static str,
    /// Whether tallies are this module's own variables, rather than a parameter.
    keeps_tallies: bool,
    /// Whether the player will read it, so that the author's names for formulas must not show.
    pub is_found: bool,
    python: Python,
    /// The Python name given to each fact, formula of `define` and kept tally.
    names: RefCell<IndexMap<String, String>>,
    pub imports: Vec<String>,
    pub globals: Vec<String>,
    /// The key of each lookup table that a system may load.
    pub keys: IndexMap<String, Option<String>>,
    functions: Vec<String>,
}

impl<'a> Module<'a> {
    pub fn for_grader(facts: &'a Facts, believed: Facts) -> Self {
        Self {
            facts,
            believed,
            row: "case",
            keeps_tallies: false,
            is_found: false,
            python: Python::default(),
            names: RefCell::default(),
            imports: Vec::new(),
            globals: Vec::new(),
            keys: IndexMap::new(),
            functions: Vec::new(),
        }
    }

    pub fn for_system(facts: &'a Facts, believed: Facts) -> Self {
        Self {
            row: "request",
            keeps_tallies: true,
            ..Self::for_grader(facts, believed)
        }
    }

    pub fn expression(&mut self, formula: &Formula) -> String {
        let mut python = std::mem::take(&mut self.python);
        let spell = |name: &str| self.spell(name);
        let mut code = python.lower(formula, &spell);
        if self.is_too_long(&code) {
            code = python.lower_in_lines(formula, &spell);
        }
        self.python = python;
        code
    }

    /// Only code that the player reads is laid out.
    pub fn is_too_long(&self, line: &str) -> bool {
        self.is_found && line.chars().count() > LONGEST_LINE
    }

    /// The assignments that give these names of `define` their values.
    pub fn definitions(&mut self, names: &BTreeSet<&str>, vocabulary: &Vocabulary) -> Vec<String> {
        let needed = vocabulary
            .defines
            .iter()
            .filter(|(name, _)| names.contains(name.as_str()));
        needed
            .map(|(name, formula)| {
                let code = self.expression(formula);
                format!("{} = {code}", self.spell(name))
            })
            .collect()
    }

    /// Adds a function whose `body` was lowered from `formulas`.
    pub fn function(
        &mut self,
        signature: &str,
        formulas: &[&Formula],
        vocabulary: &Vocabulary,
        body: Vec<String>,
    ) {
        let mut lines = self.definitions(&vocabulary.reads(formulas.iter().copied()), vocabulary);
        lines.extend(body);
        self.add_function(signature, &lines);
    }

    pub fn add_function(&mut self, signature: &str, lines: &[String]) {
        let lines = lines.iter().flat_map(|line| indented(line, "    "));
        let body: String = lines.map(|line| line + "\n").collect();
        self.functions.push(format!("def {signature}:\n{body}"));
    }

    /// A Python name for `key` that is like `wanted`, and that nothing else here has.
    pub fn name(&self, key: &str, wanted: &str) -> String {
        let mut names = self.names.borrow_mut();
        if let Some(name) = names.get(key) {
            return name.clone();
        }
        let mut name = wanted.to_owned();
        while is_reserved_in_python(&name)
            || OUR_NAMES.contains(&name.as_str())
            || names.values().any(|taken| *taken == name)
        {
            name.push('_');
        }
        names.insert(key.to_owned(), name.clone());
        name
    }

    pub fn spell(&self, name: &str) -> String {
        match name.split_once('.') {
            Some(("facts", fact)) => self.name(name, &fact.to_uppercase()),
            // A delivered system must not hint that its values are only believed.
            Some(("believed", fact)) if self.keeps_tallies => self.name(name, &fact.to_uppercase()),
            Some(("believed", fact)) => {
                self.name(name, &format!("BELIEVED_{}", fact.to_uppercase()))
            }
            Some(("tallies", tally)) if self.keeps_tallies => self.name(name, tally),
            Some(("totals", tally)) => self.name(name, &tally.to_uppercase()),
            Some(("option", field)) => self.name(name, field),
            Some(("lookup", table)) if self.keeps_tallies => self.name(name, &table.to_uppercase()),
            // python/bundle/grading/task.py gives the module this.
            Some(("lookup", table)) => format!("LOOKUPS[{}]", quoted(table)),
            // A rule may leave an optional field out, and only the grader fills it in.
            Some(("answer", field)) if self.keeps_tallies => {
                format!("answer.get({})", quoted(field))
            }
            Some((table @ ("answer" | "outcome" | "signed" | "tallies"), key)) => {
                format!("{table}[{}]", quoted(key))
            }
            Some(("define", _)) if self.is_found => {
                let names = self.names.borrow();
                let earlier = names.keys().filter(|it| it.starts_with("define.")).count();
                drop(names);
                self.name(name, &format!("step_{}", earlier + 1))
            }
            Some(("define", formula)) => self.name(name, formula),
            _ => format!("{}[{}]", self.row, quoted(name)),
        }
    }

    /// Reads in each table that a system's code names. Says whether that takes JSON.
    fn load_tables(&mut self) -> bool {
        let before = self.globals.len();
        for (key, name) in self.names.borrow().iter() {
            let Some(table) = key.strip_prefix(LOOKUP) else {
                continue;
            };
            let Some(column) = self.keys.get(table) else {
                let alias = if name == "SETTINGS" {
                    String::new()
                } else {
                    format!(" as {name}")
                };
                self.imports
                    .push(format!("from {} import SETTINGS{alias}", settings::READER));
                continue;
            };
            let rows = match column {
                Some(column) => format!(
                    "{{str(row[{}]): row for row in json.load(file)}}",
                    quoted(column)
                ),
                None => "dict(enumerate(json.load(file)))".to_owned(),
            };
            let path = quoted(&lookups::file(table));
            self.globals.push(format!(
                "with open({path}, encoding=\"utf-8\") as file:\n    {name} = {rows}"
            ));
        }
        self.globals.len() > before
    }

    pub fn finish(mut self, docstring: &str) -> String {
        let loads_tables = self.load_tables();
        let names = self.names.borrow();
        let constants = names.iter().filter_map(|(key, name)| {
            let value = match key.split_once('.')? {
                ("facts", fact) => self.facts.get(fact)?,
                ("believed", fact) => self.believed.get(fact)?,
                _ => return None,
            };
            Some(format!("{name} = {}", python_literal(value)))
        });
        let helpers = self.python.helpers();
        let mut imports = self.python.imports();
        imports.extend(loads_tables.then(|| "import json".to_owned()));
        imports.sort_by_key(|line| (line.starts_with("from"), line.clone()));
        let blocks = [
            docstring.to_owned(),
            if helpers.is_empty() {
                ""
            } else {
                "from __future__ import annotations"
            }
            .to_owned(),
            imports.join("\n"),
            self.imports.join("\n"),
            constants
                .chain(self.globals.iter().cloned())
                .collect::<Vec<_>>()
                .join("\n"),
        ];
        let head: Vec<_> = blocks
            .into_iter()
            .filter(|block| !block.is_empty())
            .collect();
        let head = (!head.is_empty()).then(|| head.join("\n\n") + "\n");
        let helpers = (!helpers.is_empty()).then_some(helpers);
        let parts: Vec<_> = head
            .into_iter()
            .chain(helpers)
            .chain(self.functions.clone())
            .collect();
        parts.join("\n\n")
    }
}

/// Text as a Python string.
pub fn quoted(text: &str) -> String {
    python_literal(&Value::from(text))
}

/// `if`, `elif` and `else` over (condition, statement). Rows after one with no condition are dropped.
pub fn first_match(rows: Vec<(Option<String>, String)>) -> Vec<String> {
    if rows.len() > MAX_BRANCHES {
        return first_match_of_many(rows);
    }
    let mut lines = Vec::new();
    for (condition, statement) in rows {
        let header = match (&condition, lines.is_empty()) {
            (None, true) => return indented(&statement, "").collect(),
            (None, false) => "else:".to_owned(),
            (Some(condition), true) => format!("if {condition}:"),
            (Some(condition), false) => format!("elif {condition}:"),
        };
        lines.push(header);
        lines.extend(indented(&statement, "    "));
        if condition.is_none() {
            break;
        }
    }
    lines
}

fn indented(statement: &str, margin: &str) -> impl Iterator<Item = String> {
    statement.lines().map(move |line| format!("{margin}{line}"))
}

/// Python nests each `elif` inside the last, and cannot compile a long chain of them.
const MAX_BRANCHES: usize = 50;

fn first_match_of_many(rows: Vec<(Option<String>, String)>) -> Vec<String> {
    let mut lines = vec!["while True:  # left at the first row that matches".to_owned()];
    for (condition, statement) in rows {
        let Some(condition) = condition else {
            lines.extend(indented(&statement, "    "));
            break;
        };
        lines.push(format!("    if {condition}:"));
        lines.extend(indented(&statement, "        "));
        let returns = statement.lines().any(|it| it.starts_with("return "));
        lines.extend((!returns).then(|| "        break".to_owned()));
    }
    lines.push("    break".into());
    lines
}

/// A statement, under its condition if it has one.
pub fn guarded(condition: Option<String>, statement: String) -> Vec<String> {
    first_match(vec![(condition, statement)])
}
