use proptest::prelude::*;

use super::*;
use crate::testing::{self, layout, rng};

fn draft(rows: &str, tool: Tool) -> Draft {
    let mut draft = Draft::new(layout(rows).cells().clone());
    draft.set_tool(tool);
    draft
}

fn stroke(draft: &mut Draft, ink: Ink, path: &[(u8, u8)]) {
    draft.begin(Pos::new(path[0].0, path[0].1), ink);
    path.iter().for_each(|&(x, y)| draft.drag(Pos::new(x, y)));
    draft.finish();
}

#[track_caller]
fn shows(draft: &Draft, rows: &str) {
    assert_eq!(draft.cells(), layout(rows).cells());
}

#[test]
fn a_selection_flips_and_turns_by_itself() {
    let mut draft = draft("....* **S.. .....", Tool::Select);
    stroke(&mut draft, Ink::Place, &[(0, 1), (2, 1)]);
    draft.transform(Transform::FlipHorizontal, &mut rng(1));
    shows(&draft, "....* S**.. .....");
    draft.transform(Transform::Rotate, &mut rng(1));
    shows(&draft, ".S..* .*... .*...");
    (0..3).for_each(|_| draft.transform(Transform::Rotate, &mut rng(1)));
    shows(&draft, "....* S**.. .....");
    (0..5).for_each(|_| draft.undo());
    shows(&draft, "....* **S.. .....");
}

#[test]
fn a_fast_pencil_leaves_no_gaps_and_is_one_step() {
    let mut draft = draft("..... .....", Tool::Pencil);
    stroke(&mut draft, Ink::Place, &[(0, 0), (4, 0), (4, 1)]);
    shows(&draft, "***** ....*");
    draft.undo();
    shows(&draft, "..... .....");
}

#[test]
fn a_box_keeps_only_its_last_shape() {
    let mut draft = draft(".... .... ....", Tool::Box);
    stroke(&mut draft, Ink::Place, &[(0, 0), (3, 1), (2, 2)]);
    shows(&draft, "***. *.*. ***.");
}

#[test]
fn mirrors_reflect_and_start_cells_spare_mines() {
    let mut draft = draft("... ... ..*", Tool::Start);
    draft.mirror = Mirror::Both;
    stroke(&mut draft, Ink::Place, &[(0, 0)]);
    shows(&draft, "S.S ... S.*");
}

#[test]
fn a_moved_selection_uncovers_what_it_passed_over() {
    let mut draft = draft("*.S..", Tool::Select);
    stroke(&mut draft, Ink::Place, &[(0, 0), (1, 0)]);
    stroke(&mut draft, Ink::Place, &[(0, 0), (2, 0)]);
    shows(&draft, "..*..");
    stroke(&mut draft, Ink::Place, &[(2, 0), (4, 0)]);
    shows(&draft, "..S*.");
    let copied = draft.copy().unwrap();
    draft.delete_selection();
    draft.paste(copied, Pos::new(0, 0));
    shows(&draft, "*.S..");
}

#[test]
fn transforms_move_start_cells_with_the_mines() {
    let after = |transform| {
        let mut draft = draft("*.. ..S", Tool::Pencil);
        draft.transform(transform, &mut rng(1));
        draft
    };
    shows(&after(Transform::FlipHorizontal), "..* S..");
    shows(&after(Transform::FlipVertical), "..S *..");
    shows(&after(Transform::Rotate), ".* .. S.");
    shows(&after(Transform::Invert), ".** **S");
    shows(&after(Transform::Resize(Size::of(2, 3))), "*. .. ..");
    shows(&after(Transform::Fill(9)), "*** **S");
    shows(&after(Transform::Fill(0)), "... ..S");
}

proptest! {
    #![proptest_config(testing::config())]

    #[test]
    fn any_edits_undo_to_the_start_and_redo_to_the_end(
        start in testing::layouts(),
        edits in prop::collection::vec((0..8usize, 0..81usize, 0..81usize), 1..20),
    ) {
        let mut draft = Draft::new(start.cells().clone());
        for (kind, a, b) in edits {
            let [a, b] = [a, b].map(|index| draft.size().pos_at(index % draft.size().area()));
            match [Tool::Pencil, Tool::Line, Tool::Box, Tool::Start].get(kind) {
                Some(&tool) => draft.set_tool(tool),
                None if kind == 4 => draft.paste(start.cells().clone(), a),
                None => {}
            }
            stroke(&mut draft, Ink::Place, &[(a.x, a.y), (b.x, b.y)]);
            if kind == 7 {
                draft.transform(Transform::Rotate, &mut rng(1));
            }
        }
        let end = draft.cells().clone();
        while draft.can_undo() {
            draft.undo();
        }
        prop_assert_eq!(draft.cells(), start.cells());
        while draft.can_redo() {
            draft.redo();
        }
        prop_assert_eq!(draft.cells(), &end);
    }
}
