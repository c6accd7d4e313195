//! The thread that draws the progress bar, advises on long work and answers signals.

use std::io::{self, IsTerminal};
use std::sync::atomic::Ordering;
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use signal_hook::consts::SIGINT;

use super::progress::LongTask;
use super::screen::Console;
use super::signals;
use super::warn::warn;

const TICK: Duration = Duration::from_millis(50);
/// The busy ticks before the bar shows, and the idle ticks before it hides.
const TICKS_BEFORE_BAR: u32 = 20;
/// How long one puzzle may take before the flag that avoids the work is named.
const LONG: Duration = Duration::from_secs(2);

/// Starts the thread. It lasts as long as the process, since waiting for it to end would add a tenth
/// to a short run, and Ctrl-C needs an answer after the work too.
pub(super) fn start(console: &'static Console) {
    let watch = move || {
        signals::listen();
        let mut watcher = Watcher {
            console,
            busy_ticks: 0,
            advised: false,
        };
        loop {
            thread::sleep(TICK);
            if signals::received().is_some() {
                watcher.stop_process();
            }
            watcher.tick();
        }
    };
    // Without a thread there is no progress bar, but the work still gets done.
    let _ = thread::Builder::new().spawn(watch);
}

struct Watcher<'a> {
    console: &'a Console,
    busy_ticks: u32,
    advised: bool,
}

impl Watcher<'_> {
    fn tick(&mut self) {
        let progress = &self.console.progress;
        self.busy_ticks = match progress.is_busy() {
            true => TICKS_BEFORE_BAR.min(self.busy_ticks + 1),
            false => self.busy_ticks.saturating_sub(1),
        };
        let long_task = self.long_task();
        // A writer that waits on a full pipe keeps the lock, and Ctrl-C must still be heard.
        let Ok(mut screen) = self.console.screen.try_lock() else {
            return;
        };
        if self.console.has_ended.load(Ordering::Relaxed) {
            return;
        }
        if self.busy_ticks == TICKS_BEFORE_BAR && screen.is_none() && io::stderr().is_terminal() {
            *screen = Some(ProgressBar::no_length());
        } else if let Some(bar) = screen.take_if(|_| self.busy_ticks == 0) {
            bar.finish_and_clear();
        }
        if let Some(task) = long_task.as_ref().filter(|_| !self.advised) {
            let note = || {
                warn(&format!(
                    "{}: note: still {}; {}",
                    task.place, task.doing, task.advice
                ))
            };
            screen.as_ref().map_or_else(note, |bar| bar.suspend(note));
            self.advised = true;
        }
        if let Some(bar) = &*screen {
            self.draw(bar, long_task.as_ref());
        }
    }

    /// The task that holds up the output, if it has run long.
    fn long_task(&self) -> Option<LongTask> {
        self.console
            .progress
            .long_tasks()
            .values()
            .next()
            .filter(|task| task.since.elapsed() > LONG)
            .cloned()
    }

    fn draw(&self, bar: &ProgressBar, long_task: Option<&LongTask>) {
        let progress = &self.console.progress;
        let template = match (progress.fraction(), long_task) {
            (Some((done, total)), None) => {
                bar.set_position(done);
                if bar.length().is_none() {
                    bar.set_length(total);
                    // The work done before the bar showed would count as done in no time.
                    bar.reset_eta();
                }
                "{wide_bar} {percent:>3}%  {msg}, {eta} left"
            }
            _ => "{spinner} {wide_msg}",
        };
        bar.set_style(
            ProgressStyle::with_template(template).expect("the templates are well formed"),
        );
        bar.set_message(match long_task {
            Some(task) => format!("{}: {}", task.place, so_far(task)),
            None => format!("{} puzzles", HumanCount(progress.puzzles())),
        });
        bar.tick();
    }

    /// Waits a moment for a write in progress, so that the output ends with a whole record.
    fn stop_process(&self) {
        let _held = signals::hold();
        let (task, started) = (self.long_task(), Instant::now());
        let screen = loop {
            match self.console.screen.try_lock() {
                Ok(screen) => break Some(screen),
                Err(_) if started.elapsed() > Duration::from_secs(1) => break None,
                Err(_) => thread::yield_now(),
            }
        };
        if let Some(Some(bar)) = screen.as_deref() {
            bar.finish_and_clear();
        }
        // Only Ctrl-C has a person behind it. Other signals must not wait for standard error.
        if signals::received() == Some(SIGINT) {
            warn(&match task {
                Some(task) => format!("{}: interrupted while {}", task.place, so_far(&task)),
                None => "ninefold: interrupted".to_owned(),
            });
        }
        signals::die_if_signalled();
    }
}

fn so_far(task: &LongTask) -> String {
    let seconds = task.since.elapsed().as_secs();
    match task.solutions {
        0 => format!("{} for {seconds} s", task.doing),
        solutions => format!(
            "{} for {seconds} s, {solutions} solutions so far",
            task.doing
        ),
    }
}
