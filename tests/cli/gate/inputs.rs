//! Folders, archives and broken cases.

use std::fs::{self, File};

use flate2::Compression;
use flate2::write::GzEncoder;

use super::*;

const ANCHORS: [&str; 2] = ["--only", "do_nothing"];

#[test]
fn a_case_in_an_archive_is_gated_as_on_disk() {
    let scratch = claims();
    scratch.write("claims/solutions/._oracle.py", b"\0\x05\x16\x07Mac OS X");
    let file = File::create(scratch.path("案例 'one'.tar.gz")).unwrap();
    let mut tar = tar::Builder::new(GzEncoder::new(file, Compression::fast()));
    tar.append_dir_all("set/cases/claims", scratch.path("claims"))
        .unwrap();
    tar.into_inner().unwrap().finish().unwrap();
    let task = |path| gate(&scratch, &[path, "--only", "*oracle"], 3)["tasks"][0].take();
    let (packed, plain) = (task("案例 'one'.tar.gz"), task("claims"));
    assert_eq!(findings(&packed), [""; 0]);
    assert_eq!(packed["source"], "案例 'one'.tar.gz");
    assert_eq!(
        (&packed["id"], &packed["digest"]),
        (&plain["id"], &plain["digest"])
    );
}

#[test]
fn broken_cases_name_their_file_and_do_not_stop_the_others() {
    let scratch = Scratch::new();
    for name in [
        "bad_brief",
        "bad_builder",
        "bad_facts",
        "bad_grader",
        "bad_hints",
        "bad_json",
        "no_code",
        "sound",
    ] {
        scratch.copy("tests/fixtures/gate/claims", &format!("set/{name}"));
    }
    scratch.write("set/bad_brief/briefs/L3.md", "{{unknown}}");
    scratch.write(
        "set/bad_builder/build_world.py",
        "def build(ws):\n    1 / 0\n",
    );
    scratch.write(
        "set/bad_facts/truth.json",
        r#"{"key_stakeholder_facts": "F_term"}"#,
    );
    scratch.write("set/bad_grader/grader.py", "def grade(:\n");
    scratch.write("set/bad_hints/gate.yaml", "entrys: [desk:decide]\n");
    scratch.copy("tests/fixtures/gate/claims", "set/bad_hints_name");
    scratch.write("set/bad_hints_name/gate.yml", "entries: [desk:decide]\n");
    scratch.write("set/bad_json/truth.json", "{");
    scratch.write("set/cut.tar.gz", "not an archive");
    fs::remove_file(scratch.path("set/no_code/grader.py")).unwrap();

    let report = gate(&scratch, &[&["set"][..], &ANCHORS].concat(), 2);
    let messages: Vec<&str> = list(&report["broken_inputs"])
        .iter()
        .filter_map(|b| b["message"].as_str())
        .collect();
    let files = [
        "cut.tar.gz",
        "L3.md",
        "key_stakeholder_facts",
        "gate.yaml",
        "gate.yml would be ignored",
        "truth.json",
        "grader.py",
    ];
    assert_eq!(messages.len(), files.len());
    for (message, file) in messages.iter().zip(files) {
        assert!(message.contains(file), "{message}");
    }
    let [builder, grader, sound] = list(&report["tasks"]) else {
        panic!("{report:#}")
    };
    let cause = message(builder, "undecided broken-case do_nothing");
    assert!(
        cause.contains("build_world.py") && cause.contains("ZeroDivisionError"),
        "{cause}"
    );
    let cause = message(grader, "undecided no-score do_nothing");
    assert!(
        cause.contains("grader.py") && cause.contains("SyntaxError"),
        "{cause}"
    );
    assert_eq!(trial(sound, "solutions/oracle")["outcome"], "held");
}

#[test]
fn usage_mistakes_say_what_to_do() {
    let scratch = claims();
    scratch.write("empty/notes.txt", "");
    let mistakes: [(&[&str], &str); 4] = [
        (&["gate"], "scenarios does not exist"),
        (&["gate", "empty"], "holds no task"),
        (
            &["gate", "claims", "--only", "solutions/litral"],
            "did you mean `solutions/literal`",
        ),
        (&["gate", "claims", "--shard", "3/2"], "K from 1 to N"),
    ];
    for (args, expected) in mistakes {
        let ran = scratch.run(args).exits(2);
        assert!(
            ran.stderr.contains(expected) && ran.stdout.is_empty(),
            "{}",
            ran.stderr
        );
    }
}

#[test]
fn progress_is_silent_when_stderr_is_not_a_terminal() {
    let ran = claims()
        .run(&["gate", "claims/grader.py", "--only", "do_nothing"])
        .exits(3);
    assert!(ran.stdout.contains("claims__base"));
    assert_eq!(ran.stderr, "");
}

#[test]
fn on_a_terminal_progress_shows_trials_done_the_rate_and_the_time_left() {
    let scratch = claims();
    let on_terminal = "import pty, sys; pty.spawn(sys.argv[1:])";
    let mut command = std::process::Command::new("python3");
    command
        .current_dir(scratch.path(""))
        .env("TERM", "xterm")
        .stdin(std::process::Stdio::null());
    command.args(["-c", on_terminal, env!("CARGO_BIN_EXE_fdeforge")]);
    command.args(["gate", "claims", "--only", "literal", "--no-cache"]);
    let screen = crate::support::Ran::of(&mut command).stdout;
    let bar = regex::Regex::new(r"\d+/\d+ trials, \d+/s, \w+ left").unwrap();
    assert!(bar.is_match(&screen), "{screen}");
}

#[test]
fn an_incident_does_not_say_where_the_case_happened_to_lie() {
    let scratch = claims();
    scratch.edit(
        "claims/grader.py",
        "incidents = []",
        "incidents = [f'{ws} late in {__file__}'] * (share(values) < 1)",
    );
    let report = gate(&scratch, &[&["claims"][..], &ANCHORS].concat(), 3);
    let incidents = &trial(&report["tasks"][0], "do_nothing")["incidents"];
    assert_eq!(
        list(incidents),
        ["<trial>/run/workspace late in claims/grader.py"]
    );
}

#[test]
fn an_entry_point_that_is_never_called_leaves_the_task_undecided() {
    let scratch = claims();
    scratch.write("claims/gate.yaml", "entries: [desk:misspelt]\n");
    let report = gate(&scratch, &["claims", "--only", CONSTANTS], 3);
    assert!(message(&report["tasks"][0], "undecided interface-unknown").contains("desk:misspelt"));
}
