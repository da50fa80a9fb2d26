//! Counts a process tree. Root ignores `RLIMIT_NPROC`, so a supervisor has to do the capping.

use std::fs;

#[derive(Clone, Copy, Debug, Default)]
pub struct Census {
    pub threads: usize,
    pub resident_bytes: u64,
}

impl Census {
    /// Whether the processes below `root` pass either figure of this cap.
    pub(super) fn is_exceeded_below(self, root: u32) -> bool {
        let mut counted = Self::default();
        let mut waiting = children_of(root, &mut 0);
        while let Some(process) = waiting.pop() {
            waiting.extend(children_of(process, &mut counted.threads));
            counted.resident_bytes += resident_bytes(process).unwrap_or(0);
            if counted.threads > self.threads || counted.resident_bytes > self.resident_bytes {
                return true;
            }
        }
        false
    }
}

pub(super) fn children_of(process: u32, threads: &mut usize) -> Vec<u32> {
    let mut children = Vec::new();
    for thread in fs::read_dir(format!("/proc/{process}/task"))
        .into_iter()
        .flatten()
        .flatten()
    {
        *threads += 1;
        let listing = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        children.extend(
            listing
                .split_whitespace()
                .filter_map(|id| id.parse::<u32>().ok()),
        );
    }
    children
}

fn resident_bytes(process: u32) -> Option<u64> {
    let sizes = fs::read_to_string(format!("/proc/{process}/statm")).ok()?;
    let pages: u64 = sizes.split_whitespace().nth(1)?.parse().ok()?;
    // SAFETY: `sysconf` only reads a constant.
    Some(pages * unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64)
}
