//! Positions as people type them, in `position` and `solve`.

use crate::support::{Printed, Sandbox};

#[test]
fn a_typed_position_is_solved_once_its_mines_are_given() {
    let sandbox = Sandbox::new();
    sandbox.write("asked.txt", "1 ? ?\n");
    sandbox.run("solve asked.txt").code(1).stdout("").says("--mines");
    assert_eq!(sandbox.text("solve asked.txt --mines 1 --format best"), "1 3 0\n");
    assert_eq!(sandbox.text("solve asked.txt --mines 2 --format json"), "{\"probabilities\":[[null,1.0,1.0]]}\n");
    sandbox.run("layout show asked.txt").code(1).says("This is a position");
}

#[test]
fn position_prints_a_mine_file_that_it_reads_back() {
    let sandbox = Sandbox::new();
    sandbox.run_with("position - --mines 2", &[], "#F1.\n*21.").success().stdout("4x2x2\nHF10\nM210\n");
    let two = "2x1x1\nF1\n\n3x1x1\nM1H\n";
    sandbox.run_with("position -", &[], two).success().stdout(two);
}

#[test]
fn nothing_is_printed_of_a_file_with_a_fault_further_down() {
    let sandbox = Sandbox::new();
    sandbox.write("cut.mine", "3x1x1\n1HH\n\n3x2x1\n1HH\n");
    sandbox.run("solve cut.mine").code(1).stdout("");
    sandbox.run("position cut.mine").code(1).stdout("");
}
