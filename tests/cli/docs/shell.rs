//! A reader's shell, in a folder with the files that the examples name.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command};
use std::{env, fs};

use super::page::{Example, calls_ninefold};
use crate::home::{Home, Outcome, PROGRAM, feed, repository};

/// Each file that a reader is supposed to have, and the sample that stands for it.
const SAMPLES: [(&str, &str); 7] = [
    ("puzzle.txt", "line-other-blanks.txt"),
    ("puzzle.sdk", "sdk-plain.sdk"),
    ("saved.sdk", "sdk-sections.sdk"),
    ("position.sdk", "sdk-sections.sdk"),
    ("position.sdx", "sdx-progress.sdx"),
    ("hex.txt", "size16-hex.txt"),
    ("sudoku.csv", "kaggle-quizzes.csv"),
];

const FOLDERS: [&str; 5] = [
    "examples",
    ".local/share/bash-completion/completions",
    ".local/share/man/man1",
    ".zfunc",
    ".config/fish/completions",
];

/// The programs of those who work on ninefold. They build or install, so a test cannot run them.
const TOOLS: [&str; 6] = ["cargo", "rustup", "npm", "pip", "java", "git"];
const SCRIPTS: &str = ".ci/";

const USUAL_ADDRESS: &str = "localhost:8099";
const MAX_COUNT: u64 = 12;

pub struct Shell {
    home: Home,
    /// A server on a free port, and its address.
    server: Option<(Child, String)>,
}

impl Shell {
    pub fn new() -> Self {
        let home = Home::new().with("names.txt", "Ana\nBo\n");
        let copy = |from: &str, to: &str| home.write(to, fs::read(repository(from)).unwrap());
        FOLDERS
            .iter()
            .for_each(|folder| fs::create_dir_all(home.path().join(folder)).unwrap());
        for (name, sample) in SAMPLES {
            copy(&format!("crates/formats/tests/samples/{sample}"), name);
        }
        for path in [
            "examples/book.toml",
            "examples/heart.txt",
            "examples/judge.in",
            "examples/judge.out",
            "examples/puzzles.txt",
        ] {
            copy(path, path);
        }
        copy("examples/judge.in", "test.in");
        let puzzles = fs::read_to_string(repository("examples/puzzles.txt"))
            .unwrap()
            .repeat(4);
        ["puzzles.txt", "million.txt", "FILE"]
            .iter()
            .for_each(|name| home.write(name, &puzzles));
        Self { home, server: None }
    }

    /// An example must print what it shows. It must succeed too, unless it shows a refusal.
    pub fn check(&mut self, example: &Example, source: &str) {
        let Some(line) = self.adapt(example) else {
            return;
        };
        // It needs a tournament to show.
        if line.contains("ninefold scores") {
            assert_eq!(self.home.play_game("Bo").status, 0);
        }
        let script = format!("exec 2>&1; set -e -o pipefail; {line}");
        let Outcome { status, out, .. } = feed(self.bash().args(["-c", &script]), "").into();
        let context = format!("{source}: {}\n{out}", example.command);
        let is_refusal = example.output.starts_with("ninefold: ");
        assert_eq!(status, if is_refusal { 2 } else { 0 }, "{context}");
        match example.output.split_once('…') {
            Some((start, _)) => assert!(out.starts_with(start), "{context}"),
            None if example.output.is_empty() => {}
            None => assert_eq!(out.trim_end(), example.output.trim_end(), "{context}"),
        }
    }

    /// The line to run in an example's place, or `None` for a developer's tool.
    fn adapt(&mut self, example: &Example) -> Option<String> {
        let line = example
            .command
            .split(" #")
            .next()
            .unwrap()
            .replace("cargo run --release --", "ninefold");
        let program = line.split_whitespace().find(|word| !word.contains('='))?;
        if TOOLS.contains(&program) || program.starts_with(SCRIPTS) {
            assert!(
                !calls_ninefold(&line),
                "`{line}` needs a line of its own for ninefold"
            );
            return None;
        }
        Some(if line.starts_with("ninefold serve") {
            // It would hold a port, open a browser or listen to the network, so it is only parsed.
            line + " --help"
        } else if line.contains(USUAL_ADDRESS) {
            line.replace("curl ", "curl --silent --fail --noproxy '*' ")
                .replace(USUAL_ADDRESS, self.address())
        } else if example.output.is_empty() {
            scaled_down(&line)
        } else {
            line
        })
    }

    fn bash(&self) -> Command {
        let others = env::var_os("PATH").unwrap();
        let folders = [Path::new(PROGRAM).parent().unwrap().into()]
            .into_iter()
            .chain(env::split_paths(&others));
        let mut bash = self.home.program("bash");
        bash.env("PATH", env::join_paths(folders).unwrap())
            .env("HOME", self.home.path());
        bash
    }

    fn address(&mut self) -> &str {
        let (_, address) = self.server.get_or_insert_with(|| {
            let mut server = self.home.start("serve --port 0");
            let line = BufReader::new(server.stderr.as_mut().unwrap())
                .lines()
                .next()
                .unwrap()
                .unwrap();
            (server, line.split('/').nth(2).unwrap().to_owned())
        });
        address
    }
}

impl Drop for Shell {
    fn drop(&mut self) {
        if let Some((server, _)) = &mut self.server {
            let _ = server.kill().and_then(|()| server.wait());
        }
    }
}

/// The same command with few puzzles, and parts so small that GNU parallel still makes several.
fn scaled_down(line: &str) -> String {
    let mut words: Vec<String> = line.split(' ').map(str::to_owned).collect();
    for index in 1..words.len() {
        match (words[index - 1].as_str(), words[index].parse::<u64>()) {
            ("--count", Ok(count)) => words[index] = count.min(MAX_COUNT).to_string(),
            ("--block", _) => words[index] = "1k".to_owned(),
            _ => {}
        }
    }
    words.join(" ")
}
