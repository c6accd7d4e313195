//! A full tournament on loopback, in which every player makes each entry at the same moment.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold_core::grid::Grid;
use ninefold_core::solve::Solver;
use serde_json::{Value, json};

use crate::bench::Bench;

const PLAYERS: usize = 200;
const TARGET: Duration = Duration::from_millis(100);

/// A server that ends with the suite, however that ends.
struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Player {
    device: usize,
    connection: BufReader<TcpStream>,
}

pub fn run(bench: &mut Bench) -> Result<()> {
    let games = if bench.options.full { 50 } else { 10 };
    let name = format!("An entry is answered, {PLAYERS} players at once, {games} games");
    if !bench.wants(&name) {
        return Ok(());
    }
    let mut server = Command::new(&bench.binary)
        .args(format!("serve --tournament --port 0 --players {PLAYERS} --games {games}").split(' '))
        .env("NINEFOLD_DATA", bench.scratch.path().join("tournament"))
        .stderr(Stdio::piped())
        .spawn()
        .map(Server)?;
    let mut messages = BufReader::new(server.0.stderr.take().context("no messages")?).lines();
    let first = messages.next().context("the server did not start")??;
    let (_, address) = first.split_once("http://").context(first.clone())?;
    let mut players = Vec::new();
    for device in 0..PLAYERS {
        let stream = TcpStream::connect(address.trim_end_matches('/'))?;
        stream.set_nodelay(true)?;
        players.push(Player {
            device,
            connection: BufReader::new(stream),
        });
    }

    let mut delays = play(&mut players, games)?;
    delays.sort_unstable();
    let percentile = |share: usize| delays[(delays.len() * share).div_ceil(100) - 1];
    let [median, slow, slowest] =
        [50, 95, 100].map(|share| percentile(share).as_secs_f64() * 1000.0);
    let value = format!("{median:.1} ms (median), {slow:.1} ms (95%), {slowest:.1} ms (slowest)");
    bench.figure(&name, &value, "95% within 100 ms", percentile(95) <= TARGET);
    Ok(())
}

/// Returns how long each entry waited for its answer.
fn play(players: &mut [Player], games: usize) -> Result<Vec<Duration>> {
    let joined = all_at_once(
        players,
        "join",
        |index| json!({"nickname": format!("Player {index}")}),
    )?;
    let seat = |index: usize| &joined[index].0["turn"]["seat"];
    let mut delays = Vec::new();
    for game in 0..games {
        let dealt = all_at_once(
            players,
            "deal",
            |index| json!({"seat": seat(index), "game": game}),
        )?;
        let moves: Vec<_> = dealt
            .iter()
            .map(|(view, _)| moves(view))
            .collect::<Result<_>>()?;
        // Every copy of a puzzle has as many empty cells as the first.
        for (entries, _) in moves[0].iter().enumerate() {
            let entry = |index: usize| {
                let (cell, digit) = moves[index][entries];
                json!({"seat": seat(index), "game": game, "entries": entries, "cell": cell, "digit": digit})
            };
            for (answer, delay) in all_at_once(players, "enter", entry)? {
                ensure!(
                    answer["verdict"]["is_correct"] == true,
                    "an entry got {answer}"
                );
                delays.push(delay);
            }
        }
    }
    Ok(delays)
}

/// Sends every player's request in one burst. Each delay counts from the start of the burst.
fn all_at_once(
    players: &mut [Player],
    route: &str,
    body: impl Fn(usize) -> Value,
) -> Result<Vec<(Value, Duration)>> {
    let request = |player: &Player| {
        let body = body(player.device).to_string();
        format!(
            "POST /api/v1/tournament/{route} HTTP/1.1\r\nHost: localhost\r\n\
             Authorization: Bearer {:032x}\r\nContent-Length: {}\r\n\r\n{body}",
            player.device,
            body.len()
        )
    };
    let requests: Vec<String> = players.iter().map(request).collect();
    // A class does not enter twice in a row without a breath.
    thread::sleep(Duration::from_millis(20));
    let start = Instant::now();
    for (player, request) in players.iter_mut().zip(&requests) {
        player.connection.get_mut().write_all(request.as_bytes())?;
    }
    // Replies are read in turn, which can only make a delay look longer.
    let timed = |player: &mut Player| Ok((player.reply()?, start.elapsed()));
    let replies: Vec<_> = players.iter_mut().map(timed).collect::<Result<_>>()?;
    let parsed = |(bytes, delay): (Vec<u8>, _)| Ok((serde_json::from_slice(&bytes)?, delay));
    replies.into_iter().map(parsed).collect()
}

impl Player {
    fn reply(&mut self) -> Result<Vec<u8>> {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            ensure!(
                self.connection.read_line(&mut head)? > 0,
                "the server hung up"
            );
        }
        ensure!(head.starts_with("HTTP/1.1 200"), "a request got {head}");
        let length = head
            .lines()
            .find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.context("a reply has no length")?.parse()?];
        self.connection.read_exact(&mut body)?;
        Ok(body)
    }
}

/// The empty cells of a view's board, each with its digit.
fn moves(view: &Value) -> Result<Vec<(usize, u32)>> {
    let cells = view["turn"]["board"]["cells"]
        .as_array()
        .context("no board")?;
    let line: String = cells
        .iter()
        .map(|cell| cell.get("digit").map_or(".".to_owned(), Value::to_string))
        .collect();
    let puzzle = Solver::new().check(&line.parse::<Grid>()?)?.unique();
    let solution = puzzle
        .context("a board has no single solution")?
        .solution()
        .grid()
        .to_string();
    let digits = solution
        .chars()
        .filter_map(|digit| digit.to_digit(10))
        .enumerate();
    Ok(digits
        .filter(|&(cell, _)| cells[cell].get("digit").is_none())
        .collect())
}
