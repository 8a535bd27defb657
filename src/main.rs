//! The game.

fn main() -> std::process::ExitCode {
    duskmaw::run()
}
