//! Runs an author's Python while compiling, and never the same job twice.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Result, bail};
use serde::Deserialize;
use serde_json::{Value, json};

use super::source::{Facts, Tree, write_tree};
use crate::data::Row;
use crate::files::{self, TempFolder};
use crate::sandbox::Sandbox;
use crate::trial;

const AUTHOR_CODE: &str = include_str!("../../python/compile/author_code.py");

#[derive(Deserialize)]
struct Outcome {
    #[serde(default)]
    rows: Vec<Row>,
    error: Option<String>,
    /// The facts that the code looked at. With the same values for these, it would do the same.
    read: Facts,
}

type Outcomes = Arc<Mutex<Vec<Outcome>>>;

pub struct AuthorPython<'a> {
    sandbox: &'a Sandbox,
    /// By a hash of the job without its facts.
    known: Mutex<HashMap<String, Outcomes>>,
}

impl<'a> AuthorPython<'a> {
    pub fn new(sandbox: &'a Sandbox) -> Self {
        Self {
            sandbox,
            known: Mutex::default(),
        }
    }

    /// Calls a function of python/compile/author_code.py, with `tree` as the author's files.
    pub fn run(
        &self,
        function: &str,
        tree: &Tree,
        mut job: Value,
        facts: &Facts,
    ) -> Result<Vec<Row>> {
        let hashes: Vec<_> = tree
            .iter()
            .map(|(name, bytes)| (name, files::sha256(bytes)))
            .collect();
        let names: Vec<_> = facts.keys().collect();
        let key = files::sha256(format!("{}{job}", json!([function, hashes, names])));
        let outcomes = self
            .known
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(key)
            .or_default()
            .clone();
        // Held while the job runs, so that a second task waits for the result.
        let mut outcomes = outcomes.lock().unwrap_or_else(PoisonError::into_inner);
        // As text, since the order of a map's keys can matter to the code.
        let is_same = |(name, value): (&String, &Value)| {
            facts.get(name).map(Value::to_string) == Some(value.to_string())
        };
        let position = match outcomes
            .iter()
            .position(|known| known.read.iter().all(is_same))
        {
            Some(position) => position,
            None => {
                job["facts"] = facts.clone().into();
                outcomes.push(self.call(function, tree, job)?);
                outcomes.len() - 1
            }
        };
        match &outcomes[position] {
            Outcome {
                error: Some(error), ..
            } => bail!("{error}"),
            Outcome { rows, .. } => Ok(rows.clone()),
        }
    }

    fn call(&self, function: &str, tree: &Tree, job: Value) -> Result<Outcome> {
        let folder = TempFolder::new()?;
        files::write_file(&folder.path().join("author_code.py"), AUTHOR_CODE)?;
        write_tree(&folder.path().join("files"), tree)?;
        let folders = [folder.path().to_owned()];
        let result = trial::call_python(self.sandbox, &folders, "author_code", function, job)?;
        Ok(serde_json::from_value(result)?)
    }
}
