//! `ninefold convert`, and the other commands on every kind of file.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
}

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/formats/tests")
}

fn ninefold(arguments: &str, input: &str) -> Outcome {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.args(arguments.split(' ')).current_dir(fixtures());
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

fn files_in(folder: &str) -> Vec<String> {
    let name = |entry: std::io::Result<std::fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
    let names = std::fs::read_dir(fixtures().join(folder)).unwrap().map(name);
    names.filter(|name| !name.ends_with(".expected")).map(|name| format!("{folder}/{name}")).collect()
}

#[test]
fn every_sample_goes_through_every_format_unchanged() {
    let files = files_in("samples");
    let read_expected =
        |file: &String| std::fs::read_to_string(fixtures().join(file).with_extension("expected"));
    let expected: String = files.iter().map(|file| read_expected(file).unwrap()).collect();
    for format in ["line", "grid", "judge", "json", "csv", "sdk", "pencil"] {
        let written = ninefold(&format!("convert --format {format} {}", files.join(" ")), "");
        let file = tempfile::NamedTempFile::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        std::fs::write(&file, &written.stdout).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
        let again = command.args(["convert", "--symbols", "digits"]).arg(file.path()).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&again.stdout), expected, "{format}");
        assert_eq!((written.status, again.status.code()), (0, Some(0)), "{format}");
    }
}

#[test]
fn the_solving_commands_refuse_damaged_files_by_name() {
    for file in files_in("refuse") {
        let outcome = ninefold(&format!("solve {file}"), "");
        let status = if file.contains("duplicate-clue") { 1 } else { 2 };
        assert_eq!(outcome.status, status, "{file}");
        assert!(outcome.stderr.starts_with(&format!("{file}:")), "{}", outcome.stderr);
    }
}

#[test]
fn what_a_format_drops_is_named() {
    let warnings = |arguments: &str| ninefold(&format!("convert --format {arguments}"), "").stderr;
    assert!(warnings("line samples/size6-solo-tall-boxes.txt").contains("tall 3x2 boxes are dropped"));
    assert!(warnings("grid samples/sdk-sections.sdk").contains("entries are dropped"));
    assert!(warnings("csv samples/pencilmarks-hodoku.txt").contains("candidates are dropped"));
    assert_eq!(warnings("json samples/size6-solo-tall-boxes.txt samples/sdk-sections.sdk"), "");
}

#[test]
fn bad_records_keep_rows_aligned_and_clashing_ones_are_printed() {
    let outcome = ninefold("convert", "11..............\n1..2..3..4..1..2..3..4..1..2..3\n");
    assert_eq!((outcome.status, outcome.stdout.as_str()), (2, "11..............\ninvalid\n"));
    assert!(outcome.stderr.starts_with("<stdin>:1:2: 1 twice in row 1"), "{}", outcome.stderr);
}
