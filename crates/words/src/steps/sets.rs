//! The reasons for Sue de Coq and almost locked sets.

use ninefold_core::logic::{Part, Step, Subtype};

use super::Narrator;
use super::phrases::{AND, removed_digits};

const NAMES: [&str; 3] = ["A", "B", "C"];

impl Narrator {
    pub(super) fn sue_de_coq(&self, step: &Step) -> Vec<String> {
        let ([core, along, inside], &[line, box_]) = (step.parts(), step.units()) else {
            return vec![self.unworded(step)];
        };
        let used_up = |own: &Part, other: &Part| {
            self.digits(AND, own.digits() | (core.digits() - other.digits()))
        };
        vec![say!(
            self,
            "why-sue-de-coq",
            "core" = self.cells(AND, core.cells()),
            "along" = self.cells(AND, along.cells()),
            "inside" = self.cells(AND, inside.cells()),
            "line" = self.unit(line),
            "box" = self.unit(box_),
            "line-digits" = used_up(along, inside),
            "box-digits" = used_up(inside, along),
        )]
    }

    pub(super) fn almost_locked_sets(&self, step: &Step) -> Vec<String> {
        let introduce = |(set, name): (&Part, &str)| {
            let (cells, values) = (self.cells(AND, set.cells()), self.values(AND, set.digits()));
            say!(
                self,
                "why-sets-set",
                "name" = name,
                "cells" = cells,
                "values" = values
            )
        };
        let sets: Vec<String> = step.parts().iter().zip(NAMES).map(introduce).collect();
        let mut sentences = vec![say!(self, "why-sets", "sets" = sets.join("; "))];

        let is_wing = step.subtype() == Some(Subtype::SetsWithPivot);
        for (index, joint) in step.links().iter().enumerate() {
            let first = if is_wing { index } else { 0 };
            sentences.push(say!(
                self,
                "why-sets-joint",
                "first" = NAMES[first],
                "second" = NAMES[first + 1],
                "digit" = self.digit(joint.from()[0].digit()),
                "unit" = self.units(AND, joint.unit().as_slice()),
            ));
        }
        let forced = |id| {
            let digits = self.digits(AND, removed_digits(step));
            [
                say!(self, id, "digits" = digits),
                say!(self, "why-sets-clash"),
            ]
        };
        match step.subtype() {
            Some(Subtype::SinglyLinkedSets) => sentences.extend(forced("why-sets-pair")),
            Some(Subtype::SetsWithPivot) => sentences.extend(forced("why-sets-wing")),
            Some(Subtype::DoublyLinkedSets) => sentences.push(say!(self, "why-sets-double")),
            _ => sentences.push(self.unworded(step)),
        }
        sentences
    }
}
