//! Reads keys, mouse reports and pastes from a Unix terminal.
//!
//! crossterm's own reader is not used. It takes any `ESC` byte that arrives alone for the Esc key,
//! waits for ever on a sequence that it does not know, and never notices that the terminal has
//! closed.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;

use super::input::{HUNG_UP, Input};
use super::job_control::is_in_foreground;
use super::screen::FOREGROUND_POLL;
use super::sequences::SequenceReader;

/// Starts two threads: one reads bytes from the terminal, and the other decodes them into events
/// for `inputs`. They are separate so that the decoder can time out while the reader is blocked.
pub fn listen(inputs: Sender<Input>) {
    let (sender, chunks) = mpsc::channel();
    thread::spawn(move || read_until_closed(&sender));
    thread::spawn(move || {
        decode(&chunks, &inputs);
        _ = inputs.send(Input::Ended(HUNG_UP));
    });
}

/// Sends each chunk of bytes from standard input to `chunks`, until the terminal closes.
fn read_until_closed(chunks: &Sender<Vec<u8>>) {
    let (stdin, mut buffer) = (io::stdin(), [0; 4096]);
    loop {
        // Wait for input without reading it yet: a process that reads the terminal while it is in
        // the background is suspended.
        if poll(&mut [PollFd::new(&stdin, PollFlags::IN)], None) == Err(Errno::INTR) {
            continue;
        }
        if !is_in_foreground() {
            thread::sleep(FOREGROUND_POLL);
            continue;
        }
        match rustix::io::read(&stdin, &mut buffer) {
            Err(Errno::AGAIN | Errno::INTR) => {}
            Ok(0) | Err(_) => return,
            Ok(length) => _ = chunks.send(buffer[..length].to_vec()),
        }
    }
}

/// Turns `chunks` of bytes into events for `inputs`, until the reading thread ends.
fn decode(chunks: &Receiver<Vec<u8>>, inputs: &Sender<Input>) {
    let mut reader = SequenceReader::default();
    loop {
        let events = match chunks.recv_timeout(reader.timeout().unwrap_or(Duration::MAX)) {
            Ok(bytes) => reader.read(&bytes),
            Err(RecvTimeoutError::Timeout) => reader.give_up().into_iter().collect(),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        events.into_iter().for_each(|event| _ = inputs.send(Input::Terminal(event)));
    }
}
