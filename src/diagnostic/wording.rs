//! Small pieces of English that messages share.

/// Longer lists are cut short.
const MAX_LISTED: usize = 20;
/// Edit distance is quadratic, and nobody misspells a name this long.
const MAX_NAME_BYTES: usize = 200;

/// The candidate that `name` is most likely a slip for, if any is near enough.
pub fn closest<S: AsRef<str>>(name: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    if name.len() > MAX_NAME_BYTES {
        return None;
    }
    let plain = |text: &str| text.to_lowercase().replace([' ', '-'], "_");
    let name = plain(name);
    let length = name.chars().count();
    let allowed = (length / 3).max(1).min(length.saturating_sub(1));
    let distance = |candidate: &str| {
        let edits = strsim::osa_distance(&name, candidate);
        let shortened = length.min(candidate.len()) >= 4
            && (candidate.starts_with(&name) || name.starts_with(candidate));
        (edits <= allowed || shortened).then_some(edits)
    };
    candidates
        .into_iter()
        .filter_map(|candidate| Some((distance(&plain(candidate.as_ref()))?, candidate)))
        .min_by_key(|(edits, _)| *edits)
        .map(|(_, candidate)| candidate)
}

/// A next step for an unknown name: the nearest candidate, or else all of them. Empty if none.
pub fn did_you_mean<S: AsRef<str>>(name: &str, candidates: impl IntoIterator<Item = S>) -> String {
    let candidates: Vec<S> = candidates.into_iter().collect();
    match closest(name, &candidates) {
        Some(nearest) => format!("did you mean `{}`?", nearest.as_ref()),
        None if candidates.is_empty() => String::new(),
        None => format!("here you can use {}", listed(&candidates, "or")),
    }
}

/// "`a`, `b` or `c`", with `or` as the given last word.
pub fn listed<S: AsRef<str>>(names: impl IntoIterator<Item = S>, last_word: &str) -> String {
    let mut names: Vec<_> = names
        .into_iter()
        .map(|name| format!("`{}`", name.as_ref()))
        .collect();
    if names.len() > MAX_LISTED + 1 {
        let others = names.split_off(MAX_LISTED).len();
        names.push(format!("{others} more"));
    }
    match names.split_last() {
        None => String::new(),
        Some((only, [])) => only.clone(),
        Some((last, rest)) => format!("{} {last_word} {last}", rest.join(", ")),
    }
}

/// "1 task", "2 tasks", "2 strategies", "2 keys".
pub fn counted(count: usize, noun: &str) -> String {
    match noun
        .strip_suffix('y')
        .filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u']))
    {
        _ if count == 1 => format!("1 {noun}"),
        Some(stem) => format!("{count} {stem}ies"),
        None => format!("{count} {noun}s"),
    }
}

/// Spells out whatever could steer a terminal, reorder a line or break XML. Lines and tabs stay.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let is_hostile = matches!(
            character,
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}'
        );
        if is_hostile || (character.is_control() && !matches!(character, '\n' | '\t')) {
            shown.extend(character.escape_unicode());
        } else {
            shown.push(character);
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_are_matched_and_other_words_are_not() {
        let keys = ["believed", "value", "known_to", "id"];
        assert_eq!(closest("beleived", keys), Some("believed"));
        assert_eq!(closest("Known To", keys), Some("known_to"));
        assert_eq!(closest("known", keys), Some("known_to"));
        assert_eq!(closest("colour", keys), None);
        assert_eq!(closest("x", ["y"]), None);
    }

    #[test]
    fn escape_sequences_are_spelt_out() {
        assert_eq!(printable("a\u{1b}[2J\n"), "a\\u{1b}[2J\n");
    }
}
