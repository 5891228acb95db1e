//! When a question that a student has missed comes back to them.

use jiff::{SignedDuration, Timestamp};

/// How long after each right answer, since the last miss, it is asked again. After one more they have it.
const GAPS_IN_DAYS: [i64; 2] = [2, 7];

/// How one student is getting on with one question.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Practice {
    /// From when it should be asked again, if it should.
    pub(crate) due: Option<Timestamp>,
    right_answers: usize,
}

impl Practice {
    /// Takes in their answers, the oldest first. A right one that comes before its time shows nothing new.
    pub(crate) fn note(&mut self, at: Timestamp, is_right: bool) {
        if !is_right {
            *self = Self { due: Some(at), right_answers: 0 };
        } else if self.due.is_some_and(|due| due <= at) {
            // Half a day short, so that it is back for the lesson at the same hour.
            let gap = GAPS_IN_DAYS.get(self.right_answers).map(|days| 24 * days - 12);
            self.due = gap.and_then(|hours| at.checked_add(SignedDuration::from_hours(hours)).ok());
            self.right_answers += 1;
        }
    }
}

#[test]
fn a_missed_question_comes_back_at_once_then_in_two_days_and_then_in_a_week() {
    let hour = |hour: i64| Timestamp::from_second(hour * 3600).unwrap();
    let due_after = |answers: &[(i64, bool)]| {
        let mut practice = Practice::default();
        answers.iter().for_each(|&(day, is_right)| practice.note(hour(24 * day), is_right));
        practice.due
    };
    assert_eq!(due_after(&[(0, true)]), None);
    assert_eq!(due_after(&[(0, true), (1, false)]), Some(hour(24)));
    assert_eq!(due_after(&[(0, false), (0, true), (1, true)]), Some(hour(36)));
    assert_eq!(due_after(&[(0, false), (0, true), (2, true)]), Some(hour(9 * 24 - 12)));
    assert_eq!(due_after(&[(0, false), (0, true), (2, true), (9, true)]), None);
    assert_eq!(due_after(&[(0, false), (0, true), (2, true), (9, false)]), Some(hour(9 * 24)));
}
