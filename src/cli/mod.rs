//! The command line: one definition for parsing, help, completions and the man page.

mod check;
mod code;
mod demo;
mod errors;
mod learn;
mod options;
mod play;
mod reference;
mod run;
mod serve;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::errors::{WrongUsage, report};
use self::options::Appearance;

const EXAMPLES: &str = "\
Examples:
  quiver                        play in the arena
  quiver maze --preset turn     another map and another movement model
  quiver board                  draw any vector, and see its working
  quiver learn                  a vector course that you play
  quiver demo tour              watch a 20 s tour
  quiver demo tour -o tour.gif  or write it as a GIF";

/// A movement sandbox for the terminal that shows its working
#[derive(Parser)]
#[command(name = "quiver", version, after_help = EXAMPLES)]
struct Cli {
    #[command(flatten)]
    play: play::PlayArgs,
    #[command(flatten)]
    appearance: Appearance,
    #[command(subcommand)]
    task: Option<Subcommands>,
}

#[derive(Subcommand)]
enum Subcommands {
    /// Draw vectors, move them, and watch the working follow
    Board(play::BoardArgs),
    /// Take the vector course, or a lesson of your own
    Learn(learn::LearnArgs),
    /// Run a script with no terminal; exit 1 if an `expect` fails
    Run(run::RunArgs),
    /// Play a script here, or write it as an asciinema cast or a GIF
    Demo(demo::DemoArgs),
    /// Let anyone with ssh play, and teach a class
    Serve(serve::ServeArgs),
    /// Play with no way to any file, as the ForceCommand of an sshd
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    Guest(serve::GuestArgs),
    /// Check maps, scripts and lessons
    Check(check::CheckArgs),
    /// Show what this terminal reports about keys, and how to get exact ones
    Keys,
    /// Print a movement model as a controller for a game engine
    Code(code::CodeArgs),
    /// Print every command, setting, name and preset
    Reference,
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man,
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let language = cli.appearance.language();
    match dispatch(cli) {
        Ok(code) => code,
        // The reader has seen all it wants, as with `| head`.
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            let (error, code) =
                error.downcast().map_or_else(|error| (error, 1), |WrongUsage(error)| (error, 2));
            report(&error, language);
            code.into()
        }
    }
}

fn dispatch(Cli { play, appearance, task }: Cli) -> anyhow::Result<ExitCode> {
    if task.is_some() && play != play::PlayArgs::default() {
        return Err(WrongUsage(anyhow::anyhow!(
            "a map and the options of play do not go before a subcommand\n  help: see `quiver --help`"
        ))
        .into());
    }
    match task {
        None => play.run(&appearance, Cli::command)?,
        Some(Subcommands::Board(board)) => board.run(&appearance)?,
        Some(Subcommands::Learn(learn)) => learn.run(&appearance)?,
        Some(Subcommands::Code(code)) => code.run()?,
        Some(Subcommands::Serve(serve)) => serve.run(&appearance)?,
        Some(Subcommands::Guest(guest)) => guest.run(&appearance)?,
        Some(Subcommands::Run(run)) => run.run()?,
        Some(Subcommands::Demo(demo)) => demo.run(&appearance)?,
        Some(Subcommands::Check(check)) => return check.run(&appearance),
        Some(Subcommands::Keys) => play::test_keys(&appearance)?,
        Some(Subcommands::Reference) => io::stdout().write_all(reference::page().as_bytes())?,
        Some(Subcommands::Completions { shell }) => {
            // Into memory first: the generator panics if it cannot write.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "quiver", &mut script);
            io::stdout().write_all(&script)?;
        }
        Some(Subcommands::Man) => clap_mangen::Man::new(Cli::command()).render(&mut io::stdout())?,
    }
    Ok(ExitCode::SUCCESS)
}
