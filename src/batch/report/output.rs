use crate::console::Console;
use crate::status::Status;

/// Past this much text a long answer is written in parts.
pub(super) const FULL_BYTES: usize = 256 << 10;

/// The results and messages of a chunk, until its turn comes to be written.
pub struct Output {
    pub(super) results: Vec<u8>,
    pub(super) messages: String,
    pub(super) status: Status,
}

impl Default for Output {
    /// With room for an ordinary chunk, since growing would touch the memory twice.
    fn default() -> Self {
        Self {
            results: Vec::with_capacity(2 * FULL_BYTES),
            messages: String::new(),
            status: Status::Done,
        }
    }
}

impl Output {
    /// Writes and empties the text, and returns the exit status so far.
    pub fn write_to(&mut self, console: &Console) -> Status {
        console.write(&self.results, &self.messages);
        self.results.clear();
        self.messages.clear();
        self.status
    }
}
