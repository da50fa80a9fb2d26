//! `SUMMARY.md`: the released set at a glance.

use std::collections::BTreeSet;
use std::fmt::Write;

use anyhow::Result;
use indexmap::IndexMap;

use super::manifest::{Edition, Manifest, Released, Summary};
use crate::report::markdown::{code, prose, table_row};
use crate::report::text::counted;

pub const SUMMARY: &str = "SUMMARY.md";

/// "9 tasks in 2 scenarios, 2 sectors, 11 people".
pub fn headline(summary: &Summary) -> String {
    let people = if summary.people == 1 {
        "person"
    } else {
        "people"
    };
    format!(
        "{} in {}, {}, {} {people}",
        counted(summary.tasks, "task"),
        counted(summary.scenarios, "scenario"),
        counted(summary.sectors, "sector"),
        summary.people
    )
}

pub fn render(manifest: &Manifest) -> Result<String> {
    let mut out = format!("# {}\n\n", headline(&manifest.summary));
    let Manifest {
        version,
        isolation,
        python,
        ..
    } = manifest;
    write!(
        out,
        "Admitted by fdeforge {version} on Python {python}, with isolation `{isolation}`"
    )?;
    if let Some(catalogue) = &manifest.catalogue {
        let strategies = counted(catalogue.strategies, "strategy");
        write!(
            out,
            ", against {strategies} (catalogue `{}`)",
            catalogue.digest
        )?;
    }
    writeln!(out, ".\n")?;
    if manifest.edition == Edition::Public {
        writeln!(
            out,
            "This is the public edition: base tasks only, without solutions. \
             The verdicts were given before the solutions were removed.\n"
        )?;
    }
    let mut scenarios: IndexMap<&str, Vec<&Released>> = IndexMap::new();
    for task in &manifest.tasks {
        scenarios.entry(&task.scenario).or_default().push(task);
    }
    writeln!(
        out,
        "| Scenario | Title | Sector | People | Variants |\n|---|---|---|--:|---|"
    )?;
    for (scenario, tasks) in scenarios {
        let people: BTreeSet<_> = tasks.iter().flat_map(|task| &task.people).collect();
        let variants: Vec<String> = tasks.iter().map(|task| code(&task.variant)).collect();
        out += &table_row(&[
            code(scenario),
            prose(tasks[0].title.as_deref().unwrap_or_default()),
            prose(tasks[0].sector.as_deref().unwrap_or_default()),
            people.len().to_string(),
            variants.join(", "),
        ]);
    }
    if manifest.tasks.iter().any(|task| !task.waivers.is_empty()) {
        writeln!(out, "\n## Waivers\n")?;
    }
    for task in &manifest.tasks {
        for waiver in &task.waivers {
            let (strategy, reason) = (code(&waiver.strategy), prose(&waiver.reason));
            writeln!(out, "- {strategy} in {}: {reason}", code(&task.id))?;
        }
    }
    writeln!(
        out,
        "\nCheck this folder with `fdeforge verify .` or `sha256sum -c SHA256SUMS`."
    )?;
    Ok(out)
}
