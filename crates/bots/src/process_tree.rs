//! A child process and everything that it starts, which all end together.

use std::io;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

/// Set in each tree's environment, where it marks even a child that leaves the process group.
const MARK: &str = "HEDGEROW_PROCESS_TREE";

static RUNNING: Mutex<Vec<TreeRecord>> = Mutex::new(Vec::new());

/// What is needed to find the processes of a running tree.
#[cfg_attr(not(unix), expect(dead_code, reason = "there, the system knows a process's tree"))]
struct TreeRecord {
    leader: u32,
    mark: String,
    started: Instant,
}

pub struct ProcessTree {
    pub child: Child,
}

impl ProcessTree {
    pub(crate) fn spawn(mut command: Command) -> io::Result<Self> {
        static SERIAL: AtomicU64 = AtomicU64::new(0);
        let mark = format!("{}-{}", std::process::id(), SERIAL.fetch_add(1, Ordering::Relaxed));
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut running = running();
        let child = command.env(MARK, &mark).spawn()?;
        running.push(TreeRecord { leader: child.id(), mark, started: Instant::now() });
        Ok(Self { child })
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        let own: Vec<_> = running().extract_if(.., |tree| tree.leader == self.child.id()).collect();
        own.iter().for_each(kill_tree);
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Ends every tree and then runs `exit`, before which no new one can start.
pub fn end_all(exit: impl FnOnce()) {
    let running = running();
    running.iter().for_each(kill_tree);
    exit();
}

fn running() -> MutexGuard<'static, Vec<TreeRecord>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
fn kill_tree(tree: &TreeRecord) {
    use rustix::process::{Pid, Signal, kill_process, kill_process_group};

    if let Some(group) = Pid::from_raw(tree.leader as i32) {
        _ = kill_process_group(group, Signal::KILL);
    }
    // Only Linux has /proc to look in. Elsewhere a child that left the group survives.
    let entry = format!("{MARK}={}", tree.mark);
    for id in started_since(tree).unwrap_or_else(every_process) {
        let environment = std::fs::read(format!("/proc/{id}/environ")).unwrap_or_default();
        if id != tree.leader
            && environment.split(|&byte| byte == 0).any(|variable| variable == entry.as_bytes())
            && let Some(id) = Pid::from_raw(id as i32)
        {
            _ = kill_process(id, Signal::KILL);
        }
    }
}

/// The ids given out since a short-lived tree started, as they cannot have wrapped round yet.
/// A class is graded in many such trees, and scanning every process after each is slow.
#[cfg(unix)]
fn started_since(tree: &TreeRecord) -> Option<Vec<u32>> {
    let latest: u32 =
        std::fs::read_to_string("/proc/loadavg").ok()?.split_whitespace().last()?.parse().ok()?;
    let is_brief =
        tree.started.elapsed().as_millis() < 500 && latest.checked_sub(tree.leader)? < 100;
    is_brief.then(|| (tree.leader..=latest).collect())
}

#[cfg(unix)]
fn every_process() -> Vec<u32> {
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}

#[cfg(not(unix))]
fn kill_tree(tree: &TreeRecord) {
    _ = Command::new("taskkill").args(["/F", "/T", "/PID", &tree.leader.to_string()]).output();
}
