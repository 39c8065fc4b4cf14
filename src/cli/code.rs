//! `quiver code`: a model as a controller for a game engine.

use std::io::{self, Write};
use std::sync::Arc;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

use super::options::ModelArgs;
use super::play;
use crate::code::{self, Engine, Subject};
use crate::host::disk::Disk;
use crate::host::user;
use crate::session::{Session, playback};
use crate::text::Text;

#[derive(Args)]
pub struct CodeArgs {
    #[arg(default_value = "unity", value_parser = PossibleValuesParser::new(Engine::VARIANTS).try_map(|name| name.parse::<Engine>()), help = Text("cli-arg-engine"))]
    engine: Engine,
    #[arg(long, help = Text("cli-option-arrow"))]
    arrow: bool,
    #[arg(long, help = Text("cli-option-code-map"))]
    map: Option<String>,
    #[command(flatten)]
    model: ModelArgs,
}

impl CodeArgs {
    pub fn run(self) -> anyhow::Result<()> {
        let disk = Arc::new(Disk::default());
        let map = self.map.map(|name| play::map_script(&name, &disk, clap::Command::default)).transpose()?;
        let mut session = Session::new(disk.clone());
        for script in map.into_iter().chain([self.model.script(&*disk)?]) {
            playback::run(&script, &mut session)?;
        }
        let subject = if self.arrow { Subject::Arrow } else { Subject::Player };
        Ok(io::stdout().write_all(
            code::script(&session.world().settings, subject, self.engine, user::language())?.as_bytes(),
        )?)
    }
}
