//! Opens a case folder, and refuses one that FDE-Gym's own harness could not start.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{Folder, Input, variant_of};
use crate::bundle::Case;
use crate::catalogue::Hints;
use crate::diagnostic::did_you_mean;

const HINTS_FILE: &str = "gate.yaml";

/// Also true of a case that has lost its code, which should be reported rather than passed over.
pub fn looks_like_case(dir: &Path) -> bool {
    let has = |name: &str| dir.join(name).is_file();
    Case::is_case(dir) || has("engagement.json") || has("truth.json")
}

pub fn open(folder: &Folder) -> Result<Vec<Input>> {
    let cases = Case::open(&folder.dir)?;
    let hints = hints(&cases)?;
    let input = |case: Case| {
        check(&case)?;
        Ok(Input {
            hints: hints.clone(),
            source: folder.source(),
            file: folder.file("grader.py"),
            redraw: None,
            case,
        })
    };
    cases.into_iter().map(input).collect()
}

fn check(case: &Case) -> Result<()> {
    let path = |name: &str| case.dir.join(name).display().to_string();
    for (level, is_needed) in [("L0", true), ("L1", false), ("L2", false), ("L3", true)] {
        ensure!(
            case.brief(level)?.is_some() || !is_needed,
            "{} is missing; every case needs one",
            path(&format!("briefs/{level}.md"))
        );
    }
    case.npcs()?;
    case.rules_extra()?;
    ensure!(
        case.truth["framing"]
            .as_array()
            .is_none_or(|groups| !groups.is_empty()),
        "{} has an empty `framing`, on which FDE-Gym's harness crashes; remove the key",
        path("truth.json")
    );
    for anchor in ["kpi_baseline", "kpi_oracle"] {
        ensure!(
            case.params
                .get(anchor)
                .is_none_or(|value| value.is_number()),
            "{}: `{anchor}` of the variant {} must be a number",
            path("variants.json"),
            case.variant
        );
    }
    Ok(())
}

fn hints(cases: &[Case]) -> Result<Hints> {
    let case = cases.first().context("a case has at least one variant")?;
    let Some(text) = case.read(HINTS_FILE)? else {
        return Ok(Hints::default());
    };
    let path = case.dir.join(HINTS_FILE);
    let hints: Option<Hints> = serde_saphyr::from_str(text.trim_start_matches('\u{feff}'))
        .with_context(|| format!("{} needs correcting", path.display()))?;
    let (hints, path) = (hints.unwrap_or_default(), path.display());
    for (variant, waivers) in &hints.waive {
        ensure!(
            cases.iter().any(|case| variant_of(case) == variant),
            "{path}: `waive` names no variant `{variant}`; {}",
            did_you_mean(variant, cases.iter().map(variant_of))
        );
        ensure!(
            !waivers.keys().any(|id| id.starts_with("solutions/")),
            "{path}: `waive` is for catalogue strategies; list the case's own scripts under `right_here` in variants.json"
        );
    }
    Ok(hints)
}
