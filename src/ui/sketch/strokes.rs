//! Lines, rings and arrowheads as the dots that they pass through. Dots are square, with y up.

use std::f64::consts::FRAC_1_SQRT_2;

use glam::{DVec2, IVec2};

use crate::sim::tiles::cell_of;
use crate::ui::figure::Stroke;

/// Calls `visit` with one dot for each step along the line's longer axis, within `size`.
///
/// Which dots those are depends on the line and not on its ends, so a trail does not shimmer as it shortens.
pub fn line(from: DVec2, to: DVec2, stroke: Stroke, size: IVec2, mut visit: impl FnMut(IVec2)) {
    let span = to - from;
    let (along, across) = if span.x.abs() >= span.y.abs() { (0, 1) } else { (1, 0) };
    let slope = if span[along] == 0.0 { 0.0 } else { span[across] / span[along] };
    let (first, last) = (cell_of(from.min(to))[along].max(0), cell_of(from.max(to))[along].min(size[along]));
    for step in (first..=last).filter(|step| step & (stroke as i32 - 1) == 0) {
        let mut dot = DVec2::splat(f64::from(step) + 0.5);
        dot[across] = from[across] + (dot[along] - from[along]) * slope + 1e-6;
        visit(cell_of(dot));
    }
}

/// Calls `visit` with each dot of a ring within `size`, and the way from the centre to it.
pub fn ring(centre: DVec2, radius: f64, stroke: Stroke, size: IVec2, mut visit: impl FnMut(IVec2, DVec2)) {
    // A quarter of the ring is flatter than 45 degrees above, another below, and the rest is steeper.
    let reach = radius * FRAC_1_SQRT_2;
    for (along, across) in [(0, 1), (1, 0)] {
        let (first, last) =
            (cell_of(centre - reach)[along].max(0), cell_of(centre + reach)[along].min(size[along]));
        for step in (first..=last).filter(|step| step & (stroke as i32 - 1) == 0) {
            let mut offset = DVec2::splat(f64::from(step) + 0.5 - centre[along]);
            if offset[along].abs() <= reach + 0.2 {
                for side in [-1.0, 1.0] {
                    offset[across] = side * (radius * radius - offset[along].powi(2)).max(0.0).sqrt();
                    visit(cell_of(centre + offset), offset);
                }
            }
        }
    }
}

/// The ends of an arrowhead's two barbs. Along the eight directions they are at 45 degrees to the shaft, which
/// makes clean lines of them. Between those, a narrower and longer head reads better.
pub fn barbs(tip: DVec2, way: DVec2, length: f64) -> [DVec2; 2] {
    let is_clean = way.abs().min_element() < 0.02 || (way.x.abs() - way.y.abs()).abs() < 0.02;
    let (back, out) = if is_clean { (FRAC_1_SQRT_2, FRAC_1_SQRT_2) } else { (1.55, 0.85) };
    [way.perp(), -way.perp()].map(|side| tip + ((side * out - way * back) * length).round())
}

/// Calls `visit` with the cells of a line and a character for each, chosen so that each touches the next.
pub fn lettered_line(from: DVec2, to: DVec2, size: IVec2, mut visit: impl FnMut(IVec2, char)) {
    let (left, right) = if from.x <= to.x { (from, to) } else { (to, from) };
    let (is_rising, is_steep) = (right.y > left.y, (right.y - left.y).abs() > right.x - left.x);
    let mut cells = Vec::new();
    line(cell_of(left).as_dvec2() + 0.5, cell_of(right).as_dvec2() + 0.5, Stroke::Solid, size, |cell| {
        cells.push(cell);
    });
    let is_level = cells.first().map(|cell| cell.y) == cells.last().map(|cell| cell.y);
    for (index, cell) in cells.iter().enumerate() {
        let higher =
            cells.get(if is_rising || is_steep { index + 1 } else { index.wrapping_sub(1) }).unwrap_or(cell);
        let letter = match (is_steep, *higher - *cell) {
            (true, IVec2 { x: 0, .. }) => '|',
            (false, _) if is_level => '-',
            (false, IVec2 { y: 0, .. }) => '_',
            _ if is_rising => '/',
            _ => '\\',
        };
        visit(*cell, letter);
    }
}

/// The character that points most nearly this way.
pub fn lettered_head(way: DVec2) -> char {
    match (way.x.abs() > way.y.abs() + 0.01, way.x > 0.0, way.y > 0.0) {
        (true, true, _) => '>',
        (true, false, _) => '<',
        (false, _, true) => '^',
        (false, _, false) => 'v',
    }
}
