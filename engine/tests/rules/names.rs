use quizcast_engine::check_name;

use crate::table::*;

#[test]
fn names_of_any_script_are_taken_as_they_are() {
    let longest = "Ẹ\u{301}".repeat(24);
    for name in [
        "Al",
        "O'Neil-Smith Jr.",
        "D’Arcy",
        "Nguyễn Thị Ánh",
        "欧阳娜娜司马相如诸葛",
        "ジョン・スミス",
        "علی\u{200C}رضا",
        "श्रीकृष्ण",
        "น้ำฝน",
        "გიორგი",
        &longest,
    ] {
        assert_eq!(check_name(name, Names::Letters).as_deref(), Ok(name));
    }
}

#[test]
fn spaces_are_tidied_and_the_first_letter_capitalised() {
    for (typed, name) in [
        ("  ada \u{A0} de\u{3000}vries ", "Ada de vries"),
        ("e\u{301}mile", "Émile"),
        ("ßen", "ßen"),
    ] {
        assert_eq!(check_name(typed, Names::Letters).unwrap(), name);
    }
}

#[test]
fn a_refused_name_is_told_the_reason() {
    let (too_long, towering) = ("a".repeat(25), format!("Z{}", "\u{35B}".repeat(30)));
    for (name, reason) in [
        ("", "blank"),
        (" \t ", "blank"),
        ("R2D2", "digits"),
        ("Ada 🙂", "emoji"),
        ("=A+A", "symbols"),
        ("<b>x</b>", "symbols"),
        ("-Ada", "start with a letter"),
        ("\u{301}a", "needs a letter"),
        (&too_long, "24 characters"),
        (&towering, "too many marks"),
    ] {
        let refusal = check_name(name, Names::Letters).unwrap_err();
        assert!(
            refusal.code == ErrorCode::BadName && refusal.message.contains(reason),
            "{name:?}: {refusal}"
        );
    }
}

#[test]
fn names_any_allows_digits_and_emoji_and_counts_a_joined_emoji_once() {
    let families = "👨‍👩‍👧‍👦".repeat(24);
    for name in [
        "R2D2",
        "42",
        "👩🏽‍🚀 Mae",
        "🇧🇷",
        "#️⃣",
        "❤️‍🔥",
        "🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}",
        &families,
    ] {
        assert_eq!(check_name(name, Names::Any).as_deref(), Ok(name));
    }
    for name in ["=1+1", "#1", "a*"] {
        assert_eq!(code(check_name(name, Names::Any)), ErrorCode::BadName);
    }
}

#[test]
fn control_direction_and_invisible_characters_are_never_allowed() {
    for name in [
        "A\u{1B}c",
        "A\nB",
        "A\u{202E}B",
        "A\u{2066}B",
        "A\u{200F}",
        "A\u{200B}",
        "\u{3164}",
        "\u{200D}A",
        "A\u{2028}B",
        "A\u{9B}",
    ] {
        assert!(
            check_name(name, Names::Any).unwrap_err().message.contains("invisible"),
            "{name:?}"
        );
    }
}

#[test]
fn names_are_unique_whatever_their_case_composition_or_spacing() {
    for (first, second) in [
        ("Zoë Ann", "ZOE\u{308}  ANN"),
        ("Strauß", "STRAUSS"),
        ("O'Hara", "O’Hara"),
        ("Ada", "A\u{200D}da"),
    ] {
        let mut table = Table::new(0);
        table.join(first).unwrap();
        assert_eq!(code(table.join(second)), ErrorCode::NameTaken, "{second}");
    }
    let mut table = Table::new(0);
    assert_eq!(["Zoe", "Zoë"].map(|name| table.join(name).unwrap()), [ADA, BO]);
}
