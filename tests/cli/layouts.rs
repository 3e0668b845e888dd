//! `layout`, `generate` and `solve`.

use serde_json::{Value, json};

use crate::support::{CORNERS, Printed, Sandbox};

#[test]
fn every_format_is_read_back_from_a_file_and_text_from_an_argument() {
    let sandbox = Sandbox::new();
    for grid in [CORNERS, "*...*...*\n", "*\n.\n.\n*\n.\n.\n.\n.\n.\n"] {
        sandbox.write("source.txt", grid);
        for format in ["grid", "code", "json", "mbf", "link", "tatham"] {
            sandbox.run(&format!("layout convert source.txt --to {format} -o converted --force")).success();
            sandbox.run("layout convert converted --to grid").success().stdout(grid);
        }
        for format in ["code", "link", "tatham"] {
            let shared = sandbox.text(&format!("layout convert source.txt --to {format}"));
            sandbox.run(&format!("layout convert {shared} --to grid")).success().stdout(grid);
        }
        sandbox.run_with("layout convert - --to grid", &[], grid).success().stdout(grid);
    }
    assert!(!sandbox.path("data").exists());
}

#[test]
fn a_broken_code_is_not_taken_for_a_title() {
    let sandbox = Sandbox::new();
    let code = sandbox.text("layout convert corners.txt --to code");
    sandbox.run(&format!("layout show {}", &code[..12])).code(1).says("code");
    sandbox.run("layout show https://minesweeper.online/game/1").code(1).says("server");
}

#[test]
fn a_title_may_look_like_cells_or_differ_in_case() {
    let sandbox = Sandbox::new();
    for (name, grid) in [("a/xoxo", "*.\n"), ("a/Twin", "*..\n"), ("b/twin", "*...\n"), ("a/101", ".*\n")] {
        sandbox.write(&format!("{name}.txt"), grid);
    }
    sandbox.run("import a b").success();
    for (title, grid) in [("XOXO", "*.\n"), ("Twin", "*..\n"), ("twin", "*...\n"), ("101", ".*\n")] {
        sandbox.run(&format!("layout convert {title} --to grid")).success().stdout(grid);
    }
    sandbox.run("layout show TWIN").code(1).says("2 saved layouts");
    assert!(sandbox.text("layout list").contains("xoxo"));
}

#[test]
fn show_tells_whether_a_guess_is_needed() {
    let sandbox = Sandbox::new();
    for (grid, bbbv, no_guess) in
        [(CORNERS, 2, json!(null)), ("S.*.\n", 2, json!(true)), ("S..*\n....\n", 2, json!(false))]
    {
        sandbox.write("grid.txt", grid);
        let (shown, rows) = (sandbox.json("layout show grid.txt"), grid.lines().collect::<Vec<_>>());
        assert_eq!(
            json!(["width", "height", "mines", "layout", "bbbv", "no_guess"].map(|field| &shown[field])),
            json!([rows[0].len(), rows.len(), grid.matches('*').count(), rows, bbbv, no_guess]),
        );
    }
}

#[test]
fn generated_boards_start_where_asked_and_need_no_guess() {
    let sandbox = Sandbox::new();
    let boards = sandbox.text("generate --size 12x7 --mines 15 --no-guess --start 2,11 --count 3 --seed 1");
    assert_eq!(boards.split("\n\n").count(), 3);
    for board in boards.split("\n\n") {
        sandbox.write("board.txt", board);
        let shown = sandbox.json("layout show board.txt");
        assert_eq!(
            json!([shown["width"], shown["height"], shown["mines"], shown["no_guess"]]),
            json!([12, 7, 15, true])
        );
        assert_eq!(board.lines().nth(1).unwrap().find('S'), Some(10));
    }
}

#[test]
fn a_board_is_as_hard_as_was_asked_and_its_path_shows_why() {
    let sandbox = Sandbox::new();
    for (difficulty, hard_steps) in [("easy", 0..1), ("medium", 0..1), ("hard", 1..4), ("evil", 4..99)] {
        sandbox.write(
            "board.txt",
            sandbox.text(&format!("generate --level intermediate --difficulty {difficulty} --seed 1")),
        );
        let (shown, path) = (sandbox.json("layout show board.txt"), sandbox.json("layout path board.txt"));
        let steps = path["steps"].as_array().unwrap();
        let count =
            |kinds: &[&str]| steps.iter().filter(|step| kinds.iter().any(|kind| step["reasoning"] == *kind)).count();
        assert_eq!(
            (&shown["difficulty"], &shown["hard_steps"]),
            (&json!(difficulty), &json!(count(&["chain", "mine_count"])))
        );
        assert!(hard_steps.contains(&count(&["chain", "mine_count"])));
        assert_eq!(count(&["one_number"]) == steps.len(), difficulty == "easy");
    }
    sandbox.run("generate --size 4x4 --mines 1 --difficulty hard").code(1).stdout("").says("that is Hard");
    sandbox.run("generate --difficulty easy --safe-only").code(2);
}

#[test]
fn the_path_of_a_board_that_needs_a_guess_stops_there() {
    let sandbox = Sandbox::new();
    sandbox.write("grid.txt", "*.S..*\n*.....\n");
    let path = sandbox.json("layout path grid.txt");
    assert_eq!(json!([path["no_guess"], path["difficulty"], path["hard_steps"]]), json!([false, null, null]));
    assert_eq!(path["steps"][0]["mines"], json!([{"x": 0, "y": 0}, {"x": 0, "y": 1}]));
    assert!(sandbox.text("layout path grid.txt").contains("  Mines: 1 1, 2 1\nThis board needs a guess"));
}

#[test]
fn solve_answers_each_position_on_a_line_of_its_own() {
    let sandbox = Sandbox::new();
    let (coin_toss, impossible, certain) = ("3x1x1\nH1H\n", "2x1x1\n0H\n", "3x1x1\n1HH\n");
    sandbox.write("positions.mine", [coin_toss, impossible, certain].concat());
    let lines = sandbox.run("solve positions.mine --format json").code(1).says("Position 2").out();
    let rows: Vec<_> = lines.lines().map(|line| line.parse::<Value>().unwrap()["probabilities"].take()).collect();
    assert_eq!(rows, [json!([[0.5, null, 0.5]]), json!(null), json!([[null, 1.0, 0.0]])]);
    sandbox.run_with("solve - --format best", &[], certain).success().stdout("1 3 0\n");
}
