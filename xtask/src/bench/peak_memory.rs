use std::ffi::OsString;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use wait4::Wait4;

/// Runs a command and prints its peak resident memory in bytes.
///
/// This is a process of its own because Linux starts a child's peak at its parent's, and the benchmark
/// holds large inputs.
#[derive(clap::Args)]
pub struct PeakMemory {
    #[arg(required = true)]
    words: Vec<OsString>,
}

impl PeakMemory {
    pub fn run(self) -> Result<()> {
        let usage = Command::new(&self.words[0])
            .args(&self.words[1..])
            .stdout(Stdio::null())
            .spawn()?
            .wait4()?;
        ensure!(
            usage.status.success(),
            "{:?} ended with {}",
            self.words,
            usage.status
        );
        println!("{}", usage.rusage.maxrss);
        Ok(())
    }
}
