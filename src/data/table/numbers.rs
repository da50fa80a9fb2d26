//! Numbers as people write them: `1,200.50`, `1.200,50`, `€ 12`, `15%`, `(40)`.

use crate::formula::MAX_NUMBER;
use crate::spec::model::data::DecimalMark;

const CURRENCIES: [&str; 13] = [
    "US$", "R$", "$", "€", "£", "¥", "￥", "₹", "元", "USD", "EUR", "GBP", "CHF",
];
/// Marks between thousands that are never a decimal mark.
const GAPS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];

pub fn parse(text: &str, mark: DecimalMark) -> Option<f64> {
    let bracketed = text
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'));
    let (mut negative, mut text) = (bracketed.is_some(), bracketed.unwrap_or(text));
    // The sign may stand before or after the currency.
    for _ in 0..2 {
        let unsigned = text
            .strip_prefix(['-', '−'])
            .or_else(|| text.strip_suffix('-'));
        if let Some(rest) = unsigned.filter(|_| !negative) {
            (negative, text) = (true, rest);
        }
        let bare = CURRENCIES
            .iter()
            .find_map(|sign| text.strip_prefix(sign).or_else(|| text.strip_suffix(sign)));
        text = bare.unwrap_or(text).trim();
    }
    let text = text.strip_prefix('+').unwrap_or(text);
    let (text, exponent) = match (text.strip_suffix('%'), text.split_once(['e', 'E'])) {
        (Some(share), _) => (share.trim_end(), -2),
        (_, Some((digits, exponent))) => (digits, exponent.parse::<i16>().ok()?),
        _ => (text, 0),
    };
    let (point, comma) = match mark {
        DecimalMark::Point => ('.', ','),
        DecimalMark::Comma => (',', '.'),
    };
    let (whole, decimals) = text.split_once(point).unwrap_or((text, ""));
    let groups: Vec<&str> = whole
        .split(|sign| sign == comma || GAPS.contains(&sign))
        .collect();
    let grouped = match groups[..] {
        [_] => true,
        // Two digits in a middle group are the Indian way: 1,20,000.
        [first, ref middle @ .., last] => {
            (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && middle
                    .iter()
                    .all(|group| group.len() == 3 || (group.len() == 2 && comma == ','))
                && last.len() == 3
        }
        [] => false,
    };
    let whole = groups.concat();
    if !grouped
        || !whole
            .bytes()
            .chain(decimals.bytes())
            .all(|byte| byte.is_ascii_digit())
    {
        return None;
    }
    let size: f64 = format!("{whole}.{decimals}e{exponent}").parse().ok()?;
    (size <= MAX_NUMBER).then_some(if negative { -size } else { size })
}

pub fn is_number(text: &str) -> bool {
    parse(text, DecimalMark::Point)
        .or_else(|| parse(text, DecimalMark::Comma))
        .is_some()
}

/// Digits that name something, and that would be spoilt as a number: `00544`, a card's number.
pub fn is_code(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
        && ((text.len() > 1 && text.starts_with('0')) || text.len() > 15)
}

/// The decimal mark, if this number can be read in one way only.
pub fn mark_shown_by(text: &str) -> Option<DecimalMark> {
    match (
        parse(text, DecimalMark::Point),
        parse(text, DecimalMark::Comma),
    ) {
        (Some(_), None) => Some(DecimalMark::Point),
        (None, Some(_)) => Some(DecimalMark::Comma),
        _ => None,
    }
}
