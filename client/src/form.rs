//! Asks for whatever is missing of a link, a code, and a name or a host key.

mod languages;
mod plain;

use std::io;

use quizcast_protocol::{ErrorCode, Refusal, RoomCode, Wording};
use ratatui::layout::Size;

use crate::language::{language, reason};
use crate::link::{self, Address, BadLink, Link};
use crate::net::Fault;
use crate::ui::text::{self, blank, clean};
use crate::ui::theme::{ACCENT, BOLD, MUTED, WRONG};
use crate::ui::{Field, Key, Page, Screen, logo};

const WIDEST: usize = 56;

/// Why a caller is back at the form.
#[derive(Debug, PartialEq)]
pub(crate) enum Stop {
    Quit,
    /// They gave up waiting, to change something; or a game played alone is over.
    Back,
    Unreached(Fault),
    Refused(Refusal),
}

/// Who is at the form.
#[derive(Clone, Copy)]
pub(crate) enum Caller<'a> {
    Student,
    /// A student who has reached the room already, and is asked only who they are.
    Guest,
    /// With a way to look up the key of a room that this computer has hosted.
    Teacher(&'a (dyn Fn(RoomCode) -> Option<String> + Sync)),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slot {
    Link,
    Code,
    /// The name or the host key.
    Who,
}

enum Mistake {
    Missing(Slot),
    Link(BadLink),
    Unreached(Fault),
    Refused(Refusal),
}

/// A finished form.
pub(crate) struct Call {
    pub address: Address,
    pub code: RoomCode,
    /// The name or the host key.
    pub who: String,
    /// Whether they ask to be let in under a name that the roster has just refused.
    pub asks: bool,
}

pub(crate) struct Form<'a> {
    caller: Caller<'a>,
    fields: [Field; 3],
    /// The code has a field of its own only while the link lacks it.
    asks_code: bool,
    focus: Slot,
    /// Whether the keys go to the row of languages, and not to that field.
    on_languages: bool,
    mistake: Option<Mistake>,
    /// What to say before a refusal.
    pub preface: Option<Wording>,
    /// The name that has just been refused, if giving it again asks to be let in.
    unlisted: Option<String>,
    /// Whether the room wants a student's own code in place of their name.
    needs_student_code: bool,
    /// Which fields were read from plain lines.
    was_asked: [bool; 3],
}

impl<'a> Form<'a> {
    pub(crate) fn new(caller: Caller<'a>, link: &str, who: &str) -> Self {
        let mut fields: [Field; 3] = Default::default();
        fields[Slot::Link as usize].set(link);
        fields[Slot::Who as usize].set(who);
        fields[Slot::Who as usize].secret = matches!(caller, Caller::Teacher(_));
        Self {
            caller,
            fields,
            asks_code: false,
            focus: Slot::Link,
            on_languages: false,
            mistake: None,
            preface: None,
            unlisted: None,
            needs_student_code: false,
            was_asked: [false; 3],
        }
    }

    /// The call to make, at once if nothing is missing or wrong, or `None` if the user leaves.
    ///
    /// Leaving with an error on show fails with that error, so that it outlives the screen.
    pub(crate) async fn fill(
        &mut self,
        screen: &mut Screen,
        after: Option<Stop>,
    ) -> io::Result<Option<Call>> {
        if after == Some(Stop::Quit) {
            return Ok(None);
        }
        let mut call = self.begin(after);
        while call.is_none() {
            match screen.key(|size| self.page(size)).await? {
                Key::Quit | Key::Esc => {
                    self.mistake.take_if(|mistake| matches!(mistake, Mistake::Missing(_)));
                    return self
                        .error()
                        .map_or(Ok(None), |error| Err(io::Error::other(clean(&error))));
                }
                key => call = self.press(&key),
            }
        }
        Ok(call)
    }

    fn begin(&mut self, after: Option<Stop>) -> Option<Call> {
        let Some(stop) = after else { return self.submit() };
        self.explain(stop);
        None
    }

    fn field(&mut self, slot: Slot) -> &mut Field {
        &mut self.fields[slot as usize]
    }

    fn slots(&self) -> Vec<Slot> {
        if matches!(self.caller, Caller::Guest) {
            return vec![Slot::Who];
        }
        let code = self.asks_code.then_some(Slot::Code);
        [Slot::Link].into_iter().chain(code).chain([Slot::Who]).collect()
    }

    /// The console is in English.
    fn offers_languages(&self) -> bool {
        !matches!(self.caller, Caller::Teacher(_))
    }

    fn press(&mut self, key: &Key) -> Option<Call> {
        let slots = self.slots();
        match key {
            Key::Enter if self.on_languages => self.on_languages = false,
            Key::Enter => {
                let was = self.focus;
                let call = self.submit();
                if call.is_none() && self.focus == was && self.mistake.is_none() {
                    self.mistake = Some(Mistake::Missing(was));
                }
                return call;
            }
            Key::Up | Key::Down | Key::Tab | Key::BackTab => {
                let at = slots.iter().position(|slot| *slot == self.focus)?;
                let at = if self.on_languages { slots.len() } else { at };
                let to =
                    slots.get(key.moves(at, slots.len() + usize::from(self.offers_languages()))?);
                (self.focus, self.on_languages) = (*to.unwrap_or(&self.focus), to.is_none());
            }
            _ if self.on_languages || matches!(key, Key::Pick(_)) => languages::press(key),
            _ => self.field(self.focus).press(key),
        }
        None
    }

    /// The call, or else the focus moves to the first thing that is missing or wrong.
    fn submit(&mut self) -> Option<Call> {
        self.mistake = None;
        self.read().map_err(|why| self.mistake = Some(Mistake::Link(why))).ok()?
    }

    fn read(&mut self) -> Result<Option<Call>, BadLink> {
        self.focus = Slot::Link;
        // A whole link may be pasted where only its code was asked for.
        let code = self.field(Slot::Code).value().to_owned();
        if Link::parse(&code).is_ok_and(|link| link.address.is_some() && link.code.is_some()) {
            self.field(Slot::Link).set(&code);
            self.field(Slot::Code).set("");
        }
        let typed = self.field(Slot::Link).value().to_owned();
        // A key is moved out of sight before anything can go wrong and leave it on a projector.
        self.field(Slot::Link).set(typed.split('#').next().unwrap_or_default());
        let Link { address, code, key } = Link::parse(&typed)?;
        if let (Caller::Teacher(_), Some(key)) = (self.caller, key) {
            self.field(Slot::Who).set(key.expose());
        }
        let Some(address) = address else {
            if let Some(code) = code {
                self.field(Slot::Link).set("");
                self.field(Slot::Code).set(&code.to_string());
                self.asks_code = true;
            }
            return Ok(None);
        };

        self.focus = Slot::Code;
        self.asks_code = code.is_none();
        let typed = link::code(self.field(Slot::Code).value());
        let Some(code) = code.map_or(typed, |code| Ok(Some(code)))? else { return Ok(None) };

        self.focus = Slot::Who;
        let mut who = self.field(Slot::Who).value().to_owned();
        if let (Caller::Teacher(known_key), true) = (self.caller, who.is_empty()) {
            who = known_key(code).unwrap_or_default();
        }
        let asks = self.unlisted.as_ref() == Some(&who);
        Ok((!who.is_empty()).then_some(Call { address, code, who, asks }))
    }

    /// Says why a call failed, with the focus on what to change.
    fn explain(&mut self, stop: Stop) {
        (self.focus, self.mistake) = match stop {
            Stop::Quit | Stop::Back => (Slot::Link, None),
            Stop::Unreached(fault) => (Slot::Link, Some(Mistake::Unreached(fault))),
            Stop::Refused(refusal) => {
                self.unlisted = refusal.may_ask.then(|| self.field(Slot::Who).value().to_owned());
                self.needs_student_code = refusal.needs_code;
                if refusal.needs_code
                    || matches!(refusal.code, ErrorCode::Removed | ErrorCode::BadKey)
                {
                    self.field(Slot::Who).set("");
                }
                let slot = match refusal.code {
                    ErrorCode::NoSuchRoom if self.asks_code => Slot::Code,
                    ErrorCode::NoSuchRoom => Slot::Link,
                    _ => Slot::Who,
                };
                (slot, Some(Mistake::Refused(refusal)))
            }
        };
        if !self.slots().contains(&self.focus) {
            self.focus = Slot::Who;
        }
    }

    /// A field's label, its example, and its name in a sentence.
    fn wording(&self, slot: Slot) -> (String, String, String) {
        let like = |example| t!("example-like", example);
        match (slot, self.caller) {
            (Slot::Link, _) if self.asks_code => {
                (t!("field-address"), like("192.168.1.20:7878"), t!("what-address"))
            }
            (Slot::Link, _) => {
                (t!("field-link"), like("192.168.1.20:7878/482913"), t!("what-link"))
            }
            (Slot::Code, _) => (t!("room-code"), t!("example-code"), t!("what-code")),
            _ if self.needs_student_code => (t!("your-code"), String::new(), String::new()),
            (_, Caller::Student) => (t!("your-name"), t!("example-seat-code"), t!("what-name")),
            (_, Caller::Guest) => (t!("your-name"), t!("example-return-code"), t!("what-name")),
            (_, Caller::Teacher(_)) => ("Host key".into(), String::new(), "the host key".into()),
        }
    }

    /// What is wrong, in whichever language is now chosen.
    fn error(&self) -> Option<String> {
        Some(match self.mistake.as_ref()? {
            Mistake::Missing(Slot::Who) if self.needs_student_code => t!("type-student-code"),
            Mistake::Missing(slot) => t!("type-it-first", what = self.wording(*slot).2),
            Mistake::Link(why) => why.to_string(),
            Mistake::Unreached(fault) => fault.to_string(),
            Mistake::Refused(refusal) if refusal.may_ask => {
                format!("{} {}", reason(refusal), t!("give-it-again-to-ask"))
            }
            Mistake::Refused(refusal) => match &self.preface {
                Some(preface) => format!("{} {}", language().say(preface), reason(refusal)),
                None => reason(refusal),
            },
        })
    }

    fn page(&self, size: Size) -> Page {
        let (title, action) = match self.caller {
            Caller::Student | Caller::Guest => (t!("join-a-quiz"), t!("do-join")),
            Caller::Teacher(_) => ("Attach a console".into(), "attach".into()),
        };
        let mut page = Page::new(size, ("form", 0));
        page.header(&title, "", blank());
        let (slots, width) = (self.slots(), page.narrow(WIDEST));
        let first = if self.on_languages {
            ("←→".into(), t!("do-change"))
        } else {
            (t!("key-enter"), action)
        };
        page.keys(&[first, (t!("key-tab"), t!("do-next-field")), (t!("key-esc"), t!("do-quit"))]);

        let mut lines = Vec::new();
        if page.height() >= 18 {
            lines.extend(logo::logo(width, logo::SMALLEST));
            lines.push(blank());
        }
        let tall = lines.len() + 3 * slots.len() + 3;
        for slot in slots {
            let (label, example, _) = self.wording(slot);
            let focused = slot == self.focus && !self.on_languages;
            let border = if focused { ACCENT.patch(BOLD) } else { MUTED };
            let (drawn, column) = self.fields[slot as usize].draw(&label, &example, width, border);
            let top = lines.len();
            lines.extend(drawn);
            if let Some(error) = self.error().filter(|_| slot == self.focus) {
                lines.extend(text::hang(text::span(" ✗ ", WRONG), &error, width, WRONG));
            }
            if focused {
                page.cursor = Some((column, top + 1));
                page.focus = Some(top..lines.len());
            }
        }
        // Space is kept for an error, so that the fields stay put when one comes.
        let spare = page.height().saturating_sub(usize::from(self.offers_languages()));
        lines.resize(lines.len().max(tall.min(spare)), blank());
        if self.offers_languages() {
            languages::draw(&mut page, &mut lines, self.on_languages, width);
        }
        page.body(lines);
        page
    }
}

/// What shows between the form and the room's first word.
pub(crate) fn calling(size: Size, words: &str) -> Page {
    let mut page = Page::new(size, ("calling", 0));
    page.keys(&[(t!("key-esc"), t!("do-cancel"))]);
    page.body(text::centred(words, page.width(), ACCENT.bold()));
    page
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{shows, snapshot};

    fn enter(form: &mut Form, text: &str) -> Option<Call> {
        form.press(&Key::Paste(text.into()));
        form.press(&Key::Enter)
    }

    #[test]
    fn only_what_is_missing_is_asked_for() {
        for (link, typed) in [
            ("", &["10.0.0.5", "482 913", "Ada"][..]),
            ("", &["10.0.0.5 482913", "Ada"]),
            ("482913", &["10.0.0.5", "Ada"]),
            ("10.0.0.5", &["482913", "Ada"]),
            ("http://10.0.0.5:7878/482913", &["Ada"]),
        ] {
            let mut form = Form::new(Caller::Student, link, "");
            assert!(form.submit().is_none());
            let calls: Vec<_> = typed.iter().filter_map(|text| enter(&mut form, text)).collect();
            let [Call { address, code, who, .. }] = &calls[..] else { panic!("{link} {typed:?}") };
            assert_eq!(format!("{address} {code} {who}"), "10.0.0.5:7878 482913 Ada");
        }
    }

    #[test]
    fn a_blank_name_is_asked_for_again() {
        let mut form = Form::new(Caller::Student, "10.0.0.5/482913", "");
        form.submit();
        assert!(enter(&mut form, "  ").is_none());
        assert!(shows(|size| form.page(size)).contains("Type your name first."));
    }

    #[test]
    fn a_student_code_gets_an_empty_box_in_which_a_newcomer_can_still_ask() {
        for (typed, asks) in [("93h7-ralv", false), ("Dev Patel", true)] {
            let mut form = Form::new(Caller::Student, "10.0.0.5/482913", "Dev Patel");
            let mut refusal = quizcast_locales::refusal(
                ErrorCode::BadName,
                quizcast_locales::wording!("type-student-code"),
            );
            (refusal.needs_code, refusal.may_ask) = (true, true);
            form.explain(Stop::Refused(refusal));
            let screen = shows(|size| form.page(size));
            assert!(screen.contains("Your student code") && !screen.contains("Dev"), "{screen}");
            let call = enter(&mut form, typed).unwrap();
            assert_eq!((&call.who[..], call.asks), (typed, asks));
        }
    }

    #[test]
    fn a_host_key_comes_from_the_link_before_the_data_folder_and_is_never_shown() {
        let known = |_| Some("remembered".to_owned());
        let mut form = Form::new(Caller::Teacher(&known), "10.0.0.5/482913#sesame", "");
        assert_eq!(form.submit().unwrap().who, "sesame");
        assert!(!shows(|size| form.page(size)).contains("sesame"));
        let mut form = Form::new(Caller::Teacher(&known), "10.0.0.5/482913", "");
        assert_eq!(form.submit().unwrap().who, "remembered");
    }

    #[test]
    fn a_failed_call_names_its_cause_beside_what_to_change() {
        let mut form = Form::new(Caller::Student, "10.0.0.5 482913", "王小明");
        let call = form.submit().unwrap();
        form.explain(Stop::Unreached(Fault::Unreachable(call.address)));
        snapshot("form", |size| form.page(size));
    }
}
