//! Runs an author's Python while compiling, and never the same job twice.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use anyhow::{Result, bail};
use serde::Deserialize;
use serde_json::{Value, json};

use super::source::{Facts, Tree, write_tree};
use crate::data::Row;
use crate::files::{self, TempFolder};
use crate::sandbox::Sandbox;
use crate::sync::locked;
use crate::trial::Bench;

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
    /// There are as many as the most jobs that have run at once.
    idle: Mutex<Vec<Interpreter>>,
}

impl<'a> AuthorPython<'a> {
    pub fn new(sandbox: &'a Sandbox) -> Self {
        Self {
            sandbox,
            known: Mutex::default(),
            idle: Mutex::default(),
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
        let digest = files::sha256(json!(hashes).to_string());
        job["folder"] = digest.as_str().into();
        let names: Vec<_> = facts.keys().collect();
        let key = files::sha256(format!("{}{job}", json!([function, names])));
        let outcomes = locked(&self.known).entry(key).or_default().clone();
        // Held while the job runs, so that a second task waits for the result.
        let mut outcomes = locked(&outcomes);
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
                outcomes.push(self.call(function, (&digest, tree), job)?);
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

    fn call(&self, function: &str, (digest, tree): (&str, &Tree), job: Value) -> Result<Outcome> {
        let idle = locked(&self.idle).pop();
        let mut python = idle.map_or_else(|| Interpreter::open(self.sandbox), Ok)?;
        // A bench's files must not change, so each set of them has a folder of its own.
        let folder = python.folder.path().join(digest);
        if !folder.exists() {
            write_tree(&folder, tree)?;
        }
        let result = python.bench.call("author_code", function, job)?;
        locked(&self.idle).push(python);
        Ok(serde_json::from_value(result)?)
    }
}

/// Forks once for each job. Any thread may use it, even after the one that opened it has ended.
struct Interpreter {
    // Before `folder`, so that the process ends before its files are removed.
    bench: Bench,
    folder: TempFolder,
}

impl Interpreter {
    fn open(sandbox: &Sandbox) -> Result<Self> {
        let folder = TempFolder::new()?;
        files::write_file(&folder.path().join("author_code.py"), AUTHOR_CODE)?;
        let bench = Bench::without_case(sandbox, &[folder.path().to_owned()])?;
        Ok(Self { bench, folder })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn generate(python: &AuthorPython, files: &[(&str, &str)]) -> Value {
        let file = |&(name, text): &(&str, &str)| (name.to_owned(), text.into());
        let job = json!({"script": "make.py", "function": "rows", "seed": 1, "world": {}});
        let tree = files.iter().map(file).collect();
        let rows = python.run("generate", &tree, job, &Facts::new());
        rows.unwrap().remove(0).into()
    }

    #[test]
    fn an_interpreter_outlives_its_thread_and_no_job_affects_the_next() {
        let script = "import calendar, os\n\
            def rows(world):\n    yield {'monday': calendar.MONDAY, 'scratch': os.getcwd()}";
        let sandbox = Sandbox::detect().unwrap();
        let python = AuthorPython::new(&sandbox);
        let first = std::thread::scope(|scope| {
            let thread = scope.spawn(|| generate(&python, &[("make.py", script)]));
            thread.join().unwrap()
        });
        assert_eq!(first["monday"], 0);
        for own in [1, 2] {
            let helper = format!("MONDAY = {own}");
            let row = generate(&python, &[("make.py", script), ("calendar.py", &helper)]);
            assert_eq!(row, json!({"monday": own, "scratch": first["scratch"]}));
        }
    }
}
