//! The served description fits real requests and replies.

use serde_json::{Value, json};

use crate::HARDEST;
use crate::client::Server;

const PUBLIC_ROUTES: [&str; 12] = [
    "canon", "check", "count", "dedupe", "explain", "generate", "hint", "minimize", "rate",
    "shuffle", "solve", "verify",
];

/// Where a request or a response keeps its schema, as a JSON pointer.
const SCHEMA: &str = "content/application~1json/schema";

struct ApiDescription(Value);

impl ApiDescription {
    fn of(server: &Server) -> Self {
        Self(server.get("/api/v1/openapi.json").json())
    }

    /// Validates a value against the schema at a pointer. A key that is not described fails too.
    fn validate(&self, value: &Value, pointer: &str) -> Result<(), String> {
        let closed = json!({
            "$ref": format!("urn:openapi#{pointer}/{SCHEMA}"),
            "unevaluatedProperties": false,
        });
        let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
        compiler
            .add_resource("urn:openapi", self.0.clone())
            .unwrap();
        compiler.add_resource("urn:closed", closed).unwrap();
        let schema = compiler.compile("urn:closed", &mut schemas).unwrap();
        let outcome = schemas.validate(value, schema);
        outcome.map_err(|error| format!("{error:#}"))
    }

    fn validate_request(&self, route: &str, request: &Value) -> Result<(), String> {
        self.validate(request, &format!("/paths/~1{route}/post/requestBody"))
    }

    fn validate_answer(&self, route: &str, answer: &Value) -> Result<(), String> {
        self.validate(answer, &format!("/paths/~1{route}/post/responses/200"))
    }

    #[track_caller]
    fn assert_describes(&self, server: &Server, route: &str, request: &Value) {
        assert_eq!(self.validate_request(route, request), Ok(()), "{request}");
        let answer = server.ask(route, request);
        assert_eq!(self.validate_answer(route, &answer), Ok(()), "{answer}");
    }
}

#[test]
fn each_public_route_has_an_example_that_gets_the_answer_described() {
    let server = Server::start();
    let description = ApiDescription::of(&server);
    let paths = description.0["paths"].as_object().unwrap();
    assert!(paths.keys().map(|path| &path[1..]).eq(PUBLIC_ROUTES));
    for (path, item) in paths {
        let example = &item["post"]["requestBody"]["content"]["application/json"]["example"];
        description.assert_describes(&server, &path[1..], example);
    }
}

#[test]
fn a_default_that_is_sent_changes_no_answer() {
    let server = Server::start();
    let description = ApiDescription::of(&server).0;
    let mut stated = Vec::new();
    for route in PUBLIC_ROUTES {
        let body = &description["paths"][format!("/{route}")]["post"]["requestBody"];
        let content = &body["content"]["application/json"];
        let pointer = &content["schema"]["$ref"].as_str().unwrap()[1..];
        let properties = &description.pointer(pointer).unwrap()["properties"];
        let mut filled = content["example"].clone();
        for (key, property) in properties.as_object().unwrap() {
            if let Some(default) = property.get("default") {
                let keys = filled.as_object_mut().unwrap();
                keys.entry(key).or_insert(default.clone());
                stated.push(format!("{route} {key}"));
            }
        }
        assert_eq!(
            server.ask(route, &filled),
            server.ask(route, &content["example"])
        );
    }
    for key in [
        "solve limit",
        "count limit",
        "hint techniques",
        "rate lang",
        "generate count",
    ] {
        assert!(stated.contains(&key.to_owned()), "{key}");
    }
}

#[test]
fn trials_and_puzzles_without_one_solution_are_described_too() {
    let server = Server::start();
    let description = ApiDescription::of(&server);
    for route in ["solve", "count", "check", "rate", "explain", "hint"] {
        for puzzle in [HARDEST, "1...............", "11.............."] {
            description.assert_describes(&server, route, &json!({"puzzle": puzzle}));
        }
    }
}

#[test]
fn every_option_is_described_with_the_keys_that_it_brings() {
    let server = Server::start();
    let description = ApiDescription::of(&server);
    let rows = json!([[1, 0, 0, 0], [0, 0, 2, 0], [0, 3, 0, 0], [0, 0, 0, 4]]);
    let mistaken =
        json!({"puzzle": rows, "entries": [0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]});
    let restricted = "https://example.org/#p=1.....2..3......&only=---------------4";
    for (route, request) in [
        ("solve", json!({"puzzle": rows, "all": true, "limit": 5})),
        (
            "solve",
            json!({"puzzle": ".".repeat(36), "box": "3x2", "any": true}),
        ),
        ("check", json!({"puzzle": restricted})),
        ("rate", json!({"puzzle": rows, "only": "se", "lang": "ca"})),
        (
            "explain",
            json!({"puzzle": rows, "techniques": "naked-single"}),
        ),
        ("explain", json!({"puzzle": rows, "compact": true})),
        ("hint", json!({"puzzle": mistaken})),
        ("hint", json!({"puzzle": {"puzzle": rows, "entries": [4]}})),
        ("hint", json!({"puzzle": mistaken, "all": true})),
        ("hint", json!({"puzzle": rows, "all": true})),
        ("generate", json!({"pattern": rows, "seed": 1})),
        (
            "generate",
            json!({"size": 6, "box": "3x2", "level": 1, "daily": "2027-01-01"}),
        ),
        (
            "generate",
            json!({"variant": "killer,jigsaw", "size": 7, "level": 3, "seed": 1}),
        ),
        (
            "generate",
            json!({"technique": "naked-single", "symmetry": "mirror", "seed": 1}),
        ),
        (
            "generate",
            json!({"minimal": true, "clues": [20, 30], "seed": 1}),
        ),
    ] {
        description.assert_describes(&server, route, &request);
    }
}

#[test]
fn what_the_description_forbids_is_refused_as_described() {
    let server = Server::start();
    let description = ApiDescription::of(&server);
    for (route, request) in [
        ("solve", json!({})),
        ("check", json!({"puzzle": HARDEST, "colour": 1})),
        ("count", json!({"puzzle": HARDEST, "limit": 100_001})),
        ("generate", json!({"count": 101})),
    ] {
        assert!(
            description.validate_request(route, &request).is_err(),
            "{request}"
        );
        let failure = server.post(route, &request).json();
        assert_eq!(
            description.validate(&failure, "/components/responses/Refused"),
            Ok(())
        );
        assert!(description.validate_answer(route, &failure).is_err());
    }
}
