use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::thread;

use ninefold_game::tournament::{Phase, Tournament};
use ninefold_store::{Host, Store, steady_clock};
use ninefold_web::{HostedTournament, Origin, PLAYER_PAGE, public_addresses};
use ninefold_words::Words;

use super::play::data_folder;
use super::tournament::LimitArgs;
use crate::console;
use crate::status::{CommandError, Status};

/// Serve the web game and the JSON API
///
/// It runs until Ctrl-C, and keeps nothing: each player's games are in their own browser.
/// With --tournament it also hosts the current tournament, which is kept with the other stored data.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_group("LimitArgs", |limits| limits.requires("tournament")))]
pub struct ServeCommand {
    /// The port to listen on. 0 picks a free one
    #[arg(long, value_name = "P", default_value_t = 8099)]
    port: u16,

    /// The address to listen on. 0.0.0.0 lets other computers in
    #[arg(long, value_name = "H", default_value = "127.0.0.1")]
    host: String,

    /// Let the pages of this site call the API, such as https://example.org. It may be repeated, and
    /// '*' allows every site
    #[arg(long, value_name = "ORIGIN")]
    #[allow(rustdoc::bare_urls, reason = "this is the text of --help")]
    allow_origin: Vec<Origin>,

    /// Open the game in the browser, or with --tournament the host's screen
    #[arg(long)]
    open: bool,

    /// Also host the current tournament, for players in their browsers
    #[arg(long)]
    tournament: bool,

    #[command(flatten)]
    limits: LimitArgs,
}

const EXAMPLES: &str = r#"Examples:
  ninefold serve --open             Play in a browser on this computer
  ninefold serve --host 0.0.0.0     Let a classroom play
  ninefold serve --tournament --host 0.0.0.0 --players 30 --open
  curl localhost:8099/api/v1/solve -d '{"puzzle": "1.....2..3.....4"}'"#;

pub fn run(args: &ServeCommand, words: Words) -> Result<Status, CommandError> {
    let listener =
        TcpListener::bind((args.host.as_str(), args.port)).map_err(|error| args.refusal(&error))?;
    let address = listener.local_addr()?;
    let (hosted, briefing) = if args.tournament {
        let host = open_tournament(&args.limits, words)?;
        let summary = summary(host.tournament());
        let hosted = HostedTournament::new(host, words, move |link| tell_host(address, link))?;
        let host_link = hosted.host_link()?;
        (Some(hosted), Some(Briefing { summary, host_link }))
    } else {
        (None, None)
    };
    ninefold_web::serve(listener, &args.allow_origin, hosted, || {
        announce(address, briefing, args.open)
    })?;
    console::warn("Stopped.");
    Ok(Status::Done)
}

impl ServeCommand {
    fn refusal(&self, error: &io::Error) -> CommandError {
        let Self { host, port, .. } = self;
        CommandError::bad_input(match error.kind() {
            ErrorKind::AddrInUse => format!(
                "port {port} is in use, perhaps by another `ninefold serve`; \
                 choose another with --port, or a free one with --port 0"
            ),
            ErrorKind::PermissionDenied => {
                format!("port {port} is reserved; choose one above 1023 with --port")
            }
            _ => format!("cannot listen on {host}, port {port}: {error}"),
        })
    }
}

/// The same command must bring a stopped server back, whatever the host has set up since.
fn open_tournament(limits: &LimitArgs, words: Words) -> Result<Host, CommandError> {
    let (folder, wanted) = (data_folder(words)?, limits.wanted());
    let seed = getrandom::u64().map_err(io::Error::from)?;
    let open = || Host::resume_or_start(Store::open(&folder)?, wanted, seed, steady_clock());
    let host = open().map_err(|error| CommandError::bad_input(error.message(words)))?;
    let Tournament {
        number, settings, ..
    } = *host.tournament();
    if !wanted.are_met_by(settings) {
        console::warn(&format!(
            "ninefold: warning: tournament {number} has players, so it keeps its limits \
             (players: {}, games: {})",
            settings.players, settings.games
        ));
    }
    Ok(host)
}

/// What the host of a tournament is told at the start.
struct Briefing {
    summary: String,
    host_link: String,
}

/// A teacher must learn here that there are only five places, or that this is the last class's tournament.
fn summary(tournament: &Tournament) -> String {
    let state = match tournament.phase {
        Phase::Open => "is open",
        Phase::Closed => "is closed to new players",
        Phase::Ended => "has ended",
    };
    format!(
        "Tournament {} {state}. Places taken: {} of {}. The host's screen can add places, or start another.",
        tournament.number,
        tournament.players.len(),
        tournament.settings.players
    )
}

fn tell_host(address: SocketAddr, link: &str) {
    console::warn(&format!(
        "The host's screen is at http://{}/{link}\nThat link works once. Open it before others can see it.",
        reachable(address)
    ));
}

fn announce(address: SocketAddr, briefing: Option<Briefing>, opens: bool) {
    let mut url = format!("http://{}/", reachable(address));
    console::warn(&format!(
        "The game is at {url}\nThe API is described at {url}api/v1/openapi.json"
    ));
    if address.ip().is_unspecified() {
        console::warn(&match &public_addresses(address)[..] {
            [] => "This computer is on no network, so others cannot play yet.".to_owned(),
            [only] => format!("Others can play at {only}"),
            [first, others @ ..] => format!(
                "Others can play at {first}\nFrom this computer's other networks, it is at {}",
                others.join(" or ")
            ),
        });
    }
    if let Some(Briefing { summary, host_link }) = briefing {
        let public = public_addresses(address);
        console::warn(&format!(
            "{summary}\nPlayers join the tournament at {}{PLAYER_PAGE}",
            public.first().unwrap_or(&url)
        ));
        if address.ip().is_loopback() {
            console::warn(
                "Only this computer can open that address. To let others in, add --host 0.0.0.0",
            );
        }
        tell_host(address, &host_link);
        url += &host_link;
    }
    console::warn("Ctrl-C stops the server.");
    if opens {
        // Some launchers return only when the browser closes.
        thread::spawn(move || {
            if let Err(error) = open::that(&url) {
                console::warn(&format!(
                    "ninefold: cannot start a browser ({error}); open the address by hand"
                ));
            }
        });
    }
}

/// A browser cannot go to "every address", so it is sent to this computer's own.
fn reachable(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    address
}
