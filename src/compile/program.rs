//! Writes a rule table as an entry point's function, with the running totals that it reads.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::code::{Module, first_match, guarded, quoted};
use super::own_answer::TOTALS;
use super::source::{Facts, Group, Source};
use super::vocabulary::{Use, Vocabulary};
use super::{tables, tallies};
use crate::formula::{Formula, Rule, Scope, Simplifier, name_repeats};
use crate::spec::model::data::Split;

pub struct Program {
    rules: Vec<Rule>,
    words: Vocabulary,
    tallies: Vec<KeptTally>,
}

struct KeptTally {
    name: String,
    /// The rules read it by keys of their own, since its `per` reads the answer.
    is_by_answer: bool,
    /// Otherwise it keeps the latest value of `add`.
    is_sum: bool,
    per: Option<Formula>,
    when: Option<Formula>,
    add: Option<Formula>,
    words: Vocabulary,
}

impl Program {
    pub fn new(source: &Source, group: &Group, rules: Vec<Rule>, words: Vocabulary) -> Self {
        let read = words.reads(formulas(&rules));
        let tallies = (source.scenario.tallies.iter())
            .filter(|(name, _)| is_read(&read, name))
            .map(|(name, tally)| {
                let words = Vocabulary::new(source, group, Use::RuleTally);
                let [when, add] = tallies::counted(tally, &words).unwrap_or_default();
                KeptTally {
                    name: name.clone(),
                    is_by_answer: read.contains(format!("{TOTALS}{name}").as_str()),
                    is_sum: tally.latest.is_none(),
                    per: tallies::key(tally, &words).ok().flatten(),
                    when,
                    add,
                    words,
                }
            })
            .collect();
        Self {
            rules,
            words,
            tallies,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rules.is_empty()
    }

    /// Makes this the program of someone who knows of nothing but `facts`. It answers as before, but
    /// names no fact, and has no trace of a rule that those values switch off.
    pub fn take_for_granted(&mut self, source: &Source, group: &Group, facts: &Facts) {
        let steps = source
            .scenario
            .system
            .steps
            .as_ref()
            .map_or(1, |it| it.at_most);
        let requests = || {
            let drawn =
                (source.drawn).get_or_init(|| tables::draw(source, None).ok().map(Into::into));
            let table = drawn.iter().filter_map(|tables| tables.get(&group.table));
            table
                .flat_map(|table| Split::ALL.into_iter().flat_map(|split| table.rows(split)))
                .flat_map(|row| std::iter::repeat_n(row, steps as usize))
                .collect()
        };
        let mut columns = Scope::default();
        for column in [source.columns(&group.table), group.steps.clone()].concat() {
            columns.add(column.name, column.ty);
        }
        let mut simplifier = Simplifier::new(columns, &requests);
        let mut constants = IndexMap::new();
        for (prefix, values) in [("facts", facts), ("believed", &source.believed())] {
            for (name, value) in values {
                simplifier.assume(format!("{prefix}.{name}"), value);
                let constant = Formula::constant(value.clone());
                constants.insert(format!("define.{prefix}.{name}"), constant);
            }
        }
        for tally in &mut self.tallies {
            let own = [&tally.per, &tally.when, &tally.add].into_iter().flatten();
            define(&mut simplifier, &mut tally.words, own);
            let own = [&mut tally.per, &mut tally.when, &mut tally.add];
            match tally.is_by_answer || !tally.is_sum {
                true => simplifier.store(format!("{TOTALS}{}", tally.name), tally.is_sum, own),
                false => simplifier.total(format!("tallies.{}", tally.name), own),
            }
        }
        define(&mut simplifier, &mut self.words, formulas(&self.rules));
        self.rules = simplifier.rules(std::mem::take(&mut self.rules));
        // A long list that is used twice is set once, under a name that says nothing of its fact.
        self.words.defines.splice(..0, constants);
        name_repeats(&mut self.words.defines, &mut self.rules);
    }

    /// Adds the function. What no rule matches goes to the module `previous`.
    pub fn write(&self, function: &str, module: &mut Module) {
        let read = self.words.reads(formulas(&self.rules));
        let definitions = module.definitions(&read, &self.words);
        let mut rows = Vec::from_iter(self.rules.iter().map(|rule| lower(rule.clone(), module)));
        if rows.last().is_none_or(|(when, ..)| when.is_some()) {
            rows.push((None, String::new(), format!("previous.{function}(request)")));
        }
        let (mut body, mut updates) = (Vec::new(), Vec::new());
        for tally in &self.tallies {
            if is_read(&read, &tally.name) {
                tally.write(module, &mut body, &mut updates);
            }
        }
        body.extend(definitions);
        if updates.is_empty() {
            let returns = rows
                .into_iter()
                .map(|(when, first, answer)| (when, format!("{first}return {answer}")));
            body.extend(returns.flat_map(|(when, statement)| guarded(when, statement)));
        } else {
            let rows = rows
                .into_iter()
                .map(|(when, first, answer)| (when, format!("{first}answer = {answer}")));
            body.extend(first_match(rows.collect()));
            body.extend(updates);
            body.push("return answer".into());
        }
        module.add_function(&format!("{function}(request)"), &body);
    }
}

fn is_read(names: &BTreeSet<&str>, tally: &str) -> bool {
    ["tallies.", TOTALS]
        .iter()
        .any(|group| names.contains(format!("{group}{tally}").as_str()))
}

fn formulas(rules: &[Rule]) -> impl Iterator<Item = &Formula> {
    (rules.iter()).flat_map(|rule| rule.when.iter().chain(rule.answer.values()))
}

/// Simplifies the formulas of `define` that `readers` need.
fn define<'f>(
    simplifier: &mut Simplifier,
    words: &mut Vocabulary,
    readers: impl Iterator<Item = &'f Formula>,
) {
    let readers = Vec::from_iter(readers);
    let read = words.reads(readers).into_iter().map(str::to_owned);
    let read = BTreeSet::from_iter(read);
    for (name, formula) in &mut words.defines {
        if read.contains(name) {
            simplifier.define(name, formula);
        }
    }
}

/// The condition, any line that must come before the answer, and the answer.
fn lower(mut rule: Rule, module: &mut Module) -> (Option<String>, String, String) {
    let when = rule.when.as_ref().map(|when| module.expression(when));
    let choice = rule.name_the_choice();
    let first =
        choice.map(|(name, it)| format!("{} = {}\n", module.spell(&name), module.expression(&it)));
    let fields = (rule.answer.iter())
        .map(|(name, formula)| format!("{}: {}", quoted(name), module.expression(formula)));
    let fields = Vec::from_iter(fields);
    let mut answer = format!("{{{}}}", fields.join(", "));
    if first.is_some() || module.is_too_long(&answer) {
        answer = format!(
            "{{\n    {},\n}}",
            fields.join(",\n").replace('\n', "\n    ")
        );
    }
    (when, first.unwrap_or_default(), answer)
}

impl KeptTally {
    /// The lines that read the total before the rules, and add to it after them.
    fn write(&self, module: &mut Module, before: &mut Vec<String>, after: &mut Vec<String>) {
        let Self { name, words, .. } = self;
        let totals = module.spell(&format!("{TOTALS}{name}"));
        module.globals.push(format!("{totals} = {{}}"));

        let keyed = if self.is_by_answer {
            &mut *after
        } else {
            &mut *before
        };
        keyed.extend(module.definitions(&words.reads(&self.per), words));
        let key = (self.per.as_ref()).map_or_else(|| quoted("all"), |key| module.expression(key));
        let mut current = format!(
            "{totals}.get({key}{})",
            if self.is_sum { ", 0" } else { "" }
        );
        if !self.is_by_answer {
            let variable = module.spell(&format!("tallies.{name}"));
            before.push(format!("{variable} = {current}"));
            current = variable;
        }

        after.extend(module.definitions(&words.reads(self.when.iter().chain(&self.add)), words));
        let when = self.when.as_ref().map(|when| module.expression(when));
        let new = match self.add.as_ref().map(|add| module.expression(add)) {
            None => format!("{current} + 1"),
            Some(add) if self.is_sum => format!("{current} + ({add})"),
            Some(latest) => latest,
        };
        after.extend(guarded(when, format!("{totals}[{key}] = {new}")));
    }
}
