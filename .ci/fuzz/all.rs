//! Gives each input to the key decoder and to every parser. None may panic, and no error may hold a control.
#![no_main]

use std::sync::Arc;
use std::time::Duration;

use quiver::code::{self, Engine, Subject};
use quiver::input::decoder::Decoder;
use quiver::lang::diagnostic::Diagnostic;
use quiver::lang::library::NoDisk;
use quiver::lang::source::{SourceLine, Source};
use quiver::lang::{expression, lesson, reader};
use quiver::session::Session;
use quiver::session::playback;
use quiver::lang::runner::ScriptRunner;
use quiver::session::scene::Scene;
use quiver::text::{Language, is_control};

fn show(diagnostic: Diagnostic) {
    assert!(!diagnostic.render(Language::English).contains(|c| is_control(c) && c != '\n'));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut decoder = Decoder::default();
    for (index, chunk) in (0..).zip(bytes.chunks(5)) {
        decoder.feed(chunk, Duration::from_millis(index * u64::from(bytes[0])));
    }

    let (source, files) = (Source::new("fuzz", String::from_utf8_lossy(bytes), None), NoDisk::default());
    let mut session = Session::new(Arc::new(NoDisk::default()));
    match expression::parse(SourceLine { text: &source.text, start: 0 }, &Default::default()) {
        Ok(formula) => drop(formula.parts(&session.world().facts(), &session.world().settings)),
        Err(problem) => show(problem.within(&source)),
    }
    reader::read_map(&source).map_or_else(show, |map| drop(Scene::open(&map)));
    lesson::read(&source, None, &files).map_or_else(show, drop);
    match reader::script(&source, &files) {
        Ok(script) if quiver::lang::budget::check(&script).is_ok_and(|budget| budget.commands < 500.0) => {
            let mut runner = ScriptRunner::new(script);
            for _ in 0..20 {
                playback::run_frame(&mut runner, &mut session).map_or_else(show, drop);
            }
            for (subject, engine) in [(Subject::Player, Engine::Godot), (Subject::Arrow, Engine::Unity)] {
                drop(code::script(&session.world().settings, subject, engine, Language::Japanese));
            }
            assert!(session.world().player.mover.position.is_finite());
        }
        Ok(_) => {}
        Err(diagnostic) => show(diagnostic),
    }
});
