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
mod usage;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::errors::{WrongUsage, report};
use self::options::Appearance;
use crate::host::user;
use crate::text::Text;

#[derive(Parser)]
#[command(name = "quiver", version, about = Text("cli-about"), after_help = Text("cli-examples"))]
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
    #[command(about = Text("cli-about-board"))]
    Board(play::BoardArgs),
    #[command(about = Text("cli-about-learn"))]
    Learn(learn::LearnArgs),
    #[command(about = Text("cli-about-run"))]
    Run(run::RunArgs),
    #[command(about = Text("cli-about-demo"))]
    Demo(demo::DemoArgs),
    #[command(about = Text("cli-about-serve"))]
    Serve(serve::ServeArgs),
    #[command(about = Text("cli-about-guest"))]
    Guest(serve::GuestArgs),
    #[command(about = Text("cli-about-check"))]
    Check(check::CheckArgs),
    #[command(about = Text("cli-about-keys"))]
    Keys,
    #[command(about = Text("cli-about-code"))]
    Code(code::CodeArgs),
    #[command(about = Text("cli-about-reference"))]
    Reference,
    #[command(about = Text("cli-about-completions"))]
    Completions { shell: clap_complete::Shell },
    #[command(about = Text("cli-about-man"))]
    Man,
}

pub fn main() -> ExitCode {
    user::set_language(options::language(usage::language_asked_for()));
    let outcome = match Cli::try_parse() {
        Ok(cli) => dispatch(cli),
        Err(error) => usage::answer(&error).map(|()| ExitCode::SUCCESS),
    };
    match outcome {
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
            report(&error);
            code.into()
        }
    }
}

fn dispatch(Cli { play, appearance, task }: Cli) -> anyhow::Result<ExitCode> {
    if task.is_some() && play != play::PlayArgs::default() {
        let message = Text("cli-play-args-misplaced");
        return Err(WrongUsage::of(message, Text("cli-see-help")));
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
        Some(Subcommands::Check(check)) => return check.run(),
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
