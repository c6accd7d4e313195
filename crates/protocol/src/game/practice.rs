//! `game/practise` and `game/judge`: an exercise, and the answer to a move in it.
//!
//! A lesson and a seed name an exercise, so nothing else has to travel.

use ninefold_core::grid::{Cell, Digit};
use ninefold_core::logic::Candidate;
use ninefold_game::learn::{Exercise, Goal, Lesson, Verdict};
use serde::{Deserialize, Serialize};

use super::drawing::Drawing;
use super::learn::{LessonRequest, no_lesson};
use super::locale::Locale;
use super::slides::add_slides;
use super::walkthrough::Walkthrough;
use crate::limits::LIMITS;
use crate::reply::RouteFailure;

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PracticeTask {
    /// The name of the technique to use.
    technique: String,
    /// `place` or `remove`.
    goal: &'static str,
    /// One way to do it. The first frame has the exercise's board, and says where to look.
    answer: Walkthrough,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct JudgeRequest {
    exercise: LessonRequest,
    cell: usize,
    digit: u8,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "verdict", rename_all = "kebab-case")]
pub enum Judgement {
    /// The technique makes the move, in this way.
    Right { answer: Walkthrough },
    /// The move is true, but the technique does not make it.
    True { text: String, drawing: Drawing },
    /// The move is false.
    False { text: String, drawing: Drawing },
    /// The move cannot be made, so it is no attempt.
    Impossible { text: String, drawing: Drawing },
}

pub fn practise(request: LessonRequest) -> Result<PracticeTask, RouteFailure> {
    let (_, exercise) = exercise_of(&request)?;
    let words = request.locale.words();
    Ok(PracticeTask {
        technique: words.technique_name(exercise.step.technique()),
        goal: match exercise.goal() {
            Goal::Place => "place",
            Goal::Remove => "remove",
        },
        answer: answer_to(&exercise, &request.locale),
    })
}

pub fn judge(request: JudgeRequest) -> Result<Judgement, RouteFailure> {
    let (lesson, exercise) = exercise_of(&request.exercise)?;
    let shape = exercise.position.puzzle().shape();
    let cell = shape.cells().nth(request.cell);
    let digit = Digit::new(request.digit).filter(|&digit| shape.digits().contains(digit));
    let (cell, digit) = cell
        .zip(digit)
        .ok_or_else(|| RouteFailure::new("bad-move", "the board has no such cell or digit"))?;
    let moved = Candidate::new(cell, digit);
    let verdict = lesson.judge(&exercise, moved, LIMITS.reasoning)?;
    Ok(explain(verdict, &exercise, moved, &request.exercise.locale))
}

fn exercise_of(
    LessonRequest { id, seed, .. }: &LessonRequest,
) -> Result<(Lesson, Exercise), RouteFailure> {
    let found = Lesson::named(id).and_then(|lesson| Some((lesson, lesson.practice(*seed)?)));
    found.ok_or_else(|| no_lesson(id))
}

fn answer_to(exercise: &Exercise, locale: &Locale) -> Walkthrough {
    let mut walkthrough = Walkthrough::new(exercise.position.puzzle().rules());
    add_slides(&mut walkthrough, exercise, locale);
    walkthrough
}

/// Words and draws a verdict.
fn explain(verdict: Verdict, exercise: &Exercise, moved: Candidate, locale: &Locale) -> Judgement {
    let rules = exercise.position.puzzle().rules();
    let narrator = locale.narrator(rules);
    let marked = |candidates: &[Candidate], role| {
        let mut drawing = Drawing::blank(rules);
        drawing.mark(candidates, role, 0);
        drawing
    };
    let same_digit = |&cell: &Cell| Candidate::new(cell, moved.digit());
    let is_true = |technique| Judgement::True {
        text: narrator.true_but(technique),
        drawing: marked(&[moved], "pattern"),
    };
    let misplaced = |reason: String, mut drawing: Drawing| {
        drawing.mark(&[moved], "remove", 0);
        let text = format!("{reason} {}", narrator.not_the_answer(moved));
        Judgement::False { text, drawing }
    };
    let impossible = |text| Judgement::Impossible {
        text,
        drawing: Drawing::blank(rules),
    };
    match verdict {
        Verdict::Right(found) => Judgement::Right {
            answer: answer_to(&found, locale),
        },
        Verdict::OtherTechnique(technique) => is_true(Some(technique)),
        Verdict::Unproven => is_true(None),
        Verdict::Repeats(unit, cell) => {
            let mut drawing = marked(&[same_digit(&cell)], "blocker");
            drawing.shade(&[unit], "unit");
            drawing.mark(&[moved], "remove", 0);
            let text = narrator.repeats(unit, same_digit(&cell));
            Judgement::False { text, drawing }
        }
        Verdict::RepeatsInCage(cage, cell) => {
            let mut drawing = marked(&[same_digit(&cell)], "blocker");
            drawing.shade_cells(&cage.cells, "unit");
            drawing.mark(&[moved], "remove", 0);
            let text = narrator.repeats_in_cage(same_digit(&cell));
            Judgement::False { text, drawing }
        }
        Verdict::WrongSum(cage, total) => {
            let mut drawing = marked(&[moved], "remove");
            drawing.shade_cells(&cage.cells, "unit");
            let text = narrator.wrong_sum(moved, total, cage.sum.unwrap_or_default());
            Judgement::False { text, drawing }
        }
        Verdict::Miscounted => {
            let mut drawing = marked(&[moved], "remove");
            drawing.look(&exercise.step, rules);
            let text = narrator.miscounted(moved);
            Judgement::False { text, drawing }
        }
        Verdict::NotAnswer => Judgement::False {
            text: narrator.not_the_answer(moved),
            drawing: marked(&[moved], "remove"),
        },
        Verdict::OtherPlaces(places) => {
            let (mut sentences, mut drawing) = (Vec::new(), Drawing::blank(rules));
            for (unit, cells) in places {
                sentences.push(narrator.other_places(moved.digit(), unit, &cells));
                let others = Vec::from_iter(cells.iter().map(same_digit));
                drawing.shade(&[unit], "unit");
                drawing.mark(&others, "pattern", 0);
            }
            misplaced(sentences.join(" "), drawing)
        }
        Verdict::OtherDigits(digits) => {
            let same_cell = |digit| Candidate::new(moved.cell(), digit);
            let others = Vec::from_iter(digits.iter().map(same_cell));
            let reason = narrator.other_digits(moved.cell(), digits);
            misplaced(reason, marked(&others, "pattern"))
        }
        Verdict::RemovesAnswer => Judgement::False {
            text: narrator.removes_answer(moved),
            drawing: marked(&[moved], "pattern"),
        },
        Verdict::Filled => impossible(narrator.filled(moved)),
        Verdict::NoCandidate => impossible(narrator.no_candidate(moved)),
    }
}
