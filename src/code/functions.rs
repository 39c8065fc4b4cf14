//! The functions of Quiver's expressions in each language. Those that an engine lacks are in its template.

use crate::sim::formula::Kind;

/// A function in C#, GDScript and Rust, by its name and its first operand's kind.
/// `{0}` is an operand, and `{0.}` one that a method is called on.
/// No operand stands twice, or nesting would double the code at each level.
#[rustfmt::skip]
pub fn spelling(name: &str, first: Kind, count: usize) -> [&'static str; 3] {
    match (name, first) {
        (",", _) => ["new Vector2({0}, {1})", "Vector2({0}, {1})", "Vec2::new({0}, {1})"],
        (".x", _) => ["{0.}.x"; 3],
        (".y", _) => ["{0.}.y"; 3],
        ("^", _) => ["Mathf.Pow({0}, {1})", "pow({0}, {1})", "f32::powf({0}, {1})"],
        ("length", _) => ["{0.}.magnitude", "{0.}.length()", "{0.}.length()"],
        ("normalize", _) => ["{0.}.normalized", "unit({0})", "unit({0})"],
        ("dot", _) => ["Vector2.Dot({0}, {1})", "{0.}.dot({1})", "{0.}.dot({1})"],
        ("cross", _) => ["Vector3.Cross({0}, {1}).z", "{0.}.cross({1})", "{0.}.perp_dot({1})"],
        ("distance", _) => ["Vector2.Distance({0}, {1})", "{0.}.distance_to({1})", "{0.}.distance({1})"],
        ("angle", _) if count == 1 => ["DegreesBetween(Vector2.right, {0})", "degrees_between(Vector2.RIGHT, {0})", "degrees_between(Vec2::X, {0})"],
        ("angle", _) => ["DegreesBetween({0}, {1})", "degrees_between({0}, {1})", "degrees_between({0}, {1})"],
        ("rotate", _) => ["((Vector2)(Quaternion.Euler(0, 0, {1}) * {0.}))", "{0.}.rotated(deg_to_rad({1}))", "Vec2::from_angle(f32::to_radians({1})).rotate({0})"],
        ("lerp", Kind::Vector) => ["Vector2.Lerp({0}, {1}, {2})", "{0.}.lerp({1}, clampf({2}, 0.0, 1.0))", "{0.}.lerp({1}, f32::clamp({2}, 0.0, 1.0))"],
        ("lerp", _) => ["Mathf.Lerp({0}, {1}, {2})", "lerpf({0}, {1}, clampf({2}, 0.0, 1.0))", "mix({0}, {1}, {2})"],
        ("move_towards", Kind::Vector) => ["Vector2.MoveTowards({0}, {1}, {2})", "{0.}.move_toward({1}, {2})", "{0.}.move_towards({1}, {2})"],
        ("move_towards", _) => ["Mathf.MoveTowards({0}, {1}, {2})", "move_toward({0}, {1}, {2})", "approach({0}, {1}, {2})"],
        ("clamp_length", _) => ["Vector2.ClampMagnitude({0}, {1})", "{0.}.limit_length({1})", "{0.}.clamp_length_max({1})"],
        ("reflect", _) => ["Vector2.Reflect({0}, {1})", "mirror({0}, {1})", "mirror({0}, {1})"],
        ("sqrt", _) => ["Mathf.Sqrt({0})", "sqrt({0})", "f32::sqrt({0})"],
        ("exp", _) => ["Mathf.Exp({0})", "exp({0})", "f32::exp({0})"],
        ("abs", _) => ["Mathf.Abs({0})", "absf({0})", "f32::abs({0})"],
        ("min", _) => ["Mathf.Min({0}, {1})", "minf({0}, {1})", "f32::min({0}, {1})"],
        ("max", _) => ["Mathf.Max({0}, {1})", "maxf({0}, {1})", "f32::max({0}, {1})"],
        ("polar", _) => ["((Vector2)(Quaternion.Euler(0, 0, {1}) * Vector2.right) * {0.})", "(Vector2.from_angle(deg_to_rad({1})) * {0.})", "(Vec2::from_angle(f32::to_radians({1})) * {0.})"],
        ("project", _) => ["Shadow({0}, {1})", "{0.}.project({1})", "shadow({0}, {1})"],
        ("perp", _) => ["Vector2.Perpendicular({0})", "(-{0.}.orthogonal())", "{0.}.perp()"],
        ("bearing", _) => ["Mathf.Repeat(DegreesBetween({0}, Vector2.up), 360f)", "fposmod(degrees_between({0}, Vector2(0, 1)), 360.0)", "f32::rem_euclid(degrees_between({0}, Vec2::Y), 360.0)"],
        ("sin", _) => ["Mathf.Sin({0.} * Mathf.Deg2Rad)", "sin(deg_to_rad({0}))", "f32::to_radians({0}).sin()"],
        ("cos", _) => ["Mathf.Cos({0.} * Mathf.Deg2Rad)", "cos(deg_to_rad({0}))", "f32::to_radians({0}).cos()"],
        ("tan", _) => ["Mathf.Tan({0.} * Mathf.Deg2Rad)", "tan(deg_to_rad({0}))", "f32::to_radians({0}).tan()"],
        ("asin", _) => ["(Mathf.Asin({0}) * Mathf.Rad2Deg)", "rad_to_deg(asin({0}))", "f32::asin({0}).to_degrees()"],
        ("acos", _) => ["(Mathf.Acos({0}) * Mathf.Rad2Deg)", "rad_to_deg(acos({0}))", "f32::acos({0}).to_degrees()"],
        ("atan", _) => ["(Mathf.Atan({0}) * Mathf.Rad2Deg)", "rad_to_deg(atan({0}))", "f32::atan({0}).to_degrees()"],
        ("atan2", _) => ["(Mathf.Atan2({0}, {1}) * Mathf.Rad2Deg)", "rad_to_deg(atan2({0}, {1}))", "f32::atan2({0}, {1}).to_degrees()"],
        ("sign", _) => ["(float)System.Math.Sign({0})", "signf({0})", "sign({0})"],
        ("clamp", _) => ["Mathf.Min(Mathf.Max({0}, {1}), {2})", "minf(maxf({0}, {1}), {2})", "f32::max({0}, {1}).min({2})"],
        ("floor", _) => ["Mathf.Floor({0})", "floorf({0})", "f32::floor({0})"],
        ("round", _) => ["(float)System.Math.Round({0}, System.MidpointRounding.AwayFromZero)", "roundf({0})", "f32::round({0})"],
        ("noise", _) => ["Noise({0})", "noise({0})", "noise({0})"],
        ("if", _) => ["({0} ? {1} : {2})", "({1} if {0} else {2})", "either({0}, {1}, {2})"],
        ("near", Kind::Vector) if count == 2 => ["(Vector2.Distance({0}, {1}) <= 0.001f)", "({0.}.distance_to({1}) <= 0.001)", "({0.}.distance({1}) <= 0.001)"],
        ("near", Kind::Vector) => ["(Vector2.Distance({0}, {1}) <= {2})", "({0.}.distance_to({1}) <= {2})", "({0.}.distance({1}) <= {2})"],
        ("near", _) if count == 2 => ["(Mathf.Abs({0.} - {1.}) <= 0.001f)", "(absf({0.} - {1.}) <= 0.001)", "(f32::abs({0.} - {1.}) <= 0.001)"],
        ("near", _) => ["(Mathf.Abs({0.} - {1.}) <= {2})", "(absf({0.} - {1.}) <= {2})", "(f32::abs({0.} - {1.}) <= {2})"],
        _ => unreachable!("a test translates every function"),
    }
}
