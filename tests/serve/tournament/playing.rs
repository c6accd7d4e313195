//! Games, limits and results.

use std::io::Write;
use std::process::Stdio;

use super::*;

/// Sends every request before it reads any reply, and counts those that succeed.
fn at_once(hosted: &Hosted, requests: impl Iterator<Item = Vec<u8>>) -> usize {
    let streams: Vec<_> = requests
        .map(|bytes| hosted.server.connect(&bytes))
        .collect();
    let statuses = streams
        .into_iter()
        .map(|stream| HttpResponse::read(stream).status);
    statuses.filter(|&status| status == 200).count()
}

#[test]
fn a_board_comes_only_with_its_clock_and_never_with_its_solution() {
    let hosted = Hosted::start("--games 1");
    let joined = hosted.ask(1, "join", json!({"nickname": "Ana"}));
    assert!(!joined.to_string().contains("digit"), "{joined}");
    let dealt = hosted.ask(1, "deal", json!({"seat": 0, "game": 0}));
    assert!((4..=6).contains(&dealt.to_string().matches("\"digit\"").count()));
    let solution = &solving::solutions(&digits(&dealt["turn"]))[0];
    let line = String::from_iter(solution.iter().map(usize::to_string));
    assert!(!dealt.to_string().replace([',', '"'], "").contains(&line));

    let last = hosted.finish(1, &dealt["turn"]);
    assert!(
        last["turn"]["result"]
            .as_str()
            .unwrap()
            .starts_with("Congratulations, Ana!")
    );
    assert_eq!(last["ranking"]["rows"][0]["fields"][3], "1/1");
    hosted
        .post(1, "deal", json!({"seat": 0, "game": 1}))
        .assert_refusal(422, "all-played", "the only game");
}

#[test]
fn a_repeated_request_gets_its_verdict_again_and_a_stale_one_learns_nothing() {
    let hosted = Hosted::start("");
    let turn = hosted.deal(1, &hosted.join(1, "Ana"));
    let mut right = correct_entries(&turn).remove(0);
    let verdict =
        |hosted: &Hosted, entry: &Value| hosted.ask(1, "enter", entry.clone())["verdict"].take();
    let first = verdict(&hosted, &spoilt(&right));
    assert!(first["text"].as_str().unwrap().starts_with("Wrong: "));

    let hosted = hosted.restarted();
    assert_eq!(verdict(&hosted, &spoilt(&right)), first);
    assert_eq!(verdict(&hosted, &right), Value::Null);
    right["entries"] = 1.into();
    for _ in 0..2 {
        assert_eq!(verdict(&hosted, &right)["text"], "Correct!");
    }
    hosted.finish(1, &hosted.deal(1, &turn));
    // A late copy of the request that started the first game does not start the second.
    assert_eq!(hosted.deal(1, &turn)["board"], Value::Null);
    assert_eq!(hosted.scores()[0]["wrong_entries"], 1);
}

#[test]
fn the_limits_hold_when_all_ask_at_once() {
    let hosted = Hosted::start("--players 25 --games 2");
    let joining =
        |device, nickname: String| request(device, "join", "", &json!({"nickname": nickname}));
    assert_eq!(
        at_once(
            &hosted,
            (100..130).map(|device| joining(device, "Bo".into()))
        ),
        1
    );
    let turn = hosted.join(1, "Ana");

    let mut terminals: Vec<_> = (0..6)
        .map(|index| {
            let mut terminal = command(
                &hosted.folder,
                &format!("tournament --plain --player T{index}"),
            );
            terminal
                .stdin(Stdio::null())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap()
        })
        .collect();
    let in_browsers = at_once(
        &hosted,
        (200..260).map(|device| joining(device, format!("P{device}"))),
    );
    let seated = terminals
        .iter_mut()
        .map(|child| usize::from(child.wait().unwrap().success()));
    assert_eq!(
        (in_browsers + seated.sum::<usize>(), hosted.scores().len()),
        (23, 25)
    );

    for game in 0..2 {
        let wanted = |index| {
            request(
                1,
                "deal",
                "",
                &json!({"seat": turn["seat"], "game": index % 4}),
            )
        };
        at_once(&hosted, (0..20).map(wanted));
        let running = hosted.ask(1, "view", json!({"seat": turn["seat"]}))["turn"].take();
        assert_eq!(running["game"], game);
        for entry in correct_entries(&running) {
            assert_eq!(
                at_once(&hosted, (0..4).map(|_| request(1, "enter", "", &entry))),
                4
            );
        }
    }
    let third = request(1, "deal", "", &json!({"seat": turn["seat"], "game": 2}));
    assert_eq!(at_once(&hosted, (0..10).map(|_| third.clone())), 0);
    let best = &hosted.scores()[0];
    assert_eq!(
        (&best["games"], &best["wrong_entries"]),
        (&2.into(), &0.into())
    );
}

#[test]
fn terminal_and_browser_share_a_ranking_but_not_their_nicknames() {
    let hosted = Hosted::start("").with_host();
    hosted.finish(1, &hosted.deal(1, &hosted.join(1, "=1+1")));
    let mut terminal = command(&hosted.folder, "tournament --plain");
    let mut child = terminal
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(b"=1+1\nMum\n9 1 1\n")
        .unwrap();
    let shown = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(
        shown.contains("=1+1 plays from a browser") && shown.contains("Welcome, Mum!"),
        "{shown}"
    );
    assert_eq!(
        hosted.post(1, "join", json!({"nickname": "mum"})).status,
        422
    );

    let results = |comma| hosted.ask(HOST, "host/results", json!({"decimal_comma": comma}));
    let (csv, with_commas) = (results(false), results(true));
    assert_eq!(
        with_commas,
        csv.as_str().unwrap().replace(',', ";").replace('.', ",")
    );
    let lines: Vec<&str> = csv.as_str().unwrap().lines().collect();
    assert_eq!(
        lines[0],
        "rank,nickname,score,games,best_seconds,total_seconds,tournament,wrong_entries"
    );
    assert!(lines[1].starts_with("1,'=1+1,"), "{csv}");
    assert_eq!(lines[2], "2,Mum,0.0,0,,0.0,1,1");
    assert_eq!(hosted.scores()[0]["nickname"], "=1+1");
}

#[test]
fn the_start_says_how_many_places_there_are_and_what_became_of_the_last_tournament() {
    let first_words = |folder: &TempDir| {
        let mut server = Server::of(&mut command(folder, "serve --tournament"));
        ["Tournament 1", "Only this computer"].map(|text| server.message_with(text))
    };
    let folder = TempDir::new().unwrap();
    let [summary, reach] = first_words(&folder);
    assert!(
        summary.contains("is open. Places taken: 0 of 5."),
        "{summary}"
    );
    assert!(reach.ends_with("--host 0.0.0.0"), "{reach}");

    let hosted = Hosted::in_folder(folder, "").with_host();
    hosted.join(1, "Ana");
    hosted.ask(
        HOST,
        "host/change",
        json!({"change": "phase", "phase": "ended"}),
    );
    let [summary, _] = first_words(&hosted.folder);
    assert!(
        summary.contains("has ended. Places taken: 1 of 5."),
        "{summary}"
    );
}

#[test]
fn a_request_for_an_earlier_tournament_or_past_a_limit_changes_nothing() {
    let hosted = Hosted::start("--players 30").with_host();
    let start = |key: &str, value: Value| {
        let mut settings = json!({"size": 6, "level": 1, "symbols": "letters", "penalty": 5, "players": 3, "games": 2});
        settings[key] = value;
        hosted.post(
            HOST,
            "host/start",
            json!({"tournament": 1, "settings": settings}),
        )
    };
    start("players", 201.into()).assert_refusal(422, "bad-option", "players goes from 1 to 200");
    start("games", 0.into()).assert_refusal(422, "bad-option", "games goes from 1 to 50");
    start("size", 7.into()).assert_refusal(422, "bad-size", "the sizes are");
    assert_eq!([(); 2].map(|()| start("games", 2.into()).status), [200; 2]);

    hosted.join(1, "Ana");
    let late = json!({"tournament": 1, "change": "remove", "seat": 0});
    hosted
        .post(HOST, "host/change", late)
        .assert_refusal(422, "replaced", "has ended");
    // The command that started the server asks for other limits, and still brings this one back.
    let view = hosted
        .restarted()
        .ask(1, "view", json!({"seat": 0, "locale": {"lang": "ca"}}));
    assert_eq!(
        view["heading"],
        "Torneig 2 · 6x6 · Principiant · +5 s per cada errada"
    );
    assert_eq!(view["turn"]["title"], "Ana · partida 1 de 2");
}
