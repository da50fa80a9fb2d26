//! What one process may reach, and the command that starts it so confined.

use std::ffi::{CStr, CString, OsStr};
use std::io;
use std::ops::{Deref, DerefMut};
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use rustix::process::{Pid, Resource, Rlimit, chdir, getpid, getrlimit, kill_process, setrlimit};
use rustix::thread::{
    CapabilitySet, CapabilitySets, UnshareFlags, set_capabilities, set_no_new_privs, unshare_unsafe,
};

use super::helper::checked;
use super::mounts::{Mounts, c_path};
use super::seccomp::Filters;
use super::site::Namespaces;
use super::{Census, Isolation, Python, Site, keeper, landlock};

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
const HOST_NAME: &CStr = c"localhost";
const MAX_FILE_BYTES: u64 = 512 << 20;
const MAX_OPEN_FILES: u64 = 1024;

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
    fn of(jail: &Jail, python: &Python) -> Self {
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

enum Walls {
    Namespaces(Arc<Namespaces>, Mounts),
    Landlock(OwnedFd),
    None,
}

/// Everything that the child does between `fork` and `exec`, prepared beforehand.
struct Entrance {
    owner: Pid,
    walls: Walls,
    filters: Filters,
    cwd: CString,
    jail: Jail,
}

impl Site {
    /// A command that runs `program` confined. Start it with [`Confined::spawn`] to stop it early.
    pub fn command(&self, jail: &Jail, program: impl AsRef<OsStr>) -> Result<Command> {
        let python = self.sandbox.python();
        let reach = Reach::of(jail, python);
        let walls = match (&self.namespaces, self.sandbox.isolation) {
            (Some(namespaces), _) => {
                let mounts = Mounts::plan(&self.new_root(), &reach, jail.own_tmp);
                Walls::Namespaces(
                    namespaces.clone(),
                    mounts.context("cannot lay out the sandbox")?,
                )
            }
            (None, Isolation::Landlock) => Walls::Landlock(landlock::ruleset(&reach, &jail.ports)?),
            (None, _) => Walls::None,
        };
        let entrance = Entrance {
            owner: getpid(),
            walls,
            filters: Filters::new(self.sandbox.isolation, jail)?,
            cwd: c_path(&Path::new("/").join(&jail.cwd))?,
            jail: jail.clone(),
        };
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("LANG", "C.UTF-8")
            .env("PATH", "/usr/local/bin:/usr/bin:/bin");
        if std::env::var_os("LD_LIBRARY_PATH").is_some() {
            command.env("LD_LIBRARY_PATH", std::env::join_paths(&python.libraries)?);
        }
        command.envs(jail.env.iter().cloned());
        // SAFETY: `enter` makes only system calls, on values prepared above.
        unsafe { command.pre_exec(move || entrance.enter()) };
        Ok(command)
    }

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

impl Entrance {
    fn enter(&self) -> io::Result<()> {
        if let Walls::Namespaces(namespaces, _) = &self.walls {
            namespaces.enter()?;
            let own = UnshareFlags::NEWNS
                | UnshareFlags::NEWPID
                | UnshareFlags::NEWIPC
                | UnshareFlags::NEWUTS;
            // SAFETY: the file table is not among the things unshared.
            unsafe { unshare_unsafe(own) }?;
            // SAFETY: the name outlives the call, and its length is its own.
            checked(unsafe { libc::sethostname(HOST_NAME.as_ptr(), HOST_NAME.count_bytes()) })?;
        }
        keeper::split(self.owner, self.jail.terminal)?;
        set_no_new_privs(true)?;
        match &self.walls {
            Walls::Namespaces(_, mounts) => mounts.enter()?,
            Walls::Landlock(ruleset) => landlock::enforce(ruleset)?,
            Walls::None => {}
        }
        chdir(self.cwd.as_c_str())?;
        self.pass_descriptors()?;
        lower_limit(Resource::Data, self.jail.cap().resident_bytes / 2)?;
        lower_limit(Resource::Fsize, MAX_FILE_BYTES)?;
        lower_limit(Resource::Nofile, MAX_OPEN_FILES)?;
        lower_limit(Resource::Core, 0)?;
        if !matches!(self.walls, Walls::None) {
            let none = CapabilitySet::empty();
            set_capabilities(
                None,
                CapabilitySets {
                    effective: none,
                    permitted: none,
                    inheritable: none,
                },
            )?;
        }
        self.filters.enforce()
    }

    /// Keeps the listed descriptors and standard streams, and nothing our own parent left open.
    fn pass_descriptors(&self) -> io::Result<()> {
        let above = self
            .jail
            .inherit
            .iter()
            .map(|(number, _)| number + 1)
            .max()
            .unwrap_or(0);
        let mut moved = [0; 4];
        // SAFETY: these calls take only descriptor numbers, in a process about to `exec`.
        unsafe {
            checked(libc::syscall(
                libc::SYS_close_range,
                3,
                u32::MAX,
                libc::CLOSE_RANGE_CLOEXEC,
            ))?;
            // Move them out of the way first: one may sit at the number that another is to get.
            for ((_, source), copy) in self.jail.inherit.iter().zip(&mut moved) {
                *copy = checked(libc::fcntl(
                    source.as_raw_fd(),
                    libc::F_DUPFD_CLOEXEC,
                    above,
                ))?;
            }
            for ((number, _), copy) in self.jail.inherit.iter().zip(moved) {
                checked(libc::dup2(copy as RawFd, *number))?;
            }
        }
        Ok(())
    }
}

fn lower_limit(resource: Resource, limit: u64) -> io::Result<()> {
    let limit = Some(
        getrlimit(resource)
            .maximum
            .map_or(limit, |hard| hard.min(limit)),
    );
    Ok(setrlimit(
        resource,
        Rlimit {
            current: limit,
            maximum: limit,
        },
    )?)
}

/// A running confined program. Dropping it ends the program and everything it started.
pub struct Confined(Child);

impl Confined {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        command.spawn().map(Self)
    }

    /// Whether its processes together use more than `cap`.
    pub fn exceeds(&self, cap: Census) -> bool {
        cap.is_exceeded_below(self.0.id())
    }
}

impl Deref for Confined {
    type Target = Child;

    fn deref(&self) -> &Child {
        &self.0
    }
}

impl DerefMut for Confined {
    fn deref_mut(&mut self) -> &mut Child {
        &mut self.0
    }
}

impl Drop for Confined {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            let _ = kill_process(Pid::from_child(&self.0), keeper::STOP);
            let _ = self.0.wait();
        }
    }
}
