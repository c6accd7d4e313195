//! The reasons that rest on a puzzle having one solution.

use ninefold_core::logic::{Part, Role, Step, Subtype, Technique};

use super::Narrator;
use super::phrases::{AND, OR, part, removed_digits};

impl Narrator {
    pub(super) fn rectangle(&self, step: &Step) -> Vec<String> {
        let corners = self.cells(
            AND,
            part(step, Role::Pattern)
                .map(Part::cells)
                .unwrap_or_default(),
        );
        let mut sentences = vec![say!(
            self,
            "why-rectangle",
            "cells" = corners,
            "digits" = self.digits(AND, step.digits())
        )];
        if step.technique() == Technique::AvoidableRectangle {
            sentences.push(say!(self, "why-rectangle-avoidable"));
        }

        let (roof, extras) = part(step, Role::Extra)
            .map(|extra| (extra.cells(), extra.digits()))
            .unwrap_or_default();
        let (lost, units) = (removed_digits(step), self.units(AND, step.units()));
        let (held, target) = (
            step.digits() - lost,
            self.cell(step.eliminations()[0].cell()),
        );
        match (step.subtype(), part(step, Role::Pincer)) {
            (Some(Subtype::RectangleSide), _) => sentences.push(say!(
                self,
                "why-rectangle-side",
                "unit" = units,
                "digit" = self.digits(OR, held),
                "lost" = self.values(OR, lost),
            )),
            (Some(Subtype::RectangleDiagonal), _) => {
                sentences.push(say!(
                    self,
                    "why-rectangle-diagonal",
                    "units" = units,
                    "digit" = self.digits(OR, lost)
                ));
            }
            (Some(Subtype::RectangleHidden), _) => sentences.push(say!(
                self,
                "why-rectangle-hidden",
                "units" = units,
                "cell" = target,
                "digit" = self.digits(OR, held),
                "value" = self.values(OR, held),
                "lost" = self.values(OR, lost),
            )),
            (Some(Subtype::RectangleSubset), Some(helpers)) => sentences.push(say!(
                self,
                "why-rectangle-subset",
                "cells" = self.cells(OR, roof),
                "values" = self.values(OR, extras),
                "helpers" = self.cells(AND, helpers.cells()),
                "digits" = self.digits(AND, extras | helpers.digits()),
                "unit" = units,
            )),
            (Some(Subtype::RectangleCorner), _) => {
                sentences.push(say!(self, "why-rectangle-corner", "cell" = target))
            }
            (Some(Subtype::RectangleDigit), _) => {
                let sees_all = self.sees_all(roof.len(), step);
                let (cells, value) = (self.cells(OR, roof), self.values(OR, extras));
                let way_out = say!(
                    self,
                    "why-rectangle-digit",
                    "cells" = cells,
                    "value" = value
                );
                sentences.push([way_out, sees_all].join(" "));
            }
            _ => sentences.push(self.unworded(step)),
        }
        sentences
    }

    pub(super) fn bug(&self, step: &Step) -> Vec<String> {
        vec![self.about("why-bug", step.placements()[0])]
    }
}
