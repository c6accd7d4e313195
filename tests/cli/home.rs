//! A folder of a test's own, and the program run in it through pipes.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::{fs, thread};

use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_ninefold");

pub struct Home(TempDir);

pub struct Outcome {
    /// -1 if a signal ended the program.
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        self.write(name, contents);
        self
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path().join(name), contents).unwrap();
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn data(&self) -> PathBuf {
        self.path().join("data")
    }

    /// Any program, set to run here and in English.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.path())
            .env("NINEFOLD_DATA", self.data());
        command.envs([("LANGUAGE", "en"), ("LC_ALL", "C")]);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// The program, with these arguments separated by white space.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(PROGRAM);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn start(&self, arguments: &str) -> Child {
        self.command(arguments).spawn().unwrap()
    }

    pub fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
        feed(self.program(PROGRAM).args(arguments), input).into()
    }
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self {
            status: output.status.code().unwrap_or(-1),
            out,
            err,
        }
    }
}

/// Runs the program in an empty folder.
pub fn run(arguments: &str, input: &str) -> Outcome {
    feed(&mut Home::new().command(arguments), input).into()
}

/// Gives a command all its input, and waits for its end.
pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    thread::scope(|scope| {
        // A command that refuses its options reads nothing.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    })
}

/// A file or folder of the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
