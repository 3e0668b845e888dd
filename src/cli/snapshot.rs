use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;

use super::sources::{self, Force};
use super::{Context, usage, warn};
use crate::data::{files, labels, pictures};
use crate::formats::Content;
use crate::game::Replay;
use crate::render::{self, Picture, Skin, Style};

#[derive(Debug, Clone, Copy, ValueEnum)]
enum SkinName {
    Dark,
    Light,
    Classic,
    #[value(alias = "high-contrast")]
    Contrast,
}

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// A game's id, `last`, a replay file, or a layout
    #[arg(value_name = "GAME-or-LAYOUT")]
    subject: String,
    /// A .png, or a .gif of the whole game
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The board after this many moves [default: the end]
    #[arg(long = "move", value_name = "N")]
    moves: Option<usize>,
    /// The side of a cell
    #[arg(long, value_name = "PX", default_value_t = 32, value_parser = clap::value_parser!(u32).range(1..))]
    cell: u32,
    #[arg(long, value_name = "NAME", ignore_case = true, default_value = "dark")]
    skin: SkinName,
    /// Exactly the cells, with no counter, clock or caption
    #[arg(long)]
    board_only: bool,
    /// Show the pointer and its path in a .gif
    #[arg(long)]
    path: bool,
    /// Draw a layout as a puzzle card: covered, and playable by opening the picture
    #[arg(long)]
    card: bool,
    #[command(flatten)]
    force: Force,
}

pub(super) fn run(args: &Args, context: &mut Context) -> Result<()> {
    let animated = match args.output.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") if args.path => return Err(usage("--path shows the pointer in a .gif")),
        Some("png") => false,
        Some("gif") if args.moves.is_none() => true,
        Some("gif") => return Err(usage("--move picks one picture, but a .gif holds the whole game")),
        _ => return Err(usage("the output file must end in .png or .gif")),
    };
    let skin = match args.skin {
        SkinName::Dark => Skin::Dark,
        SkinName::Light => Skin::Light,
        SkinName::Classic => Skin::Classic,
        SkinName::Contrast => Skin::Contrast,
    };
    let style = Style { skin, cell: args.cell, board_only: args.board_only };
    let replace = args.force.for_file(&args.output, context)?;
    let picture = match sources::game_or_layout(&args.subject, context)? {
        Content::Layout(design) => {
            ensure!(!animated && args.moves.is_none(), "A layout has no moves; give a game for a .gif or --move.");
            if args.card {
                let card = pictures::card(&design);
                card.warning().into_iter().for_each(warn);
                return Ok(files::write(&args.output, replace, |out| Ok(card.write_png(style, out)?))?);
            }
            pictures::solution(&design)
        }
        Content::Pack(_) => bail!("{} holds a pack, not a game or a layout.", args.subject),
        Content::Replay(record) => {
            ensure!(!args.card, "A puzzle card is made of a layout, not a game.");
            let caption = labels::caption_of(&record);
            let mut replay = Replay::new(*record);
            if animated {
                let gif = |out: &mut dyn std::io::Write| {
                    Ok(render::write_gif(replay, &caption, args.path, style, out, |_| ControlFlow::Continue(()))?)
                };
                return Ok(files::write(&args.output, replace, gif)?);
            }
            let count = replay.moves().len();
            ensure!(args.moves.is_none_or(|moves| moves <= count), "The game has only {count} moves.");
            replay.seek(args.moves.unwrap_or(count));
            Picture::of_replay(&replay, replay.time_ms(), &caption)
        }
    };
    Ok(files::write(&args.output, replace, |out| Ok(picture.write_png(style, None, out)?))?)
}
