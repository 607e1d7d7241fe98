//! A child process and everything that it starts, which all end together.

use std::io;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Set in each family's environment, where it marks even a child that leaves the process group.
const MARK: &str = "HEDGEROW_FAMILY";

/// The process id and mark of each living family.
static LIVING: Mutex<Vec<(u32, String)>> = Mutex::new(Vec::new());

pub struct Family {
    pub child: Child,
}

impl Family {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        static SERIAL: AtomicU64 = AtomicU64::new(0);
        let mark = format!("{}-{}", std::process::id(), SERIAL.fetch_add(1, Ordering::Relaxed));
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut living = living();
        let child = command.env(MARK, &mark).spawn()?;
        living.push((child.id(), mark));
        Ok(Self { child })
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        let own: Vec<_> = living().extract_if(.., |(id, _)| *id == self.child.id()).collect();
        own.iter().for_each(|(id, mark)| end(*id, mark));
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Ends every family and then runs `exit`, before which no new one can start.
pub fn end_all(exit: impl FnOnce()) {
    let living = living();
    living.iter().for_each(|(id, mark)| end(*id, mark));
    exit();
}

fn living() -> MutexGuard<'static, Vec<(u32, String)>> {
    LIVING.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
fn end(leader: u32, mark: &str) {
    use rustix::process::{Pid, Signal, kill_process, kill_process_group};

    if let Some(group) = Pid::from_raw(leader as i32) {
        _ = kill_process_group(group, Signal::KILL);
    }
    // Only Linux has /proc to look in. Elsewhere a child that left the group survives.
    let entry = format!("{MARK}={mark}");
    for process in std::fs::read_dir("/proc").into_iter().flatten().flatten() {
        let id = process.file_name().to_str().and_then(|name| name.parse().ok());
        let Some(id) = id.filter(|&id| id != leader as i32).and_then(Pid::from_raw) else {
            continue;
        };
        let environment = std::fs::read(process.path().join("environ")).unwrap_or_default();
        if environment.split(|&byte| byte == 0).any(|variable| variable == entry.as_bytes()) {
            _ = kill_process(id, Signal::KILL);
        }
    }
}

#[cfg(not(unix))]
fn end(leader: u32, _mark: &str) {
    _ = Command::new("taskkill").args(["/F", "/T", "/PID", &leader.to_string()]).output();
}
