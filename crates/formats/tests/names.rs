//! Class lists.

use ninefold_formats::names::{ClassList, NamesError};
use ninefold_formats::text::decode;
use proptest::prelude::*;

fn names_in(text: &str) -> Vec<String> {
    let list = ClassList::from_text(text).unwrap();
    list.pupils(&list.likely_columns()).names
}

#[track_caller]
fn assert_nora_and_pau(lists: &[&str]) {
    for list in lists {
        assert_eq!(names_in(list), ["Nora Field", "Pau Riera"], "{list}");
    }
}

#[test]
fn a_spreadsheet_gives_the_same_names_however_it_was_saved() {
    for list in [
        "Núria Puig\n\n  Pau O'Neil",
        "Name\rNúria Puig\rPau O'Neil\r",
        "First name,Last name\r\nNúria,Puig\r\nPau,O'Neil\r\n,\r\n",
        "\"Student ID\",\"Student name\",\"Parent name\"\nA1,\"Núria Puig\",Eva\nA2,\"Pau O'Neil\",Joe",
        "Grupo;Nombre;Apellido 1;Apellido 2\n4B;Núria;Puig;\n4B;Pau;;O'Neil\n4B;;;",
        "Nom de l'alumne/a\tCurs\nNúria Puig\t4t\nPau O'Neil\t4t",
        "1\tNúria\tPuig\tnp@example.org\n2\tPau\tO'Neil\t2017-03-04",
    ] {
        assert_eq!(names_in(list), ["Núria Puig", "Pau O'Neil"], "{list}");
    }
}

#[test]
fn a_typed_list_is_kept_as_it_is() {
    let typed = ["Pupil 1", "Muñoz, Al", "Jo \"Jojo\" Nom", "17", "Name"];
    assert_eq!(names_in(&typed.join("\n")), typed);
}

#[test]
fn a_class_may_be_typed_on_one_line() {
    assert_eq!(
        names_in("Nora, Pau, Ana Gil, Bo"),
        ["Nora", "Pau", "Ana Gil", "Bo"]
    );
}

#[test]
fn quotes_keep_a_cell_whole() {
    assert_eq!(
        names_in("\"Muñoz;Al\";;\n\"Jo \"\"Jojo\"\"\",Li"),
        ["Muñoz;Al", "Jo \"Jojo\" Li"]
    );
}

#[test]
fn names_are_read_however_they_were_saved() {
    let utf16: Vec<u8> = "\u{feff}Núria\r\nMuñoz, Al\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let files: [&[u8]; 5] = [
        "Núria\n\n  Muñoz, Al".as_bytes(),
        "\u{feff}Núria;;\r\n\"Muñoz, Al\";;\r\n;;\r\n".as_bytes(),
        "Núria\rMuñoz, Al\r".as_bytes(),
        b"N\xfaria\r\nMu\xf1oz, Al\r\n",
        &utf16,
    ];
    for bytes in files {
        assert_eq!(names_in(&decode(bytes)), ["Núria", "Muñoz, Al"]);
    }
}

#[test]
fn a_typed_comma_stays_in_its_cell_among_others() {
    assert_eq!(
        names_in("Name,Class\nMuñoz, Al,4B\n\"Puig, Núria\",4B"),
        ["Muñoz, Al", "Puig, Núria"]
    );
}

#[test]
fn titles_and_totals_are_no_pupils() {
    assert_nora_and_pau(&[
        "Year 4 register,,\n,,\nFirst name,Last name,Group\nNora,Field,4B\nPau,Riera,4B\n",
        "Oak Lane, spring term\nTeacher: Ms Hall, room 2\n\nName;Age\nNora Field;8\nPau Riera;9",
        "Teacher name,Ms Hall\nStudents,2\nFirst,Last\nNora,Field\nPau,Riera\nTotal,2",
        "Pupils\nName\nNora Field\nPau Riera\n\nTotal: 2",
        "Year 4 register\n\nNora Field\nPau Riera",
        "Class list\nNora Field\nPau Riera\n2 pupils",
        "Oak Lane School,,\nNora,Field,4B\nPau,Riera,4B",
        "Otters\n\nNora\tField\nPau\tRiera",
        "Oak Lane Primary School\n4B\nGirls\nNora Field\nBoys\nPau Riera",
        "Ms Hall's class\nNora Field\nPau Riera",
        "Name,Class\nNora Field,4B\nPau Riera,4B\n\nNumber of pupils,2",
        "Class,4B\nNora,Field\nPau,Riera",
        "Teacher:,Ms Hall\nNora,Field\nPau,Riera",
        "No,Name\n1,Nora Field\nPage 1 of 2,\nNo,Name\n2,Pau Riera\nPage 2 of 2,",
        ",,\n,Name,Class\n,Nora Field,4B\n,Pau Riera,4B",
        "Year 4,Nora,Field\nYear 4,Pau,Riera",
    ]);
}

#[test]
fn separators_spaces_and_quotes_change_no_name() {
    assert_nora_and_pau(&[
        "First name, Last name, Age\nNora, Field, 8\nPau, Riera, 9\n",
        "sep=;\r\nFirst name;Last name\r\nNora;Field\r\nPau;Riera\r\n",
        "\u{feff}\"sep=,\"\nNora,Field\nPau,Riera",
        "SEP=:\nNora:Field\nPau:Riera",
        "First name ; Last name\n Nora ; Field \nPau\u{a0};\u{200b}Riera",
        "\"Notes\", \"Name\"\n\"nuts, eggs\", \"Nora Field\"\n\"\",  \"Pau Riera\"",
        "First,Last,Notes\nNora,Field,nuts;eggs\nPau,Riera,\"sits\r\n\r\nin front\"",
        "\"First\nname\",\"Last\nname\"\nNora,Field\nPau,Riera",
        "Nora, Field, 8\nPau, Riera, 9",
        "Name (in capitals)\nNora Field\nPau Riera",
        "1. Nora Field\n• Pau Riera",
        "| Name | Age |\n|---|---|\n| Nora  Field | 8 |\n| Pau Riera | 9 |",
    ]);
    assert_eq!(
        names_in("First name,Last name\n\"Nora\nJane\",Field\nPau,Riera\n"),
        ["Nora Jane Field", "Pau Riera"]
    );
}

#[test]
fn common_headings_are_known() {
    for header in [
        "Preferred name,Surname",
        "First,Last",
        "FirstName,LastName",
        "given_name,family_name",
        "STUDENT FIRST NAME*,STUDENT LAST NAME*",
        "Legal Forename(s),Legal Surname",
        "Prénom,Nom",
        "Pre\u{301}nom,Nom de famille",
        "Vorname,Name",
        "Vorname,Nachname",
        "Nome,Cognome",
        "Voornaam,Achternaam",
        "Nom,1r cognom",
        "Name,",
    ] {
        assert_nora_and_pau(&[&format!("{header},Tutor\nNora,Field,Eva\nPau,Riera,Joe")]);
    }
    for heading in [
        "Child's name",
        "Child’s Name",
        "Learner name",
        "What is your name?",
        "Child",
        "Name of pupil",
        "Nombre y apellidos",
        "Alumno/a",
        "Nom et prénom de l'élève",
        "Schüler/in",
        "Öğrenci",
    ] {
        assert_nora_and_pau(&[&format!(
            "Grade,{heading},Parent name\nK,Nora Field,Eva\nK,Pau Riera,Joe"
        )]);
    }
    assert_eq!(
        names_in(
            "Nombre;1er apellido;2º apellido;Nombre del padre\nPau;Riera;Riera;Joan\nAna;Gil;-;Luis"
        ),
        ["Pau Riera Riera", "Ana Gil"]
    );
}

#[test]
fn no_part_of_a_name_is_given_twice() {
    assert_nora_and_pau(&[
        "Full name,First name,Last name\nNora Field,Nora,Field\nPau Riera,Pau,Riera",
        "Name,Surname\nNora Field,Field\nPau Riera,Riera",
        "Name,Nickname\nNora Field,Nori\nPau Riera,",
        "First name,Preferred name,Surname\nNora,Nori,Field\nPau,,Riera",
        "Student,Name\nS17,Nora Field\nS18,Pau Riera",
        "First,Last,Phone,First,Last\nNora,Field,1,Eva,Hall\nPau,Riera,2,Joe,Gil",
    ]);
}

#[test]
fn a_comma_under_a_single_heading_is_part_of_the_name() {
    assert_eq!(
        names_in("Name\nPuig,Núria\nMuñoz, Al\n\"Gil,Ana\"\nBo"),
        ["Puig,Núria", "Muñoz, Al", "Gil,Ana", "Bo"]
    );
}

#[test]
fn a_pupil_is_not_taken_for_a_heading_or_a_title() {
    assert_eq!(
        names_in("Julia,Child\nJim,Page\nTom,Last\nAna,Class\nBo,Li"),
        ["Julia Child", "Jim Page", "Tom Last", "Ana Class", "Bo Li"]
    );
    assert_eq!(names_in("Class 1\nClass 2"), ["Class 1", "Class 2"]);
    assert_nora_and_pau(&[
        "Nora,Field,Student\nPau,Riera,Student",
        "Nora Field,F\nPau Riera,M",
    ]);
}

#[test]
fn an_email_address_is_never_a_name() {
    assert_nora_and_pau(&[
        "Nora Field <nora@example.org>\nPau Riera(pau@example.org)\njo@example.org",
        "Nora Field, nora@example.org\nPau Riera - pau@example.org",
        "Name\nNora Field,nora@example.org\nPau Riera",
        "Student,Name\nnora@example.org,Nora Field\npau@example.org,Pau Riera",
        "Wer,E-Mail\nNora Field,nora@example.org\nPau Riera,pau@example.org",
    ]);
    let list = ClassList::from_text("Name,Email\nNora,nora@example.org").unwrap();
    assert!(list.pupils(&[1]).names.is_empty());
}

#[test]
fn the_columns_and_the_rows_left_out_are_told() {
    let text = "Year 4\n\nSurname,,Forename,Seat\n\"Field\nHall\",,Nora,7\n\n,,,8\nRiera,,Pau,9";
    let list = ClassList::from_text(text).unwrap();
    let columns: Vec<String> = (list.columns().iter())
        .map(|column| format!("{} {} {}", column.letter, column.heading, column.example))
        .collect();
    assert_eq!(
        columns,
        ["A Surname Field Hall", "C Forename Nora", "D Seat 7"]
    );
    let pupils = list.pupils(&[2, 0, 2]);
    assert_eq!(pupils.names, ["Nora Field Hall", "Pau Riera"]);
    let left_out: Vec<_> = (pupils.left_out.iter())
        .map(|row| (row.line, row.text.as_str()))
        .collect();
    assert_eq!(left_out, [(1, "Year 4"), (7, "8")]);
    assert_eq!(list.pupils(&[3]).names, ["7", "8", "9"]);
}

#[test]
fn what_is_no_list_is_refused() {
    let error = |text: &str| ClassList::from_text(text).unwrap_err();
    assert_eq!(error("Ana\nPK\x03\x04"), NamesError::Binary(2));
    assert_eq!(error("Ana\n\n\"Bo\nCy\nDi"), NamesError::OpenQuote(3));
    assert_eq!(error(&"Ana\n".repeat(5001)), NamesError::TooLong);
    assert!(names_in(" \n\n").is_empty() && names_in("First name,Last name").is_empty());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn any_text_gives_tidy_names_or_an_error(
        text in "(Name|Last|Año|sep=|Total|a@b|é|4|[ \",;|\t\r\n\u{feff}]){0,30}"
    ) {
        if let Ok(list) = ClassList::from_text(&text) {
            for name in list.pupils(&list.likely_columns()).names {
                prop_assert!(!name.contains(['@', '\n', '\t']) && name == name.trim(), "{name:?}");
            }
        }
    }
}
