//! Reading a Unix terminal.
//!
//! crossterm's reader takes an ESC that arrives alone for the Esc key, waits for ever on a sequence
//! that it does not know, and never notices that the terminal has closed.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;

use super::input::{HUNG_UP, Input};
use super::job_control::is_in_foreground;
use super::screen::BACKGROUND_NAP;
use super::sequences::Sequences;

pub fn listen(inputs: Sender<Input>) {
    let (sender, chunks) = mpsc::channel();
    thread::spawn(move || read_until_closed(&sender));
    thread::spawn(move || {
        decode(&chunks, &inputs);
        _ = inputs.send(Input::Ended(HUNG_UP));
    });
}

fn read_until_closed(chunks: &Sender<Vec<u8>>) {
    let (stdin, mut buffer) = (io::stdin(), [0; 4096]);
    loop {
        if poll(&mut [PollFd::new(&stdin, PollFlags::IN)], None) == Err(Errno::INTR) {
            continue;
        }
        if !is_in_foreground() {
            thread::sleep(BACKGROUND_NAP);
            continue;
        }
        match rustix::io::read(&stdin, &mut buffer) {
            Err(Errno::AGAIN | Errno::INTR) => {}
            Ok(0) | Err(_) => return,
            Ok(length) => _ = chunks.send(buffer[..length].to_vec()),
        }
    }
}

fn decode(chunks: &Receiver<Vec<u8>>, inputs: &Sender<Input>) {
    let mut sequences = Sequences::default();
    loop {
        let events = match chunks.recv_timeout(sequences.patience().unwrap_or(Duration::MAX)) {
            Ok(bytes) => sequences.read(&bytes),
            Err(RecvTimeoutError::Timeout) => sequences.give_up().into_iter().collect(),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        events.into_iter().for_each(|event| _ = inputs.send(Input::Terminal(event)));
    }
}
