//! A whole game as a GIF, each frame holding only what changed.

use std::collections::{BTreeMap, HashMap};
use std::io::Write;
use std::ops::ControlFlow;

use image::{GenericImageView, RgbaImage};

use super::picture::Plan;
use super::{Area, Face, Frame, Painter, Picture, PictureError, Scene, Style, Symbol, Tile, Trail};
use crate::game::Replay;

/// Many viewers slow down shorter frames.
const SHORTEST_FRAME_MS: u32 = 40;
/// How often the clock and the pointer move on between moves.
const TICK_MS: u32 = 80;
const MOST_FRAMES: u32 = 2000;
const FIRST_FRAME_MS: u32 = 600;
const LAST_FRAME_MS: u32 = 3000;
const UNCHANGED: u8 = 255;

/// Writes the game in real time. `progress` hears the share done, and may stop the work.
pub fn write_gif(
    mut replay: Replay,
    caption: &str,
    with_pointer: bool,
    style: Style,
    out: impl Write,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<(), PictureError> {
    let plan = Plan::new(replay.game().view().size(), style)?;
    let mut painter = Painter::new(style.skin, style.cell);
    replay.seek(0);
    let mut shown = Picture::of_replay(&replay, 0, caption);
    let first = shown.paint(style)?;
    let mut colours = Colours::for_game(&mut painter, plan, &shown.frame);
    let mut header = (!style.board_only).then(|| plan.paint_header(&shown.frame, style.skin));

    let mut encoder = gif::Encoder::new(out, plan.width as u16, plan.height as u16, colours.table.as_flattened())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut waiting = colours.frame(&[Patch { x: 0, y: 0, image: first }]);
    let mut waiting_since = 0;
    let times = frame_times(&replay);
    for (done, &ms) in times.iter().enumerate() {
        if progress(done as f32 / times.len() as f32).is_break() {
            return Err(PictureError::Cancelled);
        }
        replay.seek_time(ms);
        let mut next = Picture::of_replay(&replay, if replay.at_end() { replay.time_ms() } else { ms }, caption);
        next.scene.trail = Trail::at(&replay.record().pointer, ms).filter(|_| with_pointer && !replay.at_end());
        let mut patches = Vec::new();
        for (pos, _) in next.scene.tiles.iter().filter(|&(pos, &tile)| shown.scene.tiles[pos] != tile) {
            let (x, y) = (plan.left + u32::from(pos.x) * style.cell, plan.top + u32::from(pos.y) * style.cell);
            patches.push(Patch { x, y, image: painter.tile(&next.scene, pos).clone() });
        }
        if let Some(area) = under_trails([&shown.scene, &next.scene], style.cell) {
            let (x, y) = (plan.left + area.x * style.cell, plan.top + area.y * style.cell);
            let (old, new) = (painter.paint(&shown.scene, area), painter.paint(&next.scene, area));
            // A tile that changed is patched above without the trail, so it must be painted over in full.
            let is_whole = !patches.is_empty();
            patches.extend(if is_whole { Some(Patch { x, y, image: new }) } else { Patch::between(&old, new, x, y) });
        }
        if let Some(header) = header.as_mut().filter(|_| next.frame != shown.frame) {
            let old = std::mem::replace(header, plan.paint_header(&next.frame, style.skin));
            patches.extend(Patch::between(&old, header.clone(), 0, 0));
        }
        shown = next;
        if !patches.is_empty() {
            let now = (FIRST_FRAME_MS + ms) / 10;
            waiting.delay = (now - std::mem::replace(&mut waiting_since, now)).clamp(2, u16::MAX.into()) as u16;
            encoder.write_frame(&std::mem::replace(&mut waiting, colours.frame(&patches)))?;
        }
    }
    waiting.delay = (LAST_FRAME_MS / 10) as u16;
    encoder.write_frame(&waiting)?;
    encoder.into_inner()?;
    Ok(())
}

/// The moments worth a frame: each move and each tick, on a grid coarse enough to bound their number.
fn frame_times(replay: &Replay) -> Vec<u32> {
    let end = replay.record().recording.duration_ms().min(u32::MAX / 2);
    let step = SHORTEST_FRAME_MS.max(end / MOST_FRAMES);
    let moments = replay.moves().iter().map(|step| step.ms).chain((0..end).step_by(step.max(TICK_MS) as usize));
    let mut times: Vec<u32> = moments.map(|ms| ms.min(end).next_multiple_of(step)).collect();
    times.push(end.next_multiple_of(step));
    times.sort_unstable();
    times.dedup();
    times
}

/// The block of cells that the pointer of either scene may be drawn on.
fn under_trails(scenes: [&Scene; 2], cell: u32) -> Option<Area> {
    let whole = Area::whole(scenes[0].tiles.size());
    let is_touched = |area| scenes.iter().flat_map(|scene| &scene.trail).any(|trail| trail.touches(area, cell));
    let (x, columns) = span((0..whole.columns).filter(|&x| is_touched(Area { x, columns: 1, ..whole })))?;
    let (y, rows) = span((0..whole.rows).filter(|&y| is_touched(Area { y, rows: 1, ..whole })))?;
    Some(Area { x, y, columns, rows })
}

/// The first of some rising numbers, and how many places it takes to reach the last.
fn span(mut places: impl DoubleEndedIterator<Item = u32>) -> Option<(u32, u32)> {
    let first = places.next()?;
    Some((first, places.next_back().unwrap_or(first) + 1 - first))
}

/// New pixels for a part of the picture. Transparent ones leave it as it is.
struct Patch {
    x: u32,
    y: u32,
    image: RgbaImage,
}

impl Patch {
    /// The pixels in which two versions of the part at this place differ, if any do.
    fn between(old: &RgbaImage, mut new: RgbaImage, x: u32, y: u32) -> Option<Self> {
        let (mut left, mut top, mut right, mut bottom) = (u32::MAX, u32::MAX, 0, 0);
        for ((x, y, pixel), before) in new.enumerate_pixels_mut().zip(old.pixels()) {
            if pixel == before {
                pixel.0[3] = 0;
            } else {
                (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1));
            }
        }
        let image = new.view(left.min(right), top.min(bottom), right.checked_sub(left)?, bottom - top).to_image();
        Some(Self { x: x + left, y: y + top, image })
    }
}

/// The GIF's 255 colours, and the nearest of them to every colour met so far.
struct Colours {
    table: Vec<[u8; 3]>,
    nearest: HashMap<[u8; 3], u8>,
}

impl Colours {
    /// The commonest colour of each of the best-filled parts of colour space, which keeps flat colours exact.
    fn for_game(painter: &mut Painter, plan: Plan, frame: &Frame) -> Self {
        let faces = [Face::Covered, Face::Flag, Face::Question, Face::Mine, Face::Fatal, Face::WrongFlag];
        let tiles = faces.into_iter().chain((0..=8).map(Face::Open));
        let mut samples: Vec<RgbaImage> =
            tiles.map(|face| painter.tile_with_edges(Tile::from(face), [true; 2]).clone()).collect();
        if plan.top > 0 {
            samples.push(plan.paint_header(&Frame { face: Symbol::Won, ..frame.clone() }, painter.skin()));
        }
        let mut buckets: BTreeMap<[u8; 3], BTreeMap<[u8; 3], u32>> = BTreeMap::new();
        for &image::Rgba([rgb @ .., _]) in samples.iter().flat_map(RgbaImage::pixels) {
            *buckets.entry(rgb.map(|channel| channel / 12)).or_default().entry(rgb).or_default() += 1;
        }
        let commonest = |bucket: BTreeMap<[u8; 3], u32>| {
            Some((bucket.values().sum::<u32>(), bucket.into_iter().max_by_key(|&(_, count)| count)?.0))
        };
        let mut ranked: Vec<_> = buckets.into_values().filter_map(commonest).collect();
        ranked.sort_unstable_by(|a, b| b.cmp(a));
        let palette = painter.skin().palette();
        let flat = [palette.window, palette.gap, palette.open, palette.covered].map(|colour| colour.0);
        let pointer = [[0xff; 3], [0; 3], palette.warning.0, palette.chart.0];
        let mut table: Vec<_> = flat.into_iter().chain(pointer).chain(ranked.into_iter().map(|(_, rgb)| rgb)).collect();
        table.resize(UNCHANGED.into(), [0; 3]);
        Self { table, nearest: HashMap::new() }
    }

    fn index(&mut self, rgb: [u8; 3]) -> u8 {
        let distance = |other: [u8; 3]| (0..3).map(|i| u32::from(rgb[i].abs_diff(other[i])).pow(2)).sum::<u32>();
        let search = || (0..UNCHANGED).min_by_key(|&index| distance(self.table[usize::from(index)])).unwrap_or(0);
        *self.nearest.entry(rgb).or_insert_with(search)
    }

    /// A frame just large enough for the patches, and transparent between them.
    fn frame(&mut self, patches: &[Patch]) -> gif::Frame<'static> {
        let (mut left, mut top, mut right, mut bottom) = (u32::MAX, u32::MAX, 0, 0);
        for Patch { x, y, image } in patches {
            (left, top) = (left.min(*x), top.min(*y));
            (right, bottom) = (right.max(x + image.width()), bottom.max(y + image.height()));
        }
        let (width, height) = (right - left, bottom - top);
        let mut indices = vec![UNCHANGED; width as usize * height as usize];
        let mut run = ([0; 3], self.index([0; 3]));
        for patch in patches {
            for (x, y, &image::Rgba([rgb @ .., _])) in patch.image.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0)
            {
                if run.0 != rgb {
                    run = (rgb, self.index(rgb));
                }
                indices[((patch.y + y - top) * width + patch.x + x - left) as usize] = run.1;
            }
        }
        let frame = gif::Frame::from_indexed_pixels(width as u16, height as u16, indices, Some(UNCHANGED));
        gif::Frame { left: left as u16, top: top as u16, dispose: gif::DisposalMethod::Keep, ..frame }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Buttons, Point, Sample};
    use crate::render::Skin;
    use crate::testing::{flag, open, record};

    const STYLE: Style = Style { skin: Skin::Dark, cell: 16, board_only: true };

    fn replay() -> Replay {
        Replay::new(record("*.*. ....", &[open(1, 0), flag(0, 0), flag(0, 0), open(2, 0)]))
    }

    #[test]
    fn frames_hold_only_the_cells_that_changed_and_keep_time() {
        let mut bytes = Vec::new();
        write_gif(replay(), "", false, STYLE, &mut bytes, |_| ControlFlow::Continue(())).unwrap();
        let frames = gif::DecodeOptions::new().read_info(bytes.as_slice()).unwrap().into_iter();
        let frames: Vec<_> = frames.map(Result::unwrap).map(|frame| (frame.left, frame.width, frame.delay)).collect();
        assert_eq!(frames, [(0, 64, 60), (16, 16, 100), (0, 16, 200), (32, 16, 300)]);
    }

    /// How many frames the GIF of a game has, in which the pointer crosses the board between the two moves.
    fn frames(with_pointer: bool, board_only: bool) -> usize {
        let mut game = record("*.*. ....", &[open(1, 0), open(2, 0)]);
        let sample = |step: i16| Sample {
            ms: step as u32 * 80,
            point: Point { x: step * 8, y: 9 },
            buttons: Buttons::default(),
        };
        game.pointer = (0..12).map(sample).collect();
        let (mut bytes, style) = (Vec::new(), Style { board_only, ..STYLE });
        write_gif(Replay::new(game), "", with_pointer, style, &mut bytes, |_| ControlFlow::Continue(())).unwrap();
        gif::DecodeOptions::new().read_info(bytes.as_slice()).unwrap().into_iter().count()
    }

    #[test]
    fn the_pointer_and_the_clock_move_between_moves() {
        assert_eq!([frames(false, true), frames(true, true), frames(false, false)], [3, 15, 15]);
    }

    #[test]
    fn it_can_be_cancelled() {
        let result = write_gif(replay(), "", false, STYLE, Vec::new(), |_| ControlFlow::Break(()));
        assert!(matches!(result, Err(PictureError::Cancelled)));
    }
}
