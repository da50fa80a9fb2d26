//! Facts that do no work.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use super::{TextFile, texts};
use crate::diagnostic::{Diagnostic, closest};
use crate::formula::value::normalised;
use crate::spec::{Task, pattern};

/// `facts.name`, `believed["name"]`, or all the facts at once, as in `facts | tojson`.
static MENTION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?-u)\b(?:facts|believed)(?:(?<all>\.items\(|\[[a-z]| ?\| ?(?:tojson|items))|(?:\.|\[["'])(?<name>\w+))"#,
    )
});

pub fn unused(tasks: &[Task], files: &[(String, TextFile)]) -> Vec<Diagnostic> {
    let of_kind = |ending: &'static str| {
        files
            .iter()
            .filter(move |(path, _)| path.ends_with(ending))
            .map(|(_, file)| file.text.as_str())
    };
    let written: HashSet<&str> = tasks
        .iter()
        .flat_map(|task| texts(&task.tree))
        .map(|(text, _)| text)
        .collect();
    // Python may keep the facts under any name, so there every word counts as a use.
    let mut used: HashSet<&str> = of_kind(".py")
        .flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .collect();
    for mention in written
        .into_iter()
        .chain(of_kind(".j2"))
        .flat_map(|text| MENTION.captures_iter(text))
    {
        match mention.name("name") {
            Some(name) => used.insert(name.as_str()),
            None => return Vec::new(),
        };
    }
    let unused = first_mentions(tasks).filter(|(_, name)| !used.contains(name));
    let warnings = unused.map(|(task, name)| {
        let inherited = tasks[0].scenario.facts.keys();
        let help = match closest(name, inherited).filter(|other| *other != name) {
            Some(other) => format!("this adds a new fact; did you mean to change `{other}`?"),
            None => format!("use it in a formula as `facts.{name}` or in a text as `{{{{ facts.{name} }}}}`, or delete it"),
        };
        Diagnostic::warning("unused-fact", format!("nothing uses the fact `{name}`")).at(task.key_place(&["facts", name])).help(help)
    });
    warnings.collect()
}

pub fn never_misbelieved(tasks: &[Task]) -> Vec<Diagnostic> {
    let warnings = first_mentions(tasks).filter_map(|(task, name)| {
        let versions = || tasks.iter().filter_map(|task| task.scenario.facts.get(name));
        let agreed = versions().all(|fact| normalised(fact.value.clone()) == normalised(fact.believed().clone()));
        (agreed && versions().any(|fact| fact.key)).then(|| {
            let message = format!("`{name}` is a key fact, but what people believe is true in every variant");
            Diagnostic::warning("key-fact-already-known", message)
                .at(task.key_place(&["facts", name]))
                .help("there is nothing to discover: give `believed` the old or mistaken value, or remove `key: true`")
        })
    });
    warnings.collect()
}

/// Each fact's name, with the first task that has it.
fn first_mentions(tasks: &[Task]) -> impl Iterator<Item = (&Task, &str)> {
    let mut seen = HashSet::new();
    let all = tasks.iter().flat_map(|task| {
        task.scenario
            .facts
            .keys()
            .map(move |name| (task, name.as_str()))
    });
    all.filter(move |(_, name)| seen.insert(*name))
}
