//! A mistake inside one formula or template, before it is placed in a file.

use std::ops::Range;

use crate::diagnostic::{Diagnostic, Place};

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub code: &'static str,
    pub message: String,
    pub help: String,
    /// Bytes of the source text; empty when the whole of it is meant.
    pub span: Range<usize>,
}

impl Problem {
    pub fn new(code: &'static str, message: impl Into<String>, span: Range<usize>) -> Self {
        Self {
            code,
            message: message.into(),
            help: String::new(),
            span,
        }
    }

    pub fn help(mut self, next_step: impl Into<String>) -> Self {
        self.help = next_step.into();
        self
    }

    /// The message for an author, given the place of the whole formula or template.
    pub fn at(self, place: Place) -> Diagnostic {
        let place = if self.span.is_empty() {
            place
        } else {
            place.within(self.span)
        };
        Diagnostic::error(self.code, self.message)
            .at(place)
            .help(self.help)
    }
}

impl std::fmt::Display for Problem {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}
