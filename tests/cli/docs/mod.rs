//! Keeps the README, the docs and the help true: their commands, Rust examples and links.

mod links;
mod page;
mod rust;
mod shell;

use walkdir::WalkDir;

use self::page::{Example, Page};
use self::shell::Shell;
use crate::help;
use crate::home::repository;

const PARALLEL: &str = "docs/manual/parallel.md";

const OUTSIDE_DOCS: [&str; 4] = [
    "README.md",
    "ARCHITECTURE.md",
    "examples/README.md",
    "crates/core/README.md",
];

fn pages() -> Vec<Page> {
    let mut pages = Vec::from(OUTSIDE_DOCS.map(Page::read));
    for entry in WalkDir::new(repository("docs")) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|extension| extension == "md") {
            pages.push(Page::read(path.strip_prefix(repository("")).unwrap()));
        }
    }
    pages
}

fn follow(page: &Page) {
    let mut shell = Shell::new();
    page.examples
        .iter()
        .for_each(|example| shell.check(example, &page.name));
}

#[test]
fn the_pages_commands_work_and_print_what_is_shown() {
    let pages = pages();
    let examples = || pages.iter().flat_map(|page| &page.examples);
    let with_output = examples().filter(|example| !example.output.is_empty());
    assert!(examples().count() > 50 && with_output.count() > 10);
    pages
        .iter()
        .filter(|page| page.name != PARALLEL)
        .for_each(follow);
}

#[test]
#[ignore = "needs GNU parallel; .ci/run runs it"]
fn gnu_parallel_gives_the_results_of_a_single_run() {
    follow(&Page::read(PARALLEL));
}

#[test]
fn the_examples_in_the_help_work() {
    for command in help::commands().into_iter().chain([String::new()]) {
        let mut shell = Shell::new();
        for line in help::examples(&command) {
            shell.check(
                &Example::new(&line),
                &format!("the help of `ninefold {command}`"),
            );
        }
    }
}
