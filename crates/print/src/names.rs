//! The names in a class list, whether it was typed or comes from a spreadsheet.

/// Words that head a column of names, in the three languages.
const HEADINGS: &str = "name names firstname lastname forename surname pupil pupils student students \
    nombre nombres apellido apellidos alumno alumna alumnos estudiante nom noms cognom cognoms alumne alumnes";

/// Words that may stand beside them, as in "First name" or "Nom de l'alumne".
const QUALIFIERS: &str =
    "first middle last full given family s primer segundo segon completo complet y i de del l a";

/// One name for each row that has any.
///
/// If the first row has headings such as "First name", the cells under those make a name. Otherwise all
/// the cells do, but for numbers, dates and email addresses that stand beside it.
pub fn names_in(list: &str) -> Vec<String> {
    let rows = list.split(['\n', '\r']).map(cells_of);
    let mut rows = rows
        .filter(|cells| cells.iter().any(|cell| !cell.is_empty()))
        .peekable();
    let header = rows.next_if(|cells| cells.iter().any(|cell| is_heading(cell)));
    // "Apellido 2" heads a column, but "Pupil 2" alone is no sign of a header.
    let holds_names = |heading: &String| is_heading(heading.trim_end_matches(char::is_numeric));
    let name_in = |mut cells: Vec<String>| {
        match &header {
            Some(header) => {
                let mut headings = header.iter();
                cells.retain(|_| headings.next().is_some_and(holds_names));
            }
            None if cells.iter().any(|cell| is_name(cell)) => cells.retain(|cell| is_name(cell)),
            None => {}
        }
        cells.retain(|cell| !cell.is_empty());
        cells.join(" ")
    };
    rows.map(name_in).filter(|name| !name.is_empty()).collect()
}

/// A spreadsheet puts no space after a separator, so a typed "Muñoz, Al" stays one cell.
fn cells_of(row: &str) -> Vec<String> {
    let (mut cells, mut cell, mut is_quoted) = (Vec::new(), String::new(), false);
    let mut characters = row.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '"' if is_quoted && characters.next_if_eq(&'"').is_some() => cell.push('"'),
            '"' if is_quoted || cell.is_empty() => is_quoted = !is_quoted,
            ',' if characters.peek() == Some(&' ') => cell.push(','),
            ',' | ';' | '\t' if !is_quoted => cells.push(std::mem::take(&mut cell)),
            _ => cell.push(character),
        }
    }
    cells.push(cell);
    cells.iter().map(|cell| cell.trim().to_owned()).collect()
}

fn is_heading(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    let words = || {
        cell.split(|character: char| !character.is_alphanumeric())
            .filter(|word| !word.is_empty())
    };
    let is_in = |list: &str, word| list.split(' ').any(|known| known == word);
    words().any(|word| is_in(HEADINGS, word))
        && words().all(|word| is_in(HEADINGS, word) || is_in(QUALIFIERS, word))
}

fn is_name(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !cell.contains('@')
}

#[cfg(test)]
mod tests {
    use super::*;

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
}
