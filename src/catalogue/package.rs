//! The catalogue as a Python package on disk, for a bench to import.

use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use super::Catalogue;
use crate::files::TempFolder;
use crate::sandbox::Sandbox;
use crate::sync::locked;
use crate::trial::Options;

pub(super) const INSTALL: &str = "fdekit.planning.install";

impl Catalogue {
    /// The options of a bench that can survey, plan and run strategies.
    pub fn bench_options(&self, sandbox: &Sandbox) -> Result<Options> {
        let mut package = locked(&self.package);
        let folder = match package.take() {
            Some(folder) => folder,
            None => self.write_package(sandbox)?,
        };
        Ok(Options {
            support: vec![package.insert(folder).path().to_owned()],
            preload: vec![INSTALL.into()],
            ..Options::default()
        })
    }

    fn write_package(&self, sandbox: &Sandbox) -> Result<TempFolder> {
        let folder = TempFolder::new()?;
        self.sources.write("fdekit/", folder.path())?;
        // Compiling runs none of the code. Its bytecode is delivered too, so no trial compiles it.
        // A file that does not compile is reported, with its line, when it is planned.
        Command::new(&sandbox.python().executable)
            .args(["-I", "-S", "-m", "compileall", "-qq"])
            .args(["--invalidation-mode", "unchecked-hash", "fdekit"])
            .current_dir(folder.path())
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .status()
            .context("cannot start Python to compile the strategies")?;
        Ok(folder)
    }
}
