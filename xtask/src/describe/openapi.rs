//! The OpenAPI description of the public routes.

use anyhow::{Context, Result};
use ninefold_protocol::{Route, RouteKind, TOOL_ROUTES};
use serde_json::{Map, Value, json};

use super::schemas::SchemaCollector;

const INTRODUCTION: &str = "\
Sudoku over JSON. The API is stateless. Each route answers with the record that the command of the \
same name writes with `--format json`. A puzzle with no solution, or several, is an answer too: the \
HTTP status is 200, and `status` says so.

Later releases keep these routes and their keys. They may add routes, keys, ids and failure codes, \
so ignore those that you do not know.

The routes under `game/` belong to the web page. Any release may change them, so they are not \
described here.";

/// The name of the schema of the keys that every record has.
const COMMON_KEYS: &str = "RecordKeys";

pub fn document() -> Result<String> {
    let mut schemas = SchemaCollector::new();
    let mut paths = Map::new();
    for route in TOOL_ROUTES {
        let item = json!({"post": operation(route, &mut schemas)?});
        paths.insert(format!("/{}", route.name), item);
    }
    let license = env!("CARGO_PKG_LICENSE");
    let mut document = json!({
        "openapi": "3.1.0",
        "info": {
            "title": "ninefold",
            "version": "1",
            "description": INTRODUCTION,
            "license": {"name": license, "identifier": license},
        },
        "servers": [{"url": "/api/v1"}],
        "tags": [{"name": "puzzles", "description": "One route for each command, with the same keys."}],
        "paths": paths,
        "components": {
            "responses": {"Refused": response(&failure_codes(), schemas.failure())},
            "schemas": schemas.definitions(),
        },
    });
    let mut common_keys = None;
    move_common_keys(&mut document, &mut common_keys);
    document["components"]["schemas"][COMMON_KEYS] =
        common_keys.context("no route has a record")?;
    Ok(format!("{document:#}\n"))
}

/// Takes the keys that every record has out of its schema, and refers to them in each alternative.
///
/// Client generators such as openapi-typescript take keys beside `anyOf` for one more alternative.
fn move_common_keys(value: &mut Value, common: &mut Option<Value>) {
    match value {
        Value::Object(schema)
            if schema.contains_key("properties") && schema.contains_key("anyOf") =>
        {
            let alternatives = schema.remove("anyOf").unwrap_or_default();
            let keys = json!({"$ref": format!("#/components/schemas/{COMMON_KEYS}")});
            let with_keys = |alternative| json!({"allOf": [keys, alternative]});
            let alternatives = alternatives.as_array().into_iter().flatten().map(with_keys);
            let own = std::mem::replace(value, json!({"anyOf": Vec::from_iter(alternatives)}));
            assert_eq!(*common.get_or_insert(own.clone()), own);
        }
        Value::Object(members) => {
            (members.values_mut()).for_each(|member| move_common_keys(member, common))
        }
        Value::Array(items) => (items.iter_mut()).for_each(|item| move_common_keys(item, common)),
        _ => {}
    }
}

fn operation(route: &Route, schemas: &mut SchemaCollector) -> Result<Value> {
    let example: Value = serde_json::from_str(route.description.example)
        .with_context(|| format!("{} needs an example in JSON", route.name))?;
    let request = json!({"schema": schemas.request(&route.description), "example": example});
    let refused = json!({"$ref": "#/components/responses/Refused"});
    Ok(json!({
        "operationId": route.name,
        "tags": ["puzzles"],
        "summary": route.description.summary,
        "requestBody": {"required": true, "content": {"application/json": request}},
        "responses": {
            "200": response("The answer", schemas.answer(&route.description)),
            "4XX": refused,
            "500": refused,
        },
    }))
}

fn response(description: &str, schema: Value) -> Value {
    json!({"description": description, "content": {"application/json": {"schema": schema}}})
}

fn failure_codes() -> String {
    let max_body = RouteKind::Tool.max_body();
    format!(
        "A bad request, one past a limit, or a busy server.

| Status | Code | Meaning |
|---|---|---|
| 400 | `bad-request` | Not JSON, or a key is missing, unknown or of the wrong type |
| 404 | `no-route` | There is no such route |
| 405 | `bad-method` | The route takes another method |
| 408 | `too-slow` | The body took too long to arrive |
| 413 | `too-large` | The body has more than {max_body} bytes |
| 422 | `bad-puzzle`, `bad-option` | The puzzle or an option cannot be used |
| 422 | `too-many` | A count is past its limit |
| 422 | `too-long` | The reply would be past its limit |
| 422 | `gave-up` | The search ran out of steps. An answer may still exist |
| 429 | `busy` | Too many requests are waiting. `Retry-After` is set |
| 500 | `internal` | A bug in ninefold |"
    )
}
