//! Times the commands that count solutions or seek (jump) to a step, each as a whole process, and
//! compares them with the textbook program.
//!
//! The commands take turns and each keeps its best time, so that a busy machine does not skew the
//! ratios. To time another counter too, put its command lines for n = 16 and n = 18 in the
//! environment variables `QUEENS_PEER_16` and `QUEENS_PEER_18`.

use std::hint::black_box;
use std::io::{BufWriter, Write, stdout};
use std::process::{Command, Stdio};
use std::time::Instant;

const ROUNDS: usize = 5;

/// Counts the solutions as the textbook program does: by recursion over bitmasks, with no vector
/// instructions. It searches the left half of the first row, and doubles that count for the mirror
/// images. The middle column of an odd board is counted separately.
fn baseline(n: u32) -> u64 {
    fn below(all: u32, columns: u32, falling: u32, rising: u32, mut untried: u32) -> u64 {
        let mut solutions = u64::from(columns == all);
        while untried != 0 {
            let queen = untried & untried.wrapping_neg();
            untried ^= queen;
            let (columns, falling, rising) =
                (columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
            solutions += below(all, columns, falling, rising, all & !(columns | falling | rising));
        }
        solutions
    }
    let (all, middle) = ((1 << n) - 1, 1 << (n / 2));
    2 * below(all, 0, 0, 0, middle - 1) + below(all, 0, 0, 0, middle * (n % 2))
}

/// Prints every solution, using the recursion of `baseline` over the whole first row.
fn listing(n: u32) {
    fn below(out: &mut impl Write, queens: &mut Vec<u32>, all: u32, masks: [u32; 3]) {
        let [columns, falling, rising] = masks;
        if columns == all {
            queens.iter().try_for_each(|col| write!(out, "{col} ")).expect("an open output");
            writeln!(out).expect("an open output");
        }
        let mut untried = all & !(columns | falling | rising);
        while untried != 0 {
            let queen = untried & untried.wrapping_neg();
            untried ^= queen;
            queens.push(queen.trailing_zeros());
            below(
                out,
                queens,
                all,
                [columns | queen, (falling | queen) << 1, (rising | queen) >> 1],
            );
            queens.pop();
        }
    }
    below(&mut BufWriter::new(stdout().lock()), &mut Vec::new(), (1 << n) - 1, [0; 3]);
}

/// A command to time, and its best time so far in seconds.
struct Contender {
    name: String,
    command: Command,
    best: f64,
}

fn contender(name: &str, program: &str, arguments: &str) -> Contender {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).env("RAYON_NUM_THREADS", "1");
    command.stdout(Stdio::null()).stderr(Stdio::null());
    Contender { name: name.to_owned(), command, best: f64::INFINITY }
}

fn queens(arguments: &str) -> Contender {
    contender(arguments, env!("CARGO_BIN_EXE_queens"), arguments)
}

/// Returns the other counter that `QUEENS_PEER_<n>` names, or `None` if that variable is not set.
fn peer(n: u32) -> Option<Contender> {
    let line = std::env::var(format!("QUEENS_PEER_{n}")).ok()?;
    let (program, arguments) = line.split_once(' ').unwrap_or((&line, ""));
    Some(contender(&format!("peer, n = {n}"), program, arguments))
}

/// Times the contenders, and prints each one's best time and its speed relative to the first.
fn race(contenders: impl IntoIterator<Item = Contender>) {
    let mut contenders: Vec<Contender> = contenders.into_iter().collect();
    for _ in 0..ROUNDS {
        contenders.retain_mut(|contender| {
            let start = Instant::now();
            let has_run = contender.command.status().is_ok_and(|status| status.success());
            contender.best = contender.best.min(start.elapsed().as_secs_f64());
            if !has_run {
                println!("{:<52} cannot run here", contender.name);
            }
            has_run
        });
    }
    for Contender { name, best, .. } in &contenders {
        println!("{name:<52} {best:>7.3} s {:>7.2}×", contenders[0].best / best);
    }
    println!();
}

/// Runs the races. To time `baseline` and `listing` as whole processes too, this program starts
/// itself with one of those names as its argument.
fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("baseline") => return assert_eq!(baseline(black_box(16)), 14_772_512),
        Some("listing") => return listing(black_box(13)),
        _ => {}
    }
    let this = std::env::current_exe().expect("the path of this program");
    let baseline = contender("baseline, n = 16", &this.to_string_lossy(), "baseline");
    let sixteen = [
        "count -n 16 --kernel avx512",
        "count -n 16 --kernel avx2",
        "count -n 16 --kernel portable",
        "count -n 16 --unique",
        "trace -n 16 --limit 1 --from 9589323735",
        "trace -n 16 --limit 1 --from 12345678901",
        "list -n 16 --limit 1 --from 14772512",
        "stats -n 16",
    ];
    race([baseline].into_iter().chain(peer(16)).chain(sixteen.map(queens)));
    let listing = contender("recursion that prints, n = 13", &this.to_string_lossy(), "listing");
    let lists = ["list -n 13 --format columns", "list -n 13 --format columns --unique"];
    race([listing].into_iter().chain(lists.map(queens)));
    race(
        [
            "list -n 32 --limit 1 --from 1",
            "list -n 32 --limit 1",
            "export gallery -n 32 --limit 1 -o -",
        ]
        .map(queens),
    );
    race([queens("export animation -o -")]);
    race(["count -n 17 --threads 1", "count -n 17 --threads 2"].map(queens));
    race(peer(18).into_iter().chain([queens("count -n 18")]));
}
