//! The `fdeforge` command.

fn main() -> std::process::ExitCode {
    fdeforge::run_cli()
}
