//! Exit codes.

use std::io::ErrorKind;
use std::process::ExitCode;

use crate::diagnostic::{Diagnostic, Diagnostics, printable};
use crate::report::{Report, Verdict};

pub const LEGEND: &str = "Exit codes: 0 all is well, 1 a task is rejected or a release does not \
                          verify, 2 bad input or usage, 3 undecided.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Success = 0,
    Rejected = 1,
    BadInput = 2,
    Undecided = 3,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}

impl From<&Report> for Exit {
    fn from(report: &Report) -> Self {
        match report.verdict() {
            _ if !report.broken_inputs.is_empty() => Self::BadInput,
            Verdict::Admitted => Self::Success,
            Verdict::Rejected => Self::Rejected,
            Verdict::Undecided => Self::Undecided,
        }
    }
}

/// Prints the error that stopped a command.
pub fn after_error(error: anyhow::Error) -> Exit {
    let reader_left = error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe);
    if let Some(diagnostics) = error.downcast_ref::<Diagnostics>() {
        diagnostics.print();
    } else if let Some(diagnostic) = error.downcast_ref::<Diagnostic>() {
        Diagnostics::from(diagnostic.clone()).print();
    } else if !reader_left {
        // The text may quote a case's own output.
        let text = format!("{error:#}");
        let lines: Vec<_> = text.lines().map(printable).collect();
        anstream::eprintln!("error: {}", lines.join("\n"));
    }
    Exit::BadInput
}
