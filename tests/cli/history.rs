//! `games`, `show`, `review` and `stats`.

use serde_json::{Value, json};

use crate::support::{Printed, Sandbox, WIN};

/// Imports five games on the first days of March 2026, with the ids 1 to 5.
fn history() -> Sandbox {
    let sandbox = Sandbox::new();
    let beginner: Vec<_> = ["*********", "*........"].into_iter().chain(["........."; 7]).collect();
    let (win, loss) = ((8, 8), (0, 0));
    let games = [
        ("bob", "opening", json!(beginner), win, 9000),
        ("Ann", "opening", json!(beginner), win, 7000),
        ("Ann", "opening", json!(beginner), loss, 100),
        ("cy", "fixed", json!(beginner), win, 500),
        ("bob", "safe", json!(["*.."]), (1, 0), 3000),
    ];
    for (day, (player, deal, layout, (x, y), time_ms)) in (1..).zip(games) {
        let game = json!({
            "format": "minebook-replay", "version": 1, "uid": uuid::Uuid::from_u128(day),
            "player": player, "started_at": format!("2026-03-0{day}T20:00:00Z"), "deal": deal, "layout": layout,
            "time_ms": time_ms, "moves": [{ "ms": 0, "kind": "open", "x": x, "y": y }],
            "note": if day == 3 { "So Unlucky" } else { "" },
        });
        sandbox.write(&format!("games/{day}.json"), game.to_string());
    }
    sandbox.run("import games").success();
    sandbox
}

#[test]
fn filters_pick_games() {
    let sandbox = history();
    let expected: [(&str, &[u32]); 12] = [
        ("", &[5, 4, 3, 2, 1]),
        ("--limit 2", &[5, 4]),
        ("--player Ann", &[3, 2]),
        ("--player nobody", &[]),
        ("--level beginner", &[3, 2, 1]),
        ("--size 9x9", &[4, 3, 2, 1]),
        ("--layout games/4.json", &[4]),
        ("--outcome abandoned", &[5]),
        ("--since 2026-03-02 --until 2026-03-04", &[4, 3, 2]),
        ("--since 2026-03-04T20:00:01Z", &[5]),
        ("--search unlucky", &[3]),
        ("--search BO --outcome won", &[1]),
    ];
    for (options, ids) in expected {
        assert_eq!(sandbox.column(options, "id"), ids, "{options}");
    }
}

#[cfg(unix)]
#[test]
fn days_are_those_of_the_local_time_zone() {
    let listed = history().command("games --until 2026-03-02").env("TZ", "CST-8").output().unwrap();
    let table = String::from_utf8(listed.stdout).unwrap();
    assert!(table.lines().count() == 2 && table.contains("2026-03-02 04:00"), "{table}");
}

#[test]
fn each_order_can_be_reversed() {
    let sandbox = history();
    let expected: [(&str, &[u32]); 6] = [
        ("time", &[3, 4, 5, 2, 1]),
        ("player", &[2, 3, 1, 5, 4]),
        ("size", &[4, 3, 2, 1, 5]),
        ("outcome", &[4, 2, 1, 3, 5]),
        ("speed --outcome won", &[4, 2, 1]),
        ("player --level beginner", &[2, 3, 1]),
    ];
    for (key, ids) in expected {
        assert_eq!(sandbox.column(&format!("--sort {key}"), "id"), ids, "{key}");
        let reversed: Vec<_> = ids.iter().copied().rev().collect();
        assert_eq!(sandbox.column(&format!("--sort {key} --reverse"), "id"), reversed, "{key}");
    }
}

#[test]
fn json_and_csv_have_the_same_fields() {
    let sandbox = history();
    let game = sandbox.json("games --player cy")[0].take();
    let promised = json!({
        "id": 4, "player": "cy", "started_at": "2026-03-04T20:00:00Z", "width": 9, "height": 9, "mines": 10,
        "outcome": "won", "time_ms": 500, "ranked": true, "bbbv": 1, "bbbv_solved": 1, "openings": 1, "islands": 0,
        "zini": 1, "left": 1, "right": 0, "chord": 0,
    });
    for (field, value) in promised.as_object().unwrap() {
        assert_eq!(&game[field], value, "{field}");
    }
    let csv = sandbox.text("games --player cy --format csv");
    let mut csv = csv::Reader::from_reader(csv.as_bytes());
    let (header, row) = (csv.headers().unwrap().clone(), csv.records().next().unwrap().unwrap());
    assert_eq!(header.len(), game.as_object().unwrap().len());
    for (field, cell) in header.iter().zip(&row) {
        let expected = match &game[field] {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        assert_eq!(cell, expected, "{field}");
    }
}

#[test]
fn an_empty_history_is_still_json_and_csv() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.json("games"), json!([]));
    assert!(sandbox.text("games --format csv").starts_with("\u{feff}id,player,started_at,"));
    assert!(sandbox.text("games").starts_with("No games."));
}

#[test]
fn stats_give_the_best_ranked_win_of_each_category() {
    let sandbox = history();
    sandbox.play("piped and so unranked", WIN);
    let stats = sandbox.json("stats");
    assert_eq!(json!([stats["games"], stats["won"], stats["lost"]]), json!([6, 4, 1]));
    let best = |best: &Value| json!([best["description"], best["time_ms"], best["id"]]);
    let bests: Vec<_> = stats["bests"].as_array().unwrap().iter().map(best).collect();
    assert_eq!(bests, [json!(["Beginner", 7000, 2]), json!(["Fixed board 9×9/10", 500, 4])]);
    assert_eq!(sandbox.json("stats --player bob")["bests"][0]["id"], 1);
    assert!(sandbox.text("stats").starts_with("Games: 6. Won 4 (67%), lost 1, abandoned 1"));
}

#[test]
fn a_replay_file_is_shown_without_being_imported() {
    let sandbox = history();
    let (mut stored, file) = (sandbox.json("show 2"), sandbox.json("show games/2.json --data-dir unused"));
    stored["id"] = Value::Null;
    assert_eq!(stored, file);
    assert!(!sandbox.path("unused").exists());
}

#[test]
fn a_review_grades_each_move() {
    let sandbox = Sandbox::new();
    sandbox.write("row.txt", "..*.*.\n");
    sandbox.run_with("console --layout row.txt", &[], "1 1\nf 1 5\n1 3\n").success();
    let review = sandbox.json("review last");
    let graded: Vec<_> = review["moves"].as_array().unwrap().iter().map(|step| &step["grade"]).collect();
    assert_eq!(graded, ["first", "mark", "blunder"]);
    assert_eq!(json!([review["moves"][1]["risk"], review["moves"][2]["risk"]]), json!([null, 1.0]));
    assert!(sandbox.run("review 1").success().out().contains("Blunder"));
}
