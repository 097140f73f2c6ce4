//! How long `queens debug` takes to judge a million moves, and in how much memory.

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use queens::{Event, Size, Solver};

const MOVES: usize = 1_000_000;

fn log(line: fn(&str, usize, usize) -> String) -> String {
    let mut solver = Solver::new(Size::new(12).expect("a valid size"));
    let moves = std::iter::from_fn(|| solver.forward()).filter_map(|event| match event {
        Event::Place(queen) => Some(line("place", queen.row, queen.col)),
        Event::Backtrack(queen) => Some(line("backtrack", queen.row, queen.col)),
        _ => None,
    });
    moves.take(MOVES).collect()
}

/// In megabytes, where Linux tells it.
fn peak_memory(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM"))?;
    Some(line.split_whitespace().nth(1)?.parse::<u64>().ok()? / 1000)
}

fn main() -> std::io::Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    for (name, text) in [
        ("words", log(|verb, row, col| format!("{verb} {row} {col}\n"))),
        ("sentences", log(|verb, row, col| format!("{verb} queen at row {row}, column {col}\n"))),
        (
            "JSON lines",
            log(|verb, row, col| format!(r#"{{"event":"{verb}","row":{row},"col":{col}}}"#) + "\n"),
        ),
    ] {
        fs::write(&file, text)?;
        let (start, mut peak) = (Instant::now(), 0);
        let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
        let mut child = command.arg("debug").arg(file.path()).stdout(Stdio::null()).spawn()?;
        while child.try_wait()?.is_none() {
            peak = peak_memory(child.id()).unwrap_or(peak);
            std::thread::sleep(Duration::from_millis(1));
        }
        println!("{name:<12} {:.2} s {peak:>4} MB", start.elapsed().as_secs_f64());
    }
    Ok(())
}
