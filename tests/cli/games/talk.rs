//! A game in plain mode, played line by line.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout};

use serde_json::Value;

use super::solving::{self, Cells};
use crate::home::{Home, Outcome, PROGRAM};

/// A running program, to talk to line by line.
pub struct Talk {
    pub child: Child,
    output: BufReader<ChildStdout>,
    heard: String,
}

impl Home {
    pub fn talk(&self, arguments: &[&str]) -> Talk {
        let mut child = self.program(PROGRAM).args(arguments).spawn().unwrap();
        Talk {
            output: BufReader::new(child.stdout.take().unwrap()),
            child,
            heard: String::new(),
        }
    }

    /// One whole tournament game, or the refusal of it.
    pub fn play_game(&self, nickname: &str) -> Outcome {
        let mut talk = self.talk(&["tournament", "--plain", &format!("--player={nickname}")]);
        if let Some(board) = talk.board() {
            talk.send(solving::typed(&solving::moves(&board)));
        }
        talk.end()
    }

    pub fn scores(&self, options: &[&str]) -> Vec<Value> {
        let outcome = self.run(&[&["scores", "--format", "json"], options].concat(), "");
        assert_eq!((outcome.status, &*outcome.err), (0, ""));
        outcome
            .out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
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
        Outcome {
            out: self.heard,
            ..self.child.wait_with_output().unwrap().into()
        }
    }
}
