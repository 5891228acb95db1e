//! Maths, code, emphasis and pictures are found where they are meant, and nowhere else.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quizcast_questions::{Form, Key, Question, Reader, Span, Target};
use serde_json::json;

use crate::{clean, read};

/// A picture that differs with its width.
fn svg(width: u32) -> String {
    format!(
        "data:image/svg+xml,%3Csvg%20xmlns='http://www.w3.org/2000/svg'%20width='{width}'%20height='90'/%3E"
    )
}

fn typed(prompt: &str, choices: &[&str]) -> String {
    json!([{"question": prompt, "choices": choices, "answer": "A"}]).to_string()
}

fn markdown(prompt: &str) -> String {
    format!("## 1. {prompt}\n\n- [x] Yes\n- [ ] No\n")
}

/// Each span that is more than words, in braces with a word for its form.
fn marked(spans: &[Span]) -> String {
    let marked = |Span { text, form }: &Span| match form {
        Form::Words { bold: false, italic: false } => text.clone(),
        Form::Words { bold, .. } => format!("{{{} {text}}}", if *bold { "b" } else { "i" }),
        Form::Code { language: Some(language), .. } => format!("{{{language} {text}}}"),
        Form::Code { .. } => format!("{{code {text}}}"),
        Form::Maths { tex, block } => format!("{{{} {tex}}}", if *block { "block" } else { "tex" }),
        _ => format!("{{picture {text}}}"),
    };
    spans.iter().map(marked).collect()
}

fn prompt(question: &Question) -> String {
    let spans = question.rich().map(|rich| &rich.prompt).filter(|spans| !spans.is_empty());
    spans.map_or(question.prompt().into(), |spans| marked(spans))
}

fn choices(question: &Question) -> Vec<String> {
    question.rich().unwrap().choices.iter().map(|spans| marked(spans)).collect()
}

#[test]
fn prices_variables_and_products_stay_as_written() {
    for text in [
        "A pen costs $3 and a pad costs $5",
        "It costs $5, or $10 for two",
        "Between $5-$10, or 5$, 10$ and 20$?",
        "From $5 and up to 10$?",
        "echo $TOTAL",
        "cp $HOME/$FILE ${A}${B}",
        "What is =$A$1+$B$2?",
        "After $x=$y; echo $a.$b, what are $$ and $$?",
        "Is $ or $$$ dearer?",
        "Price ($) or cost ($)?",
        "What is 2*3*4, or 2 ** 3 ** 2?",
        "Is int *p, *q like f(*args, **kwargs)?",
    ] {
        for file in [typed(text, &["Yes", "No"]), markdown(text)] {
            let question = &clean(&file)[0];
            assert_eq!((question.prompt(), question.rich()), (text, None), "{file}");
        }
    }
    for text in [
        "Is __init__ in *.py or /*this*/?",
        r"echo \$HOME",
        "It`s Ada`s",
        "x![i] (a)",
        r"Is \(.*\) like \([0-9]+\) or \[a-z\]?",
        r"In grep, is \(a\) a group?",
        "Is x=`date` so?",
        "Is $ 5 + $ 6 so?",
    ] {
        assert_eq!(prompt(&clean(&typed(text, &["Yes", "No"]))[0]), text);
    }
}

#[test]
fn maths_code_and_emphasis_are_found_in_any_text() {
    for (text, plain, rich) in [
        (r"Is $\frac{2}{3}$ less?", "Is 2/3 less?", r"Is {tex \frac{2}{3}} less?"),
        (
            r"Is \(a_1 + a_2\) or \[x^2\]?",
            "Is a₁ + a₂ or x²?",
            "Is {tex a_1 + a_2} or {block x^2}?",
        ),
        (
            "Solve$$x^2 = 4$$for the $n$th",
            "Solve x² = 4 for the nth",
            "Solve {block x^2 = 4} for the {tex n}th",
        ),
        (r"Is H$_2$O $ \pi $?", "Is H₂O π?", r"Is H{tex _2}O {tex \pi}?"),
        (r"Pay \$5 for $x$ pens", "Pay $5 for x pens", "Pay $5 for {tex x} pens"),
        ("At $3 each, what is $x$?", "At $3 each, what is x?", "At $3 each, what is {tex x}?"),
        ("Is $ 2x + 1 $ odd?", "Is 2x + 1 odd?", "Is {tex 2x + 1} odd?"),
        (r"Is 2$\frac12$ so?", "Is 2 1/2 so?", r"Is 2 {tex \frac12} so?"),
        ("当$x$为何值", "当x为何值", "当{tex x}为何值"),
        ("Which is **not** *Homo*?", "Which is not Homo?", "Which is {b not} {i Homo}?"),
        ("Is `echo $a$ *b*` so?", "Is echo $a$ *b* so?", "Is {code echo $a$ *b*} so?"),
        (
            "Run:\n```py\nif x:\n    y($a$)\n```\nWell?",
            "Run:\nif x:\n    y($a$)\nWell?",
            "Run:\n{py if x:\n    y($a$)}\nWell?",
        ),
    ] {
        for file in [typed(text, &["Yes", "No"]), markdown(text)] {
            let question = &clean(&file)[0];
            assert_eq!((question.prompt(), prompt(question).as_str()), (plain, rich), "{file}");
        }
    }
}

#[test]
fn what_is_escaped_is_text_and_markdown_leaves_a_formula_alone() {
    for (file, expected) in [
        (typed(r"Is \$x$ or \*a* so?", &["Yes", "No"]), "Is $x$ or *a* so?"),
        (markdown(r"Is \$x\$ or a\[1\] \(see above\)?"), "Is $x$ or a[1] (see above)?"),
        (markdown(r"Is $a*b*c \{x\}$ so?"), r"Is {tex a*b*c \{x\}} so?"),
        // As the first release wrote it.
        (markdown(r"Is $\\sqrt{x\_1}$ so?"), r"Is {tex \sqrt{x_1}} so?"),
    ] {
        assert_eq!(prompt(&clean(&file)[0]), expected, "{file}");
    }
}

#[test]
fn html_keeps_its_emphasis_its_code_and_its_maths() {
    let html = r#"<p>Is <b>this </b></p><pre class="language-c">f(
  $a$);</pre><p>\(x &lt; 1\)?</p>"#;
    let question = &clean(&typed(html, &["Yes", "No"]))[0];
    assert_eq!(prompt(question), "Is {b this}\n{c f(\n  $a$);}\n{tex x < 1}?");
}

#[test]
fn tex_that_cannot_be_read_stays_as_written_with_a_warning() {
    for tex in [r"$\frac{1}{$", r"$\def\a{\a\a}\a$", r"$\nosuch{x}$"] {
        let reading = read(&typed(&format!("Is {tex} like $x^2$?"), &["Yes", "No"]));
        assert_eq!(reading.bank.questions()[0].prompt(), format!("Is {tex} like x²?"));
        assert!(reading.warnings[0].reason.contains("left as it is written"), "{tex}");
    }
}

#[test]
fn emphasis_never_shows_which_choice_is_right() {
    let file = "## Which is **red**?\n- [x] A. **red**\n- [ ] B. dark *blue*\n\n> It is **red**\n";
    assert_eq!(choices(&clean(file)[0]), ["", "dark {i blue}"]);
}

#[test]
fn choices_that_differ_only_in_their_markup_keep_it() {
    for (asked, written) in [
        ("Which is a template?", ["`hi`", "'hi'"]),
        ("Which is bold?", ["*a*", "**a**"]),
        ("In Markdown, which is a picture?", ["![a](a.png)", "[a](a.png)"]),
        ("Which regex matches (abc)?", [r"\(abc\)", "$ab$"]),
        ("In LaTeX, which is a root?", [r"$\sqrt{2}$", "$2^2$"]),
    ] {
        assert_eq!(clean(&typed(asked, &written))[0].choices(), written);
    }
}

#[test]
fn a_picture_is_its_description_in_plain_text() {
    let (one, two) = (svg(90), svg(91));
    let file = typed(&format!("Is ![Ohm's law]({one}) so?"), &[&format!("![A bulb]({two})"), "No"]);
    let question = &clean(&file)[0];
    assert_eq!(prompt(question), "Is {picture [Ohm's law]} so?");
    assert_eq!(question.choices(), ["A bulb", "No"]);

    let html = format!(
        "<p>One</p><p><img src=\"{one}\"></p><p>two <img alt=\"Ohm's law\" src=\"{two}\"></p>"
    );
    let reading = read(&typed(&html, &["Yes", "No"]));
    assert_eq!(reading.bank.questions()[0].prompt(), "One\ntwo [Ohm's law]");
    assert!(matches!(&reading.warnings[..], [note] if note.reason.contains("no description")));
}

#[test]
fn the_numbers_of_pictures_with_no_description_do_not_follow_the_file() {
    let names = |widths: [u32; 3]| {
        let pictures = widths.map(|width| format!("![]({})", svg(width)));
        read(&typed("Which?", &pictures.each_ref().map(String::as_str))).bank.questions()[0]
            .choices()
            .to_vec()
    };
    let mut forward = names([90, 91, 92]);
    assert!(forward.iter().rev().eq(&names([92, 91, 90])));
    forward.sort();
    assert_eq!(forward, ["Picture 1", "Picture 2", "Picture 3"]);
}

#[test]
fn a_missing_picture_is_a_warning_unless_it_was_all_of_a_choice() {
    let reading = read(&typed("Is ![A map](map.png) so?", &["Yes ![](tick.png)", "No"]));
    let question = &reading.bank.questions()[0];
    assert_eq!(
        (question.prompt(), &*question.choices()[0], reading.warnings.len()),
        ("Is so?", "Yes", 2)
    );
    let reading = read(&typed("Which?", &["![A map](map.png)", "No"]));
    assert!(reading.skipped[0].reason.contains("a choice is only a picture, and \"map.png\""));
}

#[test]
fn a_pair_may_have_a_picture_and_a_typed_answer_a_formula() {
    let file = format!(
        "## Match them\n- ![Red]({}) -> $x^2$\n- Blue -> y\n\n## Half?\nAnswer: $\\frac{{1}}{{2}}$\n",
        svg(90)
    );
    let bank = Reader::every_kind().read("", file.as_bytes()).unwrap().bank;
    let [pairs, half] = bank.questions() else { panic!("{bank:?}") };
    assert_eq!(marked(&pairs.rich().unwrap().items[0]), "{picture Red}");
    assert_eq!(choices(pairs), ["{tex x^2}", ""]);
    assert_eq!(half.kind(), quizcast_questions::Kind::Number);
}

#[test]
fn an_answer_in_tex_or_as_code_may_be_typed_as_a_keyboard_has_it() {
    for (answer, expected) in [
        ("$2x+1$", &["2x + 1", "2x+1"][..]),
        (r"$x\le3$", &["x ≤ 3", "x≤3", "x <= 3", "x<=3"]),
        (r"$x=2\frac12$", &["x = 2 1/2", "x=2 1/2"]),
        ("`len(x)`", &["len(x)", "`len(x)`"]),
    ] {
        let file = format!("question,answer\nQ?,{answer}");
        let bank = Reader::every_kind().read("", file.as_bytes()).unwrap().bank;
        let Key::Text { accept, .. } = bank.questions()[0].key() else { panic!("{bank:?}") };
        assert_eq!(accept, expected);
    }
}

#[test]
fn each_cause_of_a_lost_picture_is_named_however_many_came_before() {
    let labelled = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='9' height='9'%3E\
                    %3CforeignObject%3EStart%3C/foreignObject%3E%3C/svg%3E";
    let sources = ["a.png", "b.png", "c.png", "d.png", "https://example.test/e.png", labelled];
    let rows = sources.map(|source| format!("Q?\tx\ty\tB\t{source}\n")).concat();
    let warnings =
        format!("{:?}", read(&format!("question\tA\tB\tanswer\tpicture\n{rows}")).warnings);
    for cause in ["1 more like it", "on the web", "labels are HTML"] {
        assert!(warnings.contains(cause), "{warnings}");
    }
}

#[test]
fn prices_and_the_spaces_in_code_come_back_from_any_file() {
    let file = "## A pen costs $3 and \\$x\\$ more?\n- [x] `a   b`\n- [ ] `a b`\n";
    let bank = read(file).bank;
    for target in [Target::Csv, Target::Gift] {
        let written = quizcast_questions::write(&bank, target).unwrap();
        let again = &quizcast_questions::read("", &written.bytes).unwrap().bank;
        assert_eq!(again.questions()[0].prompt(), "A pen costs $3 and $x$ more?", "{target:?}");
        assert_eq!(again.questions()[0].choices(), ["a   b", "a b"], "{target:?}");
    }
}

#[test]
fn spans_follow_their_choices_through_a_draw() {
    let bank = read(&typed("Which?", &["$x^2$", "b", "`c`", "d"])).bank;
    for seed in 0..8 {
        let mut draw = quizcast_questions::Draw::default();
        (draw.shuffle_choices, draw.seed) = (true, seed);
        let question = &bank.draw(&draw).unwrap()[0];
        assert_eq!(choices(question)[question.correct()], "{tex x^2}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(18), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_run_of_signs_causes_a_panic_or_leaves_a_trace_of_a_picture(
        text in r"(\$|\$\$|\\|\\\(|\\\)|\\\[|\\\]|\*|`|```|~~~|\n|!\[|\]\(|\)|<b>|</b>|<sup>|</sup>|<pre>|</pre>|<img src=a>|x|é|2| ){0,14}",
    ) {
        for file in [typed(&text, &[&text, "No"]), markdown(&text)] {
            let Ok(reading) = Reader::every_kind().read("", file.as_bytes()) else { continue };
            let shown = format!("{:?}", (reading.bank, reading.skipped, reading.warnings));
            prop_assert!(!shown.contains("u{fdd"), "{shown}");
        }
    }
}

#[test]
fn code_in_a_quoted_explanation_keeps_its_indent() {
    for answer in ["- [x] Yes\n- [ ] No", "Answer: Paris"] {
        let file = format!("## 1. Well?\n\n{answer}\n\n> See\n> ```\n> if a:\n>     b()\n> ```\n");
        let reading = Reader::every_kind().read("", file.as_bytes()).unwrap();
        assert_eq!(reading.bank.questions()[0].explanation(), Some("See\nif a:\n    b()"));
    }
}

#[test]
fn a_typed_question_with_no_choices_keeps_its_block_of_code() {
    let file = "1. What is printed?\n```py\na = 1\n\nprint(a + a)\n```\nAnswer: two\n";
    let reading = Reader::every_kind().read("", file.as_bytes()).unwrap();
    let shown = prompt(&reading.bank.questions()[0]);
    assert_eq!(shown, "What is printed?\n{py a = 1\n\nprint(a + a)}");
}
