//! A data folder of a test's own, and the program run in it through pipes.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::solving::{self, Cells};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_ninefold");

pub struct Home(TempDir);

pub struct Outcome {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

/// A running program, to talk to line by line.
pub struct Talk {
    pub child: Child,
    output: BufReader<ChildStdout>,
    heard: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn data(&self) -> PathBuf {
        self.0.path().join("data")
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path().join(name), text).unwrap();
    }

    pub fn start(&self, arguments: &[&str]) -> Talk {
        let mut child = Command::new(PROGRAM)
            .args(arguments)
            .current_dir(self.path())
            .envs([("LANGUAGE", "en"), ("LC_ALL", "C")])
            .env("NINEFOLD_DATA", self.data())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        Talk { output: BufReader::new(child.stdout.take().unwrap()), child, heard: String::new() }
    }

    pub fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
        let mut talk = self.start(arguments);
        talk.send(input);
        talk.end()
    }

    /// One whole tournament game, or the refusal of it.
    pub fn play_game(&self, nickname: &str) -> Outcome {
        let mut talk = self.start(&["tournament", "--plain", &format!("--player={nickname}")]);
        if let Some(board) = talk.board() {
            talk.send(solving::typed(&solving::moves(&board)));
        }
        talk.end()
    }

    pub fn scores(&self, options: &[&str]) -> Vec<Value> {
        let outcome = self.run(&[&["scores", "--format", "json"], options].concat(), "");
        assert_eq!((outcome.status, &*outcome.err), (Some(0), ""));
        outcome.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl Talk {
    /// A program that has already ended takes no input, and the test's assertions will say why.
    pub fn send(&mut self, text: impl AsRef<[u8]>) {
        let _ = self.child.stdin.as_mut().unwrap().write_all(text.as_ref());
    }

    pub fn line(&mut self) -> Option<String> {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        self.heard += &line;
        (!line.is_empty()).then_some(line)
    }

    /// The next board that is printed, unless the program ends first.
    pub fn board(&mut self) -> Option<Cells> {
        let mut cells = Cells::new();
        loop {
            let row = solving::plain_row(&self.line()?);
            cells.extend(&row);
            if !row.is_empty() && cells.len() == row.len() * row.len() {
                return Some(cells);
            }
        }
    }

    /// Ends the input, and returns all that the program printed from its start.
    pub fn end(mut self) -> Outcome {
        drop(self.child.stdin.take());
        self.output.read_to_string(&mut self.heard).unwrap();
        let output = self.child.wait_with_output().unwrap();
        Outcome {
            status: output.status.code(),
            out: self.heard,
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
