//! The commands that the README, the docs and the help show, run by bash.

mod page;
mod rust;
mod shell;

use std::fs;

use self::page::{Example, Page};
use self::shell::Shell;
use crate::help;
use crate::home::repository;

const PARALLEL: &str = "docs/parallel.md";

fn pages() -> Vec<Page> {
    let mut pages = Vec::new();
    for folder in ["", "docs/", "examples/", "crates/core/"] {
        for entry in fs::read_dir(repository(folder)).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            pages.extend(
                name.ends_with(".md")
                    .then(|| Page::read(&format!("{folder}{name}"))),
            );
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
    assert!(
        examples().count() > 50
            && examples()
                .filter(|example| !example.output.is_empty())
                .count()
                > 5
    );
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
