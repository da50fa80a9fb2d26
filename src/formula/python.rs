//! Writing checked formulas as plain Python, with the few helpers they turn out to need.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::mem::discriminant;
use std::sync::LazyLock;

use serde_json::Value;

use super::Formula;
use super::tree::{Arithmetic, Comparison, Node};
use super::value::{float, normalised};

/// Each helper's name and source.
static HELPERS: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let sources = include_str!("../../python/formula/helpers.py").split("\n\n\n");
    let named = sources.filter_map(|source| {
        let (name, _) = source.strip_prefix("def ")?.split_once('(')?;
        Some((name, source.trim_end()))
    });
    named.collect()
});
const MODULES: [&str; 3] = ["datetime", "math", "re"];
const KEYWORDS_AND_BUILTINS: &str = "False None True and as assert async await break class \
    continue def del elif else except finally for from global if import in is lambda nonlocal not \
    or pass raise return try while with yield abs all any bool dict float int isinstance len list \
    max min object zip round set sorted str sum Any";

/// How tightly a piece of Python binds, loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    If,
    Or,
    And,
    Not,
    Compare,
    Sum,
    Product,
    Negate,
    Atom,
}

type Spell<'a> = &'a dyn Fn(&str) -> String;

/// Lowers the formulas of one Python file, and remembers what that file must define.
#[derive(Default)]
pub struct Python {
    /// The patterns of the calls written so far. No text of an author's is among them.
    patterns: BTreeSet<&'static str>,
}

impl Python {
    /// `spell` gives each name as Python: a name, attribute, subscript, call or literal.
    pub fn lower(&mut self, formula: &Formula, spell: Spell) -> String {
        self.write(&formula.root, Binding::If, spell)
    }

    /// The same in brackets, with a line for each link of a chain of `if`, `and` or `or`.
    pub fn lower_in_lines(&mut self, formula: &Formula, spell: Spell) -> String {
        let code = self.chain(&formula.root, spell);
        match formula.root {
            Node::And(..) | Node::Or(..) | Node::If(..) => {
                format!("(\n    {}\n)", code.replace('\n', "\n    "))
            }
            _ => code,
        }
    }

    fn chain(&mut self, node: &Node, spell: Spell) -> String {
        let mut link = |part: &Node, binding| {
            if discriminant(part) == discriminant(node) {
                self.chain(part, spell)
            } else {
                self.write(part, binding, spell)
            }
        };
        match node {
            Node::And(left, right) => [left, right]
                .map(|it| link(it, Binding::And))
                .join("\nand "),
            Node::Or(left, right) => [left, right].map(|it| link(it, Binding::Or)).join("\nor "),
            Node::If(condition, then, otherwise) => {
                let otherwise = link(otherwise, Binding::If);
                let [then, condition] =
                    [then, condition].map(|it| self.write(it, Binding::Or, spell));
                format!("{then} if {condition}\nelse {otherwise}")
            }
            _ => self.write(node, Binding::If, spell),
        }
    }

    /// Whole lines, sorted.
    pub fn imports(&self) -> Vec<String> {
        let helpers = self.helpers();
        let uses =
            |word: &str| helpers.contains(word) || self.patterns.iter().any(|p| p.contains(word));
        let modules = MODULES.iter().filter(|module| uses(&format!("{module}.")));
        let typing = uses("Any").then(|| "from typing import Any".to_owned());
        modules
            .map(|module| format!("import {module}"))
            .chain(typing)
            .collect()
    }

    /// The definitions in use, two blank lines apart, or nothing.
    pub fn helpers(&self) -> String {
        let called = |name: &str| {
            self.patterns
                .iter()
                .any(|p| p.trim_start_matches('(').split('(').next() == Some(name))
        };
        let sources: Vec<_> = HELPERS
            .iter()
            .filter(|(name, _)| called(name))
            .map(|(_, source)| format!("{source}\n"))
            .collect();
        sources.join("\n\n")
    }

    fn write(&mut self, node: &Node, needed: Binding, spell: Spell) -> String {
        let (code, binding) = self.piece(node, spell);
        if binding < needed {
            format!("({code})")
        } else {
            code
        }
    }

    fn piece(&mut self, node: &Node, spell: Spell) -> (String, Binding) {
        use Binding::{And, Atom, Compare, If, Negate, Not, Or, Product, Sum};
        let mut infix = |left, sign: &str, right, own, tighter| {
            let (left, right) = (
                self.write(left, own, spell),
                self.write(right, tighter, spell),
            );
            (format!("{left} {sign} {right}"), own)
        };
        match node {
            Node::And(left, right) => infix(left, "and", right, And, And),
            Node::Or(left, right) => infix(left, "or", right, Or, Or),
            Node::Concatenate(left, right) => infix(left, "+", right, Sum, Sum),
            Node::Arithmetic(sign, left, right) => {
                let never_zero =
                    matches!(&**right, Node::Literal(divisor) if float(divisor) != 0.0);
                let guarded = match sign {
                    Arithmetic::Add => return infix(left, "+", right, Sum, Product),
                    Arithmetic::Subtract => return infix(left, "-", right, Sum, Product),
                    Arithmetic::Multiply => return infix(left, "*", right, Product, Negate),
                    Arithmetic::Divide => ("/", "ratio($*)"),
                    Arithmetic::Quotient => ("//", "quotient($*)"),
                    Arithmetic::Remainder => ("%", "remainder($*)"),
                };
                if never_zero {
                    return infix(left, guarded.0, right, Product, Negate);
                }
                (self.call(guarded.1, &[left, right], spell), Atom)
            }
            Node::Literal(value) => (python_literal(value), Atom),
            Node::Name(name) => (spell(name), Atom),
            Node::List(items) => (self.call("[$*]", &Vec::from_iter(items), spell), Atom),
            Node::Table(entries) => {
                let entries = entries
                    .iter()
                    .map(|(key, node)| format!("{}: {}", quoted(key), self.write(node, If, spell)));
                (format!("{{{}}}", Vec::from_iter(entries).join(", ")), Atom)
            }
            Node::Entry(table, key) => (self.call("@0[$1]", &[table, key], spell), Atom),
            Node::Slice(whole, start, stop) => {
                let [start, stop] =
                    [start, stop].map(|at| at.map_or(String::new(), |at| at.to_string()));
                (
                    format!("{}[{start}:{stop}]", self.write(whole, Atom, spell)),
                    Atom,
                )
            }
            Node::Negate(inner) => (format!("-{}", self.write(inner, Atom, spell)), Negate),
            Node::IsBlank(inner) => (self.blank_test(inner, "is", spell), Compare),
            Node::Not(inner) => match &**inner {
                Node::IsBlank(inner) => (self.blank_test(inner, "is not", spell), Compare),
                Node::Compare(first, steps) if matches!(steps[..], [(Comparison::In, _)]) => {
                    let negated = vec![(Comparison::NotIn, steps[0].1.clone())];
                    self.piece(&Node::Compare(first.clone(), negated), spell)
                }
                _ => (format!("not {}", self.write(inner, Sum, spell)), Not),
            },
            Node::Compare(first, steps) => {
                let mut code = self.write(first, Sum, spell);
                for (sign, node) in steps {
                    let _ = write!(code, " {} {}", symbol(*sign), self.write(node, Sum, spell));
                }
                (code, Compare)
            }
            Node::If(condition, then, otherwise) => {
                let (then, condition) = (
                    self.write(then, Or, spell),
                    self.write(condition, Or, spell),
                );
                (
                    format!(
                        "{then} if {condition} else {}",
                        self.write(otherwise, If, spell)
                    ),
                    If,
                )
            }
            Node::Call(function, arguments) => (
                self.call(function.python, &Vec::from_iter(arguments), spell),
                Atom,
            ),
        }
    }

    fn blank_test(&mut self, value: &Node, test: &str, spell: Spell) -> String {
        format!("{} {test} None", self.write(value, Binding::Sum, spell))
    }

    fn call(&mut self, pattern: &'static str, arguments: &[&Node], spell: Spell) -> String {
        self.patterns.insert(pattern);
        let mut code = String::new();
        let mut characters = pattern.chars();
        while let Some(character) = characters.next() {
            let binding = match character {
                '$' => Binding::If,
                '@' => Binding::Atom,
                _ => {
                    code.push(character);
                    continue;
                }
            };
            let chosen = match characters.next().and_then(|digit| digit.to_digit(10)) {
                Some(index) => &arguments[index as usize..=index as usize],
                None => arguments,
            };
            let written = chosen.iter().map(|node| self.write(node, binding, spell));
            code += &Vec::from_iter(written).join(", ");
        }
        code
    }
}

fn symbol(sign: Comparison) -> &'static str {
    match sign {
        Comparison::Equal => "==",
        Comparison::Unequal => "!=",
        Comparison::Less => "<",
        Comparison::AtMost => "<=",
        Comparison::Greater => ">",
        Comparison::AtLeast => ">=",
        Comparison::In => "in",
        Comparison::NotIn => "not in",
    }
}

/// The helpers that these files have. One that any of them defines in another way is not ours.
pub fn helpers_in(files: &[&str]) -> Vec<String> {
    let is_ours = |(name, source): &&(&str, &str)| {
        let count = |text: &str| {
            files
                .iter()
                .map(|file| file.matches(text).count())
                .sum::<usize>()
        };
        let copies = count(&format!("{source}\n\n\n"));
        copies > 0 && copies == count(&format!("def {name}("))
    };
    HELPERS
        .iter()
        .filter(is_ours)
        .map(|(name, _)| (*name).to_owned())
        .collect()
}

/// Whether a line of code in lower case is one of a helper's, and so says nothing about a task.
pub fn is_helper_line(line: &str) -> bool {
    static LINES: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
        HELPERS
            .iter()
            .flat_map(|(_, source)| source.lines())
            .map(str::to_lowercase)
            .collect()
    });
    LINES.contains(line)
}

/// Whether a variable of this name would break lowered code.
pub fn is_reserved_in_python(name: &str) -> bool {
    static RESERVED: LazyLock<BTreeSet<&str>> = LazyLock::new(|| {
        let helpers = HELPERS.iter().map(|(name, _)| *name);
        let words = KEYWORDS_AND_BUILTINS.split_whitespace();
        words.chain(MODULES).chain(helpers).collect()
    });
    RESERVED.contains(name)
}

/// A value as Python source on one line.
pub fn python_literal(value: &Value) -> String {
    match value {
        Value::Null => "None".to_owned(),
        Value::Bool(true) => "True".to_owned(),
        Value::Bool(false) => "False".to_owned(),
        Value::Number(_) => normalised(value.clone()).to_string(),
        Value::String(text) => quoted(text),
        Value::Array(items) => format!(
            "[{}]",
            Vec::from_iter(items.iter().map(python_literal)).join(", ")
        ),
        Value::Object(table) => {
            let entries = table
                .iter()
                .map(|(key, entry)| format!("{}: {}", quoted(key), python_literal(entry)));
            format!("{{{}}}", Vec::from_iter(entries).join(", "))
        }
    }
}

fn quoted(text: &str) -> String {
    let mut code = String::from('"');
    for character in text.chars() {
        // Line separators and direction marks would make the source show other than it runs.
        let unseen =
            matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
        match character {
            '"' | '\\' | '\n' | '\r' | '\t' => code.extend(character.escape_default()),
            _ if unseen || character.is_control() => {
                let _ = write!(code, "\\u{:04x}", u32::from(character));
            }
            _ => code.push(character),
        }
    }
    code + "\""
}
