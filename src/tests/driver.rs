//! The viewer with a buffer for a terminal, and with its jobs run on the spot.

use std::ffi::OsString;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use crate::cli;
use crate::count::Budget;
use crate::search::Seekable;
use crate::text::{Lang, Wording};
use crate::viewer::input::{Key, Mouse};
use crate::viewer::shell::App;

pub struct Driver {
    pub app: App,
    pub buffer: Buffer,
    /// A job that needs more than this stays unfinished, as a slow one would on a real screen.
    pub budget: u64,
}

/// The viewer at 80×24, as `queens OPTIONS` opens it.
pub fn open(options: &str) -> Driver {
    let words: Vec<OsString> =
        ["queens"].into_iter().chain(options.split_whitespace()).map(Into::into).collect();
    let (args, matches) = cli::args::parse(&words, Lang::En).unwrap();
    let asked = &args.view.wording;
    let wording = Wording {
        lang: asked.lang.unwrap_or_default(),
        notation: asked.notation_or(Default::default()),
    };
    let mut app = args.view.open(&matches, wording).unwrap();
    // The environment of the tests is to have no say.
    app.look.theme = args.view.display.theme.unwrap_or_default();
    app.look.ascii = args.view.display.ascii;
    Driver::new(app)
}

impl Driver {
    pub fn new(app: App) -> Self {
        let mut driver = Self { app, buffer: Buffer::default(), budget: 0 };
        // Large boards start long jobs at once, and a test should not wait for those.
        driver.budget = if driver.app.views.search.execution.size().get() <= 12 {
            100_000_000
        } else {
            300_000
        };
        driver.resize(80, 24);
        driver
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.settle()
    }

    /// Draws and runs jobs, until all that are left are over budget.
    pub fn settle(&mut self) -> &mut Self {
        for _ in 0..20 {
            self.buffer.reset();
            self.app.draw(&mut self.buffer);
            let run =
                |job: crate::viewer::job::Job| Some((job.run(&Budget::of(self.budget)).ok()?, job));
            let Some((outcome, job)) = self.app.jobs().into_iter().find_map(run) else {
                return self;
            };
            self.app.finish(&job, outcome);
        }
        panic!("a job is stuck: {:?}", self.app.jobs());
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        if let Some(action) = self.app.action_for_key(key) {
            self.app.update(&action);
        }
        self.settle()
    }

    /// Presses keys: names such as `Right`, with `*3` to repeat them, and any other text as typed.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            let (name, times) = word
                .split_once('*')
                .map_or((word, 1), |(name, times)| (name, times.parse().unwrap()));
            let keys =
                named(name).map_or_else(|| name.chars().map(Key::Char).collect(), |key| vec![key]);
            for key in keys.repeat(times) {
                self.key(key);
            }
        }
        self
    }

    pub fn mouse(&mut self, mouse: Mouse, x: u16, y: u16) -> &mut Self {
        if let Some(action) = self.app.action_for_mouse(mouse, Position::new(x, y)) {
            self.app.update(&action);
        }
        self.settle()
    }

    pub fn click(&mut self, x: u16, y: u16) -> &mut Self {
        self.mouse(Mouse::Press, x, y)
    }

    /// Clicks where `text` first stands on the screen.
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        let find = |(y, line): (usize, &str)| Some((line[..line.find(text)?].width(), y));
        let (x, y) = screen
            .lines()
            .enumerate()
            .find_map(find)
            .unwrap_or_else(|| panic!("no {text:?} in\n{screen}"));
        self.click(x as u16, y as u16)
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        for _ in 0..(seconds * 16.0) as usize {
            self.app.tick(std::time::Duration::from_secs(1) / 16);
        }
        self.settle()
    }

    pub fn step(&mut self) -> u64 {
        self.app.views.search.execution.step()
    }

    pub fn text(&self) -> String {
        self.text_in(self.buffer.area)
    }

    pub fn sentence(&self) -> String {
        self.text_in(self.app.screen.sentence)
    }

    pub fn text_in(&self, area: Rect) -> String {
        let mut text = String::new();
        for row in area.rows() {
            let mut line = String::new();
            for at in row.positions() {
                // The cell after a wide character is covered by it.
                if line.width() == usize::from(at.x - area.x) {
                    line += self.buffer[at].symbol();
                }
            }
            text = text + line.trim_end() + "\n";
        }
        text
    }

    /// Whether `text` is on the screen in whole words, however they are spaced or wrapped.
    fn has(&self, text: &str) -> bool {
        let (screen, wanted) = (words(&self.text()), words(text));
        screen.windows(wanted.len()).any(|run| run == wanted)
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.has(text), "no {text:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.has(text), "{text:?} in\n{}", self.text());
        self
    }
}

/// Runs of ASCII letters and digits, numbers such as `17,868`, and every other character alone.
pub fn words(text: &str) -> Vec<String> {
    let chars: Vec<char> = text.chars().collect();
    let is_inner = |at: usize| match chars[at] {
        ',' if at > 0 => {
            chars[at - 1].is_ascii_digit() && chars.get(at + 1).is_some_and(char::is_ascii_digit)
        }
        c => c.is_ascii_alphanumeric(),
    };
    let mut words: Vec<String> = Vec::new();
    for (at, &c) in chars.iter().enumerate().filter(|(_, c)| !c.is_whitespace()) {
        match words.last_mut() {
            Some(word) if is_inner(at) && is_inner(at - 1) => word.push(c),
            _ => words.push(c.into()),
        }
    }
    words
}

#[test]
fn only_whole_words_match_and_wrapping_hides_none() {
    open("--step 15").shows("step 15").lacks("step 1");
    open("--step 1281").lacks("step 1");
    assert!(open("--step 18").has("a diagonal with the queen in row 4"));
}

fn named(name: &str) -> Option<Key> {
    use Key::*;
    Some(match name {
        "Left" => Left,
        "Right" => Right,
        "Up" => Up,
        "Down" => Down,
        "Home" => Home,
        "End" => End,
        "PageUp" => PageUp,
        "PageDown" => PageDown,
        "Enter" => Enter,
        "Esc" => Esc,
        "Tab" => Tab,
        "Backspace" => Backspace,
        "Space" => Char(' '),
        _ => return None,
    })
}
