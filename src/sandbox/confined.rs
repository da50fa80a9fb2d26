//! Our handle on a confined program.

use std::io;
use std::ops::{Deref, DerefMut};
use std::process::{Child, Command};

use rustix::process::{Pid, kill_process};

use super::{Census, keeper};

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
