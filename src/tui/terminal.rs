//! Taking over the terminal, and giving it back whatever happens.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;

use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

/// The terminal in full-screen mode. Dropping this restores it.
pub struct Terminal {
    /// ratatui's own drop prints an error if the terminal is gone, and that print panics.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    wants_mouse: bool,
}

impl Terminal {
    pub fn open(wants_mouse: bool) -> io::Result<Self> {
        // The theme has honoured NO_COLOR already. crossterm's way would also wipe out reverse video.
        style::force_color_output(true);
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
            // If it was a background job, the viewer would carry on in a terminal given back.
            std::process::exit(101);
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let screen = ManuallyDrop::new(ratatui::Terminal::new(backend)?);
        let terminal = Self { screen, wants_mouse };
        terminal.take_over()?;
        Ok(terminal)
    }

    fn take_over(&self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        if self.wants_mouse { capture_mouse() } else { Ok(()) }
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.screen.draw(|frame| paint(frame.buffer_mut())).map(drop)
    }

    /// Takes the terminal again after something else has had it, and forgets what it showed.
    pub fn reclaim(&mut self) -> io::Result<()> {
        // crossterm sets raw mode only if it believes it to be off.
        terminal::disable_raw_mode()?;
        self.take_over()?;
        // `clear` would ask the terminal where its cursor is, and some never answer.
        let size = self.screen.size()?;
        self.screen.resize(Rect::new(0, 0, size.width, size.height))
    }

    /// What Ctrl-Z does in a shell. It returns when the job is brought back.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            restore();
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        }
        self.reclaim()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are ignored: each part is worth trying, and there may be no terminal left to tell.
fn restore() {
    _ = execute!(io::stdout(), crossterm::event::DisableMouseCapture);
    _ = execute!(io::stdout(), style::ResetColor, LeaveAlternateScreen, cursor::Show);
    _ = terminal::disable_raw_mode();
}

fn capture_mouse() -> io::Result<()> {
    if cfg!(windows) {
        execute!(io::stdout(), crossterm::event::EnableMouseCapture)
    } else {
        // Clicks and drags only. crossterm would ask for every motion of the mouse as well.
        execute!(io::stdout(), style::Print("\x1b[?1000h\x1b[?1002h\x1b[?1006h"))
    }
}
