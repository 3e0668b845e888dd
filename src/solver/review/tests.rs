use super::*;
use crate::board::Pos;
use crate::game::TimedMove;
use crate::testing::{chord, flag, open, record};

fn review_of(record: &Record) -> Review {
    Review::of(record, &Cancel::new()).unwrap()
}

fn review(rows: &str, moves: &[Move]) -> Review {
    review_of(&record(rows, moves))
}

fn grades(review: &Review) -> Vec<Grade> {
    review.graded().map(|(_, reviewed)| reviewed.grade).collect()
}

fn moments(review: &Review) -> &[Moment] {
    review.moments.as_deref().unwrap()
}

fn timed(rows: &str, moves: &[(u32, Move)]) -> Record {
    let timed: Vec<_> = moves.iter().map(|&(ms, action)| TimedMove { ms, action }).collect();
    let recording = Recording::new(crate::testing::layout(rows), timed, 0, moves[moves.len() - 1].0).unwrap();
    Record::new(uuid::Uuid::nil(), Deal::Fixed, recording)
}

#[test]
fn a_fifty_fifty_is_named_and_is_no_mistake() {
    let review = review("..* ...", &[open(0, 0), open(0, 0), open(2, 0)]);
    assert_eq!(grades(&review), [Grade::First, Grade::Wasted, Grade::ForcedGuess]);
    assert_eq!((review.stumbles(), review.conclusion().headline().as_str()), (&[][..], "Lost on a coin toss"));
    assert_eq!(review.of_move(2).unwrap().weighing.unwrap().win_chances(), Some((0.5, 0.5)));
}

#[test]
fn a_fifty_fifty_that_is_taken_early_is_named_too() {
    let review = review("*SSS.. .SS*.*", &[open(0, 1)]);
    assert_eq!((grades(&review), moments(&review)[0].title()), (vec![Grade::EarlyGuess], "Coin toss, won".into()));
    assert!(moments(&review)[0].explanation().contains("in a 50/50"));
}

#[test]
fn a_forced_guess_that_gives_up_the_game_is_inaccurate() {
    // Either neighbour of the 1 is a mine half the time, and each of the four cells beyond a quarter of the time.
    let review = review("*S....*", &[open(2, 0)]);
    let guess = review.of_move(0).unwrap();
    assert!(guess.is_inaccuracy() && !guess.is_mistake());
    assert!(guess.weighing.unwrap().best.guess.pos.x > 2);
    assert_eq!(moments(&review)[0].title(), "Inaccurate guess: 50%");
}

#[test]
fn a_fatal_chord_is_blamed_on_its_flag_which_makes_the_puzzle() {
    let review = review("*.* ... S..", &[flag(1, 0), chord(0, 1)]);
    assert_eq!(grades(&review), [Grade::Mark, Grade::Blunder]);
    assert_eq!(review.conclusion().headline(), "Lost on a wrong flag");
    let titles: Vec<_> = moments(&review).iter().map(Moment::title).collect();
    assert_eq!(titles, ["Wrong flag", "Chord on a wrong flag"]);
    let [stumble] = review.stumbles() else { panic!("{:?}", review.stumbles()) };
    assert_eq!((stumble.index, stumble.deduction.cell, stumble.is_fatal), (0, Pos::new(1, 0), true));
}

#[test]
fn blame_gives_away_nothing_of_a_fixed_board() {
    let game = record("*.*. .S.. ...*", &[flag(0, 0), flag(1, 0), chord(1, 1)]);
    let dealt = Record { deal: Deal::Safe, ..game.clone() };
    assert_eq!([game, dealt].map(|game| review_of(&game).blame.map(|blame| blame.index)), [None, Some(1)]);
}

#[test]
fn a_guess_is_a_probe_only_on_a_dealt_board_before_the_first_flag() {
    let game = record("...... ..*... ...... *....*", &[open(1, 1), open(4, 0), flag(2, 1), open(0, 3)]);
    let probes = |deal| {
        let review = review_of(&Record { deal, ..game.clone() });
        review.graded().filter(|(_, reviewed)| reviewed.probe).map(|(index, _)| index).collect::<Vec<_>>()
    };
    assert_eq!([Deal::Safe, Deal::NoGuess, Deal::Fixed].map(probes), [vec![1], vec![], vec![]]);
}

#[test]
fn a_false_start_makes_no_puzzle() {
    let game = record("..*... ..*... ......", &[open(0, 0), open(2, 0)]);
    let dealt = Record { deal: Deal::Safe, ..game.clone() };
    assert_eq!([game, dealt].map(|game| review_of(&game).stumbles().len()), [1, 0]);
}

#[test]
fn an_avoidable_guess_names_the_cell_that_would_have_settled_it() {
    let review = review("S*S..*..*", &[open(4, 0)]);
    assert_eq!(grades(&review), [Grade::AvoidableGuess]);
    let Finding::AvoidableGuess { settling, .. } = &moments(&review)[0].finding else { panic!() };
    assert_eq!(*settling, Settling::Now(vec![Pos::new(3, 0)]));
}

#[test]
fn a_pause_is_long_for_the_game_and_says_what_was_there() {
    let game = |times: [u32; 5]| {
        let moves = [open(0, 2), open(0, 2), open(0, 2), open(1, 0), open(0, 2)];
        review_of(&timed("*.*.* ..... .....", &times.into_iter().zip(moves).collect::<Vec<_>>()))
    };
    assert_eq!(moments(&game([0, 3000, 6000, 9000, 13_000])), []);
    let quick = game([0, 200, 400, 1300, 1500]);
    let [pause] = moments(&quick) else { panic!() };
    assert_eq!((pause.index, pause.title().as_str()), (3, "Paused 0.9 s"));
    assert!(pause.proof().unwrap().safe.contains(&Pos::new(1, 0)));
    assert_eq!(quick.stumbles()[0].pause_ms, 900);
}

#[test]
fn wasted_clicks_are_sorted_by_kind() {
    let unflag = Move::SetMark(Some(Pos::new(3, 0)), Mark::Blank);
    let moves = [chord(0, 1), open(0, 1), flag(3, 0), unflag, flag(0, 0), flag(4, 0), chord(0, 1)];
    let wastes: Vec<_> = review("*.*.* ..... S....", &moves).graded().map(|(_, step)| step.waste).collect();
    let [empty, dead, back, unused] = Waste::ALL.map(Some);
    assert_eq!(wastes, [empty, dead, back, back, None, unused, None]);
}

#[test]
fn inherited_moves_have_no_grade() {
    let played = record("*.* ... ...", &[open(0, 2), open(1, 0)]);
    let recording = Recording::new(played.recording.layout().clone(), played.recording.moves().to_vec(), 1, 0).unwrap();
    let review = review_of(&Record { recording, ..played });
    assert_eq!((review.of_move(0), grades(&review)), (None, vec![Grade::Safe]));
    assert_eq!(review.conclusion().headline(), "Won by logic alone");
}

proptest::proptest! {
    #![proptest_config(crate::testing::config())]

    #[test]
    fn every_puzzle_has_an_answer_among_its_choices(game in crate::testing::records()) {
        for Stumble { index, deduction, .. } in review_of(&game).stumbles() {
            let (position, layout) = (game.recording.game_after(*index), game.recording.layout());
            let answers = if deduction.asks_for_mine() { &deduction.proof.mines } else { &deduction.proof.safe };
            let choices = deduction.choices(position.view());
            let answer = answers.iter().find(|answer| choices.contains(answer)).unwrap();
            proptest::prop_assert_eq!(layout.is_mine(*answer), deduction.asks_for_mine());
        }
    }
}
