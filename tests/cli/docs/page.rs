//! Finds the examples in a page of Markdown.
//!
//! In an `sh` block every line is a command. In a `console` block a command follows `$ `, and the other
//! lines are its output, where `…` stands for the rest. A code span that calls `ninefold` is a command too.

use std::fs;

use crate::home::repository;

pub struct Page {
    pub name: String,
    pub examples: Vec<Example>,
    pub rust: Vec<String>,
}

pub struct Example {
    pub command: String,
    /// Empty if none is shown.
    pub output: String,
}

impl Example {
    pub fn new(command: &str) -> Self {
        Self {
            command: command.to_owned(),
            output: String::new(),
        }
    }
}

impl Page {
    pub fn read(name: &str) -> Self {
        Self::parse(name, &fs::read_to_string(repository(name)).unwrap())
    }

    fn parse(name: &str, text: &str) -> Self {
        let mut page = Self {
            name: name.to_owned(),
            examples: Vec::new(),
            rust: Vec::new(),
        };
        for (index, part) in text.split("```").enumerate() {
            match (index % 2 == 1).then(|| part.split_once('\n').unwrap()) {
                None => page.add_spans(part),
                Some(("sh", lines)) => page.add_commands(lines, ""),
                Some(("console", lines)) => page.add_commands(lines, "$ "),
                Some(("rust", code)) => page.rust.push(code.to_owned()),
                Some((_, text)) => page.forbid_commands(text),
            }
        }
        page
    }

    fn add_spans(&mut self, prose: &str) {
        self.forbid_commands(prose);
        for span in prose
            .split('`')
            .skip(1)
            .step_by(2)
            .filter(|span| calls_ninefold(span))
        {
            let command = span.replace('\n', " ").replace("\\|", "|");
            // Two words only name a command, which may need arguments.
            let is_name = command.split(' ').count() == 2;
            self.examples.push(Example::new(&if is_name {
                command + " --help"
            } else {
                command
            }));
        }
    }

    fn add_commands(&mut self, lines: &str, prompt: &str) {
        for line in lines.replace("\\\n", "").lines() {
            match line.strip_prefix(prompt) {
                Some(command) => self.examples.push(Example::new(command)),
                None => self.examples.last_mut().unwrap().output += &format!("{line}\n"),
            }
        }
    }

    fn forbid_commands(&self, text: &str) {
        for line in text.lines().map(str::trim_start) {
            let is_command =
                line.starts_with("$ ") || (line.starts_with("ninefold ") && !is_sentence(line));
            assert!(
                !is_command,
                "{}: `{line}` belongs in an `sh` or `console` block",
                self.name
            );
        }
    }
}

/// Whether a line that starts with the program's name goes on with something other than a command.
fn is_sentence(line: &str) -> bool {
    let word = line.split(' ').nth(1).unwrap_or_default();
    !word.starts_with('-')
        && !crate::help::commands()
            .iter()
            .any(|command| command == word)
}

pub fn calls_ninefold(line: &str) -> bool {
    line.split(['|', ';', '&', '(']).any(|part| {
        let mut words = part
            .split_whitespace()
            .skip_while(|word| word.contains('=') || *word == "do");
        words.next() == Some("ninefold") && words.next().is_some()
    })
}

#[test]
fn commands_are_found_in_spans_and_blocks() {
    let text = "Run `ninefold print` or `A=1 ninefold rate x`, not `solve`.\n\
        ```sh\nninefold \\\ncount\n```\n```console\n$ ninefold check\nunique\n```\n";
    let page = Page::parse("page", text);
    let found: Vec<_> = page
        .examples
        .iter()
        .map(|example| (&*example.command, &*example.output))
        .collect();
    let expected = [
        ("ninefold print --help", ""),
        ("A=1 ninefold rate x", ""),
        ("ninefold count", ""),
        ("ninefold check", "unique\n"),
    ];
    assert_eq!(found, expected);
}

#[test]
#[should_panic(expected = "belongs in an `sh` or `console` block")]
fn a_command_in_another_kind_of_block_is_not_passed_over() {
    Page::parse("page", "```text\nninefold solve x\n```\n");
}
