//! The command line: one file a subcommand.

mod bench;
mod capture;
mod check;
mod choices;
mod compare;
mod export;
pub(crate) mod fx;
mod items;
mod outing;
mod play;
mod replay;
mod scene;
mod shot;
mod sim;
mod sound;

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::app::mods_of;
use crate::content::mods::ModList;
use crate::content::picture::MAX_SIDE;
use crate::content::text::Language;
use crate::content::{FileError, Files};
use crate::embedded;
use crate::platform::system::HomeFolder;
use crate::raster::{Renderer, RendererError, SimdLevel};

/// By day the knights hunt you; by night you hunt them. With no command, opens the title screen.
#[derive(Debug, Parser)]
#[command(name = "duskmaw", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    common: Common,
}

#[derive(Debug, Subcommand)]
enum CliCommand {
    Play(play::PlayArgs),
    Shot(shot::ShotArgs),
    Sim(sim::SimArgs),
    Replay(replay::ReplayArgs),
    Bench(bench::BenchArgs),
    Fx(fx::Fx),
    Scene(scene::SceneArgs),
    Items(items::ItemsArgs),
    Sound(sound::SoundArgs),
    Check(check::CheckArgs),
    Export(export::ExportArgs),
    /// Prints the script that completes commands in a shell
    Completions {
        shell: clap_complete::Shell,
    },
}

/// The flags that every command takes, before or after its name.
#[derive(Debug, Args)]
#[command(next_help_heading = "Common options")]
pub(crate) struct Common {
    /// Where saves, settings, scores, mods and screenshots are kept [default: the system's usual place]
    #[arg(long, global = true, value_name = "DIR")]
    home: Option<PathBuf>,
    /// A mod, as a folder or a zip. Given more than once, they are laid on in order
    #[arg(long = "mod", global = true, value_name = "DIR")]
    mods: Vec<PathBuf>,
    /// The language: en, es, pt-BR, ru, de, or a mod's [default: in a window, the system's; otherwise en]
    #[arg(long, global = true, value_name = "CODE")]
    lang: Option<String>,
    /// How many threads draw [default: one a core, up to 4; in a window, one for as long as that keeps up]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=Renderer::MAX_THREADS as i64))]
    threads: Option<u16>,
    /// The vector instructions to draw with: auto, scalar, sse2, sse4.2, avx2 or neon
    #[arg(long, global = true, value_name = "LEVEL", default_value_t)]
    simd: SimdLevel,
    /// The window's size
    #[arg(long, global = true, value_name = "WxH", value_parser = parse_size, default_value = "1280x720", help_heading = "Window options")]
    window: (u32, u32),
    /// Fill the screen, whatever the settings say
    #[arg(long, global = true, help_heading = "Window options")]
    fullscreen: bool,
    /// Open no sound device
    #[arg(long, global = true, help_heading = "Window options")]
    mute: bool,
    /// Play as on a phone: the mouse is one finger, and its right button is Back
    #[arg(long, global = true, help_heading = "Window options")]
    touch: bool,
}

impl Common {
    /// Calls `load` with the game's files under the installed mods and then the named ones. An installed mod that makes
    /// it fail is turned off with a warning; a named one is an error.
    pub fn load<T>(&self, load: impl Fn(Files) -> Result<T, FileError>) -> anyhow::Result<T> {
        let mut mods = mods_of(&self.home_folder());
        let loaded = mods.load(&embedded::files(), |files| {
            let language = self.language(&files).unwrap_or_default();
            load(files.in_language(language))
        })?;
        if let Some((_, error)) = mods.broken().find(|(one, _)| !one.is_installed) {
            return Err(error.clone().into());
        }
        warn_of_broken(&mods);
        self.language(&mods.files(&embedded::files()))?;
        Ok(loaded)
    }

    /// Mods add languages, so `--lang` can be checked only once they are known.
    fn language(&self, files: &Files) -> Result<Language, clap::Error> {
        let Some(code) = &self.lang else { return Ok(Language::ENGLISH) };
        let known = Language::all(files);
        Language::nearest(code, &known).ok_or_else(|| {
            let all = Vec::from_iter(known.iter().map(Language::to_string)).join(", ");
            let cause = format!("invalid value '{code}' for '--lang <CODE>'\n  [possible values: {all}]\n");
            clap::Error::raw(clap::error::ErrorKind::InvalidValue, cause)
        })
    }

    fn home_folder(&self) -> HomeFolder {
        HomeFolder::new(self.home.clone(), self.mods.clone())
    }

    pub fn renderer(&self) -> Result<Renderer, RendererError> {
        Renderer::with_caller_in_pool(self.simd, self.threads.map_or(0, usize::from))
    }
}

fn warn(message: impl std::fmt::Display) {
    // `eprintln` would panic if standard error were closed.
    let _nowhere_to_tell = writeln!(std::io::stderr(), "duskmaw: {message}");
}

fn warn_of_broken(mods: &ModList) {
    mods.broken().for_each(|(one, error)| warn(format_args!("the mod {} is off: {error}", one.name())));
}

/// Runs the command that the process was started with. Wrong flags end it with status 2, and any other
/// failure with 1 and one message.
pub(crate) fn run() -> ExitCode {
    match Cli::read(std::env::args_os()).map_err(anyhow::Error::from).and_then(Cli::run) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all it wants, as with `| head`.
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // This is also how the help and the version come.
            if let Some(usage) = error.downcast_ref::<clap::Error>() {
                let _nowhere_to_tell = usage.print();
                return ExitCode::from(usage.exit_code() as u8);
            }
            warn(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

impl Cli {
    fn read(arguments: impl IntoIterator<Item = OsString>) -> Result<Self, clap::Error> {
        let arguments: Vec<_> = arguments.into_iter().collect();
        let mut cli = Self::try_parse_from(&arguments)?;
        // Of a global flag clap keeps only the values after the last command that has any, and here all of them count.
        let flags = arguments.iter().enumerate().take_while(|(_, argument)| *argument != "--");
        let named = flags.filter_map(|(index, argument)| match argument.to_str()? {
            "--mod" => arguments.get(index + 1).map(PathBuf::from),
            flag => flag.strip_prefix("--mod=").map(PathBuf::from),
        });
        cli.common.mods = named.collect();
        Ok(cli)
    }

    fn run(self) -> anyhow::Result<()> {
        let common = &self.common;
        match self.command {
            None => play::open_window(common, None),
            Some(CliCommand::Completions { shell }) => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "duskmaw", &mut script);
                Ok(std::io::stdout().write_all(&script)?)
            }
            Some(CliCommand::Play(args)) => args.run(common),
            Some(CliCommand::Shot(args)) => args.run(common),
            Some(CliCommand::Sim(args)) => args.run(common),
            Some(CliCommand::Replay(args)) => args.run(common),
            Some(CliCommand::Bench(args)) => args.run(common),
            Some(CliCommand::Fx(args)) => args.run(common),
            Some(CliCommand::Scene(args)) => args.run(common),
            Some(CliCommand::Items(args)) => args.run(common),
            Some(CliCommand::Check(args)) => args.run(common),
            Some(CliCommand::Export(args)) => args.run(common),
            Some(CliCommand::Sound(args)) => args.run(common),
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let from_json = cause.downcast_ref().and_then(serde_json::Error::io_error_kind);
        cause.downcast_ref().map(std::io::Error::kind).or(from_json) == Some(ErrorKind::BrokenPipe)
    })
}

/// Reads a size such as `640x360`.
pub(crate) fn parse_size(text: &str) -> Result<(u32, u32), String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    size.ok_or(format!("expected a width and a height from 1 to {MAX_SIDE}, such as 640x360"))
}

fn parse_pixel(text: &str) -> Result<(i32, i32), &'static str> {
    let pixel = text.split_once(',').and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()));
    pixel.ok_or("expected two whole numbers, such as 320,180")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<Cli, clap::Error> {
        Cli::read(line.split(' ').map(OsString::from))
    }

    #[test]
    fn sizes_are_read_within_limits() {
        assert_eq!(["640x360", "1X8192"].map(parse_size), [Ok((640, 360)), Ok((1, 8192))]);
        for wrong in ["0x360", "640x0", "8193x1", "640", "x", "-1x5", "1x2x3", ""] {
            assert!(parse_size(wrong).is_err(), "{wrong}");
        }
    }

    #[test]
    fn common_flags_go_before_or_after_the_command() {
        let flags = "--home here --threads 2 --simd scalar --window 800x600 --mute";
        for line in [
            format!("duskmaw {flags} sound roar --out a.wav"),
            format!("duskmaw sound roar --out a.wav {flags}"),
        ] {
            let Common { home, threads, simd, window, mute, .. } = parse(&line).unwrap().common;
            assert_eq!(
                (home, threads, simd, window, mute),
                (Some("here".into()), Some(2), SimdLevel::Scalar, (800, 600), true)
            );
        }
    }

    #[test]
    fn mods_count_in_order_wherever_they_stand() {
        let Cli { common, .. } = parse("duskmaw --mod a sim --mod=b.zip moor --mod c").unwrap();
        assert_eq!(common.mods, ["a", "b.zip", "c"].map(PathBuf::from));
    }

    #[test]
    fn wrong_flags_end_with_status_2() {
        for flags in ["--threads 0", "--threads 999", "--simd mmx", "--window 0x0", "dance"] {
            assert_eq!(parse(&format!("duskmaw {flags}")).unwrap_err().exit_code(), 2, "{flags}");
        }
    }

    #[test]
    fn a_closed_pipe_is_told_from_other_failures() {
        let failure =
            |kind: ErrorKind| anyhow::Error::from(std::io::Error::from(kind)).context("standard output");
        assert!(is_closed_pipe(&failure(ErrorKind::BrokenPipe)));
        assert!(!is_closed_pipe(&failure(ErrorKind::StorageFull)));
    }
}
