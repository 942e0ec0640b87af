//! The terminal program.

fn main() -> std::process::ExitCode {
    pecinhas::terminal::run()
}
