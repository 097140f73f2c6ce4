//! The Gallery from a command line, and back.

use super::{Gallery, KIND, Scale, goal};
use crate::text::destination::typed_queens;
use crate::text::{Message, parse_number_in};
use crate::viewer::gallery::pages::Filter;
use crate::viewer::widgets::board::{LARGEST_ZOOM, Zoom};
use crate::viewer::{CommandLine, Scene};

pub const USED: &[&str] = &[
    "--strategy",
    "--step",
    "--solution",
    "--at",
    "--pin",
    "--families",
    "--heat",
    "--overview",
    "--zoom",
];

#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Options {
    #[arg(long)]
    families: bool,
    #[arg(long)]
    heat: bool,
    #[arg(long)]
    overview: bool,
    #[arg(long, value_name = "K", conflicts_with = "overview", value_parser = zoom)]
    zoom: Option<Zoom>,
}

fn zoom(text: &str) -> Result<Zoom, Message> {
    Ok(parse_number_in(text, 1..=LARGEST_ZOOM.into())? as Zoom)
}

pub fn open(scene: &Scene) -> Gallery {
    let Options { families, heat, overview, zoom } = scene.options();
    let mut gallery = Gallery::new(Filter { pins: scene.pins.clone(), is_folded: families }, heat);
    gallery.scale =
        if overview { Scale::Overview } else { zoom.map_or(Scale::Fitted, Scale::Chosen) };
    if let Some(destination) = scene.position_in(KIND.name) {
        gallery.go(goal(destination, &scene.start));
    }
    gallery
}

pub fn describe(gallery: &Gallery, line: &mut CommandLine) {
    match gallery.shown().map(|entry| (entry.number(), entry.board)) {
        Some((Some(number), _)) => line.option("--solution", number),
        Some((None, board)) => line.option("--at", typed_queens(board.squares(), line.notation)),
        None => {}
    }
    line.flag("--families", gallery.filter.is_folded);
    line.flag("--heat", gallery.shows_heat);
    match gallery.scale {
        Scale::Fitted => {}
        Scale::Chosen(zoom) => line.option("--zoom", zoom),
        Scale::Overview => line.flag("--overview", true),
    }
    line.pins(&gallery.filter.pins);
}
