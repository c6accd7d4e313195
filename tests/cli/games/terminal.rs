//! The program on a real pseudo-terminal, watched through a terminal emulator.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::solving::Cells;
use crate::home::{Home, PROGRAM};

/// Only a failing test waits this long.
pub const TIMEOUT: Duration = Duration::from_secs(180);

/// The program hides the cursor at the end of every frame.
pub const END_OF_FRAME: &[u8] = b"\x1b[?25l";

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    settings_at_start: String,
}

fn positive(number: u16) -> NonZeroU16 {
    NonZeroU16::new(number).unwrap()
}

fn size(columns: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols: columns,
        ..PtySize::default()
    }
}

impl Terminal {
    /// Runs the program at 80x24.
    pub fn start(home: &Home, arguments: &[&str], no_color: bool) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let settings_at_start = format!("{:?}", pair.master.get_termios().unwrap());
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(arguments);
        command.cwd(home.path());
        command.env("NINEFOLD_DATA", home.data());
        for (name, value) in [("TERM", "xterm"), ("LANGUAGE", "en"), ("LC_ALL", "C")] {
            command.env(name, value);
        }
        command.env("NO_COLOR", if no_color { "1" } else { "" });
        let child = pair.slave.spawn_command(command).unwrap();

        let (sender, output) = channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let emulator = vt100::Parser::new(positive(24), positive(80), 0);
        Self {
            child,
            master: pair.master,
            keyboard,
            output,
            emulator,
            settings_at_start,
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Presses the left button on the first of these places, drags through the rest, and lets go.
    pub fn drag(&mut self, places: &[(usize, usize)]) -> &mut Self {
        let (x, y) = places[places.len() - 1];
        for (index, (x, y)) in places.iter().enumerate() {
            self.press(&format!(
                "\x1b[<{};{};{}M",
                if index == 0 { 0 } else { 32 },
                x + 1,
                y + 1
            ));
        }
        self.press(&format!("\x1b[<0;{};{}m", x + 1, y + 1))
    }

    /// Clicks on the first place where this text shows.
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.wait_for(text);
        let place = |(y, line): (usize, &str)| Some((line[..line.find(text)?].chars().count(), y));
        self.drag(&[screen.lines().enumerate().find_map(place).unwrap()])
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.emulator
            .screen_mut()
            .set_size(positive(rows), positive(columns));
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    /// The first whole frame that shows this text.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> String {
        let deadline = std::time::Instant::now() + TIMEOUT;
        let mut tail = Vec::new();
        while let Ok(bytes) = self.output.recv_timeout(TIMEOUT) {
            self.emulator.process(&bytes);
            tail.extend(bytes);
            if tail.ends_with(END_OF_FRAME) && self.text().contains(text) {
                return self.text();
            }
            assert!(
                std::time::Instant::now() < deadline,
                "no {text:?} in:\n{}",
                self.text()
            );
        }
        panic!(
            "the program ended without showing {text:?}:\n{}",
            self.text()
        );
    }

    pub fn text(&self) -> String {
        let screen = self.screen();
        screen
            .rows(0, screen.size().1.get())
            .map(|row| format!("{}\n", row.trim_end()))
            .collect()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    /// The middle of every cell on the screen, and its digit.
    pub fn cells(&self) -> (Vec<(usize, usize)>, Cells) {
        let rows: Vec<Vec<char>> = self
            .text()
            .lines()
            .map(|line| line.chars().collect())
            .collect();
        let is_wall = |character: char| character == '┃' || character == '│';
        let mut places = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            let walls: Vec<usize> = (0..row.len()).filter(|&x| is_wall(row[x])).collect();
            // Only the middle of a row has its number beside it.
            if walls
                .first()
                .is_some_and(|&first| row[..first].iter().any(char::is_ascii_digit))
            {
                places.extend(walls.windows(2).map(|pair| ((pair[0] + pair[1]) / 2, y)));
            }
        }
        let digits = places
            .iter()
            .map(|&(x, y)| rows[y][x].to_digit(10).unwrap_or(0) as usize)
            .collect();
        (places, digits)
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Waits for a clean exit that leaves the terminal as it was found, and returns what stays on it.
    pub fn end(&mut self) -> String {
        while let Ok(bytes) = self.output.recv_timeout(TIMEOUT) {
            self.emulator.process(&bytes);
        }
        assert!(self.child.wait().unwrap().success(), "{}", self.text());
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(
            format!("{:?}", self.master.get_termios().unwrap()),
            self.settings_at_start
        );
        self.text()
    }
}

impl Drop for Terminal {
    /// A failed test must not leave its program running.
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
