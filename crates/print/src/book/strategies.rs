//! The chapter that teaches the six strategies, with the words and positions of the game's lessons.

use ninefold_core::logic::Trial;
use ninefold_game::learn::{Exercise, Lesson, bank_positions};
use ninefold_words::Narrator;

use super::diagram::Diagram;
use super::flow::Flow;
use super::page_breaks::{Block, Keep, settle};
use crate::display_list::Anchor;

pub(super) struct Strategies(Vec<(Lesson, Vec<Exercise>)>);

impl Strategies {
    pub(super) fn new() -> Self {
        let examples = |lesson: Lesson| lesson.cases().into_iter().map(example).collect();
        Self((Lesson::STRATEGIES.map(|lesson| (lesson, examples(lesson)))).into())
    }

    pub(super) fn chapter(&self, flow: &mut Flow) {
        let words = flow.words;
        let title = words.get("book-strategies");
        flow.open_part(&title);
        flow.chapter_heading(&title);
        flow.prose(&words.get("book-strategies-lead"));
        let names = ["rules-places-text", "rules-boxes-text"].map(|id| words.get(id));
        flow.prose(&names.join(" "));
        flow.prose(&words.get("book-diagrams"));
        // It only repeats the text, so it is not worth a page of its own.
        let (least, wanted) = Diagram::Names.heights(flow);
        if least <= flow.rest().height {
            Diagram::Names.draw(flow, wanted.min(flow.rest().height));
        }

        let parts = self.parts(flow);
        let taken = flow.column().height - flow.rest().height;
        let blocks = parts.iter().map(|part| part.block(flow));
        let blocks = Vec::from_iter([fixed(taken, 0.0, Keep::Apart)].into_iter().chain(blocks));
        // Every block ends with a gap, which may hang below the column.
        let page_height = flow.column().height + flow.gap() - ROUNDING;
        let settings = settle(&blocks, page_height, flow.is_on_recto());
        for ((part, block), setting) in parts.iter().zip(&blocks[1..]).zip(&settings[1..]) {
            match setting.starts_page {
                true => flow.turn_page(),
                false => flow.space(block.space_above),
            }
            part.draw(flow, setting.height);
        }
    }

    fn parts(&self, flow: &Flow) -> Vec<Part<'_>> {
        let words = flow.words;
        let mut parts = Vec::new();
        for ((lesson, exercises), number) in self.0.iter().zip(1..) {
            let name = words.get(&format!("strategy-{}", lesson.id()));
            parts.push(Part::Opening {
                heading: format!("{number}. {name}"),
                idea: words.get(&format!("lesson-{}", lesson.id())),
            });
            for exercise in exercises {
                let technique = || words.technique_name(exercise.step.technique());
                parts.push(Part::Example {
                    name: (exercises.len() > 1).then(technique),
                    diagram: Diagram::Step(exercise),
                });
                parts.push(Part::Narration(narration(exercise, flow)));
            }
        }
        parts
    }
}

/// What a page keeps in hand, so that a sum of heights that just fits does not turn it.
const ROUNDING: f32 = 0.1;

/// The space under the heading of a lesson, in ems.
const HEADING_GAP: f32 = 0.25;

/// A part of a lesson that stays on one page.
enum Part<'a> {
    Opening {
        heading: String,
        idea: String,
    },
    /// It has a name if its lesson has several.
    Example {
        name: Option<String>,
        diagram: Diagram<'a>,
    },
    Narration(String),
}

impl Part<'_> {
    fn block(&self, flow: &Flow) -> Block {
        let body = flow.body;
        match self {
            Self::Opening { heading, idea } => {
                let heading = flow.heading_height(heading, heading_size(flow));
                let height = heading + HEADING_GAP * body.size + flow.height_of(idea, body);
                fixed(height, body.size, Keep::Near)
            }
            Self::Example { name, diagram } => {
                let (least, wanted) = diagram.heights(flow);
                let others = name_height(name, flow) + flow.gap();
                Block {
                    height: wanted + others,
                    least_height: least + others,
                    space_above: 0.0,
                    keep: Keep::InView,
                }
            }
            Self::Narration(text) => fixed(flow.height_of(text, body), 0.0, Keep::Apart),
        }
    }

    fn draw(&self, flow: &mut Flow, height: f32) {
        match self {
            Self::Opening { heading, idea } => {
                flow.heading(heading, heading_size(flow), Anchor::Start);
                flow.space(HEADING_GAP * flow.body.size);
                flow.prose(idea);
            }
            Self::Example { name, diagram } => {
                if let Some(name) = name {
                    flow.heading(name, flow.body.size, Anchor::Start);
                }
                diagram.draw(flow, height - name_height(name, flow) - flow.gap());
            }
            Self::Narration(text) => flow.prose(text),
        }
    }
}

fn fixed(height: f32, space_above: f32, keep: Keep) -> Block {
    Block {
        height,
        least_height: height,
        space_above,
        keep,
    }
}

fn heading_size(flow: &Flow) -> f32 {
    (1.4 * flow.body.size).min(22.0)
}

fn name_height(name: &Option<String>, flow: &Flow) -> f32 {
    let height = |name: &String| flow.heading_height(name, flow.body.size);
    name.as_ref().map_or(0.0, height)
}

/// The bank's first position for a lesson, or for a trial the one that is soonest over.
fn example(lesson: Lesson) -> Exercise {
    let length = |trial: &Trial| trial.consequences().len();
    let positions = bank_positions(lesson.id());
    let exercises = positions.iter().filter_map(|one| one.showing(lesson));
    exercises
        .min_by_key(|exercise| exercise.step.trial().map(length))
        .expect("the bank has a position for each strategy")
}

fn narration(exercise: &Exercise, flow: &Flow) -> String {
    let Exercise { position, step } = exercise;
    let rules = position.puzzle().rules();
    let narrator = Narrator::for_rules(flow.words, rules, |digit| digit.to_string());
    let opening = match (exercise.missing_digits(), step.trial()) {
        (Some((unit, digits)), _) => narrator.missing(unit, &digits),
        (None, Some(trial)) => {
            let supposed = trial.supposed();
            let choices = position.candidates(supposed.cell());
            let mut sentences = vec![narrator.supposition(supposed, choices)];
            let consequences = trial.consequences().iter();
            sentences.extend(consequences.map(|step| narrator.follows(step)));
            sentences.push(narrator.contradiction(trial));
            let others = choices - supposed.digit().into();
            sentences.extend(others.iter().map(|other| narrator.refuted(supposed, other)));
            return sentences.join(" ");
        }
        (None, None) => narrator.look(step),
    };
    format!("{opening} {}", narrator.why(step))
}
