//! `game/lessons`, `game/lesson`, `game/practise` and `game/example`.
//!
//! The prose of a lesson is among the page's words. Its boards and their sentences come from here.

mod bank;
mod example;
mod frames;
mod lesson;

use ninefold_core::grid::Shape;
use ninefold_core::logic::{self, Position, Step};
use ninefold_game::{Game, Timestamp};
use serde::{Deserialize, Serialize};

pub use self::bank::{Specimen, specimens};
pub use self::example::{is_plain_trial, strategy_path};
use self::frames::Teacher;
pub use self::lesson::Lesson;
use super::drawing::needs_candidates;
use super::link::bad_link;
use super::view::Started;
use super::voice::Voice;
use super::walk::{Caption, Walk};
use crate::reply::Failure;

/// Each route reads only the fields that it needs.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Request {
    id: String,
    seed: u64,
    now: Timestamp,
    voice: Voice,
}

#[derive(Serialize)]
pub(crate) struct Listed {
    id: &'static str,
    level: u8,
    /// The name of its technique, if it has just one.
    technique: Option<String>,
    is_strategy: bool,
}

pub(crate) fn list(request: Request) -> Result<Vec<Listed>, Failure> {
    let listed = |lesson: Lesson| Listed {
        id: lesson.id(),
        level: lesson.level().number(),
        technique: match lesson {
            Lesson::Technique(technique) => Some(request.voice.words().technique_name(technique)),
            _ => None,
        },
        is_strategy: Lesson::STRATEGIES.contains(&lesson),
    };
    Ok(Lesson::all().map(listed).collect())
}

pub(crate) fn show(request: Request) -> Result<Walk, Failure> {
    let (mut walk, narrator) = (
        Walk::new(Shape::CLASSIC),
        request.voice.narrator(Shape::CLASSIC),
    );
    for case in request.cases()? {
        let (position, step) = draw(case, request.seed)?;
        let title = request.voice.words().technique_name(step.technique());
        Teacher {
            walk: &mut walk,
            narrator: &narrator,
            title,
            position: &position,
            step: &step,
        }
        .teach();
    }
    Ok(walk)
}

pub(crate) fn practise(request: Request) -> Result<Started, Failure> {
    let cases = request.cases()?;
    let count = cases.len() as u64;
    let (position, step) = draw(cases[(request.seed % count) as usize], request.seed / count)?;
    let (puzzle, cells) = (position.puzzle(), Shape::CLASSIC.cells());
    let entries = cells
        .clone()
        .filter_map(|cell| Some((cell, position.digit(cell)?)));
    let marks = cells
        .filter(|_| needs_candidates(&step))
        .map(|cell| (cell, position.candidates(cell)));
    let progress = Game::progress_of(puzzle.grid(), entries, marks);
    let game = Game::with_progress(puzzle, &progress, request.now).map_err(bad_link)?;
    Ok(Started::of(&game, logic::level(puzzle), request.now))
}

pub(crate) fn example(request: Request) -> Result<Walk, Failure> {
    let mut position = specimens("example")
        .first()
        .ok_or_else(|| no_lesson("example"))?
        .position();
    let (mut walk, narrator) = (
        Walk::new(Shape::CLASSIC),
        request.voice.narrator(Shape::CLASSIC),
    );
    for (strategy, step) in strategy_path(position.puzzle()).ok_or_else(|| no_lesson("example"))? {
        let text = Teacher::summary(&narrator, &step, &position);
        walk.push(
            &position,
            Caption {
                text,
                lesson: Some(strategy.id()),
                ..Caption::of(&step, Shape::CLASSIC)
            },
        );
        position.apply(&step);
    }
    walk.push(&position, Caption::blank(Shape::CLASSIC));
    Ok(walk)
}

impl Request {
    fn cases(&self) -> Result<Vec<Lesson>, Failure> {
        Lesson::named(&self.id)
            .map(Lesson::cases)
            .ok_or_else(|| no_lesson(&self.id))
    }
}

fn draw(lesson: Lesson, seed: u64) -> Result<(Position, Step), Failure> {
    bank::draw(lesson, seed).ok_or_else(|| no_lesson(lesson.id()))
}

fn no_lesson(id: &str) -> Failure {
    Failure::new("no-lesson", format_args!("there is no lesson {id:?}"))
}
