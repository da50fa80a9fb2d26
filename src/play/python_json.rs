//! JSON as Python writes it with sorted keys, which is the text that a log row's MAC covers.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;
use serde_json::ser::{Formatter, Serializer};

pub fn sorted(value: &Value) -> Vec<u8> {
    let mut value = value.clone();
    value.sort_all_objects();
    let mut text = Vec::new();
    // Neither a JSON value nor a vector can fail here.
    let _ = value.serialize(&mut Serializer::with_formatter(&mut text, Python));
    text
}

struct Python;

impl Formatter for Python {
    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(if first { b"" } else { b", " })
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.begin_array_value(out, first)
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    /// Rust changes to an exponent where Python does, but does not sign or pad it.
    fn write_f64<W: ?Sized + Write>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        let text = format!("{value:?}");
        let scientific = text.split_once('e');
        match scientific.and_then(|(digits, power)| Some((digits, power.parse::<i32>().ok()?))) {
            Some((digits, power)) => write!(out, "{digits}e{power:+03}"),
            None => out.write_all(text.as_bytes()),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn spacing_order_and_numbers_are_pythons() {
        let row = json!({"b": [0.00005, 2.0, 1e16, 3, null], "a": "额度\n"});
        assert_eq!(
            String::from_utf8(super::sorted(&row)).unwrap(),
            r#"{"a": "额度\n", "b": [5e-05, 2.0, 1e+16, 3, null]}"#
        );
    }
}
