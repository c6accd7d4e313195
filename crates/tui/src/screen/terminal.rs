//! Takes over the terminal, runs an [`App`] on it, and gives it back whatever happens.

use std::io::{self, BufWriter, IsTerminal};
use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{process, thread};

use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{self, Event, KeyEvent, KeyEventKind, MouseEvent, MouseEventKind};
use ratatui::crossterm::{cursor, execute, terminal};

use super::keys::as_meant;
use crate::error::GameError;

const TICK: Duration = Duration::from_millis(100);

/// What shells report for a process that SIGHUP ended.
const HUNG_UP: i32 = 129;

/// What an [`App`] reacts to.
#[derive(Clone, Copy, Debug)]
pub(crate) enum TerminalEvent {
    Key(KeyEvent),
    Mouse(MouseEvent),
    /// Time has passed, or the terminal has a new size.
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flow {
    Continue,
    Quit,
}

/// A full-screen program. It draws everything anew each time, so a resize needs no handling.
pub(crate) trait App {
    fn draw(&mut self, buffer: &mut Buffer);
    fn handle(&mut self, input: TerminalEvent) -> Result<Flow, GameError>;
}

/// Runs until the app quits or fails, or a signal asks the process to end.
pub(crate) fn run(app: &mut impl App) -> Result<(), GameError> {
    let told_to_end = watch_signals()?;
    let _guard = FullScreenGuard::begin()?;
    exit_when_terminal_closes()?;
    let backend = CrosstermBackend::new(BufWriter::new(io::stdout()));
    // Its drop would only show the cursor, as the guard does, and it panics if the terminal is gone.
    let mut screen = ManuallyDrop::new(ratatui::Terminal::new(backend)?);
    while !told_to_end.load(Ordering::Relaxed) {
        screen.draw(|frame| app.draw(frame.buffer_mut()))?;
        if app.handle(next_input()?)? == Flow::Quit {
            break;
        }
    }
    Ok(())
}

fn next_input() -> io::Result<TerminalEvent> {
    if !event::poll(TICK)? {
        return Ok(TerminalEvent::Tick);
    }
    Ok(match event::read()? {
        Event::Key(key) if key.kind != KeyEventKind::Release => TerminalEvent::Key(as_meant(key)),
        Event::Mouse(mouse) if mouse.kind != MouseEventKind::Moved => TerminalEvent::Mouse(mouse),
        _ => TerminalEvent::Tick,
    })
}

/// SIGHUP keeps its default: the terminal is gone by then, and every move is already stored.
fn watch_signals() -> io::Result<Arc<AtomicBool>> {
    let flag = Arc::new(AtomicBool::new(false));
    for &signal in signal_hook::consts::TERM_SIGNALS {
        // A second signal ends a process that is too busy to notice the first.
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&flag))?;
        signal_hook::flag::register(signal, Arc::clone(&flag))?;
    }
    Ok(flag)
}

/// SIGHUP may be ignored, or may never come, as under `setsid` or `su`. Crossterm then reads the closed
/// terminal in an endless loop, so another thread has to notice.
fn exit_when_terminal_closes() -> io::Result<()> {
    let watch = || {
        while io::stdin().is_terminal() {
            thread::sleep(TICK);
        }
        process::exit(HUNG_UP)
    };
    thread::Builder::new().spawn::<_, ()>(watch).map(drop)
}

/// Raw mode, the alternate screen and the mouse, for as long as this lives.
struct FullScreenGuard;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

impl FullScreenGuard {
    fn begin() -> io::Result<Self> {
        // A panic's message is printed before any drop, and would vanish with the alternate screen.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::Relaxed);
        let guard = Self;
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            event::EnableMouseCapture
        )?;
        Ok(guard)
    }
}

impl Drop for FullScreenGuard {
    fn drop(&mut self) {
        give_back();
    }
}

/// Failures are ignored: they mean that there is no terminal left to restore.
fn give_back() {
    if IS_TAKEN.swap(false, Ordering::Relaxed) {
        let _ = execute!(
            io::stdout(),
            event::DisableMouseCapture,
            terminal::LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}
