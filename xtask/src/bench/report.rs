/// The rows of one suite.
#[derive(Default)]
pub struct SuiteReport {
    pub races: Vec<RaceResult>,
    /// The name, value, target and verdict of each.
    pub figures: Vec<[String; 4]>,
    pub notes: Vec<String>,
}

/// Rates are in items a second.
#[derive(Debug)]
pub struct RaceResult {
    pub name: String,
    pub unit: &'static str,
    pub rate: f64,
    /// Names and rates, fastest first.
    pub peers: Vec<(String, f64)>,
    pub target: Option<f64>,
}

impl SuiteReport {
    /// Empty when the suite added nothing.
    pub fn markdown(&self, title: &str) -> String {
        let races = table(
            [
                "Work",
                "ninefold",
                "Fastest peer",
                "Ratio",
                "Target",
                "Met",
                "Other peers",
            ],
            self.races.iter().map(RaceResult::cells).collect(),
        );
        let figures = table(
            ["Figure", "Measured", "Target", "Met"],
            self.figures.clone(),
        );
        let notes: String = self
            .notes
            .iter()
            .map(|note| format!("{note}\n\n"))
            .collect();
        let body = races + &figures + &notes;
        if body.is_empty() {
            body
        } else {
            format!("## {title}\n\n{body}")
        }
    }
}

impl RaceResult {
    /// ninefold's rate over the fastest peer's.
    pub fn ratio(&self) -> Option<f64> {
        self.peers.first().map(|(_, rate)| self.rate / rate)
    }

    fn cells(&self) -> [String; 7] {
        let ratio = self.ratio();
        let mut peers = self
            .peers
            .iter()
            .map(|(name, rate)| format!("{name} {}", rounded(*rate)));
        [
            self.name.clone(),
            format!("{} {}/s", rounded(self.rate), self.unit),
            peers.next().unwrap_or_else(|| "none given".into()),
            ratio
                .map(|ratio| format!("{}x", three_digits(ratio)))
                .unwrap_or_default(),
            self.target
                .map(|target| format!("{}x", three_digits(target)))
                .unwrap_or_default(),
            ratio
                .zip(self.target)
                .map_or("", |(ratio, target)| verdict(ratio >= target))
                .into(),
            peers.collect::<Vec<_>>().join(", "),
        ]
    }
}

pub fn verdict(met: bool) -> &'static str {
    if met { "yes" } else { "NO" }
}

fn table<const COLUMNS: usize>(header: [&str; COLUMNS], rows: Vec<[String; COLUMNS]>) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let body: String = rows
        .iter()
        .map(|row| format!("| {} |\n", row.join(" | ")))
        .collect();
    format!(
        "| {} |\n|{}\n{body}\n",
        header.join(" | "),
        "---|".repeat(COLUMNS)
    )
}

/// Three significant digits, with `k` for thousands and `M` for millions.
fn rounded(number: f64) -> String {
    match number {
        1e6.. => three_digits(number / 1e6) + "M",
        1e4.. => three_digits(number / 1e3) + "k",
        _ => three_digits(number),
    }
}

pub fn three_digits(number: f64) -> String {
    let decimals = (2.0 - number.log10().floor()).clamp(0.0, 6.0) as usize;
    format!("{number:.decimals$}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_compares_with_the_fastest_peer() {
        let peers = vec![("quick".into(), 500_000.0), ("slow".into(), 0.25)];
        let race = RaceResult {
            name: "work".into(),
            unit: "puzzles",
            rate: 1.25e6,
            peers,
            target: Some(3.0),
        };
        let text = SuiteReport {
            races: vec![race],
            ..SuiteReport::default()
        }
        .markdown("suite");
        assert!(
            text.contains(
                "| work | 1.25M puzzles/s | quick 500k | 2.50x | 3.00x | NO | slow 0.250 |"
            ),
            "{text}"
        );
    }
}
