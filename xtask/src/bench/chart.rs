//! The ratios of a run as a bar chart, in SVG.

use std::fmt::Write;

use super::report::{RaceResult, three_digits};

const WIDTH: f64 = 800.0;
const ROW: f64 = 20.0;
const TOP: f64 = 56.0;
/// Where the bars start, and how long the longest is.
const LEFT: f64 = 280.0;
const LONGEST: f64 = 400.0;

/// A bar for each race that had a peer. The peer's own rate is the grey part of it.
pub fn svg(races: &[RaceResult]) -> String {
    let bars: Vec<_> = races
        .iter()
        .filter_map(|race| Some((race, race.ratio()?)))
        .collect();
    let largest = bars.iter().map(|&(_, ratio)| ratio).fold(1.0, f64::max);
    let length = |ratio: f64| (ratio / largest * LONGEST).round();
    let height = TOP + ROW * bars.len() as f64 + 8.0;
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" font-family="sans-serif" font-size="12">
<rect width="100%" height="100%" fill="#fff"/>
<text x="12" y="22" font-size="15" font-weight="bold">How many times as fast as the fastest peer</text>
<text x="12" y="40" fill="#555">Grey is the rate of the peer.</text>
"##
    );
    for (index, (race, ratio)) in bars.into_iter().enumerate() {
        let top = TOP + ROW * index as f64;
        let (baseline, name, peer) = (top + 11.0, escaped(&race.name), escaped(&race.peers[0].0));
        let rectangle = |width: f64, fill: &str| {
            format!(r#"<rect x="{LEFT}" y="{top}" width="{width}" height="14" fill="{fill}"/>"#)
        };
        let marks = [
            format!(
                r#"<text x="{}" y="{baseline}" text-anchor="end">{name}</text>"#,
                LEFT - 8.0
            ),
            rectangle(length(ratio), "#5b9be0"),
            rectangle(length(ratio.min(1.0)), "#b8bec6"),
            format!(
                r#"<text x="{}" y="{baseline}">{}x {peer}</text>"#,
                LEFT + length(ratio) + 6.0,
                three_digits(ratio)
            ),
        ];
        writeln!(svg, "{}", marks.concat()).expect("writing to memory cannot fail");
    }
    svg + "</svg>\n"
}

fn escaped(text: &str) -> String {
    text.replace('`', "")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bars_are_as_long_as_their_ratios_and_names_stay_text() {
        let race = |name: &str, rate, peers| RaceResult {
            name: name.into(),
            unit: "puzzles",
            rate,
            peers,
            target: None,
        };
        let peer = || vec![("a<b".to_owned(), 10.0)];
        let chart = svg(&[
            race("far", 80.0, peer()),
            race("alone", 5.0, Vec::new()),
            race("near", 20.0, peer()),
        ]);
        let widths: Vec<_> = chart
            .split(r##"" height="14" fill="#5b9be0""##)
            .filter_map(|before| before.rsplit('"').next())
            .collect();
        assert_eq!(widths[..2], ["400", "100"]);
        assert!(
            chart.contains("8.00x a&lt;b") && !chart.contains("alone"),
            "{chart}"
        );
    }
}
