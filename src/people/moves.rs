//! What a player can do next, and how a question about given topics is put into words.

use super::cast::{Cast, Person, Topic};
use super::{Entry, Heard, Raised, State, TrialDay};

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Ask(Question),
    /// Hours on the customer's calendar.
    Wait(f64),
    ReadInbox,
    Trial(TrialDay),
}

/// One message to one person.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub who: usize,
    /// The positions of the topics that it is meant to raise.
    pub topics: Vec<usize>,
    /// Absent where the case gives no example to word it from.
    pub words: Option<String>,
    pub heard: Heard,
}

impl Move {
    /// Makes the move at real time `ts`. A move that does nothing has no row.
    pub fn make(&self, state: &mut State, cast: &Cast, ts: f64) -> Option<Entry> {
        match self {
            Self::Ask(question) => {
                let words = question.words.as_deref().unwrap_or_default();
                Some(state.ask(cast, question.who, words, &question.heard, ts).1)
            }
            Self::Wait(hours) => state.wait(cast, *hours, ts),
            Self::ReadInbox => state.read_inbox(cast, ts),
            Self::Trial(day) => Some(state.spend_trial_day(cast, day, ts)),
        }
    }
}

impl Question {
    /// A message about some of a person's topics. Where they all have examples it is made of
    /// those, and is heard as the person really would hear it, stray topics and all.
    pub fn about(cast: &Cast, who: usize, topics: Vec<usize>) -> Self {
        let person = &cast.people[who];
        let sentences: Option<Vec<String>> = topics.iter().map(|&at| wording(person, at)).collect();
        let words = sentences
            .filter(|sentences| !sentences.is_empty() && !cast.matches_by_model())
            .map(|sentences| sentences.join(" "));
        let heard = match &words {
            Some(words) => person.hear(words),
            None => topics
                .iter()
                .flat_map(|&at| at_best(cast, who, at))
                .collect(),
        };
        Self {
            who,
            topics,
            words,
            heard,
        }
    }
}

/// How a topic is heard from a player who finds just the right words, if any words will do.
pub fn at_best(cast: &Cast, who: usize, index: usize) -> Option<Raised> {
    let topic = &cast.people[who].topics[index];
    let (can_be_raised, has_evidence) = if cast.matches_by_model() {
        (topic.about.is_some(), !topic.gate.is_empty())
    } else {
        (!topic.triggers.is_empty(), !topic.requires.is_empty())
    };
    can_be_raised.then_some(Raised {
        topic: index,
        has_evidence,
    })
}

/// The example that raises a topic, with its evidence, and the fewest other topics.
fn wording(person: &Person, index: usize) -> Option<String> {
    let topic: &Topic = &person.topics[index];
    let with_evidence = topic.evidence_example.iter().flat_map(|evidence| {
        let examples = topic.examples.iter();
        examples.map(move |example| format!("{example} ({evidence})"))
    });
    let wanted = Raised {
        topic: index,
        has_evidence: topic.needs_evidence(),
    };
    let candidates = topic.examples.iter().cloned().chain(with_evidence);
    candidates
        .map(|words| (person.hear(&words), words))
        .filter(|(heard, _)| heard.contains(&wanted))
        .min_by_key(|(heard, _)| heard.len())
        .map(|(_, words)| words)
}
