//! The reasons for Sue de Coq and almost locked sets.

use ninefold_core::logic::{Part, Step, Subtype};

use super::Narrator;
use super::phrases::{AND, removed_digits};

impl Narrator {
    pub(super) fn sue_de_coq(&self, step: &Step) -> Vec<String> {
        let ([core, along, inside], &[line, box_]) = (step.parts(), step.units()) else {
            return vec![self.unworded(step)];
        };
        let used_up = |own: &Part, other: &Part| {
            self.digits(AND, own.digits() | (core.digits() - other.digits()))
        };
        let passage = |id| {
            say!(
                self,
                id,
                "core" = self.cells(AND, core.cells()),
                "along" = self.cells(AND, along.cells()),
                "inside" = self.cells(AND, inside.cells()),
                "line" = self.unit(line),
                "box" = self.unit(box_),
                "line-digits" = used_up(along, inside),
                "box-digits" = used_up(inside, along),
            )
        };
        ["why-sue-de-coq", "why-sue-de-coq-end"].map(passage).into()
    }

    pub(super) fn almost_locked_sets(&self, step: &Step) -> Vec<String> {
        let names @ [a, b, c, _] = self.group_names();
        let introduce = |(set, name): (&Part, &str)| {
            let (cells, symbols) = (self.cells(AND, set.cells()), self.symbols(set.digits()));
            say!(
                self,
                "why-sets-set",
                "name" = name,
                "cells" = cells,
                "symbols" = symbols
            )
        };
        let sets: Vec<String> = step.parts().iter().zip(names).map(introduce).collect();
        let mut sentences = vec![say!(self, "why-sets", "sets" = sets.join("; "))];

        let is_wing = step.subtype() == Some(Subtype::SetsWithPivot);
        for (index, joint) in step.links().iter().enumerate() {
            let first = if is_wing { index } else { 0 };
            sentences.push(say!(
                self,
                "why-sets-joint",
                "first" = names[first],
                "second" = names[first + 1],
                "digit" = self.digit(joint.from()[0].digit()),
                "unit" = self.units(AND, joint.unit().as_slice()),
            ));
        }
        let forced = |id| {
            let digits = self.digits(AND, removed_digits(step));
            [
                say!(self, id, "digits" = digits, "a" = a, "b" = b, "c" = c),
                say!(self, "why-sets-clash"),
            ]
            .join(" ")
        };
        match step.subtype() {
            Some(Subtype::SinglyLinkedSets) => sentences.push(forced("why-sets-pair")),
            Some(Subtype::SetsWithPivot) => sentences.push(forced("why-sets-wing")),
            Some(Subtype::DoublyLinkedSets) => sentences.push(say!(self, "why-sets-double")),
            _ => sentences.push(self.unworded(step)),
        }
        sentences
    }
}
