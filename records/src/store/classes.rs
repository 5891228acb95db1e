//! A teacher's classes.

use quizcast_engine::identity;
use quizcast_locales::{refusal, wording};
use quizcast_protocol::ErrorCode;

use super::error::{Fault, LibraryError};
use super::sql::{OWN, Purpose, Sql, json, values};
use super::work::{CLASS, read_class};
use super::{Store, StoreError};
use crate::library::new_id;
use crate::{Class, ClassChanges, ListedStudent};

pub(super) const MAX_NAME_CHARS: usize = 100;

impl Store {
    /// The classes, by name.
    pub fn classes(&self) -> Result<Vec<Class>, StoreError> {
        let all = format!("SELECT {CLASS} FROM classes WHERE {OWN} ORDER BY folded_name");
        self.with(Purpose::Read, |sql| {
            sql.rows(&all, values![self.teacher])?.iter().map(read_class).collect()
        })
    }

    /// The class with this id.
    pub fn class(&self, id: &str) -> Result<Class, LibraryError> {
        self.with_library(Purpose::Read, |sql| Ok(self.find_class(sql, id)?.1))
    }

    /// Makes a class of these students.
    pub fn add_class(
        &self,
        name: &str,
        list: Vec<ListedStudent>,
    ) -> Result<(Class, ClassChanges), LibraryError> {
        let mut class = Class { id: new_id(), name: name.into(), ..Class::default() };
        let changes = class.take_list(list, true);
        self.with_library(Purpose::Write, |sql| self.save_class(sql, &mut class))?;
        Ok((class, changes))
    }

    /// Changes a class's name or students. Nothing is changed if the result breaks a rule.
    pub fn change_class<T>(
        &self,
        id: &str,
        mut change: impl FnMut(&mut Class) -> Result<T, LibraryError>,
    ) -> Result<(Class, T), LibraryError> {
        let hold =
            format!("UPDATE classes SET name = name WHERE {OWN} AND uid = ?2 RETURNING {CLASS}");
        self.with_library(Purpose::Write, |sql| {
            let row = sql.first(&hold, values![self.teacher, id])?;
            let mut class = read_class(&row.ok_or(LibraryError::NoSuchClass)?)?;
            let outcome = change(&mut class)?;
            self.save_class(sql, &mut class)?;
            Ok((class, outcome))
        })
    }

    /// Removes a class and its markbook. Its games stay.
    pub fn remove_class(&self, id: &str) -> Result<(), LibraryError> {
        self.with_library(Purpose::Write, |sql| {
            let row = self.find_class(sql, id)?.0;
            sql.execute("DELETE FROM classes WHERE id = ?1", values![row])
        })
    }

    /// The one way from an id that a caller gave to a class, and to its row.
    pub(super) fn find_class(&self, sql: &mut dyn Sql, id: &str) -> Result<(i64, Class), Fault> {
        let find = format!("SELECT {CLASS}, id FROM classes WHERE {OWN} AND uid = ?2");
        let row = sql.first(&find, values![self.teacher, id])?.ok_or(LibraryError::NoSuchClass)?;
        Ok((row.number(4)?, read_class(&row)?))
    }

    pub(super) fn save_class(&self, sql: &mut dyn Sql, class: &mut Class) -> Result<(), Fault> {
        let name = Vec::from_iter(class.name.split_whitespace()).join(" ");
        if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) || name.contains(char::is_control)
        {
            return Err(refusal(ErrorCode::BadName, wording!("bad-class-name")).into());
        }
        class.tidy()?;
        let (id, folded) = (class.id.as_str(), identity(&name));
        let twin = format!("SELECT id FROM classes WHERE {OWN} AND uid <> ?2 AND folded_name = ?3");
        if sql.first(&twin, values![self.teacher, id, folded.as_str()])?.is_some() {
            return Err(refusal(ErrorCode::NameTaken, wording!("class-name-taken", name)).into());
        }
        sql.execute(
            "INSERT INTO classes (teacher, uid, name, folded_name, students, requires_codes) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
             ON CONFLICT (coalesce(teacher, 0), uid) DO UPDATE
             SET name = excluded.name, folded_name = excluded.folded_name, students = excluded.students,
             requires_codes = excluded.requires_codes",
            values![self.teacher, id, name.as_str(), folded.as_str(), json(&class.students)?, class.requires_codes],
        )?;
        class.name = name;
        Ok(())
    }
}
