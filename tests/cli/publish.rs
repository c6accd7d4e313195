//! `.ci/publish`, against a stand-in for cargo and crates.io.

use std::fs;

use crate::home::{Home, Outcome, feed, repository};

/// The registry takes as many crates as `allowed` has lines, and each pause allows `$REFILL`.
const STAND_INS: &str = r#"
cargo() {
  case $1 in
    tree) printf '%s v0.1.0 (/path)\n' ninefold ninefold-{a,b,c,d,e,f,a} serde ;;
    info) grep -qx "${!#}" "$STATE/published" ;;
    publish)
      for argument in "${@:3}"; do
        if [ "$(wc -l <"$STATE/published")" -ge "$(wc -l <"$STATE/allowed")" ]; then
          echo "$REFUSAL" >&2
          return 101
        fi
        echo "${argument#--package=}@0.1.0" >>"$STATE/published"
      done ;;
  esac
}
sleep() { printf "$REFILL" >>"$STATE/allowed"; }
export -f cargo sleep
bash "$0"
"#;

/// The status, the number of pauses and the number of uploads.
fn publish(refusal: &str, refill: &str) -> (i32, usize, usize) {
    let home = Home::new()
        .with("published", "")
        .with("allowed", "\n".repeat(5));
    let mut bash = home.program("bash");
    bash.args(["-c", STAND_INS])
        .arg(repository(".ci/publish"))
        .env("STATE", home.path())
        .envs([("REFUSAL", refusal), ("REFILL", refill)]);
    let Outcome { status, out, .. } = feed(&mut bash, "").into();
    let published = fs::read_to_string(home.path().join("published")).unwrap();
    (
        status,
        out.matches("The next try").count(),
        published.lines().count(),
    )
}

#[test]
fn publishing_waits_for_the_limit_on_new_crates_and_for_nothing_else() {
    let too_many = "the remote server responded with an error (status 429 Too Many Requests)";
    assert_eq!(publish(too_many, "\n"), (0, 2, 7));
    assert_eq!(publish(too_many, ""), (1, 3, 5));
    assert_eq!(publish("status 403 Forbidden", "\n"), (1, 0, 5));
}
