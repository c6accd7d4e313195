//! The ranking as the page draws it, in the terminal's words.

use ninefold_game::tournament::{Seat, Standing};
use serde::Serialize;

use super::Call;

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RankingTable {
    /// Place, nickname, score, games, best time and wrong entries.
    titles: [String; 6],
    rows: Vec<RankingRow>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct RankingRow {
    seat: Seat,
    fields: [String; 6],
    /// Whether the player has finished a game, and so can have a medal.
    has_score: bool,
}

impl RankingTable {
    pub(super) fn of(call: &Call, is_shown: impl Fn(&Standing) -> bool) -> Self {
        let row = |standing: Standing| RankingRow {
            seat: standing.seat,
            has_score: standing.games > 0,
            fields: call
                .words()
                .ranking_fields(&standing, call.tournament.settings),
        };
        let ranking = call.tournament.ranking().into_iter();
        Self {
            titles: call.words().ranking_titles(),
            rows: ranking.filter(is_shown).map(row).collect(),
        }
    }
}
