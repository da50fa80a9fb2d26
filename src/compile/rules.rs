//! A rule table for one entry point: checked, evaluated, and written as a customer's function.

use indexmap::IndexMap;
use serde_json::{Map, Value};

use super::code::{Module, first_match, guarded, quoted};
use super::recipe::Row;
use super::shapes;
use super::source::{Facts, Group, Source};
use super::vocabulary::{Use, Vocabulary, tally_key};
use crate::diagnostic::{Diagnostics, Place};
use crate::formula::{Formula, Problem, Type, python_literal};
use crate::spec::model::{RuleValue, Tally};

enum Given {
    Constant(Value),
    Computed(Formula),
}

struct CheckedRow {
    when: Option<Formula>,
    answer: IndexMap<String, Given>,
    place: Place,
}

pub struct RuleTable {
    rows: Vec<CheckedRow>,
    words: Vocabulary,
}

/// What a rule table answers, and the row that said so.
pub struct Decision {
    pub answer: Map<String, Value>,
    pub rule: Place,
}

impl RuleTable {
    /// The rows that are for this group, down to the first that takes every request.
    pub fn new(source: &Source, group: &Group, rows: &[Row], found: &mut Diagnostics) -> Self {
        let words = Vocabulary::new(source, group, Use::Rule);
        let mut own: Vec<_> = rows
            .iter()
            .filter(|row| group.takes(&row.rule.entry))
            .collect();
        if let Some(last) = own.iter().position(|row| row.rule.when.is_none()) {
            own.truncate(last + 1);
        }
        let rows = own
            .iter()
            .filter_map(|row| check_row(row, group, &words, found))
            .collect();
        Self { rows, words }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn answers_everything(&self) -> bool {
        self.rows.last().is_some_and(|row| row.when.is_none())
    }

    pub fn keeps_tallies(&self) -> bool {
        self.words
            .reads(self.formulas())
            .iter()
            .any(|name| name.starts_with("tallies."))
    }

    fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.rows.iter().flat_map(|row| {
            let computed = row.answer.values().filter_map(|given| match given {
                Given::Computed(formula) => Some(formula),
                Given::Constant(_) => None,
            });
            row.when.iter().chain(computed)
        })
    }

    /// The answer to a request that is the first of its run, so that every tally is 0.
    pub fn decide(
        &self,
        (facts, believed): (&Facts, &Facts),
        request: &Map<String, Value>,
    ) -> Result<Option<Decision>, Problem> {
        let mut defined = Map::new();
        let look_up = |name: &str, defined: &Map<String, Value>| match name.split_once('.') {
            Some(("facts", fact)) => facts.get(fact).cloned(),
            Some(("believed", fact)) => believed.get(fact).cloned(),
            Some(("tallies", _)) => Some(0.into()),
            _ => defined.get(name).or_else(|| request.get(name)).cloned(),
        };
        let needed = self.words.reads(self.formulas());
        for (name, formula) in &self.words.defines {
            if needed.contains(name.as_str()) {
                let value = formula.eval(&|name| look_up(name, &defined))?;
                defined.insert(name.clone(), value);
            }
        }
        let evaluate = |formula: &Formula| formula.eval(&|name| look_up(name, &defined));
        for row in &self.rows {
            if row
                .when
                .as_ref()
                .map(evaluate)
                .transpose()?
                .is_none_or(|holds| holds == true)
            {
                let fields = row.answer.iter().map(|(name, given)| match given {
                    Given::Constant(value) => Ok((name.clone(), value.clone())),
                    Given::Computed(formula) => Ok((name.clone(), evaluate(formula)?)),
                });
                let answer = fields.collect::<Result<_, Problem>>()?;
                return Ok(Some(Decision {
                    answer,
                    rule: row.place.clone(),
                }));
            }
        }
        Ok(None)
    }

    /// Adds the entry point's function. What no row matches goes to the module `previous`.
    pub fn write(&self, source: &Source, group: &Group, function: &str, module: &mut Module) {
        let mut rows: Vec<_> = self
            .rows
            .iter()
            .map(|row| self.lower(row, module))
            .collect();
        if !self.answers_everything() {
            rows.push((None, format!("previous.{function}(request)")));
        }
        let read = self.words.reads(self.formulas());
        let (mut body, mut updates) = (Vec::new(), Vec::new());
        for (name, tally) in &source.scenario.tallies {
            if read.contains(format!("tallies.{name}").as_str()) {
                let words = Vocabulary::new(source, group, Use::RuleTally);
                keep_tally(name, tally, &words, module, (&mut body, &mut updates));
            }
        }
        body.extend(module.definitions(&read, &self.words));
        if updates.is_empty() {
            let returns = rows
                .into_iter()
                .map(|(when, answer)| (when, format!("return {answer}")));
            body.extend(returns.flat_map(|(when, statement)| guarded(when, statement)));
        } else {
            let rows = rows
                .into_iter()
                .map(|(when, answer)| (when, format!("answer = {answer}")));
            body.extend(first_match(rows.collect()));
            body.extend(updates);
            body.push("return answer".into());
        }
        module.add_function(&format!("{function}(request)"), &body);
    }

    fn lower(&self, row: &CheckedRow, module: &mut Module) -> (Option<String>, String) {
        let when = row.when.as_ref().map(|when| module.expression(when));
        let fields = row.answer.iter().map(|(name, given)| {
            let code = match given {
                Given::Constant(value) => python_literal(value),
                Given::Computed(formula) => module.expression(formula),
            };
            format!("{}: {code}", quoted(name))
        });
        (
            when,
            format!("{{{}}}", fields.collect::<Vec<_>>().join(", ")),
        )
    }
}

fn check_row(
    row: &Row,
    group: &Group,
    words: &Vocabulary,
    found: &mut Diagnostics,
) -> Option<CheckedRow> {
    let Row { rule, task, at } = row;
    let written = rule.answer.iter().map(|(name, value)| match value {
        RuleValue::Constant(value) => (name, Some(value)),
        RuleValue::Computed { .. } => (name, None),
    });
    shapes::check_answer(&group.fields, written, &at.join("answer"), task, found);
    let mut answer = IndexMap::new();
    for (name, value) in &rule.answer {
        let given = match (value, group.fields.get(name)) {
            (RuleValue::Constant(value), _) => Some(Given::Constant(value.clone())),
            (RuleValue::Computed { formula }, Some(field)) => {
                let at = at.join("answer").join(name).join("formula");
                words
                    .parse(formula, &shapes::type_of(field), (task, &at), found)
                    .map(Given::Computed)
            }
            (RuleValue::Computed { .. }, None) => None,
        };
        answer.extend(given.map(|given| (name.clone(), given)));
    }
    let when = match &rule.when {
        Some(when) => Some(words.parse(when, &Type::Boolean, (task, &at.join("when")), found)?),
        None => None,
    };
    Some(CheckedRow {
        when,
        answer,
        place: at.place(task),
    })
}

/// The lines that read a running total before the rules, and add to it after them.
fn keep_tally(
    name: &str,
    tally: &Tally,
    words: &Vocabulary,
    module: &mut Module,
    (before, after): (&mut Vec<String>, &mut Vec<String>),
) {
    let totals = module.name(&format!("totals.{name}"), &name.to_uppercase());
    let current = module.spell(&format!("tallies.{name}"));
    module.globals.push(format!("{totals} = {{}}"));

    let key = tally_key(tally, words).ok().flatten();
    before.extend(module.definitions(&words.reads(&key), words));
    let key = key.map_or_else(|| quoted("all"), |key| module.expression(&key));
    before.push(format!("{current} = {totals}.get({key}, 0)"));

    let [when, add] = [&tally.when, &tally.add]
        .map(|formula| words.try_parse(formula.as_ref()?, &Type::Json).ok());
    after.extend(module.definitions(&words.reads(when.iter().chain(&add)), words));
    let when = when.map(|when| module.expression(&when));
    let add = add.map_or("1".to_owned(), |add| {
        format!("({})", module.expression(&add))
    });
    after.extend(guarded(
        when,
        format!("{totals}[{key}] = {current} + {add}"),
    ));
}
