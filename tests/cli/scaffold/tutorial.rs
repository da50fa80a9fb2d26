//! Follows docs/tutorial.md as a reader would: runs each command, and pastes each YAML box.

use std::fs;

use crate::support::{Scratch, project};

const SCENARIO: &str = "ferry/scenario.yaml";

/// Cuts YAML at each line that starts at the left margin.
fn sections(yaml: &str) -> Vec<String> {
    let mut sections: Vec<String> = Vec::new();
    for line in yaml.split_inclusive('\n') {
        match sections.last_mut() {
            Some(section) if line.starts_with([' ', '\n']) => section.push_str(line),
            _ => sections.push(line.to_owned()),
        }
    }
    sections
}

fn paste(scratch: &Scratch, yaml: &str) {
    let mut file = sections(&scratch.read(SCENARIO));
    for section in sections(yaml) {
        match file
            .iter_mut()
            .find(|old| old.split(':').next() == section.split(':').next())
        {
            Some(old) => *old = section,
            None => file.push(section),
        }
    }
    scratch.write(SCENARIO, file.concat());
}

/// Runs a command, finds the lines shown under it in order, and returns its exit code.
fn run(scratch: &Scratch, transcript: &str) -> Option<i32> {
    let (command, shown) = transcript.split_once('\n').unwrap();
    let ran = scratch.run(&shlex::split(command).unwrap());
    let squeezed = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    let output = squeezed(&format!("{}\n{}", ran.stdout, ran.stderr));
    let mut rest = output.as_str();
    for piece in shown
        .lines()
        .flat_map(|line| line.split("..."))
        .map(squeezed)
    {
        let missing = || {
            panic!(
                "`{command}` did not print `{piece}`:\n{}\n{}",
                ran.stdout, ran.stderr
            )
        };
        rest = rest.split_once(&piece).unwrap_or_else(missing).1;
    }
    ran.code
}

#[test]
fn the_tutorial_leads_from_a_spreadsheet_through_a_rejection_to_admitted_tasks() {
    let scratch = Scratch::new();
    scratch.copy("docs/examples", "docs/examples");
    let page = fs::read_to_string(project("docs/tutorial.md")).unwrap();
    let mut exits = Vec::new();
    for block in page.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("yaml", yaml) => paste(&scratch, yaml),
            ("console", session) => exits.extend(
                session
                    .split("$ fdeforge ")
                    .skip(1)
                    .map(|one| run(&scratch, one)),
            ),
            (other, _) => panic!("a box of {other} would go untested"),
        }
    }
    assert_eq!(exits, [0, 2, 0, 1, 0, 0, 0].map(Some));
}
