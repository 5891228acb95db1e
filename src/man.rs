//! `quizcast man`: one manual page for every command, made from their `--help`.

use std::io::{self, Write};

use clap::{Arg, Command};
use clap_mangen::Man;

const ENDING: &str = r".SH FILES
.TP
~/.config/quizcast/config.toml
Your usual flags, one a line, such as \fBseconds = 30\fR.
.TP
~/.local/share/quizcast
The data folder: results, seats and the SSH host key.
.PP
On macOS both are in ~/Library/Application Support/quizcast.
.SH EXIT STATUS
0 is success, 1 a failure, and 2 a wrong call.
";

pub(crate) fn run(cli: Command) -> anyhow::Result<()> {
    let (man, mut page) = (Man::new(cli.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    synopsis(&cli, &mut page)?;
    man.render_options_section(&mut page)?;
    examples(&cli, &mut page)?;
    commands(&cli, &mut page)?;
    page.extend(ENDING.bytes());
    Ok(crate::output::show(&page)?)
}

/// A section for each command under `parent`, without the flags that all of them share.
fn commands(parent: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let globals = parent.get_arguments().filter(|arg| arg.is_global_set());
    let shared: Vec<_> = globals.map(|arg| arg.get_id().as_str()).chain(["help"]).collect();
    let hide =
        |arg: Arg| if shared.contains(&arg.get_id().as_str()) { arg.hide(true) } else { arg };
    for command in parent.get_subcommands().filter(|command| command.get_name() != "help") {
        let own = command.clone().mut_args(hide);
        let (man, mut parts) = (Man::new(own.clone()), Vec::new());
        man.render_description_section(&mut parts)?;
        synopsis(&own, &mut parts)?;
        man.render_options_section(&mut parts)?;
        examples(command, &mut parts)?;
        let name = command.get_bin_name().unwrap_or(command.get_name());
        writeln!(page, ".SH {}", name.to_uppercase())?;
        page.extend(String::from_utf8_lossy(&parts).replace("\n.SH ", "\n.SS ").bytes());
        commands(command, page)?;
    }
    Ok(())
}

/// The library's own leaves out the flags' values.
fn synopsis(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let shown = || command.get_arguments().filter(|arg| !arg.is_hide_set());
    let flags = shown().filter(|arg| !arg.is_positional());
    let word = |arg: &Arg| match arg.is_positional() || arg.is_required_set() {
        true => arg.to_string(),
        false => format!("[{}]", arg.to_string().replace(' ', r"\ ")),
    };
    let words = flags.chain(shown().filter(|arg| arg.is_positional())).map(word);
    let words = Vec::from_iter(words.chain(command.has_subcommands().then(|| "[COMMAND]".into())));
    let name = command.get_bin_name().unwrap_or(command.get_name());
    writeln!(
        page,
        ".SH SYNOPSIS\n.na\n.nh\n\\fB{name}\\fR {}\n.ad\n.hy",
        words.join(" ").replace('-', r"\-")
    )
}

fn examples(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let Some(text) = command.get_after_help() else { return Ok(()) };
    let text = text.to_string().replace('\\', r"\e").replace('-', r"\-");
    writeln!(page, ".PP\n.nf\n{text}\n.fi")
}
