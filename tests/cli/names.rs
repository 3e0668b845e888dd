//! Names and titles that could upset a terminal, a spreadsheet or a picture.

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::support::{CORNERS, Printed, Sandbox, WIN};

fn awkward() -> [String; 6] {
    let long = "长".repeat(10_000);
    ["王小明", "../a/\\b", "\"it's\", <&>", "💣👩‍👩‍👧", "\x1b[2J\x07a\r\nb\u{202e}\u{9b}", &long].map(String::from)
}

fn csv_players(sandbox: &Sandbox) -> Vec<String> {
    let csv = sandbox.text("games --reverse --format csv");
    let mut csv = csv::Reader::from_reader(csv.strip_prefix('\u{feff}').unwrap().as_bytes());
    csv.records().map(|row| row.unwrap()[1].to_owned()).collect()
}

#[test]
fn data_keeps_them_whole_and_the_terminal_gets_them_harmless() {
    let sandbox = Sandbox::new();
    for name in awkward() {
        let layout = json!({ "format": "minebook-layout", "version": 1, "title": name, "author": name, "note": name, "layout": [".*."] });
        sandbox.write("named.json", layout.to_string());
        let mut printed = sandbox.text("import named.json");
        printed += &sandbox.run_with("console", &["--layout", &name, "--player", &name], "1 1\n1 3\n").success().out();
        for line in ["games", "show last", "stats", "layout list", "layout show named.json"] {
            printed += &sandbox.text(line);
        }
        assert!(!printed.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'), "{printed:?}");
        assert!(printed.lines().all(|line| line.width() <= 400));

        let game = sandbox.json("show last");
        assert_eq!([&game["player"], &game["title"]], [&name, &name]);
        assert_eq!(sandbox.run_with("games --format json --player", &[&name], "").out().matches("\"id\"").count(), 1);
        for line in ["snapshot last", "snapshot named.json --card"] {
            sandbox.run(&format!("{line} -o picture.png --force")).success();
            assert!(image::open(sandbox.path("picture.png")).unwrap().width() < 1000);
        }
        for file in ["game.evf", "game.rawvf"] {
            sandbox.run(&format!("export last -o {file} --force")).success();
            assert_eq!(sandbox.json(&format!("show {file}"))["outcome"], "won");
        }
    }
    assert_eq!(csv_players(&sandbox), awkward());
}

#[test]
fn columns_line_up_beside_wide_characters() {
    let sandbox = Sandbox::new();
    for name in ["王小明", "ann"] {
        sandbox.play(name, WIN);
    }
    let table = sandbox.text("games");
    let widths: Vec<_> = table.lines().map(UnicodeWidthStr::width).collect();
    assert_eq!(widths, [widths[0]; 3], "{table}");
}

#[test]
fn a_name_never_becomes_a_formula() {
    let sandbox = Sandbox::new();
    let formulas = ["=1+1", "+1", "-1", "@SUM(A1)", "＝1"];
    for name in formulas {
        sandbox.play(name, WIN);
    }
    assert_eq!(csv_players(&sandbox), formulas.map(|name| format!("'{name}")));
    assert_eq!(sandbox.column("--reverse", "player"), formulas);
}

#[test]
fn spaces_around_a_name_and_its_normal_form_make_no_new_player() {
    let sandbox = Sandbox::new();
    for name in ["Zo\u{eb}", " Zoe\u{308}\t", "\u{3000}Zo\u{eb}"] {
        sandbox.play(name, WIN);
    }
    assert_eq!(sandbox.column("--player Zoe\u{308}", "player"), ["Zo\u{eb}"; 3]);
}

#[test]
fn folders_and_files_may_have_chinese_names() {
    let sandbox = Sandbox::new();
    sandbox.write("扫雷/布局.txt", CORNERS);
    sandbox.run_with("console --layout 扫雷/布局.txt --data-dir 扫雷/数据", &[], WIN).success();
    sandbox.run("backup 扫雷/备份.db --data-dir 扫雷/数据").success();
    sandbox.run("import 扫雷/备份.db").success();
    sandbox.run("export last -o 扫雷/录像.json").success();
    assert_eq!(sandbox.json("show 扫雷/录像.json")["title"], "布局");
}
