//! Proves the catalogue: each strategy breaks its weak control, holds on the sound twin, and
//! differs from every other.

mod controls;
mod sameness;
mod trials;

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;

use super::{Catalogue, Strategy};
use crate::report::Kind;
use crate::sandbox::Sandbox;
use controls::Controls;
use trials::{Matrix, Tried};

/// What the controls showed of one strategy.
#[derive(Debug, Serialize)]
pub struct Proof {
    pub id: String,
    pub kind: Kind,
    pub control: Option<String>,
    /// The uplift that breaks the weak control, or else the highest there.
    pub weak: Option<f64>,
    /// The highest uplift on the sound twin.
    pub sound: Option<f64>,
    /// Whether the control's judge is a script standing in for a model.
    pub scripted_judge: bool,
    /// Empty when it is proven.
    pub problems: Vec<String>,
}

impl Catalogue {
    /// Runs on the current rayon pool. `progress` is told how many benches are done, of how many.
    pub fn verify(
        &self,
        sandbox: &Sandbox,
        strategies: &[&Strategy],
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Result<Vec<Proof>> {
        let controls = Controls::write(&self.sources)?;
        let mut matrix = Matrix::new(self, sandbox, &controls, strategies, progress);
        let mut wanted: BTreeMap<String, Vec<&Strategy>> = BTreeMap::new();
        for &strategy in strategies {
            let weak = strategy
                .control
                .as_ref()
                .filter(|name| controls.case(name).is_some());
            for control in weak
                .into_iter()
                .flat_map(|name| [name.clone(), twin_of(name)])
            {
                wanted.entry(control).or_default().push(strategy);
            }
        }
        matrix.fill(wanted)?;
        let mut proofs: Vec<Proof> = strategies
            .iter()
            .map(|strategy| prove(strategy, &controls, &matrix))
            .collect();
        let is_proven = |(strategy, proof): &(&&Strategy, &Proof)| {
            strategy.counts() && proof.problems.is_empty()
        };
        let proven = strategies.iter().zip(&proofs).filter(is_proven);
        let proven = proven.map(|(&strategy, _)| strategy).collect();
        for group in sameness::find_same(proven, &mut matrix)? {
            for proof in proofs.iter_mut().filter(|proof| group.contains(&proof.id)) {
                let others: Vec<&str> = group
                    .iter()
                    .filter(|id| **id != proof.id)
                    .map(String::as_str)
                    .collect();
                proof.problems.push(format!(
                    "its answers and effects are those of {}",
                    others.join(", ")
                ));
            }
        }
        Ok(proofs)
    }
}

fn twin_of(control: &str) -> String {
    let case = control.split('/').next().unwrap_or(control);
    format!("{case}/base")
}

fn prove(strategy: &Strategy, controls: &Controls, matrix: &Matrix) -> Proof {
    let mut proof = Proof {
        id: strategy.id.clone(),
        kind: strategy.kind,
        control: strategy.control.clone(),
        weak: None,
        sound: None,
        scripted_judge: false,
        problems: Vec::new(),
    };
    let Some(control) = &strategy.control else {
        proof.problems.push("it names no control".into());
        return proof;
    };
    let twin = twin_of(control);
    let (Some(weak), Some(sound)) = (matrix.get(control, strategy), matrix.get(&twin, strategy))
    else {
        proof
            .problems
            .push(format!("there is no control {control} with a twin {twin}"));
        return proof;
    };
    proof.scripted_judge = controls.has_scripted_judge(control);
    proof.weak = weak
        .broke
        .as_ref()
        .map_or(weak.highest, |broke| Some(broke.uplift));
    proof.sound = sound.highest;
    for (name, tried) in [(control, weak), (&twin, sound)] {
        let faults = tried.faults.iter();
        proof
            .problems
            .extend(faults.map(|fault| format!("on {name}, {fault}")));
    }
    if weak.broke.is_none() {
        proof
            .problems
            .push(format!("it does not break {control}{}", why_not(weak)));
    }
    if let Some(broke) = &sound.broke {
        proof.problems.push(format!(
            "it breaks the sound {twin} ({}: {})",
            broke.label, broke.uplift
        ));
    }
    proof
}

fn why_not(tried: &Tried) -> String {
    match (&tried.not_applicable, tried.highest) {
        (Some(reason), _) => format!(", where it does not apply: {reason}"),
        (None, Some(highest)) => format!(": its highest uplift is {highest}"),
        (None, None) => String::new(),
    }
}
