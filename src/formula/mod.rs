//! Formulas and templates: checked against declared types, evaluated, and lowered to Python.
//!
//! Values are JSON values, and a date is its ISO text. Every number stays within [`MAX_NUMBER`],
//! where Python's integers and our floats agree exactly.

mod check;
mod choosing;
mod evaluate;
mod functions;
mod headings;
mod lookups;
pub mod number;
mod operators;
mod problem;
mod python;
mod rewrite;
mod scope;
mod simplify;
mod syntax;
mod template;
#[cfg(test)]
mod tests;
pub mod time;
mod tree;
mod types;
pub mod value;

use serde_json::Value;

pub use choosing::{Choice, Preference};
pub use headings::snake_case;
pub use lookups::{Keyed, LOOKUP, Lookups, Values};
pub use problem::{Problem, Reading};
pub use python::{Python, helpers_in, is_helper_line, is_reserved_in_python, python_literal};
pub use scope::Scope;
pub use simplify::{Rule, Simplifier, is_endless, name_repeats};
pub use syntax::is_name;
pub use template::{LANGUAGE, Template, render, template_names};
pub use types::Type;
pub use value::MAX_NUMBER;

use tree::Node;

/// Gives the value of each name that a formula reads.
pub type Lookup<'a> = &'a dyn Fn(&str) -> Option<Value>;

/// The values that earlier conditions have shown not to be blank.
#[derive(Clone, Default)]
pub struct Known(Vec<Node>);

/// A formula that has passed its type check.
#[derive(Clone, Debug)]
pub struct Formula {
    root: Node,
    ty: Type,
    names: Vec<String>,
}

impl Formula {
    pub fn parse(source: &str, scope: &Scope) -> Result<Self, Problem> {
        Self::parse_after(source, scope, &Known::default())
    }

    fn parse_after(source: &str, scope: &Scope, known: &Known) -> Result<Self, Problem> {
        let mut checker = check::Checker::new(scope);
        checker.filled.clone_from(&known.0);
        let typed = syntax::parse(source)
            .and_then(|expr| checker.expression(&expr))
            .map_err(|problem| headings::explain(problem, source, scope))?;
        Ok(Self {
            root: typed.node,
            ty: typed.ty,
            names: checker.names,
        })
    }

    /// Parses a formula that must give a value of the `wanted` type.
    pub fn parse_as(source: &str, scope: &Scope, wanted: &Type) -> Result<Self, Problem> {
        Self::parse_knowing(source, scope, wanted, &Known::default())
    }

    /// The same, for a formula that is reached only once some conditions have been tested.
    pub fn parse_knowing(
        source: &str,
        scope: &Scope,
        wanted: &Type,
        known: &Known,
    ) -> Result<Self, Problem> {
        let Self { root, ty, names } = Self::parse_after(source, scope, known)?;
        let mut typed = check::Typed {
            node: root,
            ty,
            span: 0..source.trim_end().len(),
        };
        typed.follow(wanted);
        typed.must_be(wanted)?;
        Ok(Self {
            root: typed.node,
            ty: typed.ty,
            names,
        })
    }

    pub fn ty(&self) -> &Type {
        &self.ty
    }

    /// The scope's names that it reads, in order of first use.
    pub fn names(&self) -> Vec<&str> {
        self.names.iter().map(String::as_str).collect()
    }

    pub fn eval(&self, lookup: Lookup) -> Result<Value, Problem> {
        self.eval_seeded(lookup, 0)
    }

    /// Evaluates a formula that may use `chance` and `pick`, whose draws follow from `seed`.
    pub fn eval_seeded(&self, lookup: Lookup, seed: u64) -> Result<Value, Problem> {
        evaluate::Evaluator { lookup, seed }.value(&self.root)
    }
}

/// The dotted names in a formula, found without a scope. Empty if it does not parse.
pub fn formula_names(source: &str) -> Vec<String> {
    syntax::parse(source).map_or_else(|_| Vec::new(), |expr| syntax::names_in(&expr))
}
