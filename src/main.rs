//! The entry point of the `queens` program. All the work is done by the library: see `lib.rs`.

fn main() -> std::process::ExitCode {
    queens::run()
}
