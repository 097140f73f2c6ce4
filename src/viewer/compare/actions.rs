//! What can be done in the Compare view, and the keys for it.

use super::Compare;
use crate::search::Direction::{self, Backward, Forward};
use crate::text::destination::Destination;
use crate::text::say;
use crate::viewer::View;
use crate::viewer::input::Key::{End, Enter, Home};
use crate::viewer::input::{self, Effect, Playback, Question, Section, bind, bind_playback};

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Step(Direction),
    /// To the nearest step at which a racer finds its first solution or finishes.
    Milestone(Direction),
    /// To the start or the end.
    Limit(Direction),
    GoTo,
    Play(Playback),
    PauseAtMilestones,
    Growth,
    /// Counts what was too long to count unasked.
    Count,
}

#[rustfmt::skip]
pub fn keys(shows_growth: bool) -> Section {
    use Action::*;
    let [step, run, reverse, speed] = bind_playback(Step, Play);
    let bindings = vec![
        step,
        run, reverse, speed,
        bind("key-pause-at-solutions", [('e', PauseAtMilestones)]),
        bind("key-milestone", [('n', Milestone(Forward)), ('p', Milestone(Backward))])
            .footer("hint-milestone", 2),
        bind("key-growth", [('G', Growth)])
            .footer(if shows_growth { "key-close" } else { "hint-growth" }, 2),
        bind("key-count", [(Enter, Count)]),
        bind("key-go-step", [('g', GoTo)]).footer("hint-go", 5),
        bind("key-limit", [(Home, Limit(Backward)), (End, Limit(Forward))]),
    ];
    Section { title: say!("view-compare"), bindings }
}

impl input::Action for Action {
    type Target = Compare;

    fn apply(self, compare: &mut Compare) -> Effect {
        // A second press counts from where the first is going.
        let from = match compare.pending {
            Some(Destination::Step(step)) => step,
            _ => compare.step(),
        };
        // Any other key is for the race, and so shows it.
        compare.shows_growth = matches!(self, Self::Growth) && !compare.shows_growth;
        match self {
            Self::Count => compare.is_counting = true,
            Self::Growth => compare.cancel(),
            Self::Step(direction) => {
                compare.cancel();
                compare.advance(direction);
            }
            Self::Milestone(Forward) => {
                match compare.milestones().filter(|&step| step > from).min() {
                    Some(next) => compare.go(next),
                    None => return Effect::Refusal(say!("race-no-milestone")),
                }
            }
            Self::Milestone(Backward) => {
                compare.go(compare.milestones().filter(|&step| step < from).max().unwrap_or(0));
            }
            Self::Limit(Backward) => compare.go(0),
            Self::Limit(Forward) => match compare.last_step() {
                Some(last) => compare.go(last),
                None => return Effect::Refusal(say!("race-endless")),
            },
            Self::GoTo => return Effect::Ask(Question::GO_TO),
            Self::Play(playback) => compare.player.apply(playback),
            Self::PauseAtMilestones => {
                compare.pause_at_milestones = !compare.pause_at_milestones;
                let pauses = compare.pause_at_milestones;
                return Effect::Notice(say!(if pauses {
                    "race-will-pause"
                } else {
                    "will-not-pause"
                }));
            }
        }
        Effect::None
    }
}
