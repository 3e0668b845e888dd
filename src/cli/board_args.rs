use anyhow::Result;
use clap::ValueEnum;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Context, sources, usage};
use crate::board::{Level, Pos, Size, Spec};
use crate::game::Deal;
use crate::round::{Dealer, Source};
use crate::solver::Difficulty;

#[derive(Debug, Clone, Copy, ValueEnum)]
pub(super) enum LevelName {
    Beginner,
    /// 8x8 with 10 mines, as the ranked clones have it
    #[value(name = "beginner-8x8")]
    Beginner8,
    Intermediate,
    Expert,
}

impl From<LevelName> for Level {
    fn from(name: LevelName) -> Self {
        match name {
            LevelName::Beginner => Self::Beginner,
            LevelName::Beginner8 => Self::Beginner8,
            LevelName::Intermediate => Self::Intermediate,
            LevelName::Expert => Self::Expert,
        }
    }
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum DifficultyName {
    Easy,
    Medium,
    Hard,
    Evil,
}

impl From<DifficultyName> for Difficulty {
    fn from(name: DifficultyName) -> Self {
        match name {
            DifficultyName::Easy => Self::Easy,
            DifficultyName::Medium => Self::Medium,
            DifficultyName::Hard => Self::Hard,
            DifficultyName::Evil => Self::Evil,
        }
    }
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Board")]
pub(super) struct BoardArgs {
    #[arg(long, ignore_case = true, conflicts_with_all = ["size", "mines", "layout"])]
    level: Option<LevelName>,
    /// Columns by rows, such as 30x16
    #[arg(long, requires = "mines", conflicts_with = "layout")]
    size: Option<Size>,
    #[arg(long, requires = "size")]
    mines: Option<usize>,
    /// A file, -, a share code, link or Tatham ID, or a saved layout's title
    #[arg(long, conflicts_with_all = ["no_guess", "difficulty", "safe_only"], allow_hyphen_values = true)]
    layout: Option<String>,
    /// Deal a board that logic alone can clear
    #[arg(long)]
    no_guess: bool,
    /// Deal a no-guess board of exactly this difficulty
    #[arg(long, ignore_case = true)]
    difficulty: Option<DifficultyName>,
    /// Make the first click merely safe, rather than an opening
    #[arg(long, conflicts_with_all = ["no_guess", "difficulty"])]
    safe_only: bool,
    /// The first click, counted from 1
    #[arg(long, value_name = "ROW,COLUMN", value_parser = row_and_column)]
    start: Option<(usize, usize)>,
    /// The same seed and first click give the same board
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl BoardArgs {
    pub fn names_a_board(&self) -> bool {
        self.level.is_some() || self.size.is_some() || self.layout.is_some()
    }

    /// The board asked for, or else one of the `default` level.
    pub fn source(&self, default: Level, context: &Context) -> Result<Source> {
        if let Some(argument) = &self.layout {
            let design = sources::layout(argument, context)?;
            return Ok(Source::fixed(design.layout, &design.title));
        }
        let spec = match self.size.zip(self.mines) {
            Some((size, mines)) => Spec::new(size, mines).map_err(usage)?,
            None => self.level.map_or(default, Level::from).spec(),
        };
        let graded = self.difficulty.map(|name| Difficulty::from(name).deal());
        let deal = graded.unwrap_or(Deal::wanted(self.no_guess, !self.safe_only));
        Ok(Source::Dealt(Dealer::new(spec, deal)))
    }

    pub fn start(&self, size: Size) -> Result<Option<Pos>> {
        let off_board = || usage(format!("--start lies outside the {size} board"));
        self.start.map(|(row, column)| cell(size, row, column).ok_or_else(off_board)).transpose()
    }

    /// A generator whose output for a seed is the same on every platform.
    pub fn rng(&self) -> Xoshiro256PlusPlus {
        self.seed.map_or_else(rand::make_rng, Xoshiro256PlusPlus::seed_from_u64)
    }
}

/// The cell at a row and column counted from 1.
pub(super) fn cell(size: Size, row: usize, column: usize) -> Option<Pos> {
    size.pos(column.checked_sub(1)?, row.checked_sub(1)?)
}

/// Two numbers with spaces or a comma between them.
pub(super) fn row_and_column(text: &str) -> Result<(usize, usize), &'static str> {
    let mut numbers =
        text.split(|c: char| c.is_whitespace() || ",，;".contains(c)).filter(|word| !word.is_empty()).map(str::parse);
    match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(Ok(row)), Some(Ok(column)), None) => Ok((row, column)),
        _ => Err("expected a row and a column, such as 3,4"),
    }
}
