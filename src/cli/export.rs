//! `queens export`: pictures for slides and handouts.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::scene::Position;
use super::{files, list, values};
use crate::app::Speed;
use crate::board::{Diagram, Size};
use crate::count::Watch;
use crate::export;
use crate::search::{Solver, Target};
use crate::text::{Lang, Message, narrate, past_the_end, say};

// More than these cannot be read on a page, or sat through.
const MOST_BOARDS: usize = 1000;
const MOST_SVG_NODES: u64 = 600;
const MOST_DOT_NODES: u64 = 5000;
const MOST_STEPS: u64 = 1000;

/// Enough to find the end of any search that is small enough to draw.
const BUDGET: u64 = 1_000_000;

#[derive(Debug, clap::Subcommand)]
pub enum Export {
    Board {
        #[command(flatten)]
        position: Position,
        #[arg(long)]
        attacked: bool,
        #[command(flatten)]
        output: Output,
    },
    Gallery {
        #[command(flatten)]
        selection: list::Selection,
        #[command(flatten)]
        output: Output,
    },
    Tree {
        #[command(flatten)]
        position: Position,
        #[arg(long, value_name = "svg|dot")]
        format: Option<TreeFormat>,
        #[command(flatten)]
        output: Output,
    },
    Animation {
        #[command(flatten)]
        position: Position,
        #[arg(long, value_name = "K", default_value_t = 0, value_parser = values::from_zero)]
        from: u64,
        #[arg(long, value_name = "M", value_parser = values::from_one, conflicts_with_all = ["step", "solution"])]
        limit: Option<u64>,
        #[arg(long)]
        attacked: bool,
        #[arg(long, value_name = "STEPS_PER_S")]
        speed: Option<Speed>,
        #[command(flatten)]
        output: Output,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum TreeFormat {
    Svg,
    Dot,
}

#[derive(Debug, clap::Args)]
pub struct Output {
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long)]
    force: bool,
}

impl Output {
    fn extension(&self) -> Option<String> {
        self.output.extension().map(|extension| extension.to_string_lossy().to_lowercase())
    }

    /// Checks the name, and only then has the picture made and writes it.
    fn save(
        &self,
        out: &mut impl Write,
        extensions: &[&str],
        make: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<()> {
        if self.output == Path::new("-") {
            return Ok(out.write_all(&make()?)?);
        }
        let about = |remark: Message| {
            say!("about", subject = files::name_of(&self.output), remark = remark)
        };
        if self.extension().is_some_and(|extension| !extensions.contains(&extension.as_str())) {
            return Err(about(say!("export-extension", extension = extensions[0])).into());
        }
        files::check_target(&self.output, self.force).map_err(about)?;
        Ok(files::write_whole(&self.output, &make()?, self.force).map_err(about)?)
    }
}

impl Export {
    pub fn run(&self, out: &mut impl Write, lang: Lang) -> Result<()> {
        match self {
            Self::Board { position, attacked, output } => output.save(out, &["svg"], || {
                let solver =
                    values::reach(&position.start(), position.target().unwrap_or(Target::Step(0)))?;
                Ok(export::board(&diagram(&solver, *attacked), &title(&solver, lang)))
            }),
            Self::Gallery { selection, output } => {
                output.save(out, &["svg"], || gallery(selection, lang))
            }
            Self::Tree { position, format, output } => {
                let is_dot = format.map_or(
                    matches!(output.extension().as_deref(), Some("dot" | "gv")),
                    |format| format == TreeFormat::Dot,
                );
                output.save(out, if is_dot { &["dot", "gv"] } else { &["svg"] }, || {
                    tree(position, is_dot, lang)
                })
            }
            Self::Animation { position, from, limit, attacked, speed, output } => {
                output.save(out, &["gif"], || {
                    let frames = frames(position, *from, *limit)?;
                    let frames: Vec<_> = frames
                        .iter()
                        .map(|solver| (solver.step(), diagram(solver, *attacked)))
                        .collect();
                    // Browsers slow down a GIF whose frames are shorter than two hundredths of a second.
                    let delay =
                        speed.unwrap_or_default().per_second().map_or(0.0, |speed| 100.0 / speed);
                    export::animation(&frames, (delay.round() as u16).max(2))
                })
            }
        }
    }
}

fn diagram(solver: &Solver, shades_attacked: bool) -> Diagram {
    let mut diagram = solver.diagram();
    if shades_attacked {
        diagram.shade_attacked(solver.stack());
    }
    diagram
}

fn title(solver: &Solver, lang: Lang) -> String {
    say!(
        "export-title",
        n = solver.size().get(),
        step = solver.step(),
        event = narrate(solver).label
    )
    .text(lang)
}

fn gallery(selection: &list::Selection, lang: Lang) -> Result<Vec<u8>> {
    /// Up to this size the boards come quickly enough to find out by looking.
    const LARGEST_UNLIMITED: usize = 16;
    let size: Size = selection.size;
    let too_many = || say!("export-too-many-boards", most = MOST_BOARDS);
    if size.get() > LARGEST_UNLIMITED
        && selection.limit.is_none_or(|limit| limit > MOST_BOARDS as u64)
    {
        return Err(too_many().into());
    }
    let boards: Vec<_> = selection.boards()?.take(MOST_BOARDS + 1).collect();
    match boards.len() {
        0 => Err(say!("export-no-boards", n = size.get()).into()),
        1..=MOST_BOARDS => Ok(export::gallery(size, &boards, selection.unique, lang)),
        _ => Err(too_many().into()),
    }
}

fn tree(position: &Position, is_dot: bool, lang: Lang) -> Result<Vec<u8>> {
    let (most, target) = (
        if is_dot { MOST_DOT_NODES } else { MOST_SVG_NODES },
        position.target().unwrap_or(Target::End),
    );
    let solver = match position.start().seek(target, &Watch::with_budget(BUDGET)) {
        Ok(solver) if !target.is_reached(&solver) => {
            return Err(past_the_end(target, &solver).into());
        }
        Ok(solver) if solver.counts().placed < most => solver,
        _ => {
            let mut solver = position.start();
            while solver.counts().placed < most && solver.forward().is_some() {}
            return Err(say!(
                "export-too-many-nodes",
                most = most,
                step = (solver.step() - 1).to_string(),
                most_dot = MOST_DOT_NODES
            )
            .into());
        }
    };
    Ok(if is_dot {
        export::tree_dot(&solver)
    } else {
        export::tree_svg(&solver, &title(&solver, lang))
    })
}

/// The solver at each step from `from` to the position, or else to the next solution or the end.
fn frames(position: &Position, from: u64, limit: Option<u64>) -> Result<Vec<Solver>> {
    let mut solver = values::reach(&position.start(), Target::Step(from))?;
    let next_solution = Target::Solution(solver.counts().solutions + 1);
    let target = position
        .target()
        .or(limit.map(|limit| Target::Step(from.saturating_add(limit))))
        .unwrap_or(next_solution);
    if !target.is_reached(&solver) && !target.is_ahead_of(&solver) {
        return Err(say!("export-backwards", from = from).into());
    }
    let mut frames = vec![solver.clone()];
    while !target.is_reached(&solver) && solver.forward().is_some() {
        if solver.step() - from > MOST_STEPS {
            return Err(say!("export-too-many-steps", most = MOST_STEPS).into());
        }
        frames.push(solver.clone());
    }
    match position.target() {
        Some(target) if !target.is_reached(&solver) => Err(past_the_end(target, &solver).into()),
        _ => Ok(frames),
    }
}
