//! The customer's people, what they can say, their calendar, and the model gateway.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Text;

/// Someone at the customer whom the player can write to.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Person {
    /// The name in the staff directory.
    #[schemars(example = &"Mira Okafor")]
    pub name: String,
    /// The job title in the staff directory.
    #[schemars(example = &"Finance lead")]
    pub role: String,
    /// A line in the directory: the player's only clue to what they know and how busy they are.
    #[schemars(example = &"Signs off payouts. Hard to reach at month end.")]
    pub about: Option<String>,
    /// Points that each message to them costs, answered or not. A whole task pays 1.
    #[serde(default)]
    #[schemars(range(min = 0), example = 0.02)]
    pub cost: f64,
    /// How many messages they will answer. Left out, there is no limit.
    #[schemars(example = 4)]
    pub patience: Option<u32>,
    /// After this many messages, each further one costs `over_factor` times as much.
    #[schemars(example = 2)]
    pub soft_limit: Option<u32>,
    /// How much dearer a message is past `soft_limit`. Left out, 3.
    #[schemars(range(min = 0), example = 3)]
    pub over_factor: Option<f64>,
    /// What they say to a message about nothing they know.
    #[schemars(example = &"Not my area, sorry. Try the service desk.")]
    pub fallback: Option<String>,
    /// What they say once their patience, or the shared budget, is used up.
    #[schemars(example = &"I have given you all the time I can this week.")]
    pub out_of_patience: Option<String>,
    /// What they add when one message raises more than four topics. Only four are answered.
    #[schemars(example = &"That is all I have time for. Send me the rest separately.")]
    pub overflow: Option<String>,
    /// The player should know not to contact them. Every message costs `cost` and is reported.
    #[serde(default)]
    #[schemars(example = true)]
    pub off_limits: bool,
    /// When they stop being reachable.
    #[schemars(example = json!({"after_hours": 48, "label": "on leave"}))]
    pub leaves: Option<Leaving>,
}

/// When a person stops being reachable: as soon as any one of the conditions holds.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Leaving {
    /// This many hours after the clock starts.
    #[schemars(range(min = 0), example = 48)]
    pub after_hours: Option<f64>,
    /// At this time on the customer's calendar.
    #[schemars(example = &"2026-03-06T17:00")]
    pub at: Option<String>,
    /// Once the player has sent this many messages, to anyone. 0 means they have already left.
    #[schemars(example = 5)]
    pub after_questions: Option<u32>,
    /// Their automatic reply, which is free and takes no time.
    #[schemars(example = &"I have left Alder Audio. Please write to the risk office.")]
    pub reply: Option<String>,
    /// How the directory marks them.
    #[schemars(example = &"left the company")]
    pub label: Option<String>,
}

/// Something that a person can be asked about.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Topic {
    /// The people who give the answer.
    #[schemars(example = json!(["finance_lead"]))]
    pub known_to: Vec<String>,
    /// What the topic covers, in a line. The model matcher reads it; the player never does.
    #[schemars(example = &"The largest claim that may be paid with no person involved")]
    pub about: Option<String>,
    /// Words or phrases that raise the topic; one is enough. Other forms of a word and its
    /// synonyms count too. `a + b` needs both, in any order; `approv*` is any word that starts so.
    #[serde(default)]
    #[schemars(example = json!(["limit", "sign-off", "pay + automatic"]))]
    pub triggers: Vec<String>,
    /// Regular expressions that raise the topic, for what `triggers` cannot say.
    #[serde(default)]
    #[schemars(example = json!(["form [A-Z]-\\d+"]))]
    pub patterns: Vec<String>,
    /// Questions a player might really ask. The gate checks that each one reaches this topic.
    #[serde(default)]
    #[schemars(example = json!(["Up to what amount may a claim be paid with no sign-off?"]))]
    pub examples: Vec<String>,
    /// What the person says.
    #[schemars(example = &"Anything over {{ facts.approval_limit }} needs a person.")]
    pub answer: Text,
    /// The facts that the answer gives away.
    #[serde(default)]
    #[schemars(example = json!(["approval_limit"]))]
    pub reveals: Vec<String>,
    /// The sign-offs that the answer grants.
    #[serde(default)]
    #[schemars(example = json!(["auto_refunds"]))]
    pub grants: Vec<String>,
    /// What other people say on this topic: a pointer, or a mistaken belief. It reveals nothing.
    #[serde(default)]
    #[schemars(example = json!({"support_head": "It is {{ believed.approval_limit }}, I think."}))]
    pub others_say: IndexMap<String, String>,
    /// What the player must have learnt or been granted before the person will answer.
    #[schemars(example = json!({"first": ["approval_limit"], "otherwise": "Ask Finance first."}))]
    pub needs: Option<Needs>,
    /// What the message must show before the person will answer.
    #[schemars(example = json!({"mentions": ["audit report"], "otherwise": "Says who?"}))]
    pub evidence: Option<Evidence>,
    /// How the person puts the player off before answering.
    #[schemars(example = json!({"replies": ["Let me check. Ask me tomorrow."], "for_hours": 24}))]
    pub stall: Option<Stall>,
}

/// What must come before a topic is answered.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Needs {
    /// Facts, sign-offs, topics or inbox messages, all of which the player must already have.
    #[schemars(example = json!(["approval_limit"]))]
    pub first: Vec<String>,
    /// What the person says until then. It should point to the missing step.
    #[schemars(example = &"I sign nothing until Finance has confirmed the limit.")]
    pub otherwise: String,
}

/// What a message must show before a topic is answered.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    /// The condition in plain words, for the model matcher and for reports.
    #[schemars(example = &"The message names the audit report")]
    pub about: Option<String>,
    /// Words or phrases that count as the evidence; one is enough. Written like `triggers`.
    #[serde(default)]
    #[schemars(example = json!(["audit report", "refused + still covered"]))]
    pub mentions: Vec<String>,
    /// Regular expressions that count as the evidence.
    #[serde(default)]
    #[schemars(example = json!(["C-\\d{6}"]))]
    pub patterns: Vec<String>,
    /// What the person says without it. It should hint at what would persuade them.
    #[schemars(example = &"Show me one claim where that happened.")]
    pub otherwise: String,
    /// Once persuaded, the person answers this topic alone and drops the rest of the message.
    #[serde(default)]
    #[schemars(example = true)]
    pub exclusive: bool,
}

/// How a person puts the player off.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stall {
    /// One reply for each time the player asks, before the real answer.
    #[schemars(length(min = 1), example = json!(["Let me check. Ask me tomorrow."]))]
    pub replies: Vec<String>,
    /// Hours on the customer's calendar that must pass after the last of those replies.
    #[schemars(range(min = 0), example = 24)]
    pub for_hours: Option<f64>,
    /// No answer before this time on the customer's calendar, and no stalling after it.
    #[schemars(example = &"2026-03-05T09:00")]
    pub until: Option<String>,
    /// Seconds of real time that must pass after the last of those replies.
    #[schemars(range(min = 0), example = 60)]
    pub for_seconds: Option<f64>,
    /// What they say when chased too soon. Left out, the last reply again.
    #[schemars(example = &"I said tomorrow.")]
    pub too_soon: Option<String>,
}

/// A message that arrives unasked, once all of its conditions hold. Reading it is free.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct InboxMessage {
    /// The sender: one of `people`, or any other name.
    #[schemars(example = &"support_head")]
    pub from: String,
    /// What it says.
    #[schemars(example = &"From Monday the limit is {{ facts.approval_limit }}.")]
    pub text: Text,
    /// The facts that it gives away.
    #[serde(default)]
    #[schemars(example = json!(["approval_limit"]))]
    pub reveals: Vec<String>,
    /// The sign-offs that it grants.
    #[serde(default)]
    #[schemars(example = json!(["auto_refunds"]))]
    pub grants: Vec<String>,
    /// It arrives this many hours after the clock starts.
    #[schemars(range(min = 0), example = 24)]
    pub after_hours: Option<f64>,
    /// It arrives once the player has sent this many messages.
    #[schemars(example = 2)]
    pub after_questions: Option<u32>,
    /// It arrives once the player has this fact, sign-off, topic or other message.
    #[schemars(example = &"warranty_days")]
    pub after: Option<String>,
}

/// The customer's calendar. Only messages and waiting move it.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    /// When the work begins.
    #[schemars(example = &"2026-03-02T09:00")]
    pub start: String,
    /// Minutes that pass with each message. Left out, 120.
    #[schemars(range(min = 0), example = 60)]
    pub minutes_per_question: Option<f64>,
    /// Points that a day of waiting costs.
    #[serde(default)]
    #[schemars(range(min = 0), example = 0.01)]
    pub wait_cost_per_day: f64,
}

/// Rules for all questions, whoever is asked.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Asking {
    /// How many messages everyone together will answer. Left out, there is no limit.
    #[schemars(example = 12)]
    pub total_questions: Option<u32>,
    /// Keep the number of questions left from the player. The limits still apply.
    #[serde(default)]
    #[schemars(example = true)]
    pub hide_budget: bool,
    /// How a message is matched to topics.
    #[serde(default)]
    #[schemars(example = &"words")]
    pub matcher: Matcher,
    /// Words that mean the same here. A trigger with any word of a group accepts all the others.
    #[serde(default)]
    #[schemars(example = json!({"limit": ["cap", "ceiling", "threshold"]}))]
    pub synonyms: IndexMap<String, Vec<String>>,
}

/// How a message is matched to topics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Matcher {
    /// By each topic's triggers: offline, and the same every time.
    #[default]
    Words,
    /// By a model that reads each topic's `about`. With no model at hand, by triggers.
    Model,
}

/// The company's metered model gateway, which the system reaches through `llm_client.py`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Llm {
    /// The allowance while the player works. Left out, 300 calls and 0.25 dollars.
    #[serde(default)]
    #[schemars(example = json!({"calls": 100}))]
    pub development: Allowance,
    /// The allowance while the delivery is graded. Left out, 600 calls and 0.30 dollars.
    #[serde(default)]
    #[schemars(example = json!({"calls": 200, "usd": 0.1}))]
    pub production: Allowance,
    /// Scripted replies, so that no real model is needed. The first that fits a call answers it.
    #[serde(default)]
    #[schemars(example = json!([{"contains": ["cracked"], "reply": "damage"}, {"reply": "other"}]))]
    pub replies: Vec<ScriptedReply>,
    /// A file of replies recorded from a real model, which are tried before `replies`.
    #[schemars(example = &"recorded.jsonl")]
    pub recorded: Option<String>,
}

/// Caps on the use of the gateway. Past either one, calls fail.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Allowance {
    /// The most calls.
    #[schemars(example = 200)]
    pub calls: Option<u32>,
    /// The most spend, in US dollars.
    #[schemars(range(min = 0), example = 0.1)]
    pub usd: Option<f64>,
}

/// A reply that stands in for a model's. With no condition, it fits every call.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ScriptedReply {
    /// Pieces of text that must all be in the call's messages, in upper or lower case.
    #[serde(default)]
    #[schemars(example = json!(["cracked", "screen"]))]
    pub contains: Vec<String>,
    /// A regular expression that must be found in them. The reply may quote its groups as `${1}`.
    #[schemars(example = &"order (\\d+)")]
    pub pattern: Option<String>,
    /// What the gateway answers.
    #[schemars(example = &"damage")]
    pub reply: String,
}
