//! Typical mistakes, each with a snapshot of the whole message. `mistakes.toml` lists them.

use serde::Deserialize;

use super::desk;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mistake {
    /// The one code that the mistake must give.
    code: String,
    /// In how many places it shows; by default one.
    times: Option<usize>,
    /// The file of the sound scenario in which it is made; by default scenario.yaml.
    file: Option<String>,
    /// The text that `typed` replaces; without it, `typed` is the whole file.
    instead_of: Option<String>,
    typed: String,
}

#[test]
fn each_typical_mistake_gets_a_message_that_explains_it() {
    let list = include_str!("mistakes.toml");
    let mistakes: indexmap::IndexMap<String, Mistake> = toml::from_str(list).unwrap();
    assert!(mistakes.len() >= 40);
    let heading = regex::Regex::new(r"(?m)^(?:(?:error|warning)\[(.+?)\]|to do):").unwrap();
    let mut wrong_codes = Vec::new();
    for (name, mistake) in mistakes {
        let scratch = desk();
        let file = format!(
            "desk/{}",
            mistake.file.as_deref().unwrap_or("scenario.yaml")
        );
        match &mistake.instead_of {
            Some(sound) => scratch.edit(&file, sound, &mistake.typed),
            None => scratch.write(&file, &mistake.typed),
        }
        let ran = scratch.run(&["check", "desk", "--deny-warnings"]);
        let headings = heading.captures_iter(&ran.stderr);
        let codes: Vec<_> = headings
            .map(|found| found.get(1).map_or("to-do", |code| code.as_str()))
            .collect();
        if codes != vec![&mistake.code; mistake.times.unwrap_or(1)] || ran.code != Some(2) {
            wrong_codes.push(format!("{name}: {codes:?}, exit {:?}", ran.code));
        }
        insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(name, ran.stderr.trim_end());
        });
    }
    assert!(wrong_codes.is_empty(), "{wrong_codes:#?}");
}
