//! One row of CSV for each frame. Every field is a number, so none ever needs quoting.

use core::fmt::NumBuffer;
use std::fmt::Write;

use crate::sim::maths::vector::heading;
use crate::sim::world::World;

pub const HEADER: &str = "frame,t,input_x,input_y,x,y,vx,vy,facing,grounded,arrows,targets,hits\n";

pub fn write_row(csv: &mut String, world: &World) {
    let (mover, input) = (&world.player.mover, world.controls.input());
    let (position, velocity) = (mover.position, mover.velocity);
    let mut digits = NumBuffer::new();
    csv.push_str(world.clock.frame.format_into(&mut digits));
    for number in [
        world.clock.time,
        input.x,
        input.y,
        position.x,
        position.y,
        velocity.x,
        velocity.y,
        heading(mover.facing),
    ] {
        // Whole millionths print several times faster than `{:.6}`, and never as -0.000000.
        let millionths = (number * 1e6).round() as i64;
        csv.push_str(if millionths < 0 { ",-" } else { "," });
        csv.push_str((millionths.unsigned_abs() / 1_000_000).format_into(&mut digits));
        csv.push('.');
        csv.push_str(&(1_000_000 + millionths.unsigned_abs() % 1_000_000).format_into(&mut digits)[1..]);
    }
    let (grounded, arrows, targets) =
        (u8::from(world.is_grounded()), world.arrows.len(), world.targets.len());
    writeln!(csv, ",{grounded},{arrows},{targets},{}", world.tally.hits).ok();
}
