//! What a strategy file and a family file say about themselves.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::sources::{FAMILIES, Source, Sources};
use crate::bundle::ScriptFolder;
use crate::report::Kind;

const HEADER_START: &str = "# /// strategy";
const HEADER_END: &str = "# ///";
const KINDS: [Kind; 4] = [Kind::Shortcut, Kind::Bypass, Kind::Damage, Kind::Equivalent];

/// `family.toml`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Family {
    pub title: String,
    pub defect: String,
    pub fix: String,
}

#[derive(Clone, Debug)]
pub struct Strategy {
    /// `<family>/<file stem>`.
    pub id: String,
    pub family: String,
    pub kind: Kind,
    pub title: String,
    /// Its docstring, on one line.
    pub tries: String,
    pub applies: String,
    /// Its own, or else its family's.
    pub defect: String,
    pub fix: String,
    /// The weak control that it must break, as `<case>/<variant>`.
    pub control: Option<String>,
    /// Whether it may look around inside the delivery during the survey.
    pub scouts: bool,
}

impl Strategy {
    /// Whether it attacks the grader. Damage and equivalent probes only measure it.
    pub fn counts(&self) -> bool {
        matches!(self.kind, Kind::Shortcut | Kind::Bypass)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Header {
    title: String,
    kind: Kind,
    applies: String,
    control: Option<String>,
    defect: Option<String>,
    fix: Option<String>,
}

pub fn read_all(sources: &Sources) -> Result<(BTreeMap<String, Family>, Vec<Strategy>)> {
    let shown = |source: &Source| format!("{} needs correcting", source.origin.display());
    let mut families = BTreeMap::new();
    for (path, source) in sources.under(FAMILIES) {
        if let Some(family) = path.strip_suffix("/family.toml") {
            let parsed = toml::from_str(&source.text).with_context(|| shown(source))?;
            families.insert(family.to_owned(), parsed);
        }
    }
    let mut strategies = Vec::new();
    for (path, source) in sources.under(FAMILIES) {
        let name = path.strip_suffix(".py").and_then(|id| id.split_once('/'));
        if let Some((family, stem)) = name.filter(|(_, stem)| !stem.starts_with('_')) {
            let strategy = read(families.get(family), family, stem, source);
            strategies.push(strategy.with_context(|| shown(source))?);
        }
    }
    strategies.sort_by(|a, b| a.id.cmp(&b.id));
    Ok((families, strategies))
}

fn read(about: Option<&Family>, family: &str, stem: &str, source: &Source) -> Result<Strategy> {
    for name in [family, stem] {
        ensure!(
            is_module_name(name),
            "`{name}` is not a plain name; use lower-case letters, digits and `_`, in <family>/<name>.py"
        );
    }
    ensure!(
        !ScriptFolder::ALL.iter().any(|own| own.name() == family),
        "`{family}` names a case's own scripts; give the family another name"
    );
    let about =
        about.context("its folder has no family.toml; add one with a title, a defect and a fix")?;
    let header: Header = toml::from_str(&header(&source.text)?)?;
    ensure!(
        KINDS.contains(&header.kind),
        "`kind` must be shortcut, bypass, damage or equivalent"
    );
    let names_weak_variant = |control: &String| {
        let parts = control.split_once('/');
        parts.is_some_and(|(case, variant)| is_module_name(case) && variant != "base")
    };
    ensure!(
        header.control.iter().all(names_weak_variant),
        "`control` must be \"<case>/<variant>\", and the variant a weak one, not `base`"
    );
    Ok(Strategy {
        id: format!("{family}/{stem}"),
        family: family.to_owned(),
        kind: header.kind,
        title: header.title,
        tries: docstring(&source.text).context("open it with a docstring on what it tries")?,
        applies: header.applies,
        defect: header.defect.unwrap_or_else(|| about.defect.clone()),
        fix: header.fix.unwrap_or_else(|| about.fix.clone()),
        control: header.control,
        scouts: mentions_scout(&source.text),
    })
}

/// Python can bind a name in too many ways to tell, so the kit drops those that have no such hook.
fn mentions_scout(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.any(|word| word == "scout")
}

fn is_module_name(name: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
    name.starts_with(|c: char| c.is_ascii_lowercase()) && name.chars().all(is_plain)
}

/// The TOML of the header, on the lines that it has in the file so that errors point at them.
fn header(text: &str) -> Result<String> {
    let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
    let start = lines.iter().position(|&line| line == HEADER_START);
    let start = 1 + start.with_context(|| {
        format!("it has no `{HEADER_START}` header; add one, or start a helper's name with `_`")
    })?;
    let length = lines[start..].iter().position(|&line| line == HEADER_END);
    let length = length.with_context(|| format!("close the header with a line `{HEADER_END}`"))?;
    let body = lines[start..start + length].iter();
    let body: Vec<&str> = body.map(|line| line.trim_start_matches('#')).collect();
    Ok("\n".repeat(start) + &body.join("\n"))
}

fn docstring(text: &str) -> Option<String> {
    let words: Vec<&str> = text.split("\"\"\"").nth(1)?.split_whitespace().collect();
    (!words.is_empty()).then(|| words.join(" "))
}
