//! The `queens` program. All of it lives in the library.

fn main() -> std::process::ExitCode {
    queens::run()
}
