//! Class lists.

use ninefold_formats::names::names_in;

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
