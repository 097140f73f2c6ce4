//! Taking over the terminal, and giving it back whatever happens.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::{TerminalOptions, Viewport};

use super::Output;
use super::environment::{self, Charset};
#[cfg(unix)]
use super::job_control::is_in_foreground;

/// How often a background job looks whether it has the terminal yet. No signal need say so.
pub const BACKGROUND_NAP: Duration = Duration::from_millis(100);

/// Whether the terminal is in full-screen mode. The panic hook needs it too.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// It is taken over for the first frame. Dropping this gives it back.
pub struct Terminal {
    /// ratatui's own drop prints an error if the terminal is gone, and that print panics.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Output<Stdout>>>>>,
    /// What the last frame covered, unless that may have been disturbed.
    drawn: Option<Rect>,
    wants_mouse: bool,
}

impl Terminal {
    pub fn new(wants_mouse: bool, charset: Charset) -> io::Result<Self> {
        // The theme has honoured NO_COLOR already. crossterm's way would also wipe out reverse video.
        style::force_color_output(true);
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report_panic(panic);
            // If it was a background job, the viewer would carry on in a terminal given back.
            std::process::exit(101);
        }));
        let output = BufWriter::with_capacity(1 << 16, Output::in_charset(io::stdout(), charset));
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        let screen = ratatui::Terminal::with_options(CrosstermBackend::new(output), options)?;
        Ok(Self { screen: ManuallyDrop::new(screen), drawn: None, wants_mouse })
    }

    /// Returns false, and draws nothing, while the terminal is another job's.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<bool> {
        if !is_in_foreground() {
            return Ok(false);
        }
        if !IS_TAKEN.swap(true, Ordering::Relaxed) {
            execute!(stdout(), EnterAlternateScreen)?;
            self.drawn = None;
        }
        if self.drawn.is_none() {
            // crossterm sets raw mode only if it believes it to be off.
            terminal::disable_raw_mode()?;
            terminal::enable_raw_mode()?;
            ask_for_reports(self.wants_mouse)?;
        }
        let (width, height) = match terminal::size() {
            Ok((width @ 1.., height @ 1..)) => (width, height),
            _ => environment::size(),
        };
        let area = Rect::new(0, 0, width, height);
        if self.drawn.replace(area) != Some(area) {
            // This clears the screen. `clear` would ask where the cursor is, and some never answer.
            self.screen.resize(area)?;
        }
        self.screen.draw(|frame| paint(frame.buffer_mut()))?;
        Ok(true)
    }

    /// The next frame sets the modes again, and paints every cell.
    pub fn forget(&mut self) {
        self.drawn = None;
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

/// Errors are ignored: each part is worth trying, and there may be no terminal left to tell.
pub fn give_back() {
    if !IS_TAKEN.swap(false, Ordering::Relaxed) {
        return;
    }
    _ = execute!(stdout(), crossterm::event::DisableMouseCapture);
    #[cfg(unix)]
    let _ = execute!(stdout(), crossterm::event::DisableBracketedPaste);
    // Where there is no alternate screen, the prompt would land inside the picture.
    _ = execute!(stdout(), style::ResetColor, Clear(ClearType::All), cursor::MoveTo(0, 0));
    _ = execute!(stdout(), LeaveAlternateScreen, cursor::Show);
    if is_in_foreground() {
        _ = terminal::disable_raw_mode();
    }
}

fn stdout() -> Output<Stdout> {
    Output::new(io::stdout())
}

#[cfg(unix)]
fn ask_for_reports(wants_mouse: bool) -> io::Result<()> {
    // Clicks and drags only. crossterm would ask for every motion of the mouse as well.
    let mouse = if wants_mouse { "\x1b[?1000h\x1b[?1002h\x1b[?1006h" } else { "" };
    execute!(stdout(), crossterm::event::EnableBracketedPaste, style::Print(mouse))
}

#[cfg(windows)]
fn ask_for_reports(wants_mouse: bool) -> io::Result<()> {
    if wants_mouse { execute!(stdout(), crossterm::event::EnableMouseCapture) } else { Ok(()) }
}

#[cfg(windows)]
fn is_in_foreground() -> bool {
    true
}
