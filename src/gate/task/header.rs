//! Who a task is: the top of its record, and the name of its results in the cache.

use crate::bundle::Case;
use crate::bundle::manifest::ScriptKind;
use crate::cache;
use crate::gate::evidence::Evidence;
use crate::inputs::{Input, variant_of};
use crate::report::Task;

fn scenario_of(case: &Case) -> String {
    match &case.manifest {
        Some(manifest) => manifest.scenario.clone(),
        None => case.folder_name(),
    }
}

/// The variants of a task's scenario among `tasks`, itself included.
pub fn siblings<'a>(input: &Input, tasks: &'a [Input]) -> Vec<&'a Case> {
    let scenario = scenario_of(&input.case);
    let is_sibling =
        |other: &&Input| other.redraw == input.redraw && scenario_of(&other.case) == scenario;
    tasks
        .iter()
        .filter(is_sibling)
        .map(|other| &other.case)
        .collect()
}

/// A task's evidence before anything has been run.
pub fn blank_evidence(tasks: &[Input], position: usize) -> Evidence {
    let input = &tasks[position];
    let (case, manifest) = (&input.case, input.case.manifest.as_ref());
    let mut params = case.params.clone();
    let angle = params
        .remove("angle")
        .and_then(|angle| angle.as_str().map(str::to_owned));
    params.sort_keys();
    let mut variants: Vec<String> = match manifest {
        Some(manifest) => manifest
            .siblings
            .iter()
            .map(|s| &s.variant)
            .chain([&manifest.variant])
            .cloned()
            .collect(),
        None => siblings(input, tasks)
            .iter()
            .map(|sibling| sibling.variant.clone())
            .collect(),
    };
    variants.sort();
    Evidence {
        position,
        run_size: tasks.len(),
        task: Task {
            id: case.id.clone(),
            scenario: scenario_of(case),
            variant: variant_of(case).to_owned(),
            angle: manifest
                .and_then(|manifest| manifest.angle.clone())
                .or(angle),
            source: input.source.clone(),
            file: input.file.clone(),
            native: manifest.is_none(),
            ..Task::default()
        },
        redraw: input.redraw,
        variants,
        declared: cache::key(&(params, manifest.map(|manifest| &manifest.facts))),
        incident_rules: manifest
            .map(|manifest| manifest.incidents.clone())
            .unwrap_or_default(),
        ..Evidence::default()
    }
}

/// A hash of everything in a task that can change a result, given its `digest`.
///
/// A bundle as it was built never reads the references of its siblings, so editing one variant
/// leaves the others' results standing. Each trial is also keyed on its own script.
pub fn identity(case: &Case, digest: &str) -> String {
    let Some(manifest) = case
        .manifest
        .as_ref()
        .filter(|_| case.edited_files().is_empty())
    else {
        return cache::key(&(digest, &case.id, &case.variant));
    };
    let mut own = manifest.clone();
    own.siblings.clear();
    own.not_applicable.clear();
    for (id, _) in manifest
        .scripts
        .iter()
        .filter(|(_, info)| info.kind == ScriptKind::Memorised)
    {
        own.scripts.shift_remove(id);
        own.files.remove(&format!("{id}.py"));
    }
    cache::key(&own)
}
