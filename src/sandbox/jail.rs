//! What one process may reach.

use std::os::fd::{OwnedFd, RawFd};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};

use super::{Census, Python, Site};

#[rustfmt::skip]
const SYSTEM_LIBRARIES: &[&str] =
    &["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/share/zoneinfo", "/etc/ld.so.cache"];
#[rustfmt::skip]
const SYSTEM_TOOLS: &[&str] = &[
    "/bin", "/usr/bin", "/usr/libexec", "/usr/share", "/usr/local/bin", "/usr/local/lib",
    "/etc/alternatives", "/etc/terminfo",
];
const DEVICES: &[&str] = &[
    "/dev/null",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    "/dev/tty",
];

/// Python and its standard library are always readable. Paths inside equal paths outside.
#[derive(Clone, Debug, Default)]
pub struct Jail {
    pub read: Vec<PathBuf>,
    pub write: Vec<PathBuf>,
    /// Added to a minimal environment; nothing of the user's is passed on.
    pub env: Vec<(String, String)>,
    pub cwd: PathBuf,
    /// TCP ports to allow under Landlock. With namespaces the site's whole network is open.
    pub ports: Vec<u16>,
    /// For a case's own code and a player's shell: system programs, job control and more memory.
    pub system_tools: bool,
    /// With namespaces, gives the jail an empty `/tmp` of its own to write in.
    pub own_tmp: bool,
    /// Hands over the terminal on standard input until the program ends.
    pub terminal: bool,
    /// Descriptors that the program inherits, each under the number beside it.
    pub inherit: Vec<(RawFd, Arc<OwnedFd>)>,
}

impl Jail {
    /// What all of the jail's processes together may use. One process gets half the memory.
    pub fn cap(&self) -> Census {
        Census {
            threads: 256,
            resident_bytes: if self.system_tools { 8 << 30 } else { 2 << 30 },
        }
    }
}

/// A jail's paths, with Python's added.
pub(super) struct Reach {
    pub read: Vec<PathBuf>,
    pub write: Vec<PathBuf>,
    /// Installed packages: the customer's machine has none.
    pub hidden: Vec<PathBuf>,
}

impl Reach {
    pub fn of(jail: &Jail, python: &Python) -> Self {
        let tools = if jail.system_tools { SYSTEM_TOOLS } else { &[] };
        let system = [SYSTEM_LIBRARIES, tools, DEVICES]
            .concat()
            .into_iter()
            .map(PathBuf::from);
        let mut read: Vec<PathBuf> = system.filter(|path| path.exists()).collect();
        read.push(python.executable.clone());
        read.extend(
            python
                .standard_library
                .iter()
                .chain(&python.libraries)
                .chain(&jail.read)
                .cloned(),
        );
        Self {
            read,
            write: jail.write.clone(),
            hidden: python.site_packages.clone(),
        }
    }

    pub fn devices(&self) -> impl Iterator<Item = &Path> {
        DEVICES
            .iter()
            .map(Path::new)
            .filter(|device| device.exists())
    }
}

impl Site {
    /// Fails if a jail could read `secret` only because it lies among Python's own files.
    pub fn ensure_unreachable(&self, secret: &Path, jail: &Jail) -> Result<()> {
        for root in Reach::of(jail, self.sandbox.python()).read {
            ensure!(
                !root
                    .canonicalize()
                    .is_ok_and(|root| secret.starts_with(root)),
                "{} is inside {}, which confined code must be able to read; move it elsewhere",
                secret.display(),
                root.display()
            );
        }
        Ok(())
    }
}
