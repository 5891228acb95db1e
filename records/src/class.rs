//! A class and its students, who stay themselves through new names and new lists.

use std::collections::{HashMap, HashSet};

use quizcast_engine::{Quiz, Roster, identity};
use quizcast_locales::{refusal, wording};
use quizcast_protocol::{ErrorCode, ExtraTime, Refusal, RosterEntry, Secret, make};
use serde::{Deserialize, Serialize};

use crate::{ListedStudent, secret};

/// A name and its students.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Class {
    /// What its teacher's routes call it.
    pub id: String,
    /// What its teacher calls it.
    pub name: String,
    /// In the order of their list, with those who have left.
    pub students: Vec<ClassStudent>,
    /// Whether its live games want each student's private code, as work at their own pace always does.
    #[serde(default)]
    pub requires_codes: bool,
}

/// One student of a class. It is stored as JSON: add fields, and never change what one means.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct ClassStudent {
    /// Which student they are. It is random, and never changes.
    pub student: u32,
    /// Their name.
    pub name: String,
    /// What the school knows them by.
    pub id: Option<String>,
    /// Their team.
    pub team: Option<String>,
    /// Their extra time.
    pub extra_time: ExtraTime,
    /// Whether they have left, and so are hidden.
    pub has_left: bool,
    /// What proves that they are who they say. With none, they get a new one when the class is saved.
    pub code: Option<Secret>,
    /// Their name in the last list, by which the next one finds them though the teacher has changed it.
    pub listed_as: String,
    /// Their given and family names, if that list told them apart.
    pub parts: Option<(String, String)>,
    /// The cells by which lists have said who they are, each after its heading.
    pub columns: Vec<(String, String)>,
}

/// What a list did to a class.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ClassChanges {
    /// The names of those who are new, or have come back.
    pub added: Vec<String>,
    /// The names of those who have left.
    pub left: Vec<String>,
}

impl ClassStudent {
    /// Their place on a room's roster.
    pub fn entry(&self) -> RosterEntry {
        let Self { student, name, id, team, extra_time, .. } = self.clone();
        make!(RosterEntry { name, id, team, extra_time, student: Some(student) })
    }

    /// Whether this is their name or their id, in any case.
    pub fn is_called(&self, typed: &str) -> bool {
        let typed = identity(typed.trim());
        self.id.iter().chain([&self.name]).any(|own| identity(own) == typed)
    }

    /// Takes what a list says of them, and keeps what it is silent on.
    fn update(&mut self, ListedStudent { entry, given, family, columns }: ListedStudent) {
        if identity(&self.listed_as) != identity(&entry.name) || self.listed_as == self.name {
            self.name.clone_from(&entry.name);
        }
        (self.listed_as, self.has_left) = (entry.name, false);
        self.id = entry.id.or(self.id.take());
        self.team = entry.team.or(self.team.take());
        self.parts = given.zip(family).or(self.parts.take());
        if !entry.extra_time.is_none() {
            self.extra_time = entry.extra_time;
        }
        for (heading, cell) in columns {
            match self.columns.iter_mut().find(|(own, _)| *own == heading) {
                Some((_, own)) => *own = cell,
                None => self.columns.push((heading, cell)),
            }
        }
    }
}

impl Class {
    /// Those who have not left.
    pub fn present(&self) -> impl Iterator<Item = &ClassStudent> {
        self.students.iter().filter(|student| !student.has_left)
    }

    /// Who may play, or why nobody can.
    pub fn roster(&self) -> Result<Vec<RosterEntry>, Refusal> {
        let roster = Vec::from_iter(self.present().map(ClassStudent::entry));
        let nobody =
            || refusal(ErrorCode::BadQuiz, wording!("class-has-no-students", name = &self.name));
        if roster.is_empty() { Err(nobody()) } else { Ok(roster) }
    }

    /// A quiz for this class to play. A make-up is only for those whom its own roster has.
    pub fn play(&self, quiz: Quiz) -> Result<Quiz, Refusal> {
        let mut roster = self.roster()?;
        if quiz.own_pace().is_some_and(|terms| terms.make_up.is_some()) {
            roster.retain(|entry| quiz.roster().iter().any(|it| it.student == entry.student));
        }
        if roster.is_empty() {
            return Err(refusal(ErrorCode::BadQuiz, wording!("nobody-was-absent")));
        }
        let needs_codes = self.requires_codes || quiz.own_pace().is_some();
        quiz.with_codes(needs_codes).with_roster(roster)
    }

    /// Brings it up to date. A student is matched by id, or else by name. If the list `is_whole`,
    /// those who are not on it have left.
    pub fn take_list(&mut self, list: Vec<ListedStudent>, is_whole: bool) -> ClassChanges {
        let places = self.places_of(&list, is_whole);
        let mut numbers = HashSet::from_iter(self.students.iter().map(|it| it.student));
        let mut before = Vec::from_iter(self.students.drain(..).map(Some));
        let (mut changes, mut listed) = (ClassChanges::default(), Vec::new());
        for (one, place) in list.into_iter().zip(places) {
            let known = place.and_then(|place| before[place].take());
            let was_here = known.as_ref().is_some_and(|student| !student.has_left);
            let mut student = known.unwrap_or_else(|| newcomer(&mut numbers));
            student.update(one);
            changes.added.extend((!was_here).then(|| student.name.clone()));
            match place.filter(|_| !is_whole) {
                Some(place) => before[place] = Some(student),
                None => listed.push(student),
            }
        }
        let mut others = Vec::from_iter(before.into_iter().flatten());
        for student in others.iter_mut().filter(|student| is_whole && !student.has_left) {
            student.has_left = true;
            changes.left.push(student.name.clone());
        }
        self.students = if is_whole { [listed, others] } else { [others, listed] }.concat();
        changes
    }

    /// The place in the class of each student of a list.
    fn places_of(&self, list: &[ListedStudent], is_whole: bool) -> Vec<Option<usize>> {
        let mut places = vec![None; list.len()];
        let mut pair = |own: fn(&ClassStudent) -> Option<&str>, by_id: bool| {
            let taken: HashSet<usize> = places.iter().flatten().copied().collect();
            let mut free = HashMap::<String, Vec<usize>>::new();
            for (at, student) in self.students.iter().enumerate().rev() {
                if let Some(text) = own(student).filter(|_| !taken.contains(&at)) {
                    free.entry(identity(text)).or_default().push(at);
                }
            }
            for (ListedStudent { entry, .. }, place) in list.iter().zip(&mut places) {
                let text = if by_id { entry.id.as_ref() } else { Some(&entry.name) };
                let found =
                    text.filter(|_| place.is_none()).and_then(|it| free.get_mut(&identity(it)));
                // A namesake with another id, added to those who are here, is someone else.
                let is_namesake = |at: &mut usize| {
                    !by_id && !is_whole && entry.id.is_some() && self.students[*at].id.is_some()
                };
                *place = place.or(found.and_then(|found| found.pop_if(|at| !is_namesake(at))));
            }
        };
        pair(|student| student.id.as_deref(), true);
        pair(|student| Some(&student.listed_as), false);
        pair(|student| Some(&student.name), false);
        places
    }

    /// Adds a student whom a room has let in, or brings back the one who has that name.
    pub(crate) fn enrol(&mut self, entry: &RosterEntry) {
        if self.students.iter().any(|student| Some(student.student) == entry.student) {
            return;
        }
        let name = identity(&entry.name);
        match self.students.iter_mut().find(|student| identity(&student.name) == name) {
            Some(student) => student.has_left = false,
            None => self.students.push(ClassStudent {
                student: entry.student.unwrap_or_else(rand::random),
                name: entry.name.clone(),
                code: Some(secret::seat_code()),
                ..ClassStudent::default()
            }),
        }
    }

    /// Tidies its students' texts, or says why a room would refuse them.
    pub(crate) fn tidy(&mut self) -> Result<(), Refusal> {
        let roster = Roster::new(self.present().map(ClassStudent::entry).collect())?;
        let present = self.students.iter_mut().filter(|student| !student.has_left);
        for (student, entry) in present.zip(roster.entries().iter().cloned()) {
            (student.name, student.id, student.team) = (entry.name, entry.id, entry.team);
            student.code.get_or_insert_with(secret::seat_code);
        }
        Ok(())
    }

    /// Tells who a player was: by their id, by their name as a room would find it, or by a given name
    /// that only one student has.
    pub(crate) fn finder(&self) -> impl Fn(&str, Option<&str>) -> Option<u32> {
        let roster = Roster::new(self.present().map(ClassStudent::entry).collect());
        let roster = roster.unwrap_or_default();
        move |name, id| {
            let listed = |typed| roster.entries().get(roster.find(typed).ok()??);
            let given = || {
                let name = Some(identity(name));
                let is_theirs = |it: &&RosterEntry| it.name.split(' ').next().map(identity) == name;
                let mut all = roster.entries().iter().filter(is_theirs);
                all.next().filter(|_| all.next().is_none())
            };
            id.and_then(listed).or_else(|| listed(name)).or_else(given)?.student
        }
    }
}

fn newcomer(numbers: &mut HashSet<u32>) -> ClassStudent {
    let unused = std::iter::repeat_with(rand::random).find(|&number| numbers.insert(number));
    ClassStudent { student: unused.unwrap_or_default(), ..ClassStudent::default() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ClassList;

    fn take(class: &mut Class, list: &str, is_whole: bool) -> ClassChanges {
        class.take_list(ClassList::read(list.as_bytes()).unwrap().students, is_whole)
    }

    fn class(list: &str) -> (Class, Vec<u32>) {
        let mut class = Class::default();
        take(&mut class, list, true);
        let numbers = class.students.iter().map(|student| student.student).collect();
        (class, numbers)
    }

    fn present(class: &Class) -> Vec<(u32, &str)> {
        class.present().map(|student| (student.student, student.name.as_str())).collect()
    }

    #[test]
    fn a_student_is_found_by_id_and_else_by_name_and_one_who_is_not_listed_has_left() {
        let (mut class, was) = class("name,id,extra time\nAda King,1,1.5\nBo Li,,\nCy Fox,3,\n");
        let changes = take(&mut class, "name,id\nBO LI,2\nAda Lovelace,1\nAda King,4\n", true);
        assert_eq!(present(&class)[..2], [(was[1], "BO LI"), (was[0], "Ada Lovelace")]);
        assert_eq!((changes.added, changes.left), (vec!["Ada King".into()], vec!["Cy Fox".into()]));
        assert_eq!(class.students[1].extra_time.factor(), Some(1.5));
        take(&mut class, "Cy Fox\n", false);
        assert_eq!(
            (present(&class)[3], class.students[3].id.as_deref()),
            ((was[2], "Cy Fox"), Some("3"))
        );
    }

    #[test]
    fn a_name_that_the_teacher_has_changed_outlasts_the_same_list() {
        let (mut class, was) = class("Robert Fox\n");
        class.students[0].name = "Bob Fox".into();
        assert_eq!(take(&mut class, "Robert Fox\n", true), ClassChanges::default());
        assert_eq!(present(&class), [(was[0], "Bob Fox")]);
    }

    #[test]
    fn namesakes_stay_apart() {
        let (mut class, was) = class("name,id\nSam Lee,1\nSam Lee,2\n");
        take(&mut class, "name,id\nSam Lee,2\nSam Lee,1\n", true);
        assert_eq!(present(&class), [(was[1], "Sam Lee"), (was[0], "Sam Lee")]);
        assert_eq!(take(&mut class, "name,id\nSam Lee,3\n", false).added, ["Sam Lee"]);
        assert_eq!(
            [("Sam", None), ("Sam Lee", Some("1"))].map(|(name, id)| class.finder()(name, id)),
            [None, Some(was[0])]
        );
    }
}
