//! The JSON Schemas of the routes' types. Only `cargo xtask describe` and the tests build this.

use ninefold_core::generate::Symmetry;
use ninefold_words::Language;
use schemars::{JsonSchema, Schema, SchemaGenerator};

use crate::reply::RouteFailure;

/// What there is to say about a route, besides its name.
#[derive(Debug)]
pub struct RouteDescription {
    /// What it does, in one line.
    pub summary: &'static str,
    /// A request that it answers, as JSON. It is empty for the page's routes.
    pub example: &'static str,
    /// The schema of its request.
    pub request: fn(&mut SchemaGenerator) -> Schema,
    /// The schema of its answer.
    pub answer: fn(&mut SchemaGenerator) -> Schema,
}

// These keys are read as strings, so that an unknown value is a `bad-option`. The two types below
// stand in for them, and list the values.

/// A language that ninefold speaks.
#[derive(JsonSchema)]
#[schemars(extend("enum" = Language::ALL.map(Language::tag)))]
pub struct LanguageTag(pub String);

/// A pattern of givens.
#[derive(JsonSchema)]
#[schemars(extend("enum" = Vec::from_iter(Symmetry::ALL.iter().map(Symmetry::to_string))))]
pub struct SymmetryName(pub String);

/// The schema of a reply whose status is not 200.
pub fn of_failure(generator: &mut SchemaGenerator) -> Schema {
    generator.subschema_for::<RouteFailure>()
}

pub(crate) fn of_request<Request: JsonSchema, Outcome>(
    generator: &mut SchemaGenerator,
    _handler: fn(Request) -> Outcome,
) -> Schema {
    generator.subschema_for::<Request>()
}

pub(crate) fn of_answer<Request, Answer: JsonSchema>(
    generator: &mut SchemaGenerator,
    _handler: fn(Request) -> Result<Answer, RouteFailure>,
) -> Schema {
    generator.subschema_for::<Answer>()
}
