//! The web game in Chromium: the bytes that a first visit needs, and how soon a move shows.

use std::ffi::OsStr;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::bench::Bench;
use crate::site;

const FRAME_MS: f64 = 1000.0 / 60.0;

struct Visit {
    kilobytes: f64,
    median_ms: f64,
    slow_ms: f64,
}

pub fn run(bench: &mut Bench) -> Result<()> {
    if !crate::workspace_root()
        .join("node_modules/playwright-core")
        .is_dir()
    {
        bench.note("Skipped the web game, which needs `npm ci` and Chromium.".into());
        return Ok(());
    }
    if bench.wants("served") {
        let visit = visit("NINEFOLD", bench.binary.as_os_str())?;
        visit.report_size(bench, "served", 70.0);
        bench.note(format!(
            "On the served page, a move shows in {}.",
            visit.delays()
        ));
    }
    if bench.wants("static") {
        let folder = site::default_folder();
        site::build(&folder)?;
        let visit = visit("NINEFOLD_SITE", folder.as_os_str())?;
        visit.report_size(bench, "static", 200.0);
        bench.figure(
            "A move shows, static",
            &visit.delays(),
            "95% within 16.7 ms",
            visit.slow_ms < FRAME_MS,
        );
    }
    Ok(())
}

fn visit(variable: &str, value: &OsStr) -> Result<Visit> {
    let output = Command::new("node")
        .arg("crates/web/tests/bench/first-visit.js")
        .env_remove("NINEFOLD_SITE")
        .env(variable, value)
        .current_dir(crate::workspace_root())
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run node")?;
    let text = String::from_utf8(output.stdout)?;
    ensure!(
        output.status.success(),
        "the visit in Chromium failed:\n{text}"
    );
    let (_, figures) = text
        .lines()
        .find_map(|line| line.split_once("figures:"))
        .context("no figures")?;
    let numbers: Vec<f64> = figures
        .split_whitespace()
        .map(str::parse)
        .collect::<Result<_, _>>()?;
    let [bytes, median_ms, slow_ms] = numbers.try_into().ok().context("expected three numbers")?;
    Ok(Visit {
        kilobytes: bytes / 1000.0,
        median_ms,
        slow_ms,
    })
}

impl Visit {
    fn report_size(&self, bench: &mut Bench, name: &str, most: f64) {
        let (size, target) = (
            format!("{:.1} KB", self.kilobytes),
            format!("under {most} KB"),
        );
        bench.figure(
            &format!("Received to the first move, {name}"),
            &size,
            &target,
            self.kilobytes < most,
        );
    }

    fn delays(&self) -> String {
        format!(
            "{:.1} ms (median), {:.1} ms (95%)",
            self.median_ms, self.slow_ms
        )
    }
}
