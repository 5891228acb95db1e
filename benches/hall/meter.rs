//! What Linux says of a process: its CPU time, memory and open files, and which cores it runs on.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

pub(crate) struct Meter {
    pid: u32,
    /// Each thread's time when last seen, so that one that ends does not take its time with it.
    threads: RefCell<HashMap<OsString, u64>>,
}

impl Meter {
    pub(crate) fn new(pid: u32) -> Self {
        Self { pid, threads: RefCell::default() }
    }

    /// The time that its threads have run, in the kernel too.
    pub(crate) fn cpu(&self) -> Result<Duration> {
        let mut threads = self.threads.borrow_mut();
        for thread in fs::read_dir(format!("/proc/{}/task", self.pid))?.flatten() {
            let stat = fs::read_to_string(thread.path().join("schedstat")).unwrap_or_default();
            if let Some(Ok(nanos)) = stat.split(' ').next().map(str::parse) {
                threads.insert(thread.file_name(), nanos);
            }
        }
        Ok(Duration::from_nanos(threads.values().sum()))
    }

    pub(crate) fn resident_kib(&self) -> Result<f64> {
        self.kib("VmRSS")
    }

    pub(crate) fn peak_kib(&self) -> Result<f64> {
        self.kib("VmHWM")
    }

    pub(crate) fn open_files(&self) -> Result<usize> {
        Ok(fs::read_dir(format!("/proc/{}/fd", self.pid))?.count())
    }

    fn kib(&self, name: &str) -> Result<f64> {
        Ok(field(&format!("/proc/{}/status", self.pid), name)?.trim_end_matches(" kB").parse()?)
    }
}

/// One core for the servers, and another for the load.
pub(crate) struct Cores {
    server: u32,
}

impl Cores {
    /// Takes the first and the last of the cores that this process may use, and moves it to the last.
    pub(crate) fn claim() -> Result<Self> {
        let allowed = field("/proc/self/status", "Cpus_allowed_list")?;
        let cores: Vec<u32> = allowed.split([',', '-']).flat_map(str::parse).collect();
        let [server, .., load] = cores[..] else { anyhow::bail!("the benchmark needs two cores") };
        let pin = ["-pc".into(), load.to_string(), std::process::id().to_string()];
        let pinned = Command::new("taskset").args(pin).output().context("cannot run taskset")?;
        ensure!(pinned.status.success(), "taskset could not move the load to core {load}");
        Ok(Self { server })
    }

    /// A command that runs `program` on the servers' core.
    pub(crate) fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("taskset");
        command.args(["-c", &self.server.to_string()]).arg(program);
        command
    }
}

pub(crate) fn hardware() -> Result<String> {
    let kernel = fs::read_to_string("/proc/sys/kernel/osrelease")?;
    let cpu = field("/proc/cpuinfo", "model name").unwrap_or(std::env::consts::ARCH.into());
    Ok(format!("{cpu}, Linux {}", kernel.trim()))
}

fn field(file: &str, name: &str) -> Result<String> {
    let text = fs::read_to_string(file).context("the benchmark needs Linux")?;
    let value = text.lines().find_map(|line| line.strip_prefix(name)?.split_once(':'));
    Ok(value.with_context(|| format!("{file} has no {name}"))?.1.trim().into())
}
