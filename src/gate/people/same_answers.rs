//! Finds answers that are credited with revealing a fact, yet do not change when it does.

use std::collections::BTreeSet;

use super::World;
use crate::bundle::Case;
use crate::people::Cast;
use crate::report::{Finding, Severity};

pub fn check(world: &World, base: &Case) -> Vec<Finding> {
    let base_cast = base.npcs().and_then(Cast::from_json);
    let (Some(here), Some(there), Ok(base_cast)) =
        (&world.case.manifest, &base.manifest, base_cast)
    else {
        return Vec::new();
    };
    let is_ignored = |name: &&String| {
        let both = here.facts.get(*name).zip(there.facts.get(*name));
        let said = said_of(&world.cast, name);
        both.is_some_and(|(fact, base_fact)| fact.value != base_fact.value)
            && !here.trial_reveals.contains(name)
            && !said.is_empty()
            && said.is_subset(&said_of(&base_cast, name))
    };
    let finding = |name| {
        let message = format!(
            "`{name}` has another value than in the base task, but what reveals it says the same"
        );
        Finding::new(Severity::Error, "answer-ignores-fact", message).fix(format!(
            "Write `{{{{ facts.{name} }}}}` in the answer, or give this variant its own."
        ))
    };
    world
        .needed
        .iter()
        .filter(is_ignored)
        .map(finding)
        .collect()
}

fn said_of<'a>(cast: &'a Cast, fact: &String) -> BTreeSet<&'a str> {
    let answers = cast
        .topics()
        .map(|(.., topic)| (&topic.facts, &topic.answer));
    let messages = cast
        .inbox
        .iter()
        .map(|message| (&message.facts, &message.text));
    let revealing = answers
        .chain(messages)
        .filter(|(facts, _)| facts.contains(fact));
    revealing.map(|(_, text)| text.as_str()).collect()
}
