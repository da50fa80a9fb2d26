//! Rewriting formulas as someone would who takes some values for granted: the values are written
//! in, and whatever then makes no difference is left out.

mod algebra;
mod idle;
mod redundancy;
mod repeats;

use std::collections::HashMap;

use serde_json::{Map, Value};

pub(super) use algebra::reduce;
pub use idle::is_endless;
pub use redundancy::Rule;
pub use repeats::name_repeats;

use super::tree::Node;
use super::value::{ITEM_BYTES, normalised, size};
use super::{Formula, Scope, Type};

/// A larger definition keeps its name, so that definitions built on each other cannot grow without end.
const MAX_INLINED_PARTS: usize = 40;

/// Every request that there will be, or none if they are not known. Called only when needed.
pub type Requests<'a> = &'a dyn Fn() -> Vec<&'a Map<String, Value>>;

pub struct Simplifier<'a> {
    /// The types of the columns.
    scope: Scope,
    meanings: HashMap<String, Meaning>,
    /// For each running total, what a request adds to it and which of its counters that goes to.
    totals: HashMap<String, (Node, Node)>,
    requests: Requests<'a>,
}

struct Meaning {
    node: Node,
    /// Whether it comes from a value that may stand for "no such rule".
    may_be_idle: bool,
}

impl<'a> Simplifier<'a> {
    pub fn new(scope: Scope, requests: Requests<'a>) -> Self {
        Self {
            scope,
            meanings: HashMap::new(),
            totals: HashMap::new(),
            requests,
        }
    }

    pub fn assume(&mut self, name: String, value: &Value) {
        let meaning = Meaning {
            node: Node::Literal(normalised(value.clone())),
            may_be_idle: idle::may_mean_nothing(value),
        };
        self.meanings.insert(name, meaning);
    }

    /// Simplifies a named formula. If it is small, later formulas get it in place of its name.
    pub fn define(&mut self, name: &str, formula: &mut Formula) {
        let may_be_idle = self.simplify(formula);
        let mut node = formula.root.clone();
        if matches!(node, Node::Literal(_)) || node.parts() <= MAX_INLINED_PARTS {
            let meaning = Meaning { node, may_be_idle };
            self.meanings.insert(name.to_owned(), meaning);
        }
    }

    /// Simplifies the formulas of a running total. One that nothing is added to is 0 from here on.
    pub fn total(&mut self, name: String, [per, when, add]: [&mut Option<Formula>; 3]) {
        let simplified = |slot: &mut Option<Formula>, unsaid: Value| {
            let unsaid = Node::Literal(unsaid);
            slot.iter_mut().for_each(|it| _ = self.simplify(it));
            slot.take_if(|it| it.root == unsaid);
            slot.as_ref().map_or(unsaid, |it| it.root.clone())
        };
        let per = simplified(per, Value::Null);
        let (when, add) = (simplified(when, true.into()), simplified(add, 1.into()));
        if when == Node::Literal(false.into()) || add == Node::Literal(0.into()) {
            self.assume(name, &0.into());
        } else {
            self.totals.insert(name, (add, per));
        }
    }

    /// The same for a tally that rules read by key, from the table `store`. Only a sum has a reach.
    pub fn store(
        &mut self,
        store: String,
        is_sum: bool,
        [per, when, add]: [&mut Option<Formula>; 3],
    ) {
        per.iter_mut().for_each(|it| _ = self.simplify(it));
        if is_sum {
            self.total(store.clone(), [&mut None, when, add]);
        } else {
            when.iter_mut()
                .chain(add)
                .for_each(|it| _ = self.simplify(it));
        }
        if self.meanings.contains_key(&store) {
            self.assume(store, &Map::new().into());
        }
    }

    /// Simplifies rules of which the first that matches answers.
    pub fn rules(&self, mut rules: Vec<Rule>) -> Vec<Rule> {
        for rule in &mut rules {
            for formula in rule.when.iter_mut().chain(rule.answer.values_mut()) {
                self.simplify(formula);
            }
        }
        redundancy::remove(rules, &self.scope)
    }

    /// Returns whether the formula read a value that may stand for "no such rule".
    pub(super) fn simplify(&self, formula: &mut Formula) -> bool {
        let may_be_idle = self.fold(&mut formula.root);
        formula.names = formula.root.names();
        may_be_idle
    }

    fn fold(&self, node: &mut Node) -> bool {
        if let Node::Name(name) = node {
            let Some(meaning) = self.meanings.get(name) else {
                return false;
            };
            *node = meaning.node.clone();
            return meaning.may_be_idle;
        }
        algebra::unchain(node);
        let children = node.children().into_iter();
        let may_be_idle = children.fold(false, |any, child| self.fold(child) | any);
        algebra::reduce(node);
        if let Some(plain) = algebra::unswitched(node, |it| self.is_never_blank(it)) {
            *node = plain;
        }
        if may_be_idle {
            self.drop_idle_limit(node);
        }
        may_be_idle
    }

    fn is_never_blank(&self, node: &Node) -> bool {
        match node {
            Node::Name(name) => self.scope.get(name).is_some_and(|ty| !ty.is_optional()),
            Node::Call(function, _) => !["", "if_blank", "choose"].contains(&function.name),
            Node::Entry(..) | Node::If(..) => false,
            _ => true,
        }
    }
}

impl Formula {
    pub fn constant(value: Value) -> Self {
        Self::of(Node::Literal(normalised(value)))
    }

    pub(super) fn of(mut root: Node) -> Self {
        Self {
            names: root.names(),
            root,
            ty: Type::Json,
        }
    }
}

impl Node {
    fn children(&mut self) -> Vec<&mut Node> {
        match self {
            Self::Literal(_) | Self::Name(_) => Vec::new(),
            Self::List(nodes) | Self::Call(_, nodes) => nodes.iter_mut().collect(),
            Self::Table(entries) => entries.iter_mut().map(|(_, node)| node).collect(),
            Self::Slice(inner, ..)
            | Self::Not(inner)
            | Self::Negate(inner)
            | Self::IsBlank(inner) => vec![inner],
            Self::Entry(left, right)
            | Self::Arithmetic(_, left, right)
            | Self::Concatenate(left, right)
            | Self::And(left, right)
            | Self::Or(left, right) => vec![left, right],
            Self::Compare(first, steps) => {
                let rest = steps.iter_mut().map(|(_, node)| node);
                std::iter::once(&mut **first).chain(rest).collect()
            }
            Self::If(condition, then, otherwise) => vec![condition, then, otherwise],
        }
    }

    /// Visits each part after the parts inside it.
    pub(super) fn visit(&mut self, visitor: &mut dyn FnMut(&mut Node)) {
        for child in self.children() {
            child.visit(visitor);
        }
        visitor(self);
    }

    pub(super) fn parts(&mut self) -> usize {
        let mut count = 0;
        self.visit(&mut |node| count += 1 + node.value().map_or(0, size) / ITEM_BYTES);
        count
    }

    fn names(&mut self) -> Vec<String> {
        let mut names = indexmap::IndexSet::new();
        self.visit(&mut |node| {
            if let Self::Name(name) = node {
                names.insert(name.clone());
            }
        });
        names.into_iter().collect()
    }

    pub(super) fn value(&self) -> Option<&Value> {
        match self {
            Self::Literal(value) => Some(value),
            _ => None,
        }
    }
}
