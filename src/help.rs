//! The examples that end each command's `--help`.

use clap::Command;

/// A command, what an example of it does, and the example's arguments.
const EXAMPLES: &[(&str, &str, &str)] = &[
    ("quizcast", "Open the menu", ""),
    ("quizcast", "Teach from your browser", "teach"),
    ("quizcast", "Host a built-in pack", "host science"),
    ("quizcast", "See a command's flags and examples", "help host"),
    ("teach", "Open your home", "teach"),
    ("play", "Ten science questions", "play science --count 10"),
    ("play", "Try your own file against the clock", "play week3.csv --seconds 20"),
    ("host", "Your own questions, with nobody put out", "host week3.csv --strikes 0 --label 7B"),
    ("host", "With one of your classes", "host week3.csv --class 7B"),
    ("host", "What that class has found hardest", "host --class 7B --review 10"),
    ("host", "Homework", "host week3.csv --class 7B --pace own --due fri"),
    ("host", "For those who missed game 12", "host --make-up 12"),
    ("host", "Let students in by ssh too", "host science --ssh"),
    ("host", "With a screen reader", "host week3.csv --plain"),
    ("host", "Carry on after a crash", "host --resume"),
    ("join", "By the link that the host shows", "join 192.168.1.20:7878/482913 --name Ada"),
    ("join", "With a screen reader", "join 192.168.1.20 482913 --plain"),
    ("join", "In Spanish", "join 192.168.1.20:7878/482913 --lang es"),
    ("console", "The room that this computer opened last", "console"),
    ("console", "A room on another computer", "console 192.168.1.20:7878/482913"),
    ("check", "Before the lesson", "check week3.csv"),
    ("check", "If the right answers are counted from 0", "check week3.csv --answers from-0"),
    ("convert", "A spreadsheet, for Moodle", "convert week3.xlsx week3.gift"),
    ("new", "A spreadsheet to fill in", "new week4.xlsx"),
    ("results", "List the games", "results"),
    ("results", "The last game's marks, as a spreadsheet", "results last --output marks.xlsx"),
    ("class", "Make a class, or bring it up to date", "class add 7B students.csv"),
    ("marks", "In the terminal", "marks 7B"),
    ("marks", "For Canvas to import", "marks 7B --format canvas --output 7B.csv"),
    ("backup", "Before changing laptops", "backup quizcast.zip"),
    ("restore", "Onto a school's server", "restore quizcast.zip --server https://quiz.example"),
    ("top", "Of every quiz", "top"),
    ("top", "Of one", "top science"),
    ("serve", "Behind a proxy", "serve --listen 127.0.0.1:7878 --public-url https://quiz.example"),
    ("teacher", "Make a teacher's key", "teacher add Ada"),
    ("completions", "For this bash session, with `source <(…)` around it", "completions bash"),
    (
        "completions",
        "For fish, for good",
        "completions fish > ~/.config/fish/completions/quizcast.fish",
    ),
    ("man", "Read it", "man | man -l -"),
];

/// The command line, with its examples.
pub(crate) fn illustrate(cli: Command) -> Command {
    add_examples(cli.mut_subcommands(add_examples))
}

fn add_examples(command: Command) -> Command {
    let ours = EXAMPLES.iter().filter(|(name, ..)| *name == command.get_name());
    let shown =
        ours.map(|(_, what, line)| format!("  # {what}\n  quizcast {line}").trim_end().to_owned());
    let examples = shown.collect::<Vec<_>>().join("\n\n");
    let before = command.get_after_help().map(|text| format!("{text}\n\n")).unwrap_or_default();
    command.after_help(format!("{before}Examples:\n{examples}"))
}

#[cfg(test)]
mod tests {
    use clap::error::ErrorKind;

    use super::*;

    #[test]
    fn every_command_has_examples_and_they_parse() {
        for command in
            crate::cli().get_subcommands().map(Command::get_name).filter(|it| *it != "help")
        {
            let examples: Vec<_> = EXAMPLES.iter().filter(|(name, ..)| *name == command).collect();
            assert!(!examples.is_empty(), "{command} needs an example in src/help.rs");
            for (.., line) in examples {
                let words = line.split(' ').take_while(|word| ![">", "|"].contains(word));
                let parsed =
                    crate::cli().try_get_matches_from(["quizcast"].into_iter().chain(words));
                assert_eq!(parsed.err().map(|error| error.kind()), None::<ErrorKind>, "{line}");
            }
        }
    }
}
