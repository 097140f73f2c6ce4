//! How long a 200×60 frame takes: drawing it, comparing it with the last, and encoding the change.

// The viewer is private to the library, and should stay so. This compiles its source a second time.
#![allow(unused)]

#[path = "../src"]
mod source {
    pub mod app;
    pub mod board;
    pub mod budget;
    pub mod count;
    pub mod destination;
    pub mod diagram;
    pub mod gallery;
    pub mod lesson;
    pub mod listing;
    pub mod practice;
    pub mod search;
    pub mod text;
    pub mod ui;
}

use divan::Bencher;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};
use source::app::{Action, App, Direction, Look, Scene};
use source::{
    app, board, budget, count, destination, diagram, gallery, lesson, listing, practice, search,
    text, ui,
};

fn main() {
    divan::main();
}

/// Times `action` and the frame that follows it.
fn frames(bencher: Bencher<'_, '_>, scene: &Scene, action: Action) {
    let mut app = App::new(scene, Look::default()).expect("a valid scene");
    let options = TerminalOptions { viewport: Viewport::Fixed(Rect::new(0, 0, 200, 60)) };
    let mut terminal = Terminal::with_options(CrosstermBackend::new(std::io::sink()), options)
        .expect("a terminal");
    bencher.bench_local(|| {
        app.update(action);
        terminal.draw(|frame| app.screen = ui::draw(&app, frame.buffer_mut())).expect("a frame");
        for job in app.jobs().into_iter().filter(|job| matches!(job, app::Job::Page(_))) {
            app.finish(&job, job.run(&budget::Budget::unlimited()).expect("no limit"));
        }
    });
}

/// A click on the timeline at n = 16, once the totals are known.
#[divan::bench(sample_count = 300)]
fn later_jump_16(bencher: Bencher<'_, '_>) {
    let budget = budget::Budget::unlimited();
    let start = search::Solver::new(board::Size::new(16).expect("a valid size"));
    let mut solver = start.seek(search::Target::End, &budget).expect("no limit");
    let (steps, mut step) = (solver.step(), 0);
    bencher.bench_local(|| {
        step = (step + 11_853_055_991) % steps;
        solver = solver.seek(search::Target::Step(step), &budget).expect("no limit");
    });
}

#[divan::bench(args = [8, 16])]
fn search_view_with_every_pane(bencher: Bencher<'_, '_>, n: usize) {
    let panes = app::Panes { shows_tree: true, shows_doom: true, ..Default::default() };
    let size = board::Size::new(n).expect("a valid size");
    frames(
        bencher,
        &Scene { size, panes, position: Some(search::Target::Step(9000)), ..Scene::default() },
        Action::Step(Direction::Forward),
    );
}

#[divan::bench]
fn gallery_view(bencher: Bencher<'_, '_>) {
    frames(
        bencher,
        &Scene { view: app::View::Gallery, ..Scene::default() },
        Action::Solution(Direction::Forward),
    );
}

#[divan::bench(args = [5, 8, 16, 32])]
fn search_view(bencher: Bencher<'_, '_>, n: usize) {
    let size = board::Size::new(n).expect("a valid size");
    let scene = Scene { size, position: Some(search::Target::Step(100)), ..Scene::default() };
    frames(bencher, &scene, Action::Step(Direction::Forward));
}
