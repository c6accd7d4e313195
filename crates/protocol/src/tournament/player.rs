//! What a player's browser may do and see. One device may hold the places of several players.

use ninefold_core::grid::Digit;
use ninefold_formats::native::Symbols;
use ninefold_game::tournament::{Attempt, Entry, NoPlace, Phase, Player, Seat, Wrong};
use serde::{Deserialize, Serialize};

use super::Call;
use super::ranking::RankingTable;
use crate::game::geometry::BoardGeometry;
use crate::game::view::CellContent;
use crate::reply::RouteFailure;

/// A player sees this many of the best, and the players of their own device.
const BEST_SHOWN: usize = 10;

/// Past this side there are too few figures and colours, as in the terminal.
const LARGEST_WITH_PICTURES: usize = 9;

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SeatRequest {
    seat: Option<Seat>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct NicknameRequest {
    nickname: String,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DealRequest {
    seat: Seat,
    /// The game that is wanted, from 0, so that a late request cannot start the one after it.
    game: usize,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct EntryRequest {
    seat: Seat,
    game: usize,
    /// How many entries came before this one. With any other number it is a repeat, and does not count.
    entries: usize,
    cell: usize,
    digit: usize,
}

/// All that a player's screen shows.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PlayerView {
    tournament: u32,
    heading: String,
    introduction: String,
    formula: String,
    phase: Phase,
    symbols: Symbols,
    geometry: BoardGeometry,
    /// Why nobody else can join, if so.
    no_room: Option<String>,
    /// The players whose places this device holds.
    players: Vec<SeatedPlayer>,
    /// The place that this device has asked for.
    claim: Option<WaitingClaim>,
    turn: Option<Turn>,
    /// It is left out during a game.
    ranking: Option<RankingTable>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct SeatedPlayer {
    seat: Seat,
    nickname: String,
}

/// A request for a place that the host has not answered.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WaitingClaim {
    seat: Seat,
    nickname: String,
    code: u16,
}

/// Where the chosen player stands.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Turn {
    seat: Seat,
    nickname: String,
    /// The game that is running or comes next, from 0. There is none after the last.
    game: Option<usize>,
    /// That game's name, or why there is none.
    title: String,
    /// The congratulation for the latest game, if that is finished.
    result: Option<String>,
    /// There is a board only while its clock runs.
    board: Option<RunningBoard>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct RunningBoard {
    cells: Vec<CellContent>,
    entries: usize,
    /// With the penalties.
    elapsed_ms: u64,
}

/// What some text is as a nickname.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Identity {
    nickname: String,
    /// The player who has it, or whose nickname it may mistype.
    meant: Option<SeatedPlayer>,
    is_taken: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct EntryAnswer {
    /// There is none if other entries came first. This one was then not judged.
    verdict: Option<EntryVerdict>,
    view: PlayerView,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct EntryVerdict {
    is_correct: bool,
    text: String,
    /// The cell that already holds the digit.
    clash: Option<usize>,
}

pub(super) fn view(call: &mut Call, request: SeatRequest) -> Result<PlayerView, RouteFailure> {
    let seat = request.seat.filter(|&seat| check_held(call, seat).is_ok());
    if let Some(seat) = seat {
        call.tournament.resume(seat, call.caller.now);
    }
    Ok(PlayerView::of(call, seat))
}

pub(super) fn identify(
    call: &mut Call,
    request: NicknameRequest,
) -> Result<Identity, RouteFailure> {
    let nickname = call.nickname(&request.nickname)?;
    let meant = call.tournament.meant_by(&nickname);
    if meant.is_none() {
        call.tournament
            .check_room()
            .map_err(|reason| call.refusal(reason))?;
    }
    Ok(Identity {
        nickname: nickname.to_string(),
        meant: meant.map(SeatedPlayer::of),
        is_taken: meant.is_some_and(|player| player.nickname == nickname),
    })
}

pub(super) fn join(call: &mut Call, request: NicknameRequest) -> Result<PlayerView, RouteFailure> {
    let nickname = call.nickname(&request.nickname)?;
    let seat = call.tournament.join(&nickname, Some(call.caller.device));
    let seat = seat.map_err(|reason| call.refusal(reason))?;
    Ok(PlayerView::of(call, Some(seat)))
}

pub(super) fn claim(call: &mut Call, request: SeatRequest) -> Result<PlayerView, RouteFailure> {
    let device = call.caller.device;
    match request.seat {
        Some(seat) => {
            let outcome = call.tournament.claim(seat, device, call.caller.seed);
            outcome.map_err(|reason| call.refusal(reason))?;
        }
        None => call.tournament.withdraw_claim(device),
    }
    view(call, request)
}

pub(super) fn deal(
    call: &mut Call,
    DealRequest { seat, game }: DealRequest,
) -> Result<PlayerView, RouteFailure> {
    check_held(call, seat)?;
    let next = call
        .tournament
        .next_game(seat)
        .map_err(|reason| call.refusal(reason))?;
    if next.game == game {
        let dealt = call
            .tournament
            .deal(seat, call.caller.seed, call.caller.now);
        dealt.map_err(|reason| call.refusal(reason))?;
    }
    Ok(PlayerView::of(call, Some(seat)))
}

pub(super) fn enter(call: &mut Call, request: EntryRequest) -> Result<EntryAnswer, RouteFailure> {
    let EntryRequest {
        seat,
        game,
        cell,
        digit,
        ..
    } = request;
    check_held(call, seat)?;
    let settings = call.tournament.settings;
    let side = settings.shape.side();
    let entry = Entry {
        digit,
        row: cell / side + 1,
        column: cell % side + 1,
    };
    let attempt = call
        .tournament
        .attempt(seat, game)
        .map_err(|reason| call.refusal(reason))?;
    let verdict = if attempt.entries() == request.entries {
        let verdict = call.tournament.enter(seat, game, entry, call.caller.now);
        Some(verdict.map_err(|reason| call.refusal(reason))?)
    } else {
        attempt.verdict_again(entry)
    };
    let worded = |verdict: Result<(), Wrong>| EntryVerdict {
        is_correct: verdict.is_ok(),
        text: call
            .words()
            .entry_verdict(entry, verdict, settings, |digit| call.locale.noun(digit)),
        clash: match verdict {
            Err(Wrong::Repeated(_, _, other)) => Some(settings.shape.index_of(other)),
            _ => None,
        },
    };
    Ok(EntryAnswer {
        verdict: verdict.map(worded),
        view: PlayerView::of(call, Some(seat)),
    })
}

/// To a device, a place that it does not hold is the same as one that is gone.
fn check_held(call: &Call, seat: Seat) -> Result<(), RouteFailure> {
    match call.tournament.player(seat) {
        Ok(player) if player.device == Some(call.caller.device) => Ok(()),
        _ => Err(call.refusal(NoPlace::Gone)),
    }
}

impl SeatedPlayer {
    fn of(player: &Player) -> Self {
        Self {
            seat: player.seat,
            nickname: player.nickname.to_string(),
        }
    }
}

impl WaitingClaim {
    pub(super) fn of(player: &Player) -> Option<Self> {
        Some(Self {
            seat: player.seat,
            nickname: player.nickname.to_string(),
            code: player.claim?.code,
        })
    }
}

impl PlayerView {
    fn of(call: &Call, seat: Option<Seat>) -> Self {
        let (tournament, words, device) = (&*call.tournament, call.words(), call.caller.device);
        let settings = tournament.settings;
        let players = || tournament.players.iter();
        let own: Vec<&Player> = players()
            .filter(|player| player.device == Some(device))
            .collect();
        let chosen = own.iter().find(|player| Some(player.seat) == seat);
        let turn = chosen.map(|player| Turn::of(call, player));
        let is_playing = turn.as_ref().is_some_and(|turn| turn.board.is_some());
        let is_own = |seat| own.iter().any(|player| player.seat == seat);
        let lacks_pictures =
            settings.symbols.are_drawn() && settings.shape.side() > LARGEST_WITH_PICTURES;
        Self {
            tournament: tournament.number,
            heading: call.heading(),
            introduction: words.tournament_introduction(settings),
            formula: words.get("tournament-formula"),
            phase: tournament.phase,
            symbols: if lacks_pictures {
                Symbols::Numbers
            } else {
                settings.symbols
            },
            geometry: BoardGeometry::of(tournament.rules()),
            no_room: tournament
                .check_room()
                .err()
                .map(|reason| words.no_place(&reason)),
            players: own.iter().copied().map(SeatedPlayer::of).collect(),
            claim: players()
                .find(|player| player.code_of(device).is_some())
                .and_then(WaitingClaim::of),
            turn,
            ranking: (!is_playing).then(|| {
                RankingTable::of(call, |line| line.rank <= BEST_SHOWN || is_own(line.seat))
            }),
        }
    }
}

impl Turn {
    fn of(call: &Call, player: &Player) -> Self {
        let words = call.words();
        let time = |attempt| call.tournament.time(attempt, call.caller.now);
        let next = call.tournament.next_game(player.seat);
        let finished = player.games.last().filter(|game| game.is_finished());
        let running = player.unfinished_game().filter(|_| next.is_ok());
        Self {
            seat: player.seat,
            nickname: player.nickname.to_string(),
            game: next.as_ref().ok().map(|next| next.game),
            title: match &next {
                Ok(next) => words.turn_title(next),
                Err(reason) => words.no_place(reason),
            },
            result: finished.map(|game| words.turn_result(&player.nickname, time(game))),
            board: running.map(|game| RunningBoard {
                cells: cells(game),
                entries: game.entries(),
                elapsed_ms: time(game).as_millis() as u64,
            }),
        }
    }
}

fn cells(attempt: &Attempt) -> Vec<CellContent> {
    let content = |cell| CellContent {
        digit: attempt.board().get(cell).map(Digit::get),
        given: attempt.problem().clues().get(cell).is_some(),
        ..CellContent::default()
    };
    attempt.board().shape().cells().map(content).collect()
}
