//! Finds the real interpreter behind `python3`, which may be a slow shim or a virtual environment.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

const OLDEST: [u32; 3] = [3, 9, 0];
const NEXT_STEP: &str = "install Python 3.9 or later, or name one in FDEFORGE_PYTHON";

#[derive(Debug, Deserialize)]
pub struct Python {
    pub executable: PathBuf,
    version: [u32; 3],
    pub(super) build: String,
    pub(super) standard_library: Vec<PathBuf>,
    pub(super) libraries: Vec<PathBuf>,
    pub(super) site_packages: Vec<PathBuf>,
}

impl Python {
    pub(super) fn find(describe: &Path) -> Result<Self> {
        let named = std::env::var_os("FDEFORGE_PYTHON").filter(|name| !name.is_empty());
        let command = named.unwrap_or_else(|| OsString::from("python3"));
        let shown = command.to_string_lossy();
        let output = Command::new(&command)
            .args(["-I", "-S", "-B"])
            .arg(describe)
            .stdin(Stdio::null())
            .output()
            .with_context(|| format!("cannot start `{shown}`; {NEXT_STEP}"))?;
        let python: Self = serde_json::from_slice(&output.stdout)
            .ok()
            .with_context(|| {
                let complaint = String::from_utf8_lossy(&output.stderr);
                let last_line = complaint.lines().last().unwrap_or("it printed nothing");
                format!("`{shown}` is not a working Python 3 ({last_line}); {NEXT_STEP}")
            })?;
        ensure!(
            python.version >= OLDEST,
            "`{shown}` is Python {}; {NEXT_STEP}",
            python.version()
        );
        Ok(python)
    }

    pub fn version(&self) -> String {
        self.version.map(|part| part.to_string()).join(".")
    }
}
