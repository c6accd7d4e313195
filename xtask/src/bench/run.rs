use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

/// How much output is kept for checking. A listing can run to gigabytes.
const MAX_OUTPUT: u64 = 32 << 20;

/// One contender's work: a process, or several in a row, that can be run again and again.
#[derive(Clone, Debug)]
pub struct Run {
    name: String,
    /// The program and arguments of each process.
    commands: Vec<Vec<OsString>>,
    stdin: Option<PathBuf>,
    statuses: &'static [i32],
    copies: usize,
    items: Option<u64>,
    times_itself: bool,
}

/// What a run printed.
pub struct RunOutput {
    pub bytes: Vec<u8>,
    /// `None` if the run was stopped because it printed too much.
    pub seconds: Option<f64>,
}

impl Run {
    pub fn new(name: &str, program: impl AsRef<OsStr>) -> Self {
        let commands = vec![vec![program.as_ref().to_owned()]];
        Self {
            name: name.into(),
            commands,
            stdin: None,
            statuses: &[0],
            copies: 1,
            items: None,
            times_itself: false,
        }
    }

    pub fn arg(self, argument: impl AsRef<OsStr>) -> Self {
        self.args([argument])
    }

    pub fn args(mut self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        let last = self.commands.last_mut().expect("a run has a command");
        last.extend(
            arguments
                .into_iter()
                .map(|argument| argument.as_ref().to_owned()),
        );
        self
    }

    /// The name in the report.
    pub fn named(self, name: &str) -> Self {
        Self {
            name: name.into(),
            ..self
        }
    }

    pub fn stdin(self, file: &Path) -> Self {
        Self {
            stdin: Some(file.into()),
            ..self
        }
    }

    /// The exit statuses that are not failures, in place of just 0.
    pub fn accepting(self, statuses: &'static [i32]) -> Self {
        Self { statuses, ..self }
    }

    /// Goes on with the other run's commands, for programs that take one input a process.
    pub fn then(mut self, other: Self) -> Self {
        self.commands.extend(other.commands);
        self
    }

    /// Starts this many copies of each process at once.
    pub fn side_by_side(self, copies: usize) -> Self {
        Self { copies, ..self }
    }

    /// How many items this run does, when that is not the race's number: a slow peer may get fewer.
    pub fn doing(self, items: u64) -> Self {
        Self {
            items: Some(items),
            ..self
        }
    }

    /// For a program whose last line of output is the seconds that its work took, such as one that
    /// must first warm up.
    pub fn timing_itself(self) -> Self {
        Self {
            times_itself: true,
            ..self
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn items(&self) -> Option<u64> {
        self.items
    }

    /// The wall-clock seconds from the first start to the last exit, with the output thrown away.
    pub fn time(&self) -> Result<f64> {
        if self.times_itself {
            return self.output()?.seconds.context("too much output");
        }
        let start = Instant::now();
        for words in &self.commands {
            self.finish(self.start_copies(words, self.copies)?)?;
        }
        Ok(start.elapsed().as_secs_f64())
    }

    /// Runs once and keeps the start of the output, of one copy only.
    pub fn output(&self) -> Result<RunOutput> {
        let start = Instant::now();
        let mut bytes = Vec::new();
        for words in &self.commands {
            let others = self.start_copies(words, self.copies - 1)?;
            let mut child = self.start(words, Stdio::piped())?;
            let mut pipe = child
                .stdout
                .take()
                .expect("the output is piped")
                .take(MAX_OUTPUT);
            pipe.read_to_end(&mut bytes)?;
            if pipe.limit() == 0 {
                for mut child in others.into_iter().chain([child]) {
                    child.kill()?;
                    child.wait()?;
                }
                return Ok(RunOutput {
                    bytes,
                    seconds: None,
                });
            }
            self.finish(others.into_iter().chain([child]))?;
        }
        let mut seconds = start.elapsed().as_secs_f64();
        if self.times_itself {
            let last = String::from_utf8_lossy(&bytes)
                .lines()
                .last()
                .map(str::parse);
            seconds = (last.and_then(Result::ok))
                .with_context(|| format!("the last line of {} is not a time", self.name))?;
        }
        Ok(RunOutput {
            bytes,
            seconds: Some(seconds),
        })
    }

    /// The most memory, in bytes, that any of the processes held.
    pub fn peak_memory(&self) -> Result<u64> {
        let mut peak = 0;
        for words in &self.commands {
            let mut meter = Command::new(std::env::current_exe()?);
            let output = meter
                .args(["peak-memory", "--"])
                .args(words)
                .stdin(self.input()?)
                .output()?;
            ensure!(
                output.status.success(),
                "{}",
                String::from_utf8_lossy(&output.stderr).trim()
            );
            peak = peak.max(String::from_utf8(output.stdout)?.trim().parse()?);
        }
        Ok(peak)
    }

    fn input(&self) -> Result<Stdio> {
        Ok(self
            .stdin
            .as_ref()
            .map(File::open)
            .transpose()?
            .map_or_else(Stdio::null, Stdio::from))
    }

    fn start(&self, words: &[OsString], stdout: Stdio) -> Result<Child> {
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(self.input()?)
            .stdout(stdout)
            .stderr(Stdio::null());
        command
            .spawn()
            .with_context(|| format!("cannot start {}", words[0].display()))
    }

    fn start_copies(&self, words: &[OsString], copies: usize) -> Result<Vec<Child>> {
        (0..copies)
            .map(|_| self.start(words, Stdio::null()))
            .collect()
    }

    fn finish(&self, children: impl IntoIterator<Item = Child>) -> Result<()> {
        let statuses: Vec<_> = children.into_iter().map(|mut child| child.wait()).collect();
        for status in statuses {
            let status = status?;
            let accepted = status
                .code()
                .is_some_and(|code| self.statuses.contains(&code));
            ensure!(
                accepted,
                "{} ended with {status}: {:?}",
                self.name,
                self.commands[0]
            );
        }
        Ok(())
    }
}
