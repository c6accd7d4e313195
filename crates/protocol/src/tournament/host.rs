//! What the host may do and see. Its screen is on a projector, so no answer holds a secret or a board.

use ninefold_game::tournament::results::{self, CsvStyle};
use ninefold_game::tournament::{MAX_GAMES, MAX_PENALTY, MAX_PLAYERS, Phase, Seat};
use qrcodegen::{QrCode, QrCodeEcc};
use serde::{Deserialize, Serialize};

use super::Call;
use super::player::WaitingClaim;
use super::ranking::RankingTable;
use super::start::{ChosenSettings, check_range};
use crate::reply::RouteFailure;

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HostRequest {}

/// Something that the host does.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "change", rename_all = "snake_case")]
pub enum HostChange {
    Rename { seat: Seat, nickname: String },
    Remove { seat: Seat },
    Settle { seat: Seat, code: u16, grants: bool },
    Phase { phase: Phase },
    Places { players: usize },
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CodeRequest {
    address: String,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ResultsRequest {
    /// Whether the host's computer writes a half as 0,5.
    #[serde(default)]
    decimal_comma: bool,
}

/// All that the host's screen shows.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HostView {
    tournament: u32,
    heading: String,
    phase: Phase,
    settings: ChosenSettings,
    most: SettingLimits,
    ranking: RankingTable,
    /// The players whose clocks are running.
    playing: Vec<Seat>,
    claims: Vec<WaitingClaim>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct SettingLimits {
    penalty: u64,
    players: usize,
    games: usize,
}

pub(super) fn view(call: &mut Call, _: HostRequest) -> Result<HostView, RouteFailure> {
    let tournament = &*call.tournament;
    let players = || tournament.players.iter();
    let playing = players()
        .filter(|player| player.unfinished_game().is_some() && tournament.phase != Phase::Ended);
    Ok(HostView {
        tournament: tournament.number,
        heading: call.heading(),
        phase: tournament.phase,
        settings: tournament.settings.into(),
        most: SettingLimits {
            penalty: MAX_PENALTY,
            players: MAX_PLAYERS,
            games: MAX_GAMES,
        },
        ranking: RankingTable::of(call, |_| true),
        playing: playing.map(|player| player.seat).collect(),
        claims: players().filter_map(WaitingClaim::of).collect(),
    })
}

pub(super) fn change(call: &mut Call, change: HostChange) -> Result<HostView, RouteFailure> {
    match change {
        HostChange::Rename { seat, nickname } => {
            let nickname = call.nickname(&nickname)?;
            call.tournament
                .rename(seat, nickname)
                .map_err(|reason| call.refusal(reason))?;
        }
        HostChange::Settle { seat, code, grants } => {
            let outcome = call.tournament.settle_claim(seat, code, grants);
            outcome.map_err(|reason| call.refusal(reason))?;
        }
        HostChange::Remove { seat } => call.tournament.remove(seat),
        HostChange::Phase { phase } => call.tournament.phase = phase,
        HostChange::Places { players } => {
            let fewest = call.tournament.players.len().max(1);
            check_range("players", players, fewest..=MAX_PLAYERS)?;
            call.tournament.settings.players = players;
        }
    }
    view(call, HostRequest {})
}

pub(super) fn results(call: &mut Call, request: ResultsRequest) -> Result<String, RouteFailure> {
    let style = if request.decimal_comma {
        CsvStyle::DecimalComma
    } else {
        CsvStyle::DecimalPoint
    };
    Ok(results::csv(results::records(call.tournament), style))
}

/// Each row of the code, with `1` for a dark dot.
pub(super) fn code(_: &mut Call, request: CodeRequest) -> Result<Vec<String>, RouteFailure> {
    let code = QrCode::encode_text(&request.address, QrCodeEcc::Medium);
    let code = code.map_err(|error| RouteFailure::new("too-long", error))?;
    let dot = |x, y| if code.get_module(x, y) { '1' } else { '0' };
    let row = |y| (0..code.size()).map(|x| dot(x, y)).collect();
    Ok((0..code.size()).map(row).collect())
}
