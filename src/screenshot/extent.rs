//! Corrects where a board ends, once it is known what its cells look like. Dividers alone can mislead: a wallpaper may
//! have some by chance, and a board may draw none between open cells.

use image::RgbImage;

use super::brightness::{Brightness, Dimension};
use super::cutter::Cutter;
use super::divider;
use super::family;
use super::fit;
use super::look::Look;
use super::looks::Looks;
use super::mesh::Mesh;
use super::pitch;
use super::share::share;
use super::sign::Sign;
use crate::board::{Grid, Pos};

/// A line with this share of its dividers belongs to the board if its cells allow that at all.
const SURELY_DIVIDED: f32 = 0.85;
/// A border with this share of edges is the board's own.
const BORDER: f32 = 0.8;
/// Tiles whose grounds are this far apart are a covered and an open one.
const UNLIKE: f32 = 20.0;
/// Each correction brings new looks, which may lead to another. This many are made at most.
const MAX_CORRECTIONS: usize = 4;

/// The whole board that a grid is part of, with its looks. `None` if those are too many for a board.
pub(super) fn settle(mut mesh: Mesh, picture: &RgbImage, brightness: &Brightness) -> Option<(Mesh, Looks)> {
    mesh = pitch::refined(mesh, brightness);
    let mut cutter = Cutter::new(picture, mesh);
    let mut looks = Looks::of(&cutter, mesh.size())?;
    for _ in 0..MAX_CORRECTIONS {
        let corrected = Survey { mesh, looks: &looks, cutter: &cutter, brightness, played: played(&looks) }.corrected();
        if corrected == mesh {
            break;
        }
        mesh = pitch::refined(fit::to_dividers(corrected, brightness), brightness);
        cutter = cutter.over(mesh);
        looks = Looks::of(&cutter, mesh.size())?;
    }
    Some((mesh, looks))
}

struct Survey<'a> {
    mesh: Mesh,
    looks: &'a Looks,
    cutter: &'a Cutter<'a>,
    brightness: &'a Brightness,
    played: Option<Grid<bool>>,
}

impl Survey<'_> {
    fn corrected(&self) -> Mesh {
        Dimension::BOTH.into_iter().fold(self.mesh, |mesh, axis| {
            let [before, after] = [(0, -1), (self.mesh.lines(axis) - 1, 1)].map(|(outermost, outwards)| {
                let within = (0..self.mesh.lines(axis) / 4).map(|step| outermost - step * outwards);
                match within
                    .take_while(|&index| self.is_stray(axis, index) || self.is_page(axis, index, outwards))
                    .count()
                {
                    0 => self.continuation(axis, outermost, outwards),
                    strays => -strays.cast_signed(),
                }
            });
            mesh.extended(axis, before, after).unwrap_or(mesh)
        })
    }

    fn is_divided(&self, axis: Dimension, index: isize) -> bool {
        divider::share_in_line(self.mesh, axis, index, self.brightness) >= SURELY_DIVIDED
    }

    /// The looks of the cells in one line.
    fn line(&self, axis: Dimension, index: isize) -> Vec<&Look> {
        let cells = self.mesh.size().positions().filter(|&pos| axis.line_of(pos) == index);
        cells.map(|pos| self.looks.at(pos)).collect()
    }

    /// Whether nearly every cell of a line is like no other, as in a text. If its dividers are in doubt, it is enough
    /// that most are like nothing that is common in the middle of the board.
    fn is_stray(&self, axis: Dimension, index: isize) -> bool {
        const SAME_GROUND: f32 = 12.0;
        const MIN_PLAYED: f32 = 0.4;
        const MOSTLY: f32 = 0.6;
        const NEARLY_ALL: f32 = 0.85;
        let lines = self.mesh.lines(axis);
        let in_middle = |pos: &&Pos| (lines / 4..lines - lines / 4).contains(&axis.line_of(**pos));
        let is_common = |look: &&Look| look.cells.iter().filter(in_middle).count() > 2;
        let common: Vec<_> = self.looks.all.iter().filter(is_common).collect();
        let familiar = |look: &&Look| {
            look.is_clear() || common.iter().any(|other| other.ground.distance(look.ground) <= SAME_GROUND)
        };
        let line = self.line(axis, index);
        let cells = self.mesh.size().positions().filter(|&pos| axis.line_of(pos) == index);
        counts_up(&line)
            || self.played.as_ref().is_some_and(|played| share(cells, |pos| played[pos]) < MIN_PLAYED)
            || share(&line, |look| look.is_scribble()) > MOSTLY
                && !line.iter().any(|look| look.is_number() && look.cells.len() > 2)
            || share(&line, |look| look.cells.len() == 1 && !look.is_clear()) > NEARLY_ALL
            || share(&line, familiar) < 0.5 && !self.is_divided(axis, index)
    }

    /// Whether a line passes for zeros, but has no dividers, and lies beside cells that are not open.
    fn is_page(&self, axis: Dimension, index: isize, outwards: isize) -> bool {
        self.line(axis, index).iter().all(|look| look.glyph.is_none() && self.seems_open(look))
            && share(self.line(axis, index - outwards), |look| self.seems_open(look)) < 0.5
            && divider::share_in_line(self.mesh, axis, index, self.brightness) < 0.5
    }

    /// How many of the lines beyond one end are more of the board. The page around it may well have the colour of a
    /// blank cell, so a plain line counts only if more of the board follows it, or a border. One that passes for zeros
    /// must also touch nothing but open cells, and have no border before it.
    fn continuation(&self, axis: Dimension, outermost: isize, outwards: isize) -> isize {
        /// The share of a line's cells that may be like nothing else.
        const MAX_NEW: f32 = 0.2;
        const RULED: f32 = 0.95;
        const COMMON: usize = 12;
        let Self { mesh, looks, cutter, brightness, .. } = *self;
        let has_border =
            |index: isize| divider::share_before(mesh, axis, index + outwards.max(0), brightness) >= BORDER;
        // If dividers show all over the board, they show between more cells of its common looks too.
        let is_ruled = divider::share_in_all(mesh, brightness) > RULED;
        let all_open = |line: &[&Look]| line.iter().all(|look| self.seems_open(look));
        let (mut count, mut zeros_may_follow) = (0, all_open(&self.line(axis, outermost)) && !has_border(outermost));
        for step in 1..=mesh.lines(axis) {
            let index = outermost + step * outwards;
            let Some(line) = mesh.line(axis, index, brightness) else { break };
            let cutter = cutter.over(line);
            let admitted: Vec<_> = line.size().positions().filter_map(|pos| looks.admit(&cutter, pos)).collect();
            let kin: Vec<&Look> = admitted.iter().map(AsRef::as_ref).collect();
            if (kin.len() as f32) < (1.0 - MAX_NEW) * line.size().area() as f32 || counts_up(&kin) {
                break;
            }
            if is_ruled
                && share(&kin, |look| look.cells.len() > COMMON) > 0.5
                && divider::share_in_line(mesh, axis, index, brightness) < 0.5
            {
                break;
            }
            let unlike = |look: &Look| look.ground.colour.distance(kin[0].ground.colour) > UNLIKE;
            let varied = kin.iter().any(|look| look.is_number() || unlike(look));
            let may_be_more = zeros_may_follow || share(&kin, |look| self.seems_open(look)) <= 0.5;
            let closed = has_border(index);
            if varied || self.is_divided(axis, index) || closed && may_be_more {
                (count, zeros_may_follow) = (step, all_open(&kin) && !closed);
            } else if !may_be_more {
                break;
            }
        }
        count
    }

    /// Whether it is a digit or a blank, on the ground of some number.
    fn seems_open(&self, look: &Look) -> bool {
        let mut numbers = self.looks.all.iter().filter(|other| other.is_number());
        (look.glyph.is_none() || look.seems(Sign::is_digit))
            && numbers.any(|number| number.ground.distance(look.ground) < UNLIKE)
    }
}

/// The cells that are like some beside a number, and so surely like the board's. `None` if numbers are too few to tell.
fn played(looks: &Looks) -> Option<Grid<bool>> {
    const FEW: usize = 8;
    let is_number = looks.cells.map(|&look| looks.all[look].is_number() && looks.all[look].cells.len() > 2);
    let numbers_around = is_number.count_around(|&is_number| is_number);
    let mut played = looks.cells.map(|_| false);
    for family in family::among(looks, |_| true) {
        let is_played = family.head.is_clear() || family.cells.iter().any(|&pos| numbers_around[pos] > 1);
        family.cells.iter().for_each(|&pos| played[pos] = is_played);
    }
    (is_number.find_all(|&is_number| is_number).count() > FEW).then_some(played)
}

/// Whether a line holds the numbers of the rows or columns. Real ones do not run from 2 to 6.
fn counts_up(line: &[&Look]) -> bool {
    line.windows(5).any(|run| (2..).zip(run).all(|(number, look)| look.seems(|sign| sign == Sign::Digit(number))))
}
