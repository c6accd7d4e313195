//! Finds the examples, links and headings in a page of Markdown.
//!
//! In an `sh` block every line is a command. In a `console` block a command follows `$ `, and the
//! other lines are its output, where `…` stands for the rest. A code span that calls `ninefold` is
//! a command too.

use std::fs;
use std::path::Path;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::home::repository;

#[derive(Default)]
pub struct Page {
    pub name: String,
    pub examples: Vec<Example>,
    pub rust: Vec<String>,
    /// The targets of its links and pictures.
    pub links: Vec<String>,
    /// What may follow `#` in a link to this page.
    pub anchors: Vec<String>,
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
    /// Reads a file, whose path is absolute or starts from the repository's root.
    pub fn read(path: impl AsRef<Path>) -> Self {
        let name = path.as_ref().to_str().unwrap();
        Self::parse(name, &fs::read_to_string(repository(name)).unwrap())
    }

    fn parse(name: &str, text: &str) -> Self {
        let mut page = Self {
            name: name.to_owned(),
            ..Self::default()
        };
        let mut events = Parser::new_ext(text, Options::ENABLE_TABLES);
        while let Some(event) = events.next() {
            match event {
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
                    page.add_block(&language, &text_until(TagEnd::CodeBlock, &mut events));
                }
                Event::Start(Tag::Heading { level, .. }) => {
                    let heading = text_until(TagEnd::Heading(level), &mut events);
                    page.anchors.push(anchor(&heading));
                }
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Html(html) | Event::InlineHtml(html) => page.add_pictures(&html),
                Event::Code(span) if calls_ninefold(&span) => page.add_span(&span),
                Event::Text(text) => page.forbid_commands(&text),
                _ => {}
            }
        }
        page
    }

    fn add_block(&mut self, language: &str, text: &str) {
        match language {
            "sh" => self.add_commands(text, ""),
            "console" => self.add_commands(text, "$ "),
            "rust" => self.rust.push(text.to_owned()),
            _ => self.forbid_commands(text),
        }
    }

    fn add_pictures(&mut self, html: &str) {
        for rest in html.split("src=\"").skip(1) {
            self.links.push(rest.split_once('"').unwrap().0.to_owned());
        }
    }

    fn add_span(&mut self, command: &str) {
        // Two words only name a command, which may need arguments.
        let is_name = command.split(' ').count() == 2;
        let suffix = if is_name { " --help" } else { "" };
        self.examples
            .push(Example::new(&format!("{command}{suffix}")));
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

fn text_until(end: TagEnd, events: &mut Parser) -> String {
    let mut text = String::new();
    for event in events.take_while(|event| *event != Event::End(end)) {
        if let Event::Text(part) | Event::Code(part) = event {
            text += &part;
        }
    }
    text
}

/// The name that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    let is_punctuation = |c: char| !c.is_alphanumeric() && !"-_ ".contains(c);
    heading
        .to_lowercase()
        .replace(is_punctuation, "")
        .replace(' ', "-")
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

#[test]
fn links_pictures_and_headings_are_found() {
    let text = "## The judge's `9x9` pencil-marks\n\n<img src=\"a.png\">\n\n\
        | Table |\n|---|\n| [b](b.md#c) ![d](d.svg) `[e](f)` |\n";
    let page = Page::parse("page", text);
    assert_eq!(page.anchors, ["the-judges-9x9-pencil-marks"]);
    assert_eq!(page.links, ["a.png", "b.md#c", "d.svg"]);
}
