//! A live workspace in a private network, with the gateway and services that its system calls.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use serde_json::json;

use super::services::Host;
use super::{Ports, workspace};
use crate::bundle::Case;
use crate::model::{Allowance, Gateway, Model};
use crate::people::TrialDay;
use crate::sandbox::{Confined, Sandbox, Site};
use crate::trial::{Bench, Options};

pub struct Stage {
    // Before `bench`, so that they end before their network does.
    services: Vec<Confined>,
    gateway: Option<Gateway>,
    bench: Bench,
    sandbox: Sandbox,
    case: Case,
    folder: PathBuf,
}

impl Stage {
    /// Opens on a run's folder, making its `workspace/` and `logs/` if they are not there.
    pub fn open(sandbox: &Sandbox, case: &Case, folder: &Path) -> Result<Self> {
        for name in ["workspace", "logs"] {
            fs::create_dir_all(folder.join(name))?;
        }
        let options = Options {
            live_workspace: Some(folder.join("workspace")),
            support: vec![sandbox.our_python("play")],
            ..Options::default()
        };
        Ok(Self {
            services: Vec::new(),
            gateway: None,
            bench: Bench::open(sandbox, case, options)?,
            sandbox: sandbox.clone(),
            case: case.clone(),
            folder: folder.to_owned(),
        })
    }

    pub fn site(&self) -> &Arc<Site> {
        self.bench.site()
    }

    pub fn model(&self) -> &Arc<Model> {
        self.bench.model()
    }

    /// Builds the case's world in the empty workspace, wired to `ports`.
    pub fn build(&mut self, ports: &Ports) -> Result<()> {
        let workspace = self.folder.join("workspace");
        for name in ["bin", "deliverables"] {
            fs::create_dir(workspace.join(name))?;
        }
        self.call("build", &self.case.dir.join("build_world.py"))
            .with_context(|| format!("build_world.py of {} failed", self.case.id))?;
        workspace::wire(&self.case, &workspace, ports)
    }

    /// Applies one of the case's own solutions to the workspace.
    pub fn deliver(&mut self, script: &Path) -> Result<()> {
        self.call("deliver", script)
    }

    /// Starts the development gateway and services.
    pub fn serve(&mut self, ports: &Ports) -> Result<()> {
        let site = self.bench.site();
        if let Some(port) = ports.gateway {
            let allowance = Allowance::development(&self.case.engagement);
            let log = self.folder.join("logs/dev_llm.jsonl");
            let model = Arc::clone(self.model());
            self.gateway = Some(Gateway::start(
                site.listen(port)?,
                model,
                allowance,
                Some(&log),
            )?);
        }
        let host = Host {
            sandbox: &self.sandbox,
            site,
            case: &self.case,
            model: self.bench.model(),
            folder: &self.folder,
        };
        for (service, &port) in self
            .case
            .engagement
            .services
            .iter()
            .zip(ports.services.values())
        {
            self.services.push(host.start(service, port)?);
        }
        Ok(())
    }

    /// Runs the workspace's system for a trial day, counted from 1.
    pub fn trial_day(&mut self, day: u32) -> Result<TrialDay> {
        let report = self.bench.pilot(day)?;
        serde_json::from_value(report).context("run() must return a dict with `feedback`")
    }

    fn call(&mut self, function: &str, script: &Path) -> Result<()> {
        let job = json!({"script": script, "workspace": self.folder.join("workspace")});
        self.bench.call("live_world", function, job).map(drop)
    }
}
