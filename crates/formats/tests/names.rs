//! Class lists.

use ninefold_formats::names::{NamesError, names_in, names_in_file};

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
        assert_eq!(names_in_file(bytes).unwrap(), ["Núria", "Muñoz, Al"]);
    }
}

#[test]
fn an_empty_or_binary_file_is_refused() {
    assert_eq!(names_in_file(b" \n\n"), Err(NamesError::Empty));
    assert_eq!(
        names_in_file(b"Ana\nPK\x03\x04"),
        Err(NamesError::Binary(2))
    );
}

#[test]
fn a_typed_comma_stays_in_its_cell_among_others() {
    assert_eq!(
        names_in("Name,Class\nMuñoz, Al,4B\n\"Puig, Núria\",4B"),
        ["Muñoz, Al", "Puig, Núria"]
    );
}
