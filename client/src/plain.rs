//! A terminal of plain lines, for screen readers, pipes and dumb terminals.
//!
//! Every prompt is a whole line, and nothing is wrapped, coloured or redrawn.

use std::io::{self, BufRead, ErrorKind, IsTerminal, Read, Write};
use std::thread;

use futures::StreamExt;
use futures::future::poll_immediate;
use futures::stream::{self, BoxStream, Stream};
use quizcast_locales::ascii_digits;
use tokio::sync::mpsc;

use crate::ui::text::clean;

/// Longer than any link or path. The rest of a longer line is dropped.
const LONGEST_LINE: u64 = 4096;

/// Where plain input comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A person, who replies to what they have been shown.
    Typed,
    /// A pipe or a file, whose lines may all be there from the start.
    Scripted,
}

/// One user's lines, local or remote.
pub struct Plain {
    lines: BoxStream<'static, String>,
    input: Input,
    output: Box<dyn Write + Send>,
    failure: Option<io::Error>,
    pub(crate) has_quit: bool,
}

impl Plain {
    /// Writes to `output` and reads `lines`, whose end quits.
    pub fn new(
        output: impl Write + Send + 'static,
        lines: impl Stream<Item = String> + Send + 'static,
        input: Input,
    ) -> Self {
        let (lines, output) = (lines.fuse().boxed(), Box::new(output));
        Self { lines, input, output, failure: None, has_quit: false }
    }

    /// Standard input and output.
    pub fn local() -> Self {
        let (sender, mut receiver) = mpsc::channel(16);
        thread::spawn(move || {
            let mut input = io::stdin().lock();
            while read_line(&mut input).is_some_and(|line| sender.blocking_send(line).is_ok()) {}
        });
        let input = if io::stdin().is_terminal() { Input::Typed } else { Input::Scripted };
        Self::new(io::stdout(), stream::poll_fn(move |context| receiver.poll_recv(context)), input)
    }

    /// Has the input end once `stop` has happened.
    pub(crate) fn end_on(&mut self, stop: impl Future<Output = ()> + Send + 'static) {
        let lines = std::mem::replace(&mut self.lines, stream::empty().boxed());
        self.lines = lines.take_until(stop).boxed();
    }

    pub(crate) fn is_scripted(&self) -> bool {
        self.input == Input::Scripted
    }

    /// Writes text, which keeps its line breaks and cannot command a terminal.
    pub(crate) fn say(&mut self, text: &str) {
        let row = |row: &str| clean(&row.replace('\t', "    ")).into_owned() + "\n";
        let text: String = text.split('\n').map(row).collect();
        if self.failure.is_none() {
            let written = self.output.write_all(text.as_bytes()).and_then(|()| self.output.flush());
            self.failure = written.err();
            self.has_quit |= self.failure.is_some();
        }
    }

    /// Writes lines as a paragraph, after a blank one.
    pub(crate) fn paragraph(&mut self, lines: &[String]) {
        self.say(&format!("\n{}", lines.join("\n")));
    }

    /// The next line, trimmed, or `None` once the user has quit. It is safe to cancel.
    pub(crate) async fn read(&mut self) -> Option<String> {
        let line = if self.has_quit { None } else { self.lines.next().await };
        self.has_quit = line.is_none();
        // Some Windows shells and editors start their text with a byte-order mark.
        line.map(|line| line.trim_start_matches('\u{feff}').trim().into())
    }

    /// Asks, and reads the reply in lower case, with its digits and its yes as English has them.
    pub(crate) async fn ask(&mut self, prompt: &str) -> Option<String> {
        if !self.has_quit {
            self.say(prompt);
        }
        let reply = ascii_digits(&self.read().await?).to_lowercase();
        let is_yes =
            reply == t!("locale-yes-key") || t!("locale-yes").split(' ').any(|yes| yes == reply);
        Some(if is_yes { "y".into() } else { reply })
    }

    /// Drops what a person has typed so far: it cannot be a reply to what is written next.
    pub(crate) async fn forget_typing(&mut self) {
        while !self.is_scripted() && matches!(poll_immediate(self.read()).await, Some(Some(_))) {}
    }

    pub(crate) fn close(mut self, parting: Option<&str>) -> io::Result<()> {
        if let Some(line) = parting {
            self.paragraph(&[line.into()]);
        }
        // A reader that has seen enough, like `head`, is no failure.
        self.failure.filter(|error| error.kind() != ErrorKind::BrokenPipe).map_or(Ok(()), Err)
    }
}

/// One line, whatever its length and encoding.
fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut bytes = Vec::new();
    let read = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).ok()?;
    if read as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    (read > 0).then(|| String::from_utf8_lossy(&bytes).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_huge_or_garbled_line_is_still_one_line() {
        let bytes = [&[b'x'; 10_000][..], b"\n\xff\xfe\nb"].concat();
        let mut input = &bytes[..];
        let lines: Vec<_> = std::iter::from_fn(|| read_line(&mut input)).collect();
        assert_eq!(lines, ["x".repeat(4096), "\u{fffd}\u{fffd}\n".into(), "b".into()]);
    }
}
