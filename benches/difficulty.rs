//! Times what an author and a player of graded boards wait for. Boards are made afresh from `MINEBOOK_SEED`.

#[expect(dead_code, reason = "this benchmark plays no games")]
mod support;

use anyhow::Result;
use minebook::board::{Layout, Spec};
use minebook::cancel::Cancel;
use minebook::solver::{Adjustment, Difficulty, SolvePath, Verdict, deal_graded};
use support::{Rng, name, spec, time};

fn main() -> Result<()> {
    let rng = &mut support::rng()?;
    println!("{:<24} {:>10} {:>17} {:>10} {:>10}", "Mean ms", "deal", "verdict and path", "harder", "easier");
    for (spec, count) in
        [(spec(9, 9, 10)?, 40), (spec(16, 16, 40)?, 40), (spec(30, 16, 99)?, 40), (spec(100, 100, 2000)?, 1)]
    {
        for difficulty in Difficulty::ALL {
            measure(spec, difficulty, count, rng)?;
        }
    }
    Ok(())
}

fn measure(spec: Spec, difficulty: Difficulty, count: usize, rng: &mut Rng) -> Result<()> {
    let (first, cancel) = (spec.size().centre(), Cancel::new());
    let mut dealt = Vec::new();
    // Dealing varies so much from board to board that all the runs of `time` must deal the same ones.
    let seeded = rng.clone();
    let deal = time(&[()], |()| {
        rng.clone_from(&seeded);
        dealt = (0..count).map(|_| deal_graded(spec, difficulty, first, rng, &cancel)).collect();
    }) / count as f64;
    let layouts: Vec<Layout> =
        dealt.into_iter().map(|layout| Ok(layout?.with_starts([first]))).collect::<Result<_>>()?;
    let path = time(&layouts, |layout| (Verdict::of(layout, &cancel), SolvePath::of(layout, &cancel)));
    let [harder, easier] = [Adjustment::Harder, Adjustment::Easier].map(|adjustment| {
        time(&layouts[..count.min(10)], |layout| adjustment.apply(layout, |_| true, &mut rng.clone(), &cancel))
    });
    println!("{:<24} {deal:10.2} {path:17.2} {harder:10.1} {easier:10.1}", format!("{} {difficulty}", name(spec)));
    Ok(())
}
