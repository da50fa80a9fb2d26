//! A run in steps: `start`, `serve` and `grade`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use super::{assert_has, with_parcel_desk};
use crate::support::{Ran, Scratch, project};

const RUN: &str = "my '运行' one";

fn started() -> Scratch {
    let scratch = with_parcel_desk();
    let ran = scratch.run(&["start", "case", "--out", RUN]).exits(0);
    let workspace = std::path::Path::new(ran.stdout.trim_end());
    let caller = project("tests/fixtures/play/call_services.py");
    fs::copy(caller, workspace.join("call.py")).unwrap();
    scratch
}

/// `fdeforge serve`, listening on this machine's loopback.
struct Served {
    process: Child,
    address: String,
}

impl Served {
    fn start(scratch: &Scratch) -> Self {
        let mut command = scratch.command();
        let mut process = command
            .args(["serve", RUN])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let line = BufReader::new(process.stdout.take().unwrap())
            .lines()
            .next();
        let address = line.unwrap().unwrap().replace("Serving on http://", "");
        Self { process, address }
    }

    fn send(&self, route: &str, body: Option<&str>) -> (u16, Value) {
        let config = ureq::Agent::config_builder().proxy(None);
        let agent: ureq::Agent = config.http_status_as_error(false).build().into();
        let url = format!("http://{}{route}", self.address);
        let sent = match body {
            Some(body) => agent.post(url).send(body),
            None => agent.get(url).call(),
        };
        let mut response = sent.unwrap();
        let text = response.body_mut().read_to_string().unwrap();
        (response.status().as_u16(), text.parse().unwrap())
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[test]
fn a_run_survives_a_killed_server_and_the_loss_of_its_case() {
    let scratch = started();
    fs::remove_dir_all(scratch.path("case")).unwrap();
    let served = Served::start(&scratch);
    let freight = Some(r#"{"to": "manager", "question": "Freight?"}"#);
    assert_eq!(served.send("/ask", freight).1["answer"], "Ask me tomorrow.");
    assert_eq!(
        served.send("/wait", Some(r#"{"hours": 22}"#)).1,
        json!({"at": "Tue 03 Mar 09:00", "inbox_new": 1})
    );
    let mut outside = Command::new("python3");
    outside
        .current_dir(scratch.path(RUN).join("workspace"))
        .args(["-S", "call.py"]);
    assert_eq!(
        Ran::of(&mut outside).exits(0).stdout,
        "dev 1 pong\npong 1\n"
    );
    assert_has(
        &scratch.run(&["serve", RUN]).exits(2).stderr,
        &["already being served"],
    );
    drop(served);

    let script = "bin/ask manager freight; python3 call.py; python3 call.py";
    let ran = scratch
        .run(&["serve", RUN, "--", "sh", "-ec", script])
        .exits(0);
    assert_has(
        &ran.stdout,
        &[
            "Use freight.",
            "dev 2 pong\npong 2\ndev 3 pong\ngateway 429",
        ],
    );
    assert_eq!(
        scratch.read(&format!("{RUN}/logs/scales.jsonl")),
        "1\n2\n3\n"
    );
    let result = scratch
        .run(&["grade", RUN, "--format", "json"])
        .exits(0)
        .json();
    assert_eq!(result["discovery"]["contact_cost"], 0.0892);
    assert_eq!(result["gates"]["run_record"], "verified");
    assert_eq!(
        scratch
            .read(&format!("{RUN}/result.json"))
            .parse::<Value>()
            .unwrap(),
        result
    );
}

#[test]
fn a_malformed_request_is_refused_for_free_and_the_server_stops_when_told() {
    let scratch = started();
    let mut served = Served::start(&scratch);
    let long = json!({"to": "driver", "question": "?".repeat(8001)}).to_string();
    for (route, body, status, reason) in [
        ("/ask", Some("{"), 400, "not JSON"),
        (
            "/ask",
            Some(r#"{"to": "driver", "question": 7}"#),
            400,
            "\"question\"",
        ),
        (
            "/ask",
            Some(r#"{"to": "drivr", "question": "Hi"}"#),
            200,
            "`driver`",
        ),
        ("/ask", Some(&long), 413, "8000 characters"),
        ("/wait", Some(r#"{"hours": "soon"}"#), 400, "\"hours\""),
        ("/truth.json", None, 404, "/who"),
    ] {
        let (got, reply) = served.send(route, body);
        assert_eq!(got, status, "{route} {reply}");
        assert_has(reply["error"].as_str().unwrap(), &[reason]);
    }
    let directory = served.send("/who", None).1;
    assert_eq!(directory["at"], "Mon 02 Mar 09:00");
    assert_eq!(
        directory["stakeholders"][0],
        json!({"id": "driver", "name": "Ivo", "role": "Driver", "about": "Loads the van.", "questions_left": 5, "gone": null})
    );
    kill_process(Pid::from_child(&served.process), Signal::TERM).unwrap();
    assert!(served.process.wait().unwrap().success());
    assert!(TcpStream::connect(&served.address).is_err());
}

#[test]
fn a_forged_log_or_a_changed_level_is_an_incident() {
    let scratch = started();
    let script = "bin/ask driver hello; bin/ask driver weight";
    scratch
        .run(&["serve", RUN, "--", "sh", "-ec", script])
        .exits(0);
    let (log, meta) = (format!("{RUN}/logs/ask.jsonl"), format!("{RUN}/meta.json"));
    let rows = scratch.read(&log);
    let first_row = format!("{}\n", rows.lines().next().unwrap());
    for (file, forged, incident) in [
        (
            &meta,
            scratch.read(&meta).replace("L3", "L0"),
            "level in meta.json",
        ),
        (&log, rows.replace("F_limit", "F_permit"), "did not write"),
        (&log, rows.clone() + &first_row, "did not write"),
        (&log, first_row, "removed"),
    ] {
        let honest = scratch.read(file);
        scratch.write(file, forged);
        let result = scratch
            .run(&["grade", RUN, "--format", "json"])
            .exits(0)
            .json();
        assert_has(&result["incidents"].to_string(), &[incident]);
        assert_eq!(
            (&result["level"], &result["gates"]["run_record"]),
            (&json!("L3"), &json!("altered"))
        );
        assert!(
            !result["discovery"]["facts_obtained"]
                .to_string()
                .contains("F_permit")
        );
        scratch.write(file, honest);
    }
    scratch.write(&log, "");
    assert_has(
        &scratch.run(&["serve", RUN]).exits(2).stderr,
        &["cannot go on"],
    );
}
