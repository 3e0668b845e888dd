//! `layout path`.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::{Context, TextOrJson};
use crate::board::{Layout, Pos};
use crate::cancel::Cancel;
use crate::solver::{Difficulty, PathStep, Pattern, Reasoning, SolvePath, Verdict};

/// What a script needs to know of a verdict.
#[derive(Serialize)]
pub(super) struct Fairness {
    no_guess: Option<bool>,
    difficulty: Option<Difficulty>,
    hard_steps: Option<usize>,
}

impl Fairness {
    pub fn of(verdict: &Verdict) -> Self {
        let (difficulty, hard_steps) = verdict.rating().map(|rating| (rating.difficulty, rating.hard_steps)).unzip();
        Self { no_guess: verdict.is_no_guess(), difficulty, hard_steps }
    }
}

#[derive(Serialize)]
struct ShownPath<'a> {
    #[serde(flatten)]
    fairness: Fairness,
    steps: Vec<ShownStep<'a>>,
}

#[derive(Serialize)]
struct ShownStep<'a> {
    reasoning: Reasoning,
    pattern: Option<Pattern>,
    numbers: &'a [Pos],
    safe: &'a [Pos],
    mines: &'a [Pos],
    proof: String,
}

impl<'a> ShownStep<'a> {
    fn of(&PathStep { reasoning, ref proof }: &'a PathStep) -> Self {
        let (numbers, safe, mines) = (&proof.numbers, &proof.safe, &proof.mines);
        Self { reasoning, pattern: proof.pattern(), numbers, safe, mines, proof: proof.to_string() }
    }
}

pub(super) fn run(layout: &Layout, format: TextOrJson, context: &mut Context) -> Result<()> {
    let cancel = Cancel::new();
    let (path, verdict) = (SolvePath::of(layout, &cancel)?, Verdict::of(layout, &cancel)?);
    if format == TextOrJson::Json {
        let steps = path.steps().iter().map(ShownStep::of).collect();
        return context.print_json(&ShownPath { fairness: Fairness::of(&verdict), steps });
    }
    for (number, PathStep { reasoning, proof }) in (1..).zip(path.steps()) {
        writeln!(context.out, "Step {number}, {reasoning}. {proof}")?;
        for (name, cells) in [("Safe", &proof.safe), ("Mines", &proof.mines)] {
            let places: Vec<String> = cells.iter().map(|pos| format!("{} {}", pos.row(), pos.column())).collect();
            if !places.is_empty() {
                writeln!(context.out, "  {name}: {}", places.join(", "))?;
            }
        }
    }
    Ok(writeln!(context.out, "{verdict}")?)
}
