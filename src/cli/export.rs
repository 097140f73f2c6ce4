//! `queens export`: pictures for slides and handouts.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::position::{Position, end_after, reach};
use super::wording::check_fit;
use super::{files, list, values};
use crate::board::Notation;
use crate::budget::Budget;
use crate::controls::Speed;
use crate::destination::{self, Destination, Failure, past_the_end};
use crate::diagram::Diagram;
use crate::export;
use crate::search::{Direction, Seekable, Snapshot, Target};
use crate::text::{Message, Wording, narrate, say};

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
        #[arg(long, value_name = "TARGET", conflicts_with_all = ["step", "solution", "at"])]
        to: Option<String>,
        #[arg(long, value_name = "svg|dot")]
        format: Option<TreeFormat>,
        #[command(flatten)]
        output: Output,
    },
    Animation(Animation),
}

#[derive(Debug, clap::Args)]
pub struct Animation {
    #[command(flatten)]
    position: Position,
    #[arg(long, value_name = "K", value_parser = values::from_zero)]
    from: Option<u64>,
    #[arg(long, value_name = "TARGET")]
    to: Option<String>,
    #[arg(long, value_name = "M", value_parser = values::from_one, conflicts_with_all = ["step", "solution", "at", "to"])]
    limit: Option<u64>,
    #[arg(long)]
    attacked: bool,
    #[arg(long, value_name = "STEPS_PER_S")]
    speed: Option<Speed>,
    #[command(flatten)]
    output: Output,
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
        if self.extension().is_some_and(|extension| !extensions.contains(&extension.as_str())) {
            let remark = say!("export-extension", extension = extensions[0]);
            return Err(files::about(&self.output, remark).into());
        }
        files::save(out, &self.output, self.force, make)
    }
}

impl Export {
    pub fn run(&self, out: &mut impl Write, wording: Wording) -> Result<()> {
        let notation = wording.notation;
        match self {
            Self::Board { position, attacked, output } => output.save(out, &["svg"], || {
                let destination = position.destination(notation)?.unwrap_or(Destination::Step(0));
                let snapshot = reach(&position.search.start(notation)?, &destination)?.snapshot();
                Ok(export::board(
                    &diagram(&snapshot, *attacked),
                    &title(&snapshot, wording),
                    notation,
                ))
            }),
            Self::Gallery { selection, output } => {
                output.save(out, &["svg"], || gallery(selection, wording))
            }
            Self::Tree { position, to, format, output } => {
                let is_dot = format.map_or(
                    matches!(output.extension().as_deref(), Some("dot" | "gv")),
                    |format| format == TreeFormat::Dot,
                );
                output.save(out, if is_dot { &["dot", "gv"] } else { &["svg"] }, || {
                    tree(position, to.as_deref(), is_dot, wording)
                })
            }
            Self::Animation(animation) => animation.output.save(out, &["gif"], || {
                // Browsers slow down a GIF whose frames are shorter than two hundredths of a second.
                let speed = animation.speed.unwrap_or_default().per_second();
                let delay = (speed.map_or(0.0, |speed| 100.0 / speed).round() as u16).max(2);
                export::animation(&animation.frames(notation)?, delay, notation)
            }),
        }
    }
}

fn diagram(snapshot: &Snapshot, shades_attacked: bool) -> Diagram {
    let mut diagram = Diagram::of(snapshot);
    if shades_attacked {
        diagram.shade_attacked(&snapshot.stack);
    }
    diagram
}

fn title(snapshot: &Snapshot, wording: Wording) -> String {
    let (n, event) = (snapshot.size.get(), narrate(snapshot).label);
    say!("export-title", n = n, step = snapshot.step(), event = event).text(wording)
}

fn gallery(selection: &list::Selection, wording: Wording) -> Result<Vec<u8>> {
    /// Up to this size the boards come quickly enough to find out by looking.
    const LARGEST_UNLIMITED: usize = 16;
    let size = selection.size;
    check_fit(wording.notation, size)?;
    let too_many = || say!("export-too-many-boards", most = MOST_BOARDS);
    if size.get() > LARGEST_UNLIMITED
        && selection.limit.is_none_or(|limit| limit > MOST_BOARDS as u64)
    {
        return Err(too_many().into());
    }
    let boards: Vec<_> = selection.boards()?.take(MOST_BOARDS + 1).collect();
    match boards.len() {
        0 => Err(say!("export-no-boards", n = size.get()).into()),
        1..=MOST_BOARDS => Ok(export::gallery(size, &boards, selection.unique, wording)),
        _ => Err(too_many().into()),
    }
}

fn tree(position: &Position, to: Option<&str>, is_dot: bool, wording: Wording) -> Result<Vec<u8>> {
    let notation = wording.notation;
    let most = if is_dot { MOST_DOT_NODES } else { MOST_SVG_NODES };
    let start = position.search.start(notation)?;
    let budget = Budget::of(BUDGET);
    let to = position.search.destination("--to", to, notation)?;
    let end = match to.or(position.destination(notation)?) {
        Some(destination) => destination.reach(&start, &budget),
        None => destination::reach(&start, Target::End, &budget),
    };
    let search = match end {
        Ok(search) if search.counts().placed < most => search,
        Err(Failure::Refused(reason)) => return Err(reason.into()),
        Ok(_) | Err(Failure::Stopped) => {
            let mut search = start;
            while search.counts().placed < most && search.step_in(Direction::Forward).is_some() {}
            let step = (search.step() - 1).to_string();
            let reason =
                say!("export-too-many-nodes", most = most, step = step, most_dot = MOST_DOT_NODES);
            return Err(reason.into());
        }
    };
    let root = search.tree(|_| true);
    Ok(if is_dot {
        export::tree_dot(&root, notation)
    } else {
        export::tree_svg(&root, &title(&search.snapshot(), wording), notation)
    })
}

impl Animation {
    /// Where it starts, and where it was told to end. With no `--to`, the position is the end.
    fn limits(&self, notation: Notation) -> Result<(Destination, Option<Destination>), Message> {
        let from = Destination::Step(self.from.unwrap_or(0));
        let to = self.position.search.destination("--to", self.to.as_deref(), notation)?;
        match (self.position.destination(notation)?, to) {
            (Some(_), Some(_)) if self.from.is_some() => Err(say!("export-two-starts")),
            (Some(position), Some(to)) => Ok((position, Some(to))),
            (position, to) => Ok((from, position.or(to))),
        }
    }

    /// Each step with its number. With no end given, they go on to the next solution.
    fn frames(&self, notation: Notation) -> Result<Vec<(u64, Diagram)>, Message> {
        let (start, end) = self.limits(notation)?;
        let mut search = reach(&self.position.search.start(notation)?, &start)?;
        let target = match (&end, self.limit) {
            (Some(end), _) => end_after(&search, end)?,
            (None, Some(limit)) => Target::Step(search.step().saturating_add(limit)),
            (None, None) => Target::Solution(search.counts().solutions + 1),
        };
        let mut frames = Vec::new();
        loop {
            frames.push((search.step(), diagram(&search.snapshot(), self.attacked)));
            if target.is_reached(&search) {
                return Ok(frames);
            } else if search.step_in(Direction::Forward).is_none() {
                return if end.is_some() { Err(past_the_end(target, &search)) } else { Ok(frames) };
            } else if frames.len() as u64 > MOST_STEPS {
                return Err(say!("export-too-many-steps", most = MOST_STEPS));
            }
        }
    }
}
