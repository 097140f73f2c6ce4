//! `queens export`: pictures for slides and handouts.

mod step_range;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use self::step_range::StepRange;
use super::listing::ListingArgs;
use super::position::{Position, reach};
use super::wording::check_fit;
use super::{files, list, progress};
use crate::board::Notation;
use crate::count::Budget;
use crate::diagram::Diagram;
use crate::export::{self, CaptionedDiagram, Picture, TreeNode};
use crate::search::{Direction, Execution, Seekable, Snapshot, Target};
use crate::text::destination::{self, Destination, Failure};
use crate::text::listing::Listing;
use crate::text::{Lang, Narration, Wording, narrate, one_of, say};
use crate::viewer::input::Speed;

// A picture beyond these limits would be too crowded to read, or too long to watch.
const MOST_BOARDS: usize = 1000;
const MOST_SVG_NODES: u64 = 600;
const MOST_DOT_NODES: u64 = 5000;
const MOST_STEPS: usize = 1000;
const MOST_MOVES: usize = 300;

/// The steps allowed for finding where a tree ends. Any tree small enough to draw takes fewer.
const TREE_BUDGET: u64 = 1_000_000;

#[derive(Debug, clap::Subcommand)]
pub enum Export {
    Board {
        #[command(flatten)]
        position: Position,
        #[arg(long)]
        attacked: bool,
        #[command(flatten)]
        output: OutputFile,
    },
    Gallery {
        #[command(flatten)]
        selection: list::Selection,
        #[command(flatten)]
        output: OutputFile,
    },
    Tree {
        #[command(flatten)]
        position: Position,
        #[arg(long, value_name = "TARGET", conflicts_with_all = ["step", "solution", "at"])]
        to: Option<String>,
        #[arg(long)]
        rejects: bool,
        #[arg(long, value_name = "svg|dot")]
        format: Option<TreeFormat>,
        #[command(flatten)]
        output: OutputFile,
    },
    Steps {
        #[command(flatten)]
        range: StepRange,
        #[arg(long)]
        blank: bool,
        #[command(flatten)]
        output: OutputFile,
    },
    Animation {
        #[command(flatten)]
        range: StepRange,
        #[arg(long)]
        attacked: bool,
        #[arg(long, value_name = "STEPS_PER_S")]
        speed: Option<Speed>,
        #[command(flatten)]
        listing: ListingArgs,
        #[command(flatten)]
        output: OutputFile,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum TreeFormat {
    Svg,
    Dot,
}

#[derive(Debug, clap::Args)]
pub struct OutputFile {
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long)]
    force: bool,
}

impl OutputFile {
    fn extension(&self) -> Option<String> {
        self.output.extension().map(|extension| extension.to_string_lossy().to_lowercase())
    }

    /// Writes the file that `make` returns. The file's name is checked first, so that a mistake in
    /// it is reported before any long work.
    fn save(
        &self,
        out: &mut impl Write,
        lang: Lang,
        extensions: &[&str],
        make: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<()> {
        if self.extension().is_some_and(|extension| !extensions.contains(&extension.as_str())) {
            let endings: Vec<String> =
                extensions.iter().map(|extension| format!(".{extension}")).collect();
            let remark = say!("export-extension", extension = one_of(&endings));
            return Err(files::about(&self.output, remark).into());
        }
        files::save(out, &self.output, self.force, || progress::during(lang, make))
    }

    /// Writes the picture that `draw` returns: as PNG if the file's name says so, or else as SVG.
    fn save_still(
        &self,
        out: &mut impl Write,
        lang: Lang,
        draw: impl FnOnce() -> Result<Picture>,
    ) -> Result<()> {
        let is_png = self.extension().as_deref() == Some("png");
        self.save(out, lang, &["svg", "png"], || {
            if is_png { export::png(&draw()?) } else { Ok(export::svg(&draw()?)) }
        })
    }
}

impl Export {
    pub fn run(&self, out: &mut impl Write, wording: Wording) -> Result<()> {
        let Wording { lang, notation } = wording;
        match self {
            Self::Board { position, attacked, output } => output.save_still(out, lang, || {
                let destination = position.destination(notation)?.unwrap_or(Destination::Step(0));
                let snapshot =
                    reach(&position.search.start(notation)?, &destination, lang)?.snapshot();
                Ok(export::board(
                    &diagram(&snapshot, *attacked),
                    &title(&snapshot, wording),
                    notation,
                ))
            }),
            Self::Gallery { selection, output } => {
                output.save_still(out, lang, || gallery(selection, wording))
            }
            Self::Tree { position, to, rejects, format, output } => {
                let is_dot = format.map_or(
                    matches!(output.extension().as_deref(), Some("dot" | "gv")),
                    |format| format == TreeFormat::Dot,
                );
                let build_tree =
                    |most: u64| tree(position, to.as_deref(), *rejects, most, notation);
                if is_dot {
                    let draw = || Ok(export::tree_dot(&build_tree(MOST_DOT_NODES)?.0, notation));
                    return output.save(out, lang, &["dot", "gv"], draw);
                }
                output.save_still(out, lang, || {
                    let (root, end) = build_tree(MOST_SVG_NODES)?;
                    Ok(export::tree_picture(
                        &root,
                        &title(&end, wording),
                        end.fills_rows_in_order,
                        wording,
                    ))
                })
            }
            Self::Steps { range, blank, output } => output.save_still(out, lang, || {
                let snapshots =
                    range.snapshots(wording, MOST_MOVES, |event| event.moved_queen().is_some())?;
                match &snapshots.ok_or(say!("export-too-many-moves", most = MOST_MOVES))?[..] {
                    [start, moves @ ..] if !moves.is_empty() => {
                        Ok(export::steps(start, moves, *blank, wording))
                    }
                    _ => Err(say!("export-no-moves").into()),
                }
            }),
            Self::Animation { range, attacked, speed, listing, output } => {
                output.save(out, lang, &["gif"], || {
                    let listing = listing.to_follow(&range.position.search, notation)?;
                    let snapshots = match &listing {
                        Some(listing) => {
                            range.snapshots_by_lines(wording, listing.outline(), MOST_STEPS)?
                        }
                        None => range.snapshots(wording, MOST_STEPS, |_| true)?,
                    };
                    let snapshots =
                        snapshots.ok_or(say!("export-too-many-steps", most = MOST_STEPS))?;
                    // Browsers slow down a GIF whose frames last under two hundredths of a second.
                    let speed = speed.unwrap_or_default().per_second();
                    let delay = (speed.map_or(0.0, |speed| 100.0 / speed).round() as u16).max(2);
                    let steps: Vec<CaptionedDiagram> = snapshots
                        .iter()
                        .map(|snapshot| CaptionedDiagram {
                            diagram: diagram(snapshot, *attacked),
                            caption: match &listing {
                                Some(listing) => caption_of_line(snapshot, listing, wording),
                                None => caption_of_step(snapshot, wording),
                            },
                        })
                        .collect();
                    export::animation(&steps, delay, notation)
                })
            }
        }
    }
}

fn caption_of_step(snapshot: &Snapshot, wording: Wording) -> String {
    let Narration { label, sentence, .. } = narrate(snapshot);
    // Step 0 has a sentence of its own, since the viewer's one tells the user which key to press.
    let sentence =
        snapshot.event.map_or(say!("start-plain", n = snapshot.size.get()), |_| sentence);
    let heading = say!("export-caption", step = snapshot.step(), label = label);
    format!("{}\n{}", heading.text(wording), sentence.text(wording))
}

/// Returns a caption of three parts: the step and the call, the line of code, and its sentence.
fn caption_of_line(snapshot: &Snapshot, listing: &Listing, wording: Wording) -> String {
    let Narration { label, sentence, .. } = listing.narrate(snapshot);
    let heading = say!("export-caption", step = snapshot.step(), label = label).text(wording);
    let call =
        listing.running_call_label(snapshot).map_or(String::new(), |call| format!(" · {call}"));
    format!("{heading}{call}\n{}\n{}", listing.lit_code(snapshot), sentence.text(wording))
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

fn gallery(selection: &list::Selection, wording: Wording) -> Result<Picture> {
    /// Up to this size, solutions are found so quickly that too many can be refused after finding
    /// them. Larger boards need a `--limit` beforehand.
    const LARGEST_UNLIMITED: usize = 16;
    let size = selection.size;
    check_fit(wording.notation, size)?;
    let too_many = || say!("export-too-many-boards", most = MOST_BOARDS);
    if size.get() > LARGEST_UNLIMITED
        && selection.limit.is_none_or(|limit| limit > MOST_BOARDS as u64)
    {
        return Err(too_many().into());
    }
    let boards: Vec<_> = selection.boards(wording.lang)?.take(MOST_BOARDS + 1).collect();
    let is_part = selection.from > Some(1) || selection.limit == Some(boards.len() as u64);
    match (boards.len(), selection.from.filter(|_| selection.limit != Some(0))) {
        (0, Some(from)) => Err(say!("export-no-families", from = from).into()),
        (0, None) => Err(say!("export-no-boards", n = size.get()).into()),
        (1..=MOST_BOARDS, _) => {
            Ok(export::gallery(size, &boards, selection.unique, is_part, wording))
        }
        _ => Err(too_many().into()),
    }
}

/// The root of the search tree, and a snapshot of its last step. A tree of more than `most` nodes
/// is refused, with the last step at which it would still fit.
fn tree(
    position: &Position,
    to: Option<&str>,
    has_rejects: bool,
    most: u64,
    notation: Notation,
) -> Result<(TreeNode, Snapshot)> {
    let nodes = |search: &Execution| {
        if has_rejects { search.counts().tried() } else { search.counts().placed }
    };
    let start = position.search.start(notation)?;
    let budget = Budget::of(TREE_BUDGET);
    let to = position.search.destination("--to", to, notation)?;
    let end = match to.or(position.destination(notation)?) {
        Some(destination) => destination.reach(&start, &budget),
        None => destination::reach(&start, Target::End, &budget),
    };
    let snapshot = match end {
        Ok(end) if nodes(&end) < most => end.snapshot(),
        Err(Failure::Refused(reason)) => return Err(reason.into()),
        Ok(_) | Err(Failure::Stopped) => {
            let mut search = start;
            while nodes(&search) < most && search.step_in(Direction::Forward).is_some() {}
            let step = (search.step() - 1).to_string();
            let reason =
                say!("export-too-many-nodes", most = most, step = step, most_dot = MOST_DOT_NODES);
            return Err(reason.into());
        }
    };
    Ok((TreeNode::from_search(start, snapshot.step(), has_rejects), snapshot))
}
