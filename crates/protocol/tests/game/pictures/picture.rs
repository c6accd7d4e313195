//! What a reader sees: a board with a drawing over it.

use serde::Deserialize;

use super::text::Boxes;

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Content {
    pub digit: Option<u8>,
    pub centre: Vec<u8>,
}

#[derive(Deserialize)]
pub struct Drawing {
    pub areas: Vec<Area>,
    pub marks: Vec<Mark>,
    pub tiles: Vec<Tile>,
    pub groups: Vec<Group>,
    pub arrows: Vec<Arrow>,
    pub sight_lines: Vec<[usize; 2]>,
    pub crosses: Vec<usize>,
}

#[derive(Deserialize)]
pub struct Area {
    pub cells: Vec<usize>,
}

#[derive(Deserialize)]
pub struct Mark {
    pub cell: usize,
    pub digit: u8,
    pub role: String,
}

#[derive(Deserialize)]
pub struct Tile {
    pub cell: usize,
    pub digit: u8,
}

#[derive(Deserialize)]
pub struct Group {
    pub name: String,
    pub cells: Vec<usize>,
}

#[derive(Deserialize)]
pub struct Arrow {
    pub from: Vec<(usize, u8)>,
    pub to: Vec<(usize, u8)>,
}

pub struct Picture {
    pub boxes: Boxes,
    pub board: Vec<Content>,
    pub shows_candidates: bool,
    pub drawing: Drawing,
}

impl Picture {
    fn tile(&self, cell: usize) -> Option<u8> {
        let tile = self.drawing.tiles.iter().find(|tile| tile.cell == cell);
        tile.map(|tile| tile.digit)
    }

    /// The digit that fills a cell, on the board or in the drawing.
    pub fn digit(&self, cell: usize) -> Option<u8> {
        self.tile(cell).or(self.board[cell].digit)
    }

    /// The role of a mark that no tile of another digit hides.
    pub fn role(&self, cell: usize, digit: u8) -> Option<&str> {
        let is_hidden = self.tile(cell).is_some_and(|tile| tile != digit);
        let mut marks = self.drawing.marks.iter();
        let mark = marks.find(|mark| (mark.cell, mark.digit) == (cell, digit));
        mark.filter(|_| !is_hidden).map(|mark| mark.role.as_str())
    }

    pub fn is_marked(&self, cell: usize, digit: u8) -> bool {
        self.tile(cell) == Some(digit) || self.role(cell, digit).is_some()
    }

    pub fn is_struck(&self, cell: usize, digit: u8) -> bool {
        matches!(self.role(cell, digit), Some("remove" | "ruled-out"))
    }

    /// Whether a digit is to be seen as a candidate, and is not struck out.
    pub fn is_open(&self, cell: usize, digit: u8) -> bool {
        let is_written = self.shows_candidates && self.board[cell].centre.contains(&digit);
        let is_seen = is_written || self.is_marked(cell, digit);
        is_seen && self.digit(cell).is_none() && !self.is_struck(cell, digit)
    }

    pub fn digits(&self) -> impl Iterator<Item = u8> {
        1..=self.boxes.side() as u8
    }

    pub fn is_shaded(&self, cells: &[usize]) -> bool {
        self.drawing.areas.iter().any(|area| area.cells == cells)
    }

    pub fn stands_out(&self, cell: usize) -> bool {
        self.is_shaded(&[cell]) || self.digits().any(|digit| self.is_marked(cell, digit))
    }

    /// Whether a line of sight ends on a cell, or runs through it along a row or a column.
    pub fn reaches(&self, [from, to]: [usize; 2], cell: usize) -> bool {
        let is_along =
            |kind| self.boxes.share(kind, from, to) && self.boxes.share(kind, from, cell);
        let is_between = (from.min(to)..=from.max(to)).contains(&cell);
        cell == to || is_between && (is_along("row") || is_along("column"))
    }
}
