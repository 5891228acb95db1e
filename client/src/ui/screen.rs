//! One user's terminal, local or remote: pages go out and keys come in. Nothing here is process-wide.

use std::collections::VecDeque;
use std::future::pending;
use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use futures::StreamExt;
use futures::future::poll_immediate;
use futures::stream::{BoxStream, Stream};
use ratatui::backend::{Backend, ClearType, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;
use tokio::time::{Instant, sleep_until};

use super::enlarged::Enlarged;
use super::gallery::Gallery;
use super::input::{Key, mark_paste};
use super::keyboard::Replies;
use super::page::{Page, Painted};
use super::theme;
use crate::net::{Connection, NetEvent};
use crate::pictures::{Abilities, Drawing, Graphics, Method, Pictures, QUERY};

/// No real terminal is larger, and a claim of one must not take the memory.
const LARGEST: Size = Size::new(1000, 500);

/// Two clicks on one spot, this close together, are a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// What one picture should come to, for this computer's terminal and for one at the end of a line.
const PICTURE_BYTES: usize = 2 << 20;
const REMOTE_PICTURE_BYTES: usize = 200 << 10;

/// Pictures in pixels, which lie over the cells.
type Placed = Vec<(Rect, Arc<Drawing>)>;

/// Why a screen's loop has woken.
pub(crate) enum Wake {
    Key(Key),
    Net(NetEvent),
    /// Time has passed, a picture has come, or the view has been scrolled or resized.
    Redraw,
}

/// A terminal that the game is played on.
pub struct Screen {
    pub(super) backend: CrosstermBackend<Box<dyn Write + Send>>,
    /// Restores a local terminal when dropped. It follows `backend`, whose output must go first.
    pub(super) guard: Option<Box<dyn Send>>,
    events: BoxStream<'static, Vec<Event>>,
    keys: VecDeque<Key>,
    size: Size,
    colour: bool,
    is_remote: bool,
    id: (&'static str, u32),
    painted: Painted,
    gallery: Gallery,
    enlarged: Enlarged,
    placed: Placed,
    replies: Option<Replies>,
    /// Whether it has been asked since its size, and perhaps its font, last changed.
    is_asked: bool,
    /// The last click, when it came, and the `id` of the page that it was made on.
    clicked: Option<(MouseEvent, Instant, (&'static str, u32))>,
    /// Whether the user has asked to leave the whole program.
    pub(crate) has_quit: bool,
}

impl Screen {
    /// A terminal in raw mode, of `size` columns and rows, that shows what is written to `output`.
    /// Its events come in the batches that they were read in, and their end quits.
    pub fn new(
        output: impl Write + Send + 'static,
        events: impl Stream<Item = Vec<Event>> + Send + 'static,
        size: (u16, u16),
        colour: bool,
    ) -> Self {
        let mut screen = Self {
            backend: CrosstermBackend::new(Box::new(output)),
            guard: None,
            events: events.fuse().boxed(),
            keys: VecDeque::new(),
            size: Size::ZERO,
            colour,
            is_remote: false,
            id: ("", 0),
            painted: Painted::default(),
            gallery: Gallery::default(),
            enlarged: Enlarged::default(),
            placed: Vec::new(),
            replies: None,
            is_asked: false,
            clicked: None,
            has_quit: false,
        };
        screen.resize(size.0, size.1);
        screen
    }

    /// For a terminal that may be cut off with no chance to put it back. Between draws its cursor
    /// shows, and it reports the mouse only while the page has something to click or to scroll.
    pub fn remote(mut self) -> Self {
        self.is_remote = true;
        self
    }

    /// For a terminal whose replies can be read. When a picture is first wanted, it is asked how it
    /// can draw one. Until it replies it gets half blocks, as any other does.
    pub fn asking(mut self, replies: Replies) -> Self {
        self.replies = Some(replies);
        self
    }

    /// With no colour, pictures are only described.
    pub(crate) fn take_pictures_from(&mut self, connection: &Connection) {
        self.gallery =
            Gallery::of(connection.pictures.as_ref().filter(|_| self.colour).map(Pictures::lent));
    }

    /// Fetches these pictures, whatever page is showing.
    pub(crate) fn expect_pictures(&mut self, hashes: impl Iterator<Item = String>) {
        self.gallery.expected = hashes.collect();
        self.gallery.fetch();
    }

    fn graphics(&self) -> Graphics {
        let Size { width, height } = self.size;
        let told = self.replies.as_ref().map(|replies| replies.0.lock().best(width, height));
        told.unwrap_or_else(|| Abilities::default().best(width, height))
    }

    /// Draws a page, unless keys are waiting: those were pressed at the page before, and go first.
    /// Says whether it drew.
    pub(crate) async fn show(&mut self, page: impl Fn(Size) -> Page) -> io::Result<bool> {
        if self.keys.is_empty()
            && let Some(events) = poll_immediate(self.events.next()).await
        {
            self.take(events);
        }
        if !self.keys.is_empty() {
            return Ok(false);
        }
        let (size, graphics) = (self.size, self.graphics());
        let page = self.gallery.lay_out(size, graphics, || page(size));
        if page.id != self.id {
            (self.id, self.painted.scroll) = (page.id, 0);
        }
        self.enlarged.follow(&page);
        let mut painted = match self.enlarged.frame(&page) {
            None => page.paint(self.painted.scroll),
            Some(frame) => {
                let rows = frame.height();
                let cover =
                    self.gallery.allowing(graphics, rows, || self.enlarged.draw(&page, frame));
                Painted { scroll: self.painted.scroll, scrolls: None, ..cover.paint(0) }
            }
        };
        let slots = self.gallery.slots(&mut painted.buffer);
        if let Some((_, in_view)) = slots.first().filter(|_| page.is_long) {
            self.enlarged.first =
                page.pictures.iter().position(|it| it.1.hash == *in_view).unwrap_or(0);
        }
        let most_bytes = if self.is_remote { REMOTE_PICTURE_BYTES } else { PICTURE_BYTES };
        let placed = self.gallery.fill(&mut painted.buffer, slots, graphics, most_bytes);
        if !self.colour {
            drop_colour(&mut painted.buffer);
        }
        if !self.is_asked && self.replies.is_some() && self.gallery.wants_any() {
            self.backend.write_all(QUERY)?;
            // An old terminal may print some of it.
            (self.is_asked, self.painted.buffer) = (true, Buffer::default());
        }
        self.write(&painted, &placed)?;
        (self.painted, self.placed) = (painted, placed);
        Ok(true)
    }

    /// Shows a page until a key is pressed at it. It is safe to cancel.
    pub(crate) async fn key(&mut self, page: impl Fn(Size) -> Page) -> io::Result<Key> {
        while !self.has_quit {
            self.show(&page).await?;
            if let Wake::Key(key) = self.wait(None, None).await {
                return Ok(key);
            }
        }
        Ok(Key::Quit)
    }

    fn write(&mut self, next: &Painted, placed: &Placed) -> io::Result<()> {
        let has = |all: &Placed, (area, drawing): &(Rect, Arc<Drawing>)| {
            all.iter().any(|it| it.0 == *area && Arc::ptr_eq(&it.1, drawing))
        };
        // Only clearing the screen is sure to take a picture off it.
        let must_clear = self.painted.buffer.area != next.buffer.area
            || self.placed.iter().any(|old| !has(placed, old));
        let is_same = self.painted.buffer == next.buffer && self.painted.cursor == next.cursor;
        if is_same && !must_clear && placed.len() == self.placed.len() {
            return Ok(());
        }
        self.backend.hide_cursor()?;
        if must_clear {
            self.clear()?;
            self.painted.buffer = Buffer::empty(next.buffer.area);
        }
        self.clear_unsure_rows(&next.buffer)?;
        self.backend.draw(self.painted.buffer.diff_iter(&next.buffer))?;
        for (area, drawing) in placed.iter().filter(|new| !has(&self.placed, new)) {
            if let Drawing::Escapes(escapes) = &**drawing {
                self.backend.set_cursor_position(area.as_position())?;
                self.backend.write_all(escapes.as_bytes())?;
            }
        }
        if self.is_remote {
            let uses_mouse = !next.targets.is_empty() || next.scrolls.is_some();
            self.backend.write_all(if uses_mouse { b"\x1b[?1000h" } else { b"\x1b[?1000l" })?;
        }
        let corner = Position::new(self.size.width - 1, self.size.height - 1);
        if let Some(cursor) = next.cursor.or(self.is_remote.then_some(corner)) {
            self.backend.set_cursor_position(cursor)?;
            self.backend.show_cursor()?;
        }
        Backend::flush(&mut self.backend)
    }

    /// Terminals disagree on the width of joined characters, such as Hindi's. A row that has any may
    /// not be where it was put, so it is drawn anew whenever it changes.
    fn clear_unsure_rows(&mut self, next: &Buffer) -> io::Result<()> {
        let width = usize::from(next.area.width).max(1);
        let rows = self.painted.buffer.content.chunks_mut(width).zip(next.content.chunks(width));
        for ((old, new), y) in rows.zip(0..) {
            let is_unsure = old.iter().chain(new).any(|cell| cell.symbol().chars().count() > 1);
            let has_picture = self.placed.iter().any(|(area, _)| area.rows().any(|row| row.y == y));
            if is_unsure && !has_picture && old != new {
                self.backend.set_cursor_position((0, y))?;
                self.backend.clear_region(ClearType::CurrentLine)?;
                old.fill(Cell::EMPTY);
            }
        }
        Ok(())
    }

    fn clear(&mut self) -> io::Result<()> {
        if !std::mem::take(&mut self.placed).is_empty() && self.graphics().method == Method::Kitty {
            self.backend.write_all(b"\x1b_Ga=d,d=A,q=2\x1b\\")?;
        }
        self.backend.clear()
    }

    /// Sleeps until the user acts, the connection has news or `deadline` comes.
    pub(crate) async fn wait(
        &mut self,
        connection: Option<&mut Connection>,
        deadline: Option<Instant>,
    ) -> Wake {
        if self.keys.is_empty() {
            let news = async {
                let Some(connection) = connection else { return pending().await };
                connection.next().await
            };
            tokio::select! {
                biased;
                events = self.events.next() => self.take(events),
                event = news => return Wake::Net(event),
                () = self.gallery.changed() => {}
                () = sleep_until(deadline.unwrap_or_else(Instant::now)), if deadline.is_some() => {}
            }
        }
        let key = self.keys.pop_front();
        self.has_quit |= key == Some(Key::Quit);
        match key {
            Some(key) if !self.enlarged.press(&key) && !self.scroll(&key) => Wake::Key(key),
            _ => Wake::Redraw,
        }
    }

    fn take(&mut self, events: Option<Vec<Event>>) {
        let Some(events) = events else { return self.keys.push_back(Key::Quit) };
        let mut keys = Vec::new();
        for event in events {
            match event {
                Event::Key(key) => keys.extend(Key::of(key)),
                Event::Paste(text) => keys.push(Key::Paste(text)),
                Event::Mouse(mouse) => keys.extend(self.key_of(mouse)),
                Event::Resize(columns, rows) => self.resize(columns, rows),
                Event::FocusGained | Event::FocusLost => {}
            }
        }
        mark_paste(&mut keys);
        self.keys.extend(keys);
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        self.size = match (columns, rows) {
            // A serial line or a bare pseudo-terminal does not know its size.
            (0, _) | (_, 0) => Size::new(80, 24),
            _ => Size::new(columns.min(LARGEST.width), rows.min(LARGEST.height)),
        };
        // Terminals reflow or cut what they hold, so none of it can be trusted.
        (self.painted.buffer, self.is_asked) = (Buffer::default(), false);
    }

    fn key_of(&mut self, mouse: MouseEvent) -> Option<Key> {
        let (row, column) = (mouse.row.into(), mouse.column.into());
        match mouse.kind {
            MouseEventKind::ScrollUp => Some(Key::Up),
            MouseEventKind::ScrollDown => Some(Key::Down),
            MouseEventKind::Down(MouseButton::Left) if !self.is_stray(mouse) => {
                self.clicked = Some((mouse, Instant::now(), self.id));
                (self.painted.targets.iter())
                    .find(|target| target.rows.contains(&row) && target.columns.contains(&column))
                    .map(|target| target.key.clone())
            }
            _ => None,
        }
    }

    /// Whether a click is the second half of a double click whose first half changed the page.
    fn is_stray(&self, click: MouseEvent) -> bool {
        self.clicked.is_some_and(|(first, at, id)| {
            first == click && at.elapsed() < DOUBLE_CLICK && id != self.id
        })
    }

    /// Scrolls the body, if that is what the key does here.
    fn scroll(&mut self, key: &Key) -> bool {
        let Some(rows) = self.painted.scrolls else { return false };
        let at = self.painted.scroll;
        self.painted.scroll = match key {
            Key::Up => at.saturating_sub(1),
            Key::Down => at.saturating_add(1),
            Key::PageUp => at.saturating_sub(rows),
            Key::PageDown => at.saturating_add(rows),
            Key::Home => 0,
            Key::End => usize::MAX,
            _ => return false,
        };
        true
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        if !self.placed.is_empty() {
            // The terminal may have hung up.
            _ = self.clear().and_then(|()| Backend::flush(&mut self.backend));
        }
    }
}

fn drop_colour(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if Some(cell.bg) != theme::QR.bg {
            (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
        }
    }
}
