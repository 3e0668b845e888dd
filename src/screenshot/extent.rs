//! Corrects where a board ends, once it is known what its cells look like. Dividers alone can mislead: a wallpaper may
//! have some by chance, and a board may draw none between open cells.

use image::RgbImage;

use super::brightness::{Brightness, Dimension};
use super::cutter::Cutter;
use super::divider;
use super::fit;
use super::look::Look;
use super::looks::Looks;
use super::mesh::Mesh;
use super::pattern;
use super::pitch;
use super::share::share;
use super::stray;
use super::survey::{Survey, UNLIKE, counts_up};

/// A border with this share of edges is the board's own.
const BORDER: f32 = 0.8;
/// Each correction brings new looks, which may lead to another. This many are made at most.
const MAX_CORRECTIONS: usize = 4;

/// The whole board that a grid is part of, with its looks. `None` if those are too many for a board.
pub(super) fn settle(mut mesh: Mesh, picture: &RgbImage, brightness: &Brightness) -> Option<(Mesh, Looks)> {
    mesh = pitch::refined(mesh, brightness);
    let mut cutter = Cutter::new(picture, mesh);
    let mut looks = pattern::erased(Looks::of(&cutter, mesh.size())?);
    for _ in 0..MAX_CORRECTIONS {
        let corrected = corrected(&Survey { mesh, looks: &looks, cutter: &cutter, brightness });
        if corrected == mesh {
            break;
        }
        mesh = pitch::refined(fit::to_dividers(corrected, brightness), brightness);
        cutter = cutter.over(mesh);
        looks = pattern::erased(Looks::of(&cutter, mesh.size())?);
    }
    Some((mesh, looks))
}

fn corrected(survey: &Survey) -> Mesh {
    /// A board with this share of its dividers has them between all cells of its common looks.
    const RULED: f32 = 0.95;
    let is_ruled = divider::share_in_all(survey.mesh, survey.brightness) > RULED;
    let played = stray::played(survey.looks);
    Dimension::BOTH.into_iter().fold(survey.mesh, |mesh, axis| {
        let [before, after] =
            [(0, -1), (survey.mesh.lines(axis) - 1, 1)].map(|(outermost, outwards)| {
                match stray::count(survey, played.as_ref(), axis, outermost, outwards) {
                    0 => continuation(survey, is_ruled, axis, outermost, outwards),
                    strays => -strays.cast_signed(),
                }
            });
        mesh.extended(axis, before, after).unwrap_or(mesh)
    })
}

/// How many of the lines beyond one end are more of the board. The page around it may well have the colour of a
/// blank cell, so a plain line counts only if more of the board follows it, or a border. One that passes for zeros
/// must also touch nothing but open cells, and have no border before it.
fn continuation(survey: &Survey, is_ruled: bool, axis: Dimension, outermost: isize, outwards: isize) -> isize {
    /// The share of a line's cells that may be like nothing else.
    const MAX_NEW: f32 = 0.2;
    /// The cells that make a look common.
    const COMMON: usize = 12;
    let Survey { mesh, looks, cutter, brightness } = *survey;
    let has_border = |index: isize| divider::share_before(mesh, axis, index + outwards.max(0), brightness) >= BORDER;
    let all_open = |line: &[&Look]| line.iter().all(|look| survey.seems_open(look));
    let (mut count, mut zeros_may_follow) = (0, all_open(&survey.line(axis, outermost)) && !has_border(outermost));
    for step in 1..=mesh.lines(axis) {
        let index = outermost + step * outwards;
        let Some(line) = mesh.line(axis, index, brightness) else { break };
        let cutter = cutter.over(line);
        let admitted: Vec<_> = line.size().positions().filter_map(|pos| looks.admit(&cutter, pos)).collect();
        let kin: Vec<&Look> = admitted.iter().map(AsRef::as_ref).collect();
        if (kin.len() as f32) < (1.0 - MAX_NEW) * line.size().area() as f32 || counts_up(&kin) {
            break;
        }
        if is_ruled && share(&kin, |look| look.cells.len() > COMMON) > 0.5 && survey.is_undivided(axis, index) {
            break;
        }
        let unlike = |look: &Look| look.ground.colour.distance(kin[0].ground.colour) > UNLIKE;
        let varied = kin.iter().any(|look| look.is_number() || unlike(look));
        let may_be_more = zeros_may_follow || share(&kin, |look| survey.seems_open(look)) <= 0.5;
        let closed = has_border(index);
        if varied || survey.is_divided(axis, index) || closed && may_be_more {
            (count, zeros_may_follow) = (step, all_open(&kin) && !closed);
        } else if !may_be_more {
            break;
        }
    }
    count
}
