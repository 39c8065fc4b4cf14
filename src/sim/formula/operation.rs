//! Every operator and function, once for each set of kinds that it takes.

use glam::DVec2;

use super::value::Kind::{self, Number as N, Truth as T, Vector as V};
use super::value::Value::{self, Number, Truth, Vector};
use crate::sim::maths::ROUNDING;
use crate::sim::maths::length::{clamp_length, normalize};
use crate::sim::maths::vector::{
    angle_between, bearing, heading, lerp, move_towards, polar, project, reflect, rotate,
};

/// The tolerance of `near` when none is given.
const NEAR: f64 = 1e-3;

#[derive(Debug)]
pub struct Operation {
    pub name: &'static str,
    pub takes: &'static [Kind],
    pub gives: Kind,
    pub apply: fn([Value; 3]) -> Value,
}

const fn op(
    name: &'static str,
    takes: &'static [Kind],
    gives: Kind,
    apply: fn([Value; 3]) -> Value,
) -> Operation {
    Operation { name, takes, gives, apply }
}

fn gap(a: Value, b: Value) -> f64 {
    a.vector().distance(b.vector())
}

/// Comparisons overlook rounding error, so `0.1 + 0.2 == 0.3`. NaN is never below anything.
fn below(a: Value, b: Value) -> Value {
    Truth(a.number() < b.number() - ROUNDING)
}

/// The point of the unit circle at this angle, which is its cosine and its sine.
fn on_circle(degrees: Value) -> DVec2 {
    polar(1.0, degrees.number())
}

/// Rounding can take the cosine of two parallel vectors just past 1.
fn ratio(value: Value) -> f64 {
    let number = value.number();
    if number.abs() <= 1.0 + ROUNDING { number.clamp(-1.0, 1.0) } else { number }
}

/// The height, rate and phase of three waves that never fall into step, which any engine can work out too.
pub const NOISE_WAVES: [[f64; 3]; 3] = [[0.5, 1.7, 0.0], [0.3, 2.9713, 1.3], [0.2, 5.1871, 4.1]];

fn noise(t: f64) -> f64 {
    NOISE_WAVES.iter().map(|[height, rate, phase]| height * libm::sin(rate * t + phase)).sum()
}

pub static OPERATIONS: &[Operation] = &[
    op(",", &[N, N], V, |[x, y, _]| Vector(DVec2::new(x.number(), y.number()))),
    op(".x", &[V], N, |[v, ..]| Number(v.vector().x)),
    op(".y", &[V], N, |[v, ..]| Number(v.vector().y)),
    op("+", &[N, N], N, |[a, b, _]| Number(a.number() + b.number())),
    op("+", &[V, V], V, |[a, b, _]| Vector(a.vector() + b.vector())),
    op("-", &[N, N], N, |[a, b, _]| Number(a.number() - b.number())),
    op("-", &[V, V], V, |[a, b, _]| Vector(a.vector() - b.vector())),
    op("-", &[N], N, |[a, ..]| Number(-a.number())),
    op("-", &[V], V, |[a, ..]| Vector(-a.vector())),
    op("*", &[N, N], N, |[a, b, _]| Number(a.number() * b.number())),
    op("*", &[V, N], V, |[a, b, _]| Vector(a.vector() * b.number())),
    op("*", &[N, V], V, |[a, b, _]| Vector(a.number() * b.vector())),
    op("/", &[N, N], N, |[a, b, _]| Number(a.number() / b.number())),
    op("/", &[V, N], V, |[a, b, _]| Vector(a.vector() / b.number())),
    op("^", &[N, N], N, |[a, b, _]| Number(libm::pow(a.number(), b.number()))),
    op("==", &[N, N], T, |[a, b, _]| Truth(gap(a, b) <= ROUNDING)),
    op("==", &[V, V], T, |[a, b, _]| Truth(gap(a, b) <= ROUNDING)),
    op("!=", &[N, N], T, |[a, b, _]| Truth(gap(a, b) > ROUNDING)),
    op("!=", &[V, V], T, |[a, b, _]| Truth(gap(a, b) > ROUNDING)),
    op("<", &[N, N], T, |[a, b, _]| below(a, b)),
    op("<=", &[N, N], T, |[a, b, _]| Truth(a.number() <= b.number() + ROUNDING)),
    op(">", &[N, N], T, |[a, b, _]| below(b, a)),
    op(">=", &[N, N], T, |[a, b, _]| Truth(b.number() <= a.number() + ROUNDING)),
    op("and", &[T, T], T, |[a, b, _]| Truth(a.truth() && b.truth())),
    op("or", &[T, T], T, |[a, b, _]| Truth(a.truth() || b.truth())),
    op("not", &[T], T, |[a, ..]| Truth(!a.truth())),
    op("length", &[V], N, |[v, ..]| Number(v.vector().length())),
    op("normalize", &[V], V, |[v, ..]| Vector(normalize(v.vector()))),
    op("dot", &[V, V], N, |[a, b, _]| Number(a.vector().dot(b.vector()))),
    op("cross", &[V, V], N, |[a, b, _]| Number(a.vector().perp_dot(b.vector()))),
    op("distance", &[V, V], N, |[a, b, _]| Number(gap(a, b))),
    op("angle", &[V], N, |[v, ..]| Number(heading(v.vector()))),
    op("angle", &[V, V], N, |[a, b, _]| Number(angle_between(a.vector(), b.vector()))),
    op("rotate", &[V, N], V, |[v, degrees, _]| Vector(rotate(v.vector(), degrees.number()))),
    op("lerp", &[V, V, N], V, |[a, b, t]| Vector(lerp(a.vector(), b.vector(), t.number()))),
    op("lerp", &[N, N, N], N, |[a, b, t]| Number(lerp(a.vector(), b.vector(), t.number()).x)),
    op("move_towards", &[V, V, N], V, |[a, b, step]| {
        Vector(move_towards(a.vector(), b.vector(), step.number()))
    }),
    op("move_towards", &[N, N, N], N, |[a, b, step]| {
        Number(move_towards(a.vector(), b.vector(), step.number()).x)
    }),
    op("clamp_length", &[V, N], V, |[v, limit, _]| Vector(clamp_length(v.vector(), limit.number()))),
    op("reflect", &[V, V], V, |[v, normal, _]| Vector(reflect(v.vector(), normal.vector(), 1.0))),
    op("polar", &[N, N], V, |[length, degrees, _]| Vector(polar(length.number(), degrees.number()))),
    op("project", &[V, V], V, |[v, onto, _]| Vector(project(v.vector(), onto.vector()))),
    op("perp", &[V], V, |[v, ..]| Vector(v.vector().perp())),
    op("bearing", &[V], N, |[v, ..]| Number(bearing(v.vector()))),
    op("sin", &[N], N, |[a, ..]| Number(on_circle(a).y)),
    op("cos", &[N], N, |[a, ..]| Number(on_circle(a).x)),
    op("tan", &[N], N, |[a, ..]| Number(on_circle(a).y / on_circle(a).x)),
    op("asin", &[N], N, |[a, ..]| Number(libm::asin(ratio(a)).to_degrees())),
    op("acos", &[N], N, |[a, ..]| Number(libm::acos(ratio(a)).to_degrees())),
    op("atan", &[N], N, |[a, ..]| Number(libm::atan(a.number()).to_degrees())),
    op("atan2", &[N, N], N, |[y, x, _]| Number(heading(DVec2::new(x.number(), y.number())))),
    op("sign", &[N], N, |[a, ..]| Number(if a.number() == 0.0 { 0.0 } else { a.number().signum() })),
    op("clamp", &[N, N, N], N, |[a, low, high]| Number(a.number().max(low.number()).min(high.number()))),
    op("floor", &[N], N, |[a, ..]| Number((a.number() + ROUNDING).floor())),
    op("round", &[N], N, |[a, ..]| Number(a.number().round())),
    // A lesson puts a number in its place before it is worked out.
    op("random", &[N, N], N, |_| Number(f64::NAN)),
    op("noise", &[N], N, |[t, ..]| Number(noise(t.number()))),
    op("if", &[T, N, N], N, |[test, a, b]| if test.truth() { a } else { b }),
    op("if", &[T, V, V], V, |[test, a, b]| if test.truth() { a } else { b }),
    op("sqrt", &[N], N, |[a, ..]| Number(a.number().sqrt())),
    op("exp", &[N], N, |[a, ..]| Number(libm::exp(a.number()))),
    op("abs", &[N], N, |[a, ..]| Number(a.number().abs())),
    op("min", &[N, N], N, |[a, b, _]| Number(a.number().min(b.number()))),
    op("max", &[N, N], N, |[a, b, _]| Number(a.number().max(b.number()))),
    op("near", &[N, N], T, |[a, b, _]| Truth(gap(a, b) <= NEAR)),
    op("near", &[V, V], T, |[a, b, _]| Truth(gap(a, b) <= NEAR)),
    op("near", &[N, N, N], T, |[a, b, tolerance]| Truth(gap(a, b) <= tolerance.number())),
    op("near", &[V, V, N], T, |[a, b, tolerance]| Truth(gap(a, b) <= tolerance.number())),
];
