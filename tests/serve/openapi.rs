//! The description is written by hand, so it is checked against real replies.

use serde_json::{Value, json};

use crate::HARDEST;
use crate::client::Server;

struct Description(Value);

impl Description {
    fn answer_schema(&self, route: &str) -> &Value {
        &self.0["paths"][format!("/{route}")]["post"]["responses"]["200"]["content"]["application/json"]
            ["schema"]
    }

    /// Stricter than JSON Schema: an object that lists keys has no others, unless it says so.
    fn check(&self, value: &Value, schema: &Value, place: &str) {
        if let Some(target) = schema["$ref"].as_str() {
            return self.check(value, self.0.pointer(&target[1..]).expect(target), place);
        }
        let types = schema["type"]
            .as_array()
            .cloned()
            .unwrap_or_else(|| vec![schema["type"].clone()]);
        assert!(
            types.iter().any(|name| has_type(value, name)),
            "{place}: {value} is not {types:?}"
        );
        assert!(
            schema["enum"]
                .as_array()
                .is_none_or(|all| all.contains(value)),
            "{place}: {value}"
        );
        for key in schema["required"].as_array().into_iter().flatten() {
            assert!(
                value.get(key.as_str().unwrap()).is_some(),
                "{place} lacks {key}"
            );
        }
        if let (Some(items), Some(schema)) = (value.as_array(), schema.get("items")) {
            items
                .iter()
                .for_each(|item| self.check(item, schema, place));
        }
        let (Some(members), Some(known)) = (value.as_object(), schema.get("properties")) else {
            return;
        };
        for (key, member) in members {
            match known.get(key) {
                Some(schema) => self.check(member, schema, &format!("{place}.{key}")),
                None => assert_eq!(
                    schema["additionalProperties"], true,
                    "{place}.{key} is not described"
                ),
            }
        }
    }
}

fn has_type(value: &Value, name: &Value) -> bool {
    match name.as_str() {
        Some("object") => value.is_object(),
        Some("array") => value.is_array(),
        Some("string") => value.is_string(),
        Some("integer") => value.is_u64(),
        Some("number") => value.is_number(),
        Some("boolean") => value.is_boolean(),
        Some("null") => value.is_null(),
        _ => panic!("{name} is not a type"),
    }
}

#[test]
fn every_example_gets_the_answer_that_is_described() {
    let server = Server::start();
    let description = Description(server.get("/api/v1/openapi.json").json());
    let paths = description.0["paths"].as_object().unwrap();
    assert_eq!(paths.len(), 21);
    for (path, item) in paths {
        let (route, request) = (
            &path[1..],
            &item["post"]["requestBody"]["content"]["application/json"],
        );
        description.check(&request["example"], &request["schema"], route);
        description.check(
            &server.ask(route, &request["example"]),
            description.answer_schema(route),
            route,
        );
    }
}

#[test]
fn only_the_routes_of_the_commands_are_public() {
    let description = Server::start().get("/api/v1/openapi.json").json();
    let paths = description["paths"].as_object().unwrap().iter();
    let mut public: Vec<&str> = paths
        .filter(|(_, item)| item["post"]["x-internal"] != true)
        .map(|(path, _)| &path[1..])
        .collect();
    public.sort_unstable();
    assert_eq!(
        public,
        [
            "check", "count", "explain", "generate", "hint", "rate", "solve"
        ]
    );
}

#[test]
fn trials_and_puzzles_without_one_solution_are_described_too() {
    let server = Server::start();
    let description = Description(server.get("/api/v1/openapi.json").json());
    for route in ["solve", "count", "check", "rate", "explain", "hint"] {
        for puzzle in [HARDEST, "1...............", "11.............."] {
            let answer = server.ask(route, &json!({"puzzle": puzzle}));
            description.check(&answer, description.answer_schema(route), route);
        }
    }
}
