//! Files, and the grid that the editor shows.

use serde_json::{Value, json};

use crate::{CLASSIC, ask, file, list, open, refusal};

#[test]
fn a_long_file_is_listed_whole_in_parts() {
    // The first three cells number the puzzles.
    let lines: Vec<String> = (0..250)
        .map(|n| {
            format!(
                "{}{}{}{}",
                n / 81 + 1,
                n / 9 % 9 + 1,
                n % 9 + 1,
                ".".repeat(78)
            )
        })
        .collect();
    let mut request = file("many.txt", lines.join("\n").as_bytes());
    let mut listed: Vec<Value> = Vec::new();
    while listed.len() < lines.len() {
        request["skip"] = json!(listed.len());
        let found = ask("read", request.clone());
        assert_eq!(found["count"], 250);
        assert!(!list(&found["links"]).is_empty());
        listed.extend_from_slice(list(&found["links"]));
    }
    let expected: Vec<String> = lines.iter().map(|line| format!("p={line}")).collect();
    assert_eq!(listed, expected);
}

#[test]
fn a_file_is_decoded_as_the_commands_decode_it() {
    let dotted = CLASSIC.replace('.', "·");
    let latin_1: Vec<u8> = dotted.chars().map(|symbol| symbol as u8).collect();
    let units = || dotted.encode_utf16();
    for bytes in [
        latin_1,
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect(),
        format!("\u{feff}{dotted}").into_bytes(),
    ] {
        let found = ask("read", file("one.txt", &bytes));
        assert_eq!(found["links"], json!([format!("p={CLASSIC}")]));
    }
    let picture = ask("read", file("one.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"));
    assert_eq!(picture["fault"]["cause"], "this is a picture, not text");
    let damaged = json!({"file": {"name": "one.txt", "base64": "?"}});
    assert_eq!(refusal("read", damaged), "bad-file");
}

#[test]
fn what_the_reader_leaves_out_is_told() {
    let short = &CLASSIC[1..];
    let text = [CLASSIC, "n/a", CLASSIC, short, short, CLASSIC].join("\n");
    let found = ask("read", json!({"text": text}));
    assert_eq!([&found["count"], &found["fault_count"]], [3, 2]);
    assert_eq!(
        [&found["warnings"][0]["line"], &found["fault"]["line"]],
        [2, 4]
    );
}

#[test]
fn a_corrected_grid_keeps_the_marks_of_its_other_cells() {
    let link = "p=1.....2..3......&only=--34-------------4&s=p2.1-k3.3";
    let opened = open(link);
    assert_eq!(
        list(&opened["contents"])[1..4],
        [
            json!({"digit": 2}),
            json!({"centre": [3, 4]}),
            json!({"corner": [3]})
        ]
    );
    let mut givens = opened["givens"].clone();
    givens[1] = json!(2);
    let draft = json!({"box": [2, 2], "givens": givens, "link": link, "edited": [1, 2]});
    assert_eq!(
        ask("draft", draft)["share"]["with_progress"],
        "p=12....2..3......&only=---------------4&n=4&s=k3.3"
    );
    let resized = json!({"box": [2, 3], "givens": vec![0; 36], "link": link});
    assert_eq!(refusal("draft", resized), "bad-puzzle");
}
