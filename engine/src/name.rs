//! What a name may hold, how it is tidied, and when two names are the same.

use caseless::Caseless;
use quizcast_locales::{Wording, refusal, wording};
use quizcast_protocol::{ErrorCode, Names, Refusal};
use rustrict::{Censor, Type};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{
    GeneralCategory, GeneralCategoryGroup, UnicodeEmoji, UnicodeGeneralCategory,
};
use unicode_segmentation::UnicodeSegmentation;

const MAX_LENGTH: usize = 24;
/// More than the longest emoji or conjunct needs, and fewer than would climb over the next line.
const MAX_PARTS_OF_A_CHARACTER: usize = 12;

/// The name as a room would write it, or why it would be refused.
pub fn check_name(typed: &str, names: Names) -> Result<String, Refusal> {
    let refuse = |why| refusal(ErrorCode::BadName, why);
    let name = capitalise(&tidy_spaces(typed));
    if name.trim().is_empty() {
        return Err(refuse(wording!("name-blank")));
    }
    let mut previous = None;
    for (at, c) in name.char_indices() {
        let part = Part::of(c, &name[at + c.len_utf8()..]);
        part.may_follow(previous, names).map_err(refuse)?;
        previous = Some(part);
    }
    if name.graphemes(true).count() > MAX_LENGTH {
        return Err(refuse(wording!("name-too-long")));
    }
    if name.graphemes(true).any(|character| character.chars().count() > MAX_PARTS_OF_A_CHARACTER) {
        return Err(refuse(wording!("name-many-marks")));
    }
    Ok(name)
}

pub(crate) fn tidy_spaces(text: &str) -> String {
    let words = text.split(|c: char| {
        c.is_whitespace() && c.general_category() == GeneralCategory::SpaceSeparator
    });
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// What names are compared by: no case, no composition, and nothing that a reader could not see.
pub fn identity(name: &str) -> String {
    // The same result, without the tables that a mass join would otherwise be waiting on.
    if name.is_ascii() {
        return name.to_ascii_lowercase();
    }
    let seen = name
        .chars()
        .filter(|c| !matches!(c, '\u{34F}' | '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}'));
    // Phones type a curly apostrophe where keyboards type a straight one.
    seen.map(|c| if c == '’' { '\'' } else { c }).nfd().default_case_fold().nfd().collect()
}

/// What names have in common if they differ only in accents, punctuation, the order of their words,
/// or the ways in which Arabic may spell one name.
pub(crate) fn likeness(name: &str) -> String {
    let plain = |c| match c {
        '\u{300}'..='\u{36F}' | '\'' => None,
        // Vowel marks, the stroke that stretches a word, and the hamza or madda on an alef.
        '\u{64B}'..='\u{65F}' | '\u{670}' | '\u{640}' => None,
        'ٱ' => Some('ا'),
        'ى' | 'ی' => Some('ي'),
        'ة' => Some('ه'),
        'ک' => Some('ك'),
        c => Some(c),
    };
    let plain: String = identity(name).nfkd().filter_map(plain).collect();
    // Names such as Abdullah, Abu Bakr and Alaeddin are written as one word or as two.
    let plain = plain.replace("عبد ال", "عبدال").replace("ابو ", "ابو").replace(" الدين", "الدين");
    let mut words: Vec<&str> =
        plain.split([' ', ',', '،', '-', '.']).filter(|word| !word.is_empty()).collect();
    words.sort_unstable();
    words.join(" ")
}

/// Whether the teacher should see a name before the room does. The word list is mostly English,
/// and catches some real names, so this never refuses one.
pub(crate) fn looks_rude(name: &str) -> bool {
    Censor::from_str(name)
        .analyze()
        .is((Type::PROFANE | Type::OFFENSIVE | Type::SEXUAL) & Type::MODERATE_OR_HIGHER)
}

/// Whether a name has nothing that a terminal would act on, or that a reader could not see.
pub(crate) fn is_printable(name: &str) -> bool {
    name.chars().all(|c| Part::of(c, "") != Part::Hidden)
}

fn capitalise(name: &str) -> String {
    let mut chars: Vec<char> = name.nfc().collect();
    if let Some(first) =
        chars.iter_mut().find(|c| c.general_category_group() == GeneralCategoryGroup::Letter)
    {
        // Georgian has capitals, but never starts a word with one; ß would become two letters.
        let georgian = matches!(*first, 'ა'..='ჿ');
        if let ([capital], false) = (&first.to_uppercase().collect::<Vec<_>>()[..], georgian) {
            *first = *capital;
        }
    }
    chars.into_iter().nfc().collect()
}

/// The job that one code point does in a name.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Letter,
    Mark,
    Joiner,
    Separator,
    Digit,
    Emoji,
    /// Spells out a flag such as Scotland's.
    EmojiTag,
    Hidden,
    Symbol,
}

impl Part {
    fn of(c: char, rest: &str) -> Self {
        if c.is_ascii_alphabetic() {
            return Self::Letter;
        }
        match (c, c.general_category_group()) {
            ('\u{200C}' | '\u{200D}', _) => Self::Joiner,
            ('\u{E0020}'..='\u{E007F}', _) => Self::EmojiTag,
            // The Hangul fillers count as letters, and show nothing.
            ('\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}', _) => Self::Hidden,
            (' ' | '-' | '‐' | '‑' | '־' | '\'' | '’' | '‘' | '׳' | '.' | '·' | '・' | '་', _) => {
                Self::Separator
            }
            (_, GeneralCategoryGroup::Letter) => Self::Letter,
            (_, GeneralCategoryGroup::Mark) => Self::Mark,
            (_, GeneralCategoryGroup::Number) => Self::Digit,
            (_, GeneralCategoryGroup::Other | GeneralCategoryGroup::Separator) => Self::Hidden,
            ('#' | '*', _) if !rest.starts_with("\u{FE0F}\u{20E3}") => Self::Symbol,
            _ if c.is_emoji_char() => Self::Emoji,
            _ => Self::Symbol,
        }
    }

    fn may_follow(self, previous: Option<Self>, names: Names) -> Result<(), Wording> {
        let any = names == Names::Any;
        match (self, previous) {
            (Self::Letter, _)
            | (Self::Separator, Some(_))
            | (
                Self::Mark,
                Some(Self::Letter | Self::Mark | Self::Joiner | Self::Digit | Self::Emoji),
            )
            | (Self::Joiner, Some(Self::Letter | Self::Mark | Self::Emoji))
            | (Self::EmojiTag, Some(Self::Emoji | Self::EmojiTag)) => Ok(()),
            (Self::Digit | Self::Emoji, _) if any => Ok(()),
            (Self::Digit, _) => Err(wording!("name-has-digits")),
            (Self::Emoji, _) => Err(wording!("name-has-emoji")),
            (Self::Separator, None) => Err(wording!("name-starts-badly")),
            (Self::Mark, _) => Err(wording!("name-lone-accent")),
            (Self::Symbol, _) => Err(wording!("name-has-symbols")),
            (Self::Hidden | Self::Joiner | Self::EmojiTag, _) => Err(wording!("name-has-hidden")),
        }
    }
}
