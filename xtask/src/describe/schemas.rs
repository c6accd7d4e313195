//! Collects the schemas of routes, and of the types that they name.

use ninefold_protocol::schema::{self, RouteDescription};
use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{Schema, SchemaGenerator};
use serde_json::{Map, Value};

/// A key with a default is optional in a request, and always present in an answer. So each
/// direction has a generator.
pub struct SchemaCollector {
    requests: SchemaGenerator,
    answers: SchemaGenerator,
}

impl SchemaCollector {
    pub fn new() -> Self {
        let settings = SchemaSettings::draft2020_12()
            .with(|settings| settings.definitions_path = "/components/schemas".into());
        Self {
            requests: settings.clone().for_deserialize().into_generator(),
            answers: settings.for_serialize().into_generator(),
        }
    }

    pub fn request(&mut self, route: &RouteDescription) -> Value {
        tidy((route.request)(&mut self.requests))
    }

    pub fn answer(&mut self, route: &RouteDescription) -> Value {
        tidy((route.answer)(&mut self.answers))
    }

    pub fn failure(&mut self) -> Value {
        tidy(schema::of_failure(&mut self.answers))
    }

    /// The named types. One that travels both ways is described as it is answered.
    pub fn definitions(mut self) -> Map<String, Value> {
        let requests = self.requests.take_definitions(false).into_iter();
        let all = requests.chain(self.answers.take_definitions(false));
        all.map(|(name, schema)| (name, tidy(schema.try_into().expect("it is a schema"))))
            .collect()
    }
}

fn tidy(mut schema: Schema) -> Value {
    RecursiveTransform(drop_rust_details).transform(&mut schema);
    schema.into()
}

/// Removes the width of integers, and the line breaks within a doc comment's paragraphs.
fn drop_rust_details(schema: &mut Schema) {
    let format = schema.get("format").and_then(Value::as_str);
    if format.is_some_and(|format| format.starts_with("uint")) {
        schema.remove("format");
        if schema.get("maximum") == Some(&u8::MAX.into()) {
            schema.remove("maximum");
        }
    }
    if let Some(Value::String(text)) = schema.get_mut("description") {
        let paragraphs = text.split("\n\n").map(|lines| lines.replace('\n', " "));
        *text = paragraphs.collect::<Vec<_>>().join("\n\n");
    }
}
