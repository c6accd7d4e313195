use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::Run;
use super::report::RaceResult;

/// A run this long is little disturbed by noise, so it is timed once.
const SLOW_SECONDS: f64 = 2.0;
/// A peer this far behind the fastest peer will not catch up, so it is not timed again.
const FAR_BEHIND: f64 = 1.5;
/// Very short runs are noisy, so rounds go on for at least this long.
const MIN_DURATION: Duration = Duration::from_millis(500);

/// Reduces an output to what all contenders must agree on, or says why it is wrong.
type Digest<'a> = Box<dyn Fn(&str) -> Result<String> + 'a>;

/// One row of the report: ninefold and its peers doing the same work.
pub struct Race<'a> {
    name: String,
    items: u64,
    unit: &'static str,
    /// ninefold comes first.
    runs: Vec<Run>,
    target: Option<f64>,
    digest: Digest<'a>,
}

impl<'a> Race<'a> {
    /// A race over this many items, such as 500 `puzzles`. All outputs must be equal.
    pub fn new(name: &str, items: u64, unit: &'static str, ours: Run) -> Self {
        let digest = Box::new(|output: &str| Ok(output.into()));
        Self {
            name: name.into(),
            items,
            unit,
            runs: vec![ours],
            target: None,
            digest,
        }
    }

    pub fn against(mut self, peers: impl IntoIterator<Item = Run>) -> Self {
        self.runs.extend(peers);
        self
    }

    /// The least ratio of ninefold's rate to the fastest peer's.
    pub fn target(self, ratio: f64) -> Self {
        Self {
            target: Some(ratio),
            ..self
        }
    }

    /// Compares what this function makes of each output, for outputs that may rightly differ.
    pub fn agreeing_on(self, digest: impl Fn(&str) -> Result<String> + 'a) -> Self {
        Self {
            digest: Box::new(digest),
            ..self
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Checks the outputs, then times the contenders in turn, so that a busy moment harms all alike.
    pub fn run(self, rounds: u32, full: bool) -> Result<RaceResult> {
        let mut best = self.check_outputs()?;
        let start = Instant::now();
        let mut round = 0;
        while round < rounds || start.elapsed() < MIN_DURATION {
            let due: Vec<usize> = (0..best.len())
                .filter(|&at| full || self.is_due(at, &best))
                .collect();
            if due.is_empty() {
                break;
            }
            for at in due {
                best[at] = best[at].min(self.runs[at].time()?);
            }
            round += 1;
        }
        let mut rates =
            (0..best.len()).map(|at| (self.runs[at].name().to_owned(), self.rate(at, &best)));
        let (_, rate) = rates.next().expect("ninefold takes part");
        let mut peers: Vec<_> = rates.collect();
        peers.sort_by(|a, b| b.1.total_cmp(&a.1));
        Ok(RaceResult {
            name: self.name,
            unit: self.unit,
            rate,
            peers,
            target: self.target,
        })
    }

    /// Gives each contender's seconds too, or infinity where its run was cut short.
    fn check_outputs(&self) -> Result<Vec<f64>> {
        let mut expected = None;
        let mut seconds = Vec::new();
        for run in &self.runs {
            let output = run.output()?;
            let digest = (self.digest)(&String::from_utf8_lossy(&output.bytes))
                .with_context(|| format!("the output of {} is wrong", run.name()))?;
            let expected = expected.get_or_insert_with(|| digest.clone());
            ensure!(
                *expected == digest,
                "{} and {} disagree at line {}",
                self.runs[0].name(),
                run.name(),
                1 + expected
                    .lines()
                    .zip(digest.lines())
                    .take_while(|(ours, theirs)| ours == theirs)
                    .count()
            );
            seconds.push(output.seconds.unwrap_or(f64::INFINITY));
        }
        Ok(seconds)
    }

    fn is_due(&self, at: usize, best: &[f64]) -> bool {
        let fastest_peer = (1..best.len())
            .map(|peer| self.rate(peer, best))
            .fold(0.0, f64::max);
        let in_the_running = at == 0 || self.rate(at, best) * FAR_BEHIND > fastest_peer;
        best[at].is_infinite() || best[at] < SLOW_SECONDS && in_the_running
    }

    fn rate(&self, at: usize, best: &[f64]) -> f64 {
        self.runs[at].items().unwrap_or(self.items) as f64 / best[at]
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn race(ours: &str, theirs: &str) -> Race<'static> {
        Race::new("row", 1, "lines", Run::new("ours", "echo").arg(ours))
            .against([Run::new("theirs", "echo").arg(theirs)])
    }

    #[test]
    fn outputs_that_differ_fail_the_race() {
        let error = race("a\nb", "a\nc").run(1, false).unwrap_err();
        assert_eq!(error.to_string(), "ours and theirs disagree at line 2");
    }

    #[test]
    fn outputs_may_differ_where_the_digest_does_not() {
        let result = race("A", "a")
            .agreeing_on(|output| Ok(output.to_lowercase()))
            .run(1, false)
            .unwrap();
        assert_eq!(result.peers[0].0, "theirs");
    }

    #[test]
    fn a_failing_peer_fails_the_race() {
        let error = race("a", "a")
            .against([Run::new("broken", "false")])
            .run(1, false)
            .unwrap_err();
        assert!(
            error.to_string().starts_with("broken ended with"),
            "{error}"
        );
    }
}
