//! What a shard's report carries, and how those of a whole run are judged as one.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::evidence::Evidence;
use super::{Settings, judge, selection};
use crate::cache;
use crate::inputs::{Input, Inputs};
use crate::report::{self, Report, Shard, ShardRecord};

/// A shard's evidence, with a hash of all that must be the same in every shard of its run.
pub fn record(
    part: Shard,
    evidence: &[Evidence],
    report: &Report,
    inputs: &Inputs,
    settings: &Settings,
) -> Result<ShardRecord> {
    let identify = |input: &Input| Ok((input.case.id.clone(), input.case.digest()?));
    let tasks: Vec<_> = inputs.tasks.iter().map(identify).collect::<Result<_>>()?;
    let machine = (
        report.isolation,
        &report.python,
        env!("FDEFORGE_SOURCE_DIGEST"),
    );
    let effort = (&report.catalogue, &report.options, settings.timeout);
    Ok(ShardRecord {
        part,
        run: cache::key(&(tasks, machine, effort)),
        evidence: serde_json::to_value(evidence)?,
    })
}

/// The report of a single run, from those of all its shards. Each comes with a name to blame it by.
pub fn merge(named: Vec<(String, Report)>) -> Result<Report> {
    let mut shards = report::order_shards(named)?;
    let mut tasks: BTreeMap<usize, Evidence> = BTreeMap::new();
    let mut taken_up = 0;
    for report in &mut shards {
        let shard = report
            .shard
            .take()
            .context("this is not the report of a shard")?;
        let found: Vec<Evidence> = serde_json::from_value(shard.evidence).with_context(|| {
            format!(
                "the report of shard {} is damaged; run that shard again",
                shard.part
            )
        })?;
        taken_up += found.len();
        for evidence in found {
            match tasks.get_mut(&evidence.position) {
                Some(known) => known.absorb(evidence),
                None => drop(tasks.insert(evidence.position, evidence)),
            }
        }
    }
    let mut evidence: Vec<Evidence> = tasks.into_values().collect();
    evidence.iter_mut().for_each(Evidence::sort);
    let total = evidence.first().map_or(0, |evidence| evidence.run_size);
    ensure!(
        evidence.len() == total && taken_up == selection::parts(total, shards.len()),
        "the shards do not hold every task of their run; run them again"
    );
    let mut shards = shards.into_iter();
    let mut report = shards.next().context("there is no report to merge")?;
    for input in shards.flat_map(|shard| shard.broken_inputs) {
        if report
            .broken_inputs
            .iter()
            .all(|known| known.path != input.path)
        {
            report.broken_inputs.push(input);
        }
    }
    report.tasks = judge::tasks(&evidence, &report);
    Ok(report)
}
