//! The form as plain lines: one question for each thing that is missing.

use std::io;

use super::{Call, Form, Slot, Stop};
use crate::plain::Plain;
use crate::ui::text::clean;

impl Form<'_> {
    /// Like [`Self::fill`]. A script is not asked again for what came from the command line: its
    /// next line is an answer, and must not become a name.
    pub(crate) async fn ask(
        &mut self,
        plain: &mut Plain,
        after: Option<Stop>,
    ) -> io::Result<Option<Call>> {
        if after == Some(Stop::Quit) {
            return Ok(None);
        }
        let mut call = self.begin(after);
        while call.is_none() {
            let slot = self.focus;
            let failure = self.error().map(|error| io::Error::other(clean(&error)));
            if plain.is_scripted()
                && !self.was_asked[slot as usize]
                && let Some(failure) = failure
            {
                return Err(failure);
            }
            self.error().iter().for_each(|error| plain.say(error));
            let (_, example, what) = self.wording(slot);
            if slot != Slot::Who || !self.needs_student_code {
                plain.say(&t!("plain-type-it", what, example));
            } else if failure.is_none() {
                // Otherwise the refusal has just said it.
                plain.say(&t!("type-student-code"));
            }
            let Some(line) = plain.read().await else { return failure.map_or(Ok(None), Err) };
            self.was_asked[slot as usize] = true;
            self.field(slot).set(&line);
            call = self.submit();
        }
        Ok(call)
    }

    /// Treats every field as if it had come from the command line.
    pub(crate) fn forget_asking(&mut self) {
        self.was_asked = [false; 3];
    }
}
