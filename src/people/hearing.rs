//! Which of a person's topics a message raises.

use super::Pattern;
use super::cast::Person;
use super::state::MAX_TOPICS;

/// The topics that a message raises, in the order in which they are answered.
pub type Heard = Vec<Raised>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Raised {
    /// Its position among the person's topics.
    pub topic: usize,
    /// Whether the message shows the evidence that the topic asks for.
    pub has_evidence: bool,
}

impl Person {
    /// Matches a message against each topic's triggers.
    pub fn hear(&self, message: &str) -> Heard {
        let any_in = |patterns: &[Pattern]| patterns.iter().any(|pattern| pattern.is_in(message));
        let topics = self.topics.iter().enumerate();
        topics
            .filter(|(_, topic)| any_in(&topic.triggers))
            .map(|(index, topic)| Raised {
                topic: index,
                has_evidence: any_in(&topic.requires),
            })
            .collect()
    }

    /// The topics that get a reply: an exclusive one with its evidence, or else the first few.
    pub fn attends_to<'a>(&self, heard: &'a [Raised]) -> &'a [Raised] {
        let persuades =
            |raised: &&Raised| raised.has_evidence && self.topics[raised.topic].exclusive;
        let first_few = &heard[..heard.len().min(MAX_TOPICS)];
        heard
            .iter()
            .find(persuades)
            .map_or(first_few, std::slice::from_ref)
    }
}
