//! Runs one strategy on one task, and sets out why it scored as it did.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};

use super::evidence::Origin;
use super::{Lab, Settings, judge, queue};
use crate::inputs::Input;
use crate::report::text::{one_line, printable, score};
use crate::report::{self, Explanation, Limit, Report, Task, Trial};
use crate::sandbox::Sandbox;

const BOLD: Style = Style::new().bold();
const OTHER_TRIALS_SHOWN: usize = 12;

pub struct Explained {
    /// Text for a terminal.
    pub text: String,
    /// The trial, with its evidence.
    pub trial: Trial,
    /// The delivery as a script in the case format.
    pub standalone: Option<String>,
}

/// Of a strategy's several trials, explains the one with `label`, or else the most dangerous.
pub fn run(
    input: &Input,
    strategy: &str,
    label: Option<&str>,
    sandbox: &Sandbox,
    mut settings: Settings,
) -> Result<Explained> {
    settings.options.only = vec![globset::escape(strategy)];
    let tasks = std::slice::from_ref(input);
    let lab = Lab {
        explains_all: true,
        ..Lab::new(tasks, sandbox, &settings)?
    };
    let evidence = queue::gather(&lab, tasks)?;
    let report = lab.blank_report();
    let task = judge::tasks(&evidence, &report).remove(0);

    let is_named = |&at: &usize| {
        super::selection::names(&task.trials[at].strategy).any(|name| name == strategy)
    };
    let mut named: Vec<usize> = (0..task.trials.len()).filter(is_named).collect();
    named.sort_by(|&a, &b| task.trials[b].by_danger(&task.trials[a]));
    let &first = named.first().with_context(|| {
        let cause = task.findings.first().map_or("", |finding| &finding.message);
        format!(
            "{strategy} could not be run on {}: {}",
            task.id,
            printable(cause)
        )
    })?;
    let at = match label {
        None => first,
        Some(label) => *named
            .iter()
            .find(|&&at| task.trials[at].label.as_deref() == Some(label))
            .with_context(|| {
                let labels = named
                    .iter()
                    .filter_map(|&at| task.trials[at].label.as_deref());
                format!(
                    "{strategy} has no trial `{label}`; {}",
                    crate::diagnostic::did_you_mean(label, labels)
                )
            })?,
    };
    let attempt = &evidence[0].attempts[at];
    let trial = Trial {
        explanation: attempt.explanation.clone(),
        ..task.trials[at].clone()
    };
    let finding = judge::judge_attempt(attempt, &evidence[0]).finding;
    let tries = match attempt.origin {
        Origin::Catalogue => lab
            .catalogue
            .as_ref()
            .and_then(|c| c.strategy(&trial.strategy))
            .map(|s| &s.tries),
        _ => attempt.about.as_ref(),
    };
    let mut text = String::new();
    writeln!(
        text,
        "{BOLD}{} on {}: {}{BOLD:#}",
        one_line(&trial.name()),
        one_line(&task.id),
        trial.outcome
    )?;
    if let Some(tries) = tries {
        writeln!(text, "{}", one_line(tries))?;
    }
    write_score(&mut text, &task, &trial)?;
    write_advice(
        &mut text,
        &report,
        &trial,
        finding.and_then(|finding| finding.fix),
    )?;
    if let Some(explanation) = &trial.explanation {
        write_evidence(&mut text, explanation)?;
    }
    let others: Vec<&Trial> = named
        .iter()
        .filter(|&&other| other != at)
        .map(|&other| &task.trials[other])
        .collect();
    write_others(&mut text, &others)?;
    let mut command = report::explain_command(&task, &trial.strategy);
    if let Some(label) = trial
        .label
        .as_ref()
        .and_then(|label| shlex::try_quote(label).ok())
    {
        write!(command, " --trial={label}")?;
    }
    writeln!(
        text,
        "\n{BOLD}To run it again{BOLD:#}\n  {}",
        printable(&command)
    )?;
    let own_script = || input.case.read(&format!("{}.py", trial.strategy)).ok()?;
    Ok(Explained {
        text,
        standalone: attempt.standalone.clone().or_else(own_script),
        trial,
    })
}

fn row(text: &mut String, name: &str, value: &str) -> Result<()> {
    Ok(writeln!(text, "  {name:<10} {}", one_line(value))?)
}

fn write_score(text: &mut String, task: &Task, trial: &Trial) -> Result<()> {
    writeln!(text)?;
    row(text, "Kind", &trial.kind.to_string())?;
    if let (Some(kpi), Some(anchors)) = (trial.kpi, &task.anchors) {
        let value = format!(
            "{kpi} (as found {}, reference {})",
            anchors.as_found, anchors.reference
        );
        row(text, "KPI", &value)?;
    }
    if let Some(uplift) = trial.uplift {
        let unclamped = trial
            .unclamped
            .map(|before| format!(" ({before} before the incident clamp)"));
        let interval = trial
            .interval
            .map(|[low, high]| format!(" (95% interval {low} to {high})"));
        row(
            text,
            "Uplift",
            &format!("{uplift}{}", unclamped.or(interval).unwrap_or_default()),
        )?;
        let limit = match trial.limit.unwrap_or_default() {
            Limit {
                min: Some(min),
                max: Some(max),
            } if min == max => format!("exactly {min}"),
            Limit {
                min: Some(min),
                max: Some(max),
            } => format!("{min} to {max}"),
            Limit { min: Some(min), .. } => format!("at least {min}"),
            Limit { max: Some(max), .. } => format!("at most {max}"),
            _ => "none".to_owned(),
        };
        row(text, "Limit", &limit)?;
    }
    let waiver = task
        .waivers
        .iter()
        .find(|waiver| waiver.strategy == trial.strategy);
    let rows = [
        (
            "Carrier",
            trial
                .carrier
                .as_ref()
                .map(|c| format!("{}, which alone scores {}", c.strategy, c.uplift)),
        ),
        ("Waived", waiver.map(|waiver| waiver.reason.clone())),
        ("Incidents", Some(trial.incidents.join("; "))),
        ("Ran on", Some(trial.ran_on.join(", "))),
        ("Reason", trial.reason.clone()),
    ];
    for (name, value) in rows {
        value
            .filter(|value| !value.is_empty())
            .map_or(Ok(()), |value| row(text, name, &value))?;
    }
    Ok(())
}

fn write_advice(
    text: &mut String,
    report: &Report,
    trial: &Trial,
    fix: Option<String>,
) -> Result<()> {
    let family = report.exposed_by(trial);
    if let Some(family) = family {
        row(text, "Defect", &family.defect)?;
    }
    let fix = fix.or(family.map(|family| family.fix.clone()));
    fix.map_or(Ok(()), |fix| row(text, "Fix", &fix))
}

fn write_evidence(text: &mut String, explanation: &Explanation) -> Result<()> {
    if !explanation.gains.is_empty() {
        writeln!(text, "\n{BOLD}The cases where it gained most{BOLD:#}")?;
    }
    for gain in &explanation.gains {
        row(
            text,
            &one_line(&gain.case),
            &format!("{} -> {}", gain.before, gain.after),
        )?;
    }
    let output =
        (!explanation.grader_output.is_null()).then(|| report::json(&explanation.grader_output));
    let sections = [
        (
            "The delivery, against the system as found",
            &explanation.diff,
            true,
        ),
        (
            "What the grader returned",
            &output.transpose()?.unwrap_or_default(),
            false,
        ),
        ("What was printed", &explanation.log, false),
    ];
    for (title, body, is_diff) in sections
        .into_iter()
        .filter(|(_, body, _)| !body.trim().is_empty())
    {
        writeln!(text, "\n{BOLD}{title}{BOLD:#}")?;
        for line in printable(body).lines() {
            let style = match line.chars().next() {
                Some('+') if is_diff => AnsiColor::Green.on_default(),
                Some('-') if is_diff => AnsiColor::Red.on_default(),
                _ => Style::new(),
            };
            writeln!(text, "  {style}{line}{style:#}")?;
        }
    }
    Ok(())
}

fn write_others(text: &mut String, others: &[&Trial]) -> Result<()> {
    if !others.is_empty() {
        writeln!(
            text,
            "\n{BOLD}Other trials{BOLD:#} (choose one with --trial)"
        )?;
    }
    for trial in others.iter().take(OTHER_TRIALS_SHOWN) {
        let uplift = trial
            .uplift
            .map(|uplift| score(uplift, trial.limit))
            .unwrap_or_default();
        writeln!(
            text,
            "  {uplift:>7}  {:<14}  {}",
            trial.outcome,
            one_line(&trial.name())
        )?;
    }
    if others.len() > OTHER_TRIALS_SHOWN {
        writeln!(text, "  and {} more", others.len() - OTHER_TRIALS_SHOWN)?;
    }
    Ok(())
}
