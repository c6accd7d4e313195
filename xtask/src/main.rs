//! The project's chores, run as `cargo xtask`. This crate is internal.

mod bench;
mod describe;
mod site;

use std::path::Path;

use clap::Parser;

#[derive(Parser)]
#[command(name = "cargo xtask", about = "The project's chores")]
enum Chore {
    /// Measure ninefold beside other programs, and print Markdown tables
    Bench(bench::BenchOptions),
    /// Write openapi.json and the page's types from the Rust types
    Describe,
    /// Build the web game as a static site
    Site(site::SiteOptions),
    /// Run a command and report its peak memory
    #[command(hide = true)]
    PeakMemory(bench::PeakMemory),
}

fn main() -> anyhow::Result<()> {
    match Chore::parse() {
        Chore::Bench(options) => bench::run(options),
        Chore::Describe => describe::run(),
        Chore::Site(options) => site::run(&options),
        Chore::PeakMemory(command) => command.run(),
    }
}

/// The top folder of the checkout.
fn workspace_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .expect("xtask lies inside the workspace")
}
