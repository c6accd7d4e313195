//! A picture says what its words say.
//!
//! The claims are read from the English text alone, and the picture from the JSON that the page draws.

mod claims;
mod picture;
mod text;

use std::collections::BTreeSet;
use std::fmt::Display;

use ninefold_core::logic::{Position, Technique};
use ninefold_game::learn::Lesson;
use serde::Deserialize;
use serde_json::{Value, json};

use self::picture::{Content, Drawing, Picture};
use self::text::{Boxes, digit_names};
use crate::{CLASSIC, act, ask, list, open};

/// Between them they need every technique.
const PUZZLES: &str = include_str!("../../../../words/tests/puzzles.txt");

/// Arto Inkala's "AI Escargot", which needs many trials.
const ESCARGOT: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

fn locale() -> Value {
    json!({"names": digit_names()})
}

/// Checks slides, and keeps count of what they covered.
#[derive(Default)]
struct Reader {
    hints: usize,
    lessons: BTreeSet<String>,
    claims: BTreeSet<&'static str>,
}

impl Reader {
    fn slide(
        &mut self,
        slide: &Value,
        boxes: Boxes,
        board: Vec<Content>,
        shows_candidates: bool,
    ) -> Picture {
        let picture = Picture {
            boxes,
            board,
            shows_candidates,
            drawing: Drawing::deserialize(&slide["drawing"]).unwrap(),
        };
        let text = words_of(slide);
        match claims::check(&text, &picture) {
            Ok(made) => self.claims.extend(made),
            Err(fault) => panic!("{fault}: {text}\n{}", slide["drawing"]),
        }
        picture
    }

    /// Checks both stages of the game's next hint, and gives its move.
    fn hint(&mut self, game: &Value, boxes: Boxes) -> Value {
        let hint = ask("hint", json!({"save": game["save"], "locale": locale()}));
        let cells = Vec::<Content>::deserialize(&game["view"]["cells"]).unwrap();
        let mut read = |slide: &Value| {
            let candidates = Option::<Vec<Vec<u8>>>::deserialize(&slide["candidates"]).unwrap();
            let mut board = cells.clone();
            for (content, digits) in board.iter_mut().zip(candidates.iter().flatten()) {
                content.centre.clone_from(digits);
            }
            self.slide(slide, boxes, board, candidates.is_some())
        };
        read(&hint["look"]);
        let changes =
            |key: &str| Vec::<(usize, u8)>::deserialize(&hint["action"][key]).unwrap_or_default();
        for picture in list(&hint["why"]).iter().map(read) {
            let is_struck = |(cell, digit)| picture.is_struck(cell, digit);
            let is_marked = |(cell, digit)| picture.is_marked(cell, digit);
            assert!(changes("eliminations").into_iter().all(is_struck), "{hint}");
            assert!(changes("placements").into_iter().all(is_marked), "{hint}");
        }
        self.hints += 1;
        self.lessons
            .extend(hint["lesson"].as_str().map(str::to_owned));
        hint["action"].clone()
    }

    /// Solves a puzzle by its hints.
    fn game(&mut self, mut game: Value) {
        let boxes = boxes_of(&game);
        while game["view"]["solved"] == false {
            game = act(&game, &[self.hint(&game, boxes)]);
        }
    }

    fn walkthrough(&mut self, walkthrough: &Value) {
        let boxes = boxes_of(walkthrough);
        let mut board = vec![Content::default(); boxes.side().pow(2)];
        for frame in list(&walkthrough["frames"]) {
            for (cell, content) in Vec::<(usize, Content)>::deserialize(&frame["changes"]).unwrap()
            {
                board[cell] = content;
            }
            self.slide(
                frame,
                boxes,
                board.clone(),
                frame["shows_candidates"] == true,
            );
        }
    }
}

fn words_of(slide: &Value) -> String {
    let [text, conclusion] =
        ["text", "conclusion"].map(|key| slide[key].as_str().unwrap_or_default());
    format!("{text} {conclusion}")
}

fn boxes_of(answer: &Value) -> Boxes {
    let (height, width) = Deserialize::deserialize(&answer["geometry"]["box"]).unwrap();
    Boxes(height, width)
}

fn game_of(puzzle: impl Display) -> Value {
    open(&format!("p={puzzle}"))["game"].take()
}

/// A game that has been played up to this position.
fn game_at(position: &Position) -> Value {
    let puzzle = position.puzzle();
    let (start, shape) = (Position::new(puzzle), puzzle.shape());
    let (mut placements, mut eliminations) = (Vec::new(), Vec::new());
    for (index, cell) in shape.cells().enumerate() {
        match position.digit(cell) {
            Some(_) if start.digit(cell).is_some() => {}
            Some(digit) => placements.push((index, digit.get())),
            None => {
                let gone = start.candidates(cell) - position.candidates(cell);
                eliminations.extend(gone.iter().map(|digit| (index, digit.get())));
            }
        }
    }
    let action = json!({"type": "deduce", "placements": placements, "eliminations": eliminations});
    act(&game_of(puzzle), &[action])
}

#[test]
fn hints_of_every_technique_show_what_they_say() {
    let mut reader = Reader::default();
    for (lesson, seed) in
        Lesson::classic().flat_map(|lesson| (0..4).map(move |seed| (lesson, seed)))
    {
        reader.hint(
            &game_at(&lesson.practice(seed).unwrap().position),
            Boxes(3, 3),
        );
    }
    let is_seen = |technique: &Technique| reader.lessons.contains(technique.id());
    let mut classic = Technique::ALL
        .iter()
        .filter(|technique| technique.is_classic());
    assert!(classic.all(is_seen), "{:?}", reader.lessons);
}

#[test]
fn every_hint_of_whole_games_shows_what_it_says() {
    let mut reader = Reader::default();
    for puzzle in PUZZLES.lines() {
        reader.game(game_of(puzzle));
    }
    assert!(reader.hints > 2000, "{}", reader.hints);
}

#[test]
fn hints_on_other_sizes_show_what_they_say() {
    for (size, level) in [(4, 1), (6, 2), (12, 3)] {
        Reader::default().game(ask("new", json!({"size": size, "level": level, "seed": 1})));
    }
}

#[test]
fn lessons_solutions_and_mistakes_show_what_they_say() {
    let mut reader = Reader::default();
    for (lesson, seed) in
        Lesson::classic().flat_map(|lesson| (0..4).map(move |seed| (lesson, seed)))
    {
        reader.walkthrough(&ask(
            "lesson",
            json!({"id": lesson.id(), "seed": seed, "locale": locale()}),
        ));
    }
    reader.walkthrough(&ask("example", json!({"locale": locale()})));
    for puzzle in PUZZLES.lines().step_by(3).chain([ESCARGOT]) {
        reader.walkthrough(&ask(
            "explain",
            json!({"link": format!("p={puzzle}"), "locale": locale()}),
        ));
    }
    // The solution has a 4 in cell 2.
    for kind in ["enter", "centre"] {
        let mistake = json!({"type": kind, "cells": [2], "digit": 1});
        reader.hint(&act(&game_of(CLASSIC), &[mistake]), Boxes(3, 3));
    }
    let patterns = claims::CLAIMS.iter().map(|(pattern, _)| *pattern);
    let unused: Vec<_> = patterns
        .filter(|pattern| !reader.claims.contains(pattern))
        .collect();
    assert!(unused.is_empty(), "no text has {unused:?} any more");
}

/// The words of every lesson's slides.
fn lesson_texts(locale: &Value) -> impl Iterator<Item = String> {
    Lesson::classic().flat_map(move |lesson| {
        let walkthrough = ask(
            "lesson",
            json!({"id": lesson.id(), "seed": 0, "locale": locale}),
        );
        Vec::from_iter(list(&walkthrough["frames"]).iter().map(words_of))
    })
}

#[test]
fn spanish_and_catalan_give_a_figure_its_article() {
    let nouns: Vec<String> = digit_names()
        .iter()
        .map(|name| format!("el {name}"))
        .collect();
    for lang in ["es", "ca"] {
        for text in lesson_texts(&json!({"lang": lang, "names": digit_names(), "nouns": nouns})) {
            // A label in brackets, such as "(candidatos luna y cruz)", needs none.
            let prose: String = text.split(['(', ')']).step_by(2).collect();
            for name in &digit_names()[..9] {
                let has_article = |(at, _)| prose[..at].ends_with("el ");
                let is_label = prose.contains("El candidat") || prose.contains("s candidat");
                assert!(
                    is_label || prose.match_indices(name).all(has_article),
                    "{text}"
                );
            }
            assert!(
                !text.contains(" a el ") && !text.contains(" de el "),
                "{text}"
            );
        }
    }
}

#[test]
fn groups_are_numbered_where_the_digits_are_letters() {
    let letters = Vec::from_iter(('A'..='I').map(String::from));
    let lesson = ask(
        "lesson",
        json!({"id": "als-xy-wing", "seed": 0, "locale": {"names": letters}}),
    );
    let frame = &lesson["frames"][1];
    let names = list(&frame["drawing"]["groups"])
        .iter()
        .map(|group| &group["name"]);
    assert_eq!(Vec::from_iter(names), ["1", "2", "3"]);
    assert!(words_of(frame).contains("; 3 is r"), "{frame}");
}
