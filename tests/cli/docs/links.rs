//! The pages' links to each other and to the repository's files.

use std::path::{Path, PathBuf};

use super::page::Page;
use super::pages;
use crate::home::repository;

/// The file that a relative link leads to, or why it is broken.
fn resolve(page: &Page, link: &str) -> Result<PathBuf, &'static str> {
    let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
    let here = repository(&page.name);
    let target = match path {
        "" => here,
        _ => here.parent().unwrap().join(path),
    };
    let target = target.canonicalize().map_err(|_| "no such file")?;
    let has_anchor = || Page::read(&target).anchors.iter().any(|own| own == anchor);
    if anchor.is_empty() || has_anchor() {
        Ok(target)
    } else {
        Err("no such heading")
    }
}

fn relative_links(page: &Page) -> impl Iterator<Item = &String> {
    page.links.iter().filter(|link| !link.contains("://"))
}

#[test]
fn every_relative_link_leads_to_a_file_and_a_heading() {
    let mut broken = Vec::new();
    for page in pages() {
        for link in relative_links(&page) {
            if let Err(cause) = resolve(&page, link) {
                broken.push(format!("{}: {link}: {cause}", page.name));
            }
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

#[test]
fn the_readme_links_to_every_page_of_the_docs() {
    let readme = Page::read("README.md");
    let linked: Vec<_> = relative_links(&readme).map(Path::new).collect();
    for page in pages().iter().filter(|page| page.name.starts_with("docs/")) {
        assert!(linked.contains(&Path::new(&page.name)), "{}", page.name);
    }
}

#[test]
fn a_missing_file_or_heading_is_noticed() {
    let page = Page::read("docs/compatibility.md");
    assert!(resolve(&page, "../README.md#licence").is_ok());
    assert_eq!(resolve(&page, "README.md"), Err("no such file"));
    assert_eq!(resolve(&page, "../README.md#x"), Err("no such heading"));
    assert_eq!(resolve(&page, "#licence"), Err("no such heading"));
}
