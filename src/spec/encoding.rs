//! Turning a text file's bytes into text, however an editor saved it.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::diagnostic::{Diagnostic, Place};

/// Reads UTF-8 or UTF-16, with or without a byte-order mark. Every line ending becomes `\n`.
pub fn decode(bytes: &[u8], path: &Path) -> Result<String, Diagnostic> {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [1..=127, 0, ..] => (UTF_16LE, 0),
        [0, 1..=127, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    let (text, malformed) = encoding.decode_without_bom_handling(&bytes[mark_length..]);
    if text.contains('\0') {
        return Err(
            Diagnostic::error("not-text", "this is not a plain text file")
                .at(Place::file(path))
                .help("if it came from Word or Excel, save it again as plain text (UTF-8)"),
        );
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed) {
        None => Ok(text),
        Some(at) => Err(Diagnostic::error(
            "text-encoding",
            "this file is not saved as UTF-8, so this character cannot be read",
        )
        .at(Place::text(path, &text).within(at..at + 1))
        .help("in your editor choose Save As, and pick the encoding UTF-8")),
    }
}
