use crate::support::{CORNERS, Sandbox};

#[test]
fn a_card_opens_after_a_program_has_kept_only_its_pixels() {
    let sandbox = Sandbox::new();
    sandbox.run("snapshot corners.txt --card -o card.png").success();
    image::open(sandbox.path("card.png")).unwrap().into_rgb8().save(sandbox.path("sent.png")).unwrap();
    sandbox.run("layout convert sent.png --to grid").success().stdout(CORNERS);
}
