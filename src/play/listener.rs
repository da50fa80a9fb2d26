//! The model matcher: a model says which topics a message raises. The answers stay scripted.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::model::{Call, Model};
use crate::people::cast::{Person, Topic};
use crate::people::{Heard, Raised};

const INSTRUCTIONS: &str = r#"Sort a message that was sent to a member of staff. Do not answer it.
Under "raised", give the id of each topic that the message asks about in particular, the most direct first. A request for everything, or for general advice, raises none.
Under "conditions_met", give each of those topics whose conditions all hold. What the sender wrote earlier counts towards a condition. Saying that there is evidence is not showing it.
Reply with one JSON object: {"raised": [], "conditions_met": []}"#;

#[derive(Deserialize)]
struct Sorted {
    raised: Vec<String>,
    #[serde(default)]
    conditions_met: Vec<String>,
}

/// What the model hears in a message, unless it gives no usable reply.
pub fn hear(model: &Model, person: &Person, message: &str, earlier: &[&str]) -> Option<Heard> {
    let describe =
        |topic: &Topic| json!({"id": topic.id, "about": topic.about, "conditions": topic.gate});
    let matter = json!({
        "recipient": format!("{}, {}", person.name, person.role),
        "topics": person.topics.iter().map(describe).collect::<Value>(),
        "earlier": earlier,
        "message": message,
    });
    let reply = model.chat(&Call::for_json(format!("{INSTRUCTIONS}\n\n{matter:#}")));
    let text = reply.ok()?.text;
    let sorted: Sorted =
        serde_json::from_str(text.get(text.find('{')?..=text.rfind('}')?)?).ok()?;
    let mut heard = Heard::new();
    for id in &sorted.raised {
        if let Some(topic) = person.topics.iter().position(|topic| topic.id == *id)
            && heard.iter().all(|raised| raised.topic != topic)
        {
            let is_gated = !person.topics[topic].gate.is_empty();
            heard.push(Raised {
                topic,
                has_evidence: is_gated && sorted.conditions_met.contains(id),
            });
        }
    }
    Some(heard)
}
