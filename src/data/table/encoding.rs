//! Telling how a table's text is encoded: UTF-8, UTF-16, GBK or Windows-1252.

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::unreadable;
use crate::formula::Problem;

const SAVE_AGAIN: &str = "save it again as \"CSV UTF-8\" or as .xlsx";

/// The text, with `\n` line endings.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Problem> {
    let (encoding, mark) = match Encoding::for_bom(bytes) {
        Some(marked) => marked,
        None => (
            guess(bytes).map_err(|cause| unreadable(name, cause, SAVE_AGAIN))?,
            0,
        ),
    };
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    let text = text.ok_or_else(|| {
        unreadable(
            name,
            &format!("part of it is not {}", encoding.name()),
            SAVE_AGAIN,
        )
    })?;
    // DOS programs end a file with Ctrl-Z, and a failed copy pads it with zeros.
    let text = text.trim_end_matches(['\x1a', '\0']);
    if text.contains('\0') {
        return Err(unreadable(
            name,
            "it is not CSV, TSV, xlsx, JSON Lines or SQLite",
            SAVE_AGAIN,
        ));
    }
    Ok(text
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
}

fn guess(bytes: &[u8]) -> Result<&'static Encoding, &'static str> {
    let zeros = |offset: usize| {
        bytes
            .iter()
            .skip(offset)
            .step_by(2)
            .filter(|byte| **byte == 0)
            .count()
    };
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > 8 * even && odd * 8 > bytes.len() => return Ok(UTF_16LE),
        (even, odd) if even > 8 * odd && even * 8 > bytes.len() => return Ok(UTF_16BE),
        _ => {}
    }
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk
            .valid()
            .chars()
            .filter(|sign| !sign.is_ascii())
            .count();
        broken += chunk.invalid().len();
    }
    if broken == 0 {
        return Ok(UTF_8);
    }
    // Western text has an accent here and there inside a word. Chinese has whole pairs of bytes.
    let (mut high, mut paired, mut in_long_runs, mut start) = (0, 0, 0, 0);
    for run in bytes.chunk_by(|left, right| left.is_ascii() == right.is_ascii()) {
        let neighbours = [bytes[..start].last(), bytes.get(start + run.len())];
        let in_word = neighbours
            .into_iter()
            .flatten()
            .any(u8::is_ascii_alphabetic);
        start += run.len();
        if !run.is_ascii() {
            high += run.len();
            paired += if run.len() % 2 == 0 && (run.len() > 2 || !in_word) {
                run.len()
            } else {
                0
            };
            in_long_runs += if run.len() > 3 { run.len() } else { 0 };
        }
    }
    let is_gbk = paired * 5 >= high * 4
        && GBK
            .decode_without_bom_handling_and_without_replacement(bytes)
            .is_some();
    if sound > 2 * broken || (sound > 0 && !is_gbk && in_long_runs * 2 <= high) {
        Err("it mixes UTF-8 with another encoding")
    } else if is_gbk {
        Ok(GBK)
    } else if in_long_runs * 2 > high {
        Err("its encoding is not UTF-8, UTF-16, GBK or Windows-1252")
    } else {
        Ok(WINDOWS_1252)
    }
}
