use super::*;

fn read(table: impl AsRef<[u8]>) -> Result<Vec<String>, String> {
    let students = read_roster(table.as_ref())?;
    let line = |RosterEntry { name, id, team, extra_time, .. }| {
        format!("{name}|{}|{}|{extra_time}", id.unwrap_or_default(), team.unwrap_or_default())
    };
    Ok(students.into_iter().map(line).collect())
}

#[test]
fn columns_are_found_under_a_title_in_any_order_and_encoding() {
    let table = b"Students;;;\r\n\r\nTeam;Extra time (factor);Student ID;Name\r\nRed;1,5;007;Zo\xEB  Ng\r\n;;008;\r\n;;009;Bo\r\n";
    assert_eq!(read(table).unwrap(), ["Zoë Ng|007|Red|×1.5", "Bo|009||×1"]);
}

#[test]
fn a_name_may_be_in_two_columns() {
    for header in ["Surname,First name", "Nom,Prénom", "Apellidos,Nombre"] {
        assert_eq!(
            read(format!("{header}\nde Vries,Ada\n")).unwrap(),
            ["Ada de Vries|||×1"],
            "{header}"
        );
    }
}

#[test]
fn a_gradebooks_own_rows_are_not_students() {
    assert_eq!(
        read("Student,ID,Quiz 1\nPoints Possible,,10\n\"Ng, Zoe\",31,9\n").unwrap(),
        ["Zoe Ng|31||×1"]
    );
}

#[test]
fn a_team_is_one_team_however_it_is_typed_and_a_rule_is_no_student() {
    assert_eq!(read("name,team\nAda,Red\n---,\nBo,RED.\n").unwrap(), ["Ada||Red|×1", "Bo||Red|×1"]);
}

#[test]
fn with_no_header_only_what_leaves_no_doubt_is_read() {
    assert_eq!(read("Ada\nBo Li\n").unwrap(), ["Ada|||×1", "Bo Li|||×1"]);
    assert_eq!(read("s1,Ada\ns2,Bo\n").unwrap(), ["Ada|s1||×1", "Bo|s2||×1"]);
    assert!(read("Ada,Red\nBo,Blue\n").unwrap_err().contains("no headings"));
}

#[test]
fn a_cell_that_cannot_be_used_is_named_by_line() {
    assert!(
        read("name,extra time\nAda,\nBo,yes\n")
            .unwrap_err()
            .starts_with("line 3: \"yes\" cannot be used: extra time is")
    );
    assert!(
        read("name,id\nAda,1\nNg, Zoe,2\n").unwrap_err().starts_with("line 3: it has more cells")
    );
    assert_eq!(read("name,id\n").unwrap_err(), "the roster has no students");
}

#[test]
fn a_schools_export_gives_exactly_its_students_with_the_id_that_they_know() {
    for (export, id) in [
        (
            "Student,ID,SIS User ID,SIS Login ID,Section\n  Points Possible,,,,\n\"Ng, Zoe\",41,S7,zng,B\n\"Ng, Zoe\",41,S7,zng,C\n\"Student, Test\",49,,9f2c,B",
            "S7",
        ),
        ("Student,ID,SIS User ID,SIS Login ID\n\"Ng, Zoe\",41,,zng", "zng"),
        (
            "Last Name,First Name,Email Address,Poster\nDate,,,19-Sep\nPoints,,,20\nNg,Zoe,z@s.example,17",
            "",
        ),
        ("ID,Student_Number,LastFirst\n9,300417,\"Ng, Zoe\"", "300417"),
        ("Vorname,Nachname,ID-Nummer,E-Mail-Adresse\nZoe,Ng,0071,z@s.example", "0071"),
        ("First name,Last name,ID number,Email address\nZoe,Ng,,z@s.example", "z@s.example"),
        ("OrgDefinedId,Username,Last Name,First Name\n#007,#zng,Ng,Zoe", "007"),
        (
            "1. Summary\nTitle\tMaths\n2. Participants\nName\tFirst Join\tEmail\tRole\nAl Oke\t9:00\ta@s.example\tOrganizer\n\
          Zoe Ng (Guest)\t9:01\tz@s.example\tPresenter\n3. In-Meeting Activities\nName\tJoin Time\nAl Oke\t9:00",
            "z@s.example",
        ),
        ("Full Name\tUser Action\nZoe Ng\tJoined\nZoe Ng\tLeft", ""),
        ("name,role\nZoe Ng,Student\nAl Oke,Teacher", ""),
        ("Ng, Zoe", ""),
        ("1. Zoe Ng", ""),
    ] {
        assert_eq!(read(export).unwrap(), [format!("Zoe Ng|{id}||×1")], "{export}");
    }
}

#[test]
fn the_parts_of_a_name_and_the_sources_own_columns_are_kept() {
    let list = "Student,ID,SIS User ID,Nickname,Quiz 1\n\"de la Peña, Jr., José Luis\",41,S7,Pepe,9\n\"Al Oke, Jr.\",42,S8";
    let ClassList { students, .. } = ClassList::read(list.as_bytes()).unwrap();
    let names = students
        .iter()
        .map(|it| (it.entry.name.as_str(), it.given.as_deref(), it.family.as_deref()));
    let first = ("José Luis (Pepe) de la Peña Jr.", Some("José Luis"), Some("de la Peña Jr."));
    assert_eq!(Vec::from_iter(names), [first, ("Al Oke, Jr.", None, None)]);
    let kept = [("Student", "de la Peña, Jr., José Luis"), ("ID", "41"), ("SIS User ID", "S7")];
    assert_eq!(students[0].columns, kept.map(|(heading, cell)| (heading.into(), cell.into())));
}

#[test]
fn what_is_left_out_gets_a_note() {
    let notes = |list: &str| ClassList::read(list.as_bytes()).unwrap().notes.join("\n");
    assert!(
        notes("name,UPN,mark\nAda,A8012,7.5\nBo,A8013,8.5")
            .contains("no ids. Not used: \"UPN\". To")
    );
    assert_eq!(notes("Name,Student ID,Email\nAda,17,ada@school.example"), "");
    assert!(
        notes("name,role\nAda,Student\nAl,Teacher")
            .contains("line 3 was left out: Al has the role Teacher")
    );
    let titled = "Class 7B\nNg,\u{a0}Zoe\nOke, Al\nLi,Bo\nSuki";
    assert_eq!(read(titled).unwrap(), ["Zoe Ng|||×1", "Al Oke|||×1", "Bo Li|||×1", "Suki|||×1"]);
    assert!(notes(titled).starts_with("line 1 was left out: Class 7B was taken for a title"));
    assert_eq!(notes("name,id,team,year\nAda,1001,Red,2027\nBo,1002,Red,2027"), "");
}

#[test]
fn a_letter_is_no_roster() {
    for letter in [
        "Dear parents\nThe class will visit the museum on Monday.\nPlease send a packed lunch and a coat.\nThank you",
        "Dear parents,\nOn Monday, the class will visit the museum.\nPlease send lunch, and a coat.\nYours, Al Oke",
    ] {
        assert!(read(letter).unwrap_err().contains("no class list"), "{letter}");
    }
    assert_eq!(read("María de los Ángeles de la Peña Jr.").unwrap().len(), 1);
}

#[test]
fn a_list_that_only_looks_like_an_export_loses_nobody() {
    let staff = "name,id,role\n1. Ada\n2. Bo,#7,Teacher\n3. Cy,8,Manager";
    assert_eq!(read(staff).unwrap(), ["Ada|||×1", "Bo|#7||×1", "Cy|8||×1"]);
}
