//! Opening and due times, as a teacher types them and as a terminal shows them.

use jiff::civil::{Date, DateTime, Time};
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};
use quizcast_protocol::Moment;

const DAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const CLOCKS: [&str; 4] = ["%H:%M", "%H:%M:%S", "%I%p", "%I:%M%p"];

/// Which end of a day is meant by a date alone.
#[derive(Clone, Copy, PartialEq)]
pub enum DayEnd {
    /// As for an opening time.
    Start,
    /// As for a due time.
    End,
}

/// Reads `2027-03-05 16:00` by this computer's clock, RFC 3339, a date alone, the next `fri 16:00` or `fri 4pm`,
/// or `+7d`, which is the same time by the clock a week after `from`, or else from now.
///
/// # Errors
/// With the forms that can be typed.
pub fn read_time(text: &str, end: DayEnd, from: Option<Moment>) -> Result<Moment, &'static str> {
    let now = std::time::SystemTime::now().into();
    read_in(text, end, (now, from.unwrap_or(now)), &TimeZone::system())
}

fn read_in(
    text: &str,
    end: DayEnd,
    (now, from): (Moment, Moment),
    zone: &TimeZone,
) -> Result<Moment, &'static str> {
    let text = text.trim().to_lowercase();
    let local =
        |moment: Moment| Some(zone.to_datetime(Timestamp::from_millisecond(moment.0).ok()?));
    let read = || match text.strip_prefix('+') {
        Some(span) => local(from)?.checked_add(span.parse::<Span>().ok()?).ok(),
        None => by_the_clock(&text, end, local(now)?),
    };
    let time = text.parse().ok().or_else(|| zone.to_timestamp(read()?).ok());
    let advice = "give a time such as 2027-03-05 16:00, fri 16:00, tomorrow or +7d";
    time.map(|time: Timestamp| Moment(time.as_millisecond())).ok_or(advice)
}

fn by_the_clock(text: &str, end: DayEnd, now: DateTime) -> Option<DateTime> {
    let text =
        if text.starts_with(char::is_numeric) { text.replace('t', " ") } else { text.into() };
    let text = text.replace(" am", "am").replace(" pm", "pm");
    let (day, time) = match text.split_once(' ') {
        None if text.is_empty() => return None,
        Some((day, time)) => (day, time.trim()),
        None if text.contains(':') || text.ends_with('m') => ("", &*text),
        None => (&*text, ""),
    };
    let time = match time {
        "" if end == DayEnd::Start => Time::midnight(),
        "" => Time::new(23, 59, 59, 0).ok()?,
        _ => CLOCKS.iter().find_map(|clock| Time::strptime(clock, time).ok())?,
    };
    let mut days = std::iter::successors(Some(now.date()), |day| day.tomorrow().ok()).take(8);
    let is_meant = |it: &Date| {
        let name = DAYS[it.weekday().to_monday_zero_offset() as usize];
        (day.is_empty() || day.len() >= 3 && name.starts_with(day)) && it.to_datetime(time) > now
    };
    let date = match day {
        "today" => days.next(),
        "tomorrow" => days.nth(1),
        _ => day.parse().ok().or_else(|| days.find(is_meant)),
    };
    Some(date?.to_datetime(time))
}

/// By this computer's clock, with its zone named, since a student over SSH may be in another.
pub fn show_time(moment: Moment) -> String {
    let time = Timestamp::from_millisecond(moment.0).unwrap_or_default();
    time.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M %Z").to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utc(text: &str) -> Moment {
        Moment(text.parse::<Timestamp>().unwrap().as_millisecond())
    }

    /// In Helsinki on Monday 19 October 2026 at 12:00. The clocks go back on the Sunday.
    fn read(text: &str, end: DayEnd, from: Moment) -> Result<Moment, &'static str> {
        let zone = TimeZone::posix("EET-2EEST,M3.5.0/3,M10.5.0/4").unwrap();
        read_in(text, end, (utc("2026-10-19T09:00Z"), from), &zone)
    }

    #[test]
    fn a_week_more_is_the_same_time_by_the_clock() {
        let due = read("2026-10-21 18:00", DayEnd::End, Moment(0)).unwrap();
        assert_eq!(due, utc("2026-10-21T15:00Z"));
        assert_eq!(read("+7d", DayEnd::End, due), Ok(utc("2026-10-28T16:00Z")));
    }

    #[test]
    fn each_way_of_typing_a_time_is_read_and_anything_else_is_refused() {
        for (typed, meant) in [
            ("2026-10-21T18:00:00-04:00", "2026-10-21T22:00Z"),
            ("2026-10-21T18:00:00Z", "2026-10-21T18:00Z"),
            ("2026-10-21T18:00", "2026-10-21T15:00Z"),
            ("2026-10-21", "2026-10-21T20:59:59Z"),
            ("Fri 16:00", "2026-10-23T13:00Z"),
            ("fri 4pm", "2026-10-23T13:00Z"),
            ("fri 4:30PM", "2026-10-23T13:30Z"),
            ("4 pm", "2026-10-19T13:00Z"),
            ("2026-10-21 12 am", "2026-10-20T21:00Z"),
            ("tomorrow 12pm", "2026-10-20T09:00Z"),
            ("saturday", "2026-10-24T20:59:59Z"),
            ("mon 9:00", "2026-10-26T07:00Z"),
            ("mon 13:00", "2026-10-19T10:00Z"),
            ("8:30", "2026-10-20T05:30Z"),
            ("tomorrow 8:30", "2026-10-20T05:30Z"),
        ] {
            assert_eq!(read(typed, DayEnd::End, Moment(0)), Ok(utc(meant)), "{typed}");
        }
        assert_eq!(read("2026-10-21", DayEnd::Start, Moment(0)), Ok(utc("2026-10-20T21:00Z")));
        for typed in
            ["", "soon", "5/3/2027", "2026-02-30", "fri 25:00", "fri 4", "13pm", "+", "+99999y"]
        {
            assert!(read(typed, DayEnd::End, Moment(0)).is_err(), "{typed}");
        }
    }
}
