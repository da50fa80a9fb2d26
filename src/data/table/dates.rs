//! Dates as people and spreadsheets write them.

use std::ops::Range;
use std::sync::LazyLock;

use jiff::civil::Date;
use regex::Regex;
use serde_json::Value;

use crate::formula::value::add_days;
use crate::spec::model::data::DateOrder;

/// Excel's number for the day after 9999-12-31.
pub const END_OF_SERIALS: f64 = 2_958_466.0;
/// Excel's numbers for 1910 to 2199. Others are more likely a year, a Julian day or 250403.
const LIKELY_SERIALS: Range<f64> = 3654.0..109_575.0;
/// Two-digit years below this are in the 2000s.
const CENTURY_PIVOT: i16 = 69;
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(concat!(
        r"^(?:[A-Za-z]{3,9}, )?",
        r"([0-9]{1,4}|[A-Za-z]{3,9})(?:st|nd|rd|th)?(?:[-/.年] ?| )",
        r"([0-9]{1,2}|[A-Za-z]{3,9})(?:st|nd|rd|th)?(?:[-/.,月] ?| )",
        r"([0-9]{1,4})日?",
        r"(?:,?[ T]([0-9]{1,2}:[0-9]{2}[-+:.0-9 APMZapm]*))?$",
    ))
    .expect("the pattern is valid")
});

/// A date's three parts as written.
pub struct Written<'t> {
    parts: [&'t str; 3],
    /// A time of day other than midnight follows it.
    pub has_time: bool,
}

impl<'t> Written<'t> {
    pub fn find(text: &'t str) -> Option<Self> {
        let found = PATTERN.captures(text)?;
        let parts = [1, 2, 3].map(|group| found.get(group).map_or("", |part| part.as_str()));
        let time = found.get(4).map_or("", |time| time.as_str());
        let time = time
            .strip_suffix("AM")
            .and_then(|time| time.strip_prefix("12"))
            .unwrap_or(time);
        Some(Self {
            parts,
            has_time: time.contains(|sign| matches!(sign, '1'..='9' | 'P' | 'p')),
        })
    }

    /// With all parts short, the year could be first, so no value can settle the order.
    pub fn has_short_year(&self) -> bool {
        self.parts.iter().all(|part| part.len() <= 2)
    }

    pub fn date(&self, order: DateOrder) -> Option<Date> {
        let [first, second, third] = self.parts;
        let is_word = |part: &str| part.starts_with(char::is_alphabetic);
        let (year, month, day) = if first.len() == 4 && !is_word(first) {
            (first, second, third)
        } else if is_word(first) || (order == DateOrder::MonthFirst && !is_word(second)) {
            (third, first, second)
        } else {
            (third, second, first)
        };
        let year = match (year.len(), year.parse::<i16>().ok()?) {
            (2, short) => short + if short < CENTURY_PIVOT { 2000 } else { 1900 },
            (4, full @ 1..) => full,
            _ => return None,
        };
        let named = || {
            (1..)
                .zip(MONTHS)
                .find(|(_, name)| name.starts_with(&month.to_ascii_lowercase()))
        };
        let month = if is_word(month) {
            named()?.0
        } else {
            month.parse().ok()?
        };
        Date::new(year, month, day.parse().ok()?).ok()
    }
}

pub fn parse(text: &str, order: DateOrder) -> Option<Date> {
    Written::find(text)?.date(order)
}

pub fn is_date(text: &str) -> bool {
    Written::find(text).is_some_and(|written| {
        written
            .date(DateOrder::DayFirst)
            .or(written.date(DateOrder::MonthFirst))
            .is_some()
    })
}

/// A date that is held as a number: Excel's count of days, or 20260515.
pub fn from_number(number: f64) -> Option<Value> {
    // The last day of all often stands for "no end".
    if LIKELY_SERIALS.contains(&number) || number == END_OF_SERIALS - 1.0 {
        return Some(add_days(jiff::civil::date(1899, 12, 30), number as i64));
    }
    let digits = Some(number.to_string()).filter(|digits| digits.len() == 8)?;
    let date = format!("{}-{}-{}", &digits[..4], &digits[4..6], &digits[6..]);
    crate::formula::value::parse_date(&date).map(|_| date.into())
}
