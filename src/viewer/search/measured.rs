//! What drawing the last frame found out, which the keys and the jobs need to know.

use crate::board::Notation;

#[derive(Clone, Copy, Debug, Default)]
pub struct Measured {
    /// The width of the timeline.
    pub timeline_cells: usize,
    /// Whether there was room for the listing.
    pub shows_code: bool,
    /// The notation of the frame, on which the default language of the listing depends.
    pub notation: Notation,
    /// The width of the map's upper chart.
    pub map_cells: usize,
    /// The width of the map's zoomed chart, if that has a place of its own.
    pub zoomed_cells: Option<usize>,
}
