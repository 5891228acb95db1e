//! A teacher's classes and their marks.

use anyhow::Result;
use jiff::tz::TimeZone;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use quizcast_engine::identity;
use quizcast_records::{Class, ClassChanges, ClassList, Markbook, MarksFile, MarksFormat};
use serde::Deserialize;
use serde_json::json;
use ureq::http::Method;

use super::Archive;
use crate::text::printable_error;

#[derive(Deserialize)]
struct Listed {
    id: String,
}

#[derive(Deserialize)]
struct Taken {
    class: Class,
    changes: ClassChanges,
}

impl Archive {
    /// The classes, by name.
    pub fn classes(&self) -> Result<Vec<Class>> {
        match self {
            Self::Local(store) => Ok(store.classes()?),
            Self::School(remote) => {
                let listed: Vec<Listed> = remote.get("classes")?;
                listed.iter().map(|class| remote.get(&format!("classes/{}", class.id))).collect()
            }
        }
    }

    /// The class of that name, in any case.
    pub fn class(&self, name: &str) -> Result<Class> {
        let classes = self.classes()?;
        named(&classes, name).cloned().ok_or_else(|| {
            let names = Vec::from_iter(classes.iter().map(|class| class.name.as_str())).join(", ");
            let others = if classes.is_empty() { String::new() } else { format!(" You have {names}.") };
            printable_error(format!(
                "there is no class called {name}.{others} `quizcast class add NAME ROSTER` makes one"
))
        })
    }

    /// Makes a class of the `list` that was read from `file`, or brings it up to date.
    pub fn put_class(
        &self,
        name: &str,
        list: ClassList,
        file: &[u8],
    ) -> Result<(Class, ClassChanges)> {
        let classes = self.classes()?;
        let taken = match (self, named(&classes, name)) {
            (Self::Local(store), None) => store.add_class(name, list.students),
            (Self::Local(store), Some(Class { id, .. })) => {
                store.change_class(id, |class| Ok(class.take_list(list.students.clone(), true)))
            }
            (Self::School(remote), known) => {
                let path = known.map_or_else(
                    || format!("classes?name={}", utf8_percent_encode(name, NON_ALPHANUMERIC)),
                    |class| format!("classes/{}/students?whole=true", class.id),
                );
                let Taken { class, changes } = remote.post(&path, file)?;
                Ok((class, changes))
            }
        };
        taken.map_err(printable_error)
    }

    /// Removes a class and its markbook. Its games stay.
    pub fn remove_class(&self, class: &Class) -> Result<()> {
        match self {
            Self::Local(store) => {
                Ok(store.remove_class(&class.id).and_then(|()| Ok(store.scrub()?))?)
            }
            Self::School(remote) => {
                remote.call(Method::DELETE, &format!("classes/{}", class.id), &[]).map(drop)
            }
        }
    }

    /// A class's marks.
    pub fn markbook(&self, class: &Class) -> Result<Markbook> {
        match self {
            Self::Local(store) => Ok(store.markbook(&class.id, false)?.1),
            Self::School(remote) => remote.get(&format!("classes/{}/marks", class.id)),
        }
    }

    /// The same as a file, with this computer's dates.
    pub fn marks_file(&self, class: &Class, format: MarksFormat) -> Result<MarksFile> {
        self.markbook(class)?.write(class, format, &TimeZone::system()).map_err(printable_error)
    }

    /// Gives the student of that name or id a new code, if one is named, and says whether live games want codes.
    pub fn change_codes(
        &self,
        class: &Class,
        reset: Option<&str>,
        live: Option<bool>,
    ) -> Result<Class> {
        let found = |typed| match Vec::from_iter(class.present().filter(|it| it.is_called(typed)))[..]
        {
            [one] => Ok(one.student),
            [] => Err(printable_error(format!("{} has no student called {typed}", class.name))),
            _ => Err(printable_error(format!("several students are called {typed}. Give the id"))),
        };
        let reset = reset.map(found).transpose()?;
        match self {
            Self::Local(store) => {
                let change = |class: &mut Class| {
                    class
                        .students
                        .iter_mut()
                        .filter(|it| Some(it.student) == reset)
                        .for_each(|it| it.code = None);
                    class.requires_codes = live.unwrap_or(class.requires_codes);
                    Ok(())
                };
                Ok(store.change_class(&class.id, change).map_err(printable_error)?.0)
            }
            Self::School(remote) => {
                let path = format!("classes/{}", class.id);
                if let Some(student) = reset {
                    remote.call(
                        Method::PATCH,
                        &format!("{path}/students/{student}"),
                        br#"{"reset_code":true}"#,
                    )?;
                }
                remote.call(
                    Method::PATCH,
                    &path,
                    json!({"requires_codes": live}).to_string().as_bytes(),
                )?;
                remote.get(&path)
            }
        }
    }
}

fn named<'a>(classes: &'a [Class], name: &str) -> Option<&'a Class> {
    let name = identity(&Vec::from_iter(name.split_whitespace()).join(" "));
    classes.iter().find(|class| identity(&class.name) == name)
}
