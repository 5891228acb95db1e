//! The config file: a teacher's usual flags, added to a command line that does not have them.
//!
//! It has no schema of its own. Its keys are the commands' flags, and their parsers read its values.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, anyhow, bail};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command};
use directories::BaseDirs;
use quizcast_app::text::printable;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// The commands that have usual flags. What the others print, which scripts read, never depends on the file.
const COMMANDS: [&str; 7] = ["host", "console", "play", "join", "serve", "teacher", "teach"];
/// Flags that say what to do this once.
const ONE_OFF: [&str; 13] = [
    "resume",
    "pace",
    "review",
    "make-up",
    "opens",
    "due",
    "code",
    "headless",
    "key",
    "config",
    "no-config",
    "help",
    "version",
];
/// What a resumed game keeps of its own.
const RESUMED: [&str; 2] = ["listen", "ssh"];
/// What only work at a student's own pace takes.
const OWN_PACE: [&str; 3] = ["minutes", "attempts", "feedback"];

#[derive(clap::Args)]
#[command(next_help_heading = "Files")]
pub(crate) struct ConfigFlags {
    /// Take your usual flags from this file [default: quizcast/config.toml in this platform's config folder]
    #[arg(
        long,
        value_name = "FILE",
        env = "QUIZCAST_CONFIG",
        global = true,
        hide_env_values = true
    )]
    config: Option<OsString>,
    /// Read no config file
    #[arg(long, global = true)]
    no_config: bool,
}

#[derive(Default)]
pub(crate) struct Config {
    /// Those for one command come before those for all.
    settings: Vec<Setting>,
}

struct Setting {
    command: Option<String>,
    flag: String,
    /// The flag as it would be typed, or none for `false`.
    typed: Option<OsString>,
}

impl Config {
    /// Reads the file that a command line names, or the usual one if there is one.
    pub(crate) fn load(cli: &Command, given: &ArgMatches) -> anyhow::Result<Self> {
        let named = given.get_one::<OsString>("config").map(PathBuf::from);
        let is_off = given.value_source("no_config") == Some(ValueSource::CommandLine);
        let path = named.clone().or_else(usual_path);
        let Some(path) = path.filter(|path| !is_off && !path.as_os_str().is_empty()) else {
            return Ok(Self::default());
        };
        let bytes = match fs::read(&path) {
            // A service may have no home folder, or be kept out of it.
            Err(_) if named.is_none() && !path.exists() => Vec::new(),
            read => read.with_context(|| format!("cannot read {}", path.display()))?,
        };
        // Notepad and PowerShell save with a byte-order mark, and sometimes as UTF-16.
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        Self::parse(cli, &text, path.parent().unwrap_or(&path)).map_err(|mistake| {
            let line = text.bytes().take(mistake.span().start).filter(|&b| b == b'\n').count() + 1;
            anyhow!("{}, line {line}: {}", path.display(), printable(mistake.get_ref()))
        })
    }

    fn parse(cli: &Command, text: &str, folder: &Path) -> Result<Self, Spanned<String>> {
        let table = DeTable::parse(text).map_err(|error| {
            let advice = "Lines look like seconds = 30 or scoring = \"speed\"";
            Spanned::new(error.span().unwrap_or_default(), format!("{}. {advice}", error.message()))
        })?;
        let mut entries = Vec::new();
        for (key, value) in table.get_ref() {
            match (value.get_ref(), key.get_ref().as_ref()) {
                (DeValue::Table(section), name) if COMMANDS.contains(&name) => {
                    entries.extend(section.iter().map(|entry| (Some(name), entry)));
                }
                (DeValue::Table(_), name) => {
                    let advice = format!("[{name}] is not one of [{}]", COMMANDS.join("], ["));
                    return Err(Spanned::new(key.span(), advice));
                }
                _ => entries.push((None, (key, value))),
            }
        }
        entries.sort_by_key(|(_, (key, _))| key.span().start);
        let settings = entries.into_iter().map(|(command, (key, value))| {
            Setting::new(cli, command, key.get_ref(), value.get_ref(), folder)
                .map_err(|error| Spanned::new(key.span(), error.to_string()))
        });
        let mut settings = settings.collect::<Result<Vec<_>, _>>()?;
        settings.sort_by_key(|setting| setting.command.is_none());
        Ok(Self { settings })
    }

    /// A command line with the usual flags that it neither has nor rules out. `given` is its first reading.
    pub(crate) fn complete(&self, cli: &Command, given: &ArgMatches, line: &mut Vec<OsString>) {
        let named = given.subcommand();
        let named = named.and_then(|(name, given)| Some((cli.find_subcommand(name)?, given)));
        let (command, given) = named.unwrap_or((cli, given));
        let is_given = |arg: &&Arg| {
            let id = arg.get_id().as_str();
            given.try_contains_id(id).is_ok_and(|has| has)
                && given.value_source(id) != Some(ValueSource::DefaultValue)
        };
        let has_usual = named.is_none() || COMMANDS.contains(&command.get_name());
        let sets_work = matches!(given.try_get_one("pace"), Ok(Some(&true)))
            || given.try_contains_id("make_up").is_ok_and(|has| has);
        let taken = command.get_arguments().filter(is_given).collect();
        let flags = self.flags(command, has_usual, sets_work, taken);
        let end = line.iter().position(|word| word == "--").unwrap_or(line.len());
        line.splice(end..end, flags);
    }

    /// The flags of the command called `name`, as the file and their own defaults set them.
    pub(crate) fn usual<T: clap::Args>(&self, name: &'static str) -> Result<T, clap::Error> {
        let command = T::augment_args(Command::new(name).no_binary_name(true));
        let flags = self.flags(&command, true, false, Vec::new());
        T::from_arg_matches(&command.try_get_matches_from(flags)?)
    }

    /// The file's flags for a command that has those in `taken`. Unless it `has_usual`, only global ones.
    fn flags<'a>(
        &self,
        command: &'a Command,
        has_usual: bool,
        sets_work: bool,
        mut taken: Vec<&'a Arg>,
    ) -> Vec<OsString> {
        let resumes = taken.iter().any(|arg| arg.get_id() == "resume");
        let mut flags = Vec::new();
        for setting in &self.settings {
            let Some(arg) = flag(command, &setting.flag) else { continue };
            let rules_out = |one: &Arg, other| command.get_arg_conflicts_with(one).contains(&other);
            let is_ours = setting.command.as_ref().is_none_or(|name| name == command.get_name())
                && (has_usual || arg.is_global_set());
            let is_free = !(resumes && RESUMED.contains(&setting.flag.as_str()))
                && (sets_work || !OWN_PACE.contains(&setting.flag.as_str()))
                && taken.iter().all(|&it| it != arg && !rules_out(it, arg) && !rules_out(arg, it));
            if is_ours && is_free {
                taken.push(arg);
                flags.extend(setting.typed.clone());
            }
        }
        flags
    }
}

impl Setting {
    fn new(
        cli: &Command,
        command: Option<&str>,
        key: &str,
        value: &DeValue,
        folder: &Path,
    ) -> anyhow::Result<Self> {
        let name = key.replace('_', "-");
        let names = COMMANDS.into_iter().filter(|name| command.is_none_or(|only| only == *name));
        let mut commands = names.filter_map(|name| cli.find_subcommand(name));
        let Some(arg) = commands.find_map(|command| flag(command, &name)) else {
            let command = command.unwrap_or("host");
            bail!("there is no flag called {key}. `quizcast {command} --help` lists them");
        };
        if ONE_OFF.contains(&name.as_str()) {
            bail!("--{name} can only be given on the command line");
        }
        let is_switch = !arg.get_action().takes_values();
        let may_be_bare = is_switch || arg.get_num_args().is_some_and(|it| it.min_values() == 0);
        let typed = match value {
            DeValue::Boolean(on) if may_be_bare => on.then(|| format!("--{name}").into()),
            _ if is_switch => bail!("{key} is true or false, with no quotes"),
            DeValue::Integer(number) => Some(checked(arg, &name, number.to_string().into())?),
            DeValue::String(text) if is_path(arg) => {
                Some(checked(arg, &name, locate(text, folder))?)
            }
            DeValue::String(text) => Some(checked(arg, &name, text.as_ref().into())?),
            _ => bail!("{key} takes a whole number or some text in quotes"),
        };
        Ok(Self { command: command.map(Into::into), flag: name, typed })
    }
}

fn flag<'a>(command: &'a Command, name: &str) -> Option<&'a Arg> {
    command.get_arguments().find(|arg| arg.get_long() == Some(name))
}

/// A flag and its value as they would be typed, if the flag takes that value.
fn checked(arg: &Arg, name: &str, value: OsString) -> anyhow::Result<OsString> {
    let typed: OsString = [format!("--{name}=").into(), value].into_iter().collect();
    let alone = Arg::new(arg.get_id().clone())
        .long(name.to_owned())
        .value_parser(arg.get_value_parser().clone())
        .ignore_case(arg.is_ignore_case_set());
    let command = Command::new("").no_binary_name(true).disable_help_flag(true).arg(alone);
    if let Err(error) = command.try_get_matches_from([&typed]) {
        let words = error.to_string().replace(&format!("'--{name} <{}>'", arg.get_id()), name);
        bail!(words.split_whitespace().skip(1).collect::<Vec<_>>().join(" "));
    }
    Ok(typed)
}

fn is_path(arg: &Arg) -> bool {
    matches!(arg.get_value_names(), Some([name]) if name == "FILE" || name == "DIR")
}

/// A path in the file means the same wherever a command is run.
fn locate(path: &str, folder: &Path) -> OsString {
    match (Path::new(path).strip_prefix("~"), BaseDirs::new()) {
        (Ok(rest), Some(folders)) => folders.home_dir().join(rest).into(),
        _ => folder.join(path).into(),
    }
}

fn usual_path() -> Option<PathBuf> {
    let chosen = env::var_os("XDG_CONFIG_HOME").map(PathBuf::from).filter(|it| it.is_absolute());
    let folder = chosen.or_else(|| Some(BaseDirs::new()?.config_dir().into()))?;
    Some(folder.join("quizcast").join("config.toml"))
}
