//! Why a fact cannot be obtained, in words that say what to change.

use std::collections::BTreeSet;

use super::cast::{Message, Topic};
use super::moves::at_best;
use super::state::leaving_time;
use super::{Outcome, Quest, Question, State};

/// What stands between a player and a fact, or nothing if it can be obtained on its own.
pub fn blocker(quest: Quest, fact: &str) -> Option<String> {
    explain(quest, fact, &mut Trail::default())
}

#[derive(Default)]
struct Trail {
    /// The facts that are being explained, each waiting on the next.
    open: Vec<String>,
    /// Explained once: several sources may wait on the same fact, at every step of a chain.
    explained: BTreeSet<String>,
}

fn explain(quest: Quest, fact: &str, trail: &mut Trail) -> Option<String> {
    if trail.open.iter().any(|earlier| earlier == fact) {
        return Some("which closes a circle".into());
    }
    if trail.explained.contains(fact) {
        return Some("as above".into());
    }
    let alone = Quest {
        facts: &[fact.to_owned()],
        ..quest
    };
    if !matches!(alone.cheapest(&State::default()), Outcome::Impossible) {
        return None;
    }
    trail.open.push(fact.to_owned());
    let gives = |facts: &[String]| facts.iter().any(|given| given == fact);
    let mut reasons = Vec::new();
    for (who, index, topic) in quest
        .cast
        .topics()
        .filter(|(.., topic)| gives(&topic.facts))
    {
        let reason = topic_blocker(quest, (who, index, topic), trail);
        let person = &quest.cast.people[who].id;
        reasons.push(format!(
            "`{person}` has it under `{}`, but {reason}",
            topic.id
        ));
    }
    for message in quest
        .cast
        .inbox
        .iter()
        .filter(|message| gives(&message.facts))
    {
        let reason = message_blocker(quest, message, trail);
        reasons.push(format!(
            "inbox message `{}` has it, but {reason}",
            message.id
        ));
    }
    trail.explained.extend(trail.open.pop());
    if reasons.is_empty() {
        reasons.push("no topic, inbox message or trial day gives it".into());
    }
    Some(reasons.join("; "))
}

fn topic_blocker(
    quest: Quest,
    (who, index, topic): (usize, usize, &Topic),
    trail: &mut Trail,
) -> String {
    let cast = quest.cast;
    let person = &cast.people[who];
    let (raised_by, shown_by) = if cast.matches_by_model() {
        ("about", "gate")
    } else {
        ("triggers", "requires")
    };
    match at_best(cast, who, index) {
        None => return format!("the topic has no `{raised_by}`, so no message raises it"),
        Some(raised) if topic.needs_evidence() && !raised.has_evidence => {
            return format!("it wants evidence and has no `{shown_by}`, so none is ever accepted");
        }
        Some(_) => {}
    }
    if let Some(reason) = prior_blocker(quest, &topic.requires_facts, trail) {
        return reason;
    }
    let question = Question::about(cast, who, vec![index]);
    let mut roomy = cast.clone();
    (roomy.total_questions, roomy.people[who].patience) = (None, None);
    let (_, entry) = State::default().ask(&roomy, who, "", &question.heard, 0.0);
    let is_own = |logged: &String| logged.split(':').next() == topic.id.split(':').next();
    if !entry.bounced() && !entry.topics.iter().any(is_own) {
        return format!(
            "its examples are answered as {} instead",
            entry.topics.join(", ")
        );
    }
    let messages = 1 + topic.stall.len() as u32;
    let mut limits = Vec::new();
    if let Some(patience) = person.patience.filter(|&patience| patience < messages) {
        return format!("it takes {messages} message(s) and their patience is {patience}");
    }
    if let Some(seconds) = leaving_time(cast, person) {
        let hours = seconds.max(0) as f64 / 3600.0;
        limits.push(format!("they leave after {hours} hour(s)"));
    }
    if let Some(count) = person.gone_after_asks {
        limits.push(format!("they leave after {count} message(s)"));
    }
    if let Some(total) = cast.total_questions {
        limits.push(format!("the shared budget is {total} message(s)"));
    }
    if let (true, Some(patience)) = (limits.is_empty(), person.patience) {
        limits.push(format!("their patience is {patience}"));
    }
    if limits.is_empty() {
        return "what must come first cannot all be had together".into();
    }
    format!(
        "{}, which is too little to reach the answer",
        limits.join(" and ")
    )
}

fn message_blocker(quest: Quest, message: &Message, trail: &mut Trail) -> String {
    if message.after_hours.is_some() && quest.cast.clock.is_none() {
        return "it arrives after some hours and there is no clock".into();
    }
    prior_blocker(quest, message.after_fact.as_slice(), trail).unwrap_or_else(|| {
        let count = message.after_asks.unwrap_or_default();
        format!("it arrives after {count} message(s), more than people will accept")
    })
}

fn prior_blocker(quest: Quest, priors: &[String], trail: &mut Trail) -> Option<String> {
    priors.iter().find_map(|prior| {
        let reason = explain(quest, prior, trail)?;
        Some(format!("it needs `{prior}` first ({reason})"))
    })
}
