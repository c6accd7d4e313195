use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::thread;

use ninefold_web::{Origin, public_addresses};

use crate::console;
use crate::status::{CommandError, Status};

/// Serve the web game and the JSON API
///
/// It runs until Ctrl-C, and keeps nothing: each player's games are in their own browser.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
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

    /// Open the game in the browser
    #[arg(long)]
    open: bool,
}

const EXAMPLES: &str = r#"Examples:
  ninefold serve --open             Play in a browser on this computer
  ninefold serve --host 0.0.0.0     Let a classroom play
  curl localhost:8099/api/v1/solve -d '{"puzzle": "1.....2..3.....4"}'"#;

pub fn run(args: &ServeCommand) -> Result<Status, CommandError> {
    let listener =
        TcpListener::bind((args.host.as_str(), args.port)).map_err(|error| args.refusal(&error))?;
    let address = listener.local_addr()?;
    ninefold_web::serve(listener, &args.allow_origin, || {
        announce(address, args.open)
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

fn announce(address: SocketAddr, opens: bool) {
    let url = format!("http://{}/", reachable(address));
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
