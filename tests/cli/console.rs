use serde_json::json;

use crate::support::{Printed, Sandbox, WIN};

/// The moves that open the cells of a plain grid which have one of these symbols.
fn opening(grid: &str, symbols: &str) -> String {
    let cells = (1..).zip(grid.lines()).flat_map(|(row, line)| (1..).zip(line.chars()).map(move |cell| (row, cell)));
    cells
        .filter(|(_, (_, cell))| symbols.contains(*cell))
        .map(|(row, (column, _))| format!("{row} {column}\n"))
        .collect()
}

#[test]
fn every_ending_is_recorded() {
    let sandbox = Sandbox::new();
    let won = sandbox.play("ann", WIN).out();
    assert!(won.contains("   1 2 3\n1  F 1 .\n2  # 2 1\n3  # # #\n") && won.ends_with("Saved as game 1.\n"), "{won}");
    for moves in ["1 1\n", "1 3\nq\n3 1\n", "1 3", "f 1 1\n"] {
        sandbox.play("ann", moves);
    }
    assert_eq!(sandbox.column("--reverse", "outcome"), ["won", "lost", "abandoned", "abandoned"]);
    assert_eq!(sandbox.column("--outcome won", "unranked"), ["piped"]);
}

#[test]
fn moves_may_be_spelled_in_several_ways() {
    let sandbox = Sandbox::new();
    sandbox.play("ann", "\u{feff}F 1,1\r\nf1 1\n  flag 1 , 1\n\n1，3\nC 1 2\n3\t1\n").stderr("");
    let game = sandbox.json("show last");
    let moves: Vec<_> =
        game["moves"].as_array().unwrap().iter().map(|step| json!([step["kind"], step["x"], step["y"]])).collect();
    let expected = [("flag", 0, 0), ("clear", 0, 0), ("flag", 0, 0), ("open", 2, 0), ("chord", 1, 0), ("open", 0, 2)];
    assert_eq!(json!(moves), json!(expected));
}

#[test]
fn a_slip_gets_a_message_and_costs_nothing() {
    let sandbox = Sandbox::new();
    let slips = format!("x\n1\n1 2 3\n-1 1\n1.5 2\n0 1\n4 1\n1 3\nf 1 3\n{}\n", "1".repeat(10_000));
    let played = sandbox.play("ann", &format!("1 3\n{slips}3 1\n"));
    let played = played.says("not a move").says("off the board").says("already open");
    assert_eq!(played.get_output().stderr.iter().filter(|&&byte| byte == b'\n').count(), slips.lines().count());
    let game = sandbox.json("show last");
    assert_eq!(json!([game["outcome"], game["left"], game["right"], game["chord"]]), json!(["won", 2, 0, 0]));
}

#[test]
fn a_seed_deals_the_board_that_generate_prints() {
    let sandbox = Sandbox::new();
    for board in [
        "--level expert",
        "--level beginner --no-guess",
        "--level intermediate --start 2,15",
        "--size 1x9 --mines 2",
        "--size 9x1 --mines 2",
        "--size 1x1 --mines 0",
    ] {
        let grid = sandbox.text(&format!("generate {board} --seed 7"));
        sandbox
            .run_with(&format!("console {board} --seed 7"), &[], &(opening(&grid, "S") + &opening(&grid, ".")))
            .success();
        let game = sandbox.json("show last");
        assert_eq!(game["layout"], json!(grid.replace('S', ".").lines().collect::<Vec<_>>()), "{board}");
        assert_eq!(json!([game["outcome"], game["unranked"]]), json!(["won", "seeded"]), "{board}");
    }
}

#[test]
fn start_cells_are_not_moves_and_a_board_that_they_clear_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("started.txt", "*.S\n...\n..*\n");
    sandbox.run_with("console --layout started.txt", &[], "3 1\n").success();
    assert_eq!(sandbox.json("show last")["moves"], json!([{ "ms": 0, "kind": "open", "x": 0, "y": 2 }]));
    sandbox.write("cleared.txt", "*.S\n");
    sandbox.run("console --layout cleared.txt").code(1).says("nothing left to play");
}
