//! The names in a class list, whether it was typed or comes from a spreadsheet.

use csv_core::{Reader, ReaderBuilder};

use crate::text::decode;

/// What may separate the cells of a row. If a row has several, the earliest here does.
const SEPARATORS: [u8; 3] = *b"\t;,";

/// Words that head a column of names, in the three languages.
const HEADINGS: &str = "name names firstname lastname forename surname pupil pupils student students \
    nombre nombres apellido apellidos alumno alumna alumnos estudiante nom noms cognom cognoms alumne alumnes";

/// Words that may stand beside them, as in "First name" or "Nom de l'alumne".
const QUALIFIERS: &str =
    "first middle last full given family s primer segundo segon completo complet y i de del l a";

/// Why a file is not a class list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NamesError {
    /// The line, from 1, that has a control character.
    #[error("not plain text: save the names as CSV, or one a line")]
    Binary(usize),
    /// Every row is empty, or a heading.
    #[error("holds no name")]
    Empty,
}

/// The [names](names_in) in a file, which must have at least one.
pub fn names_in_file(bytes: &[u8]) -> Result<Vec<String>, NamesError> {
    let text = decode(bytes).replace("\r\n", "\n");
    // DOS ends a text file with this character.
    let text = text.trim_end().trim_end_matches('\u{1a}');
    let is_binary =
        |line: &str| line.contains(|character: char| character.is_control() && character != '\t');
    if let Some(index) = text.split(['\n', '\r']).position(is_binary) {
        return Err(NamesError::Binary(index + 1));
    }
    let names = names_in(text);
    if names.is_empty() {
        return Err(NamesError::Empty);
    }
    Ok(names)
}

/// One name for each row that has any.
///
/// If the first row has headings such as "First name", the cells under those make a name. Otherwise all
/// the cells do, but for numbers, dates and email addresses that stand beside it.
pub fn names_in(list: &str) -> Vec<String> {
    let mut splitter = RowSplitter::new();
    let rows = list.split(['\n', '\r']).map(|row| splitter.cells_of(row));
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

/// A CSV parser for each separator. A pasted list may mix them, and a parser is slow to build.
struct RowSplitter([(u8, Reader); 3]);

impl RowSplitter {
    fn new() -> Self {
        Self(SEPARATORS.map(|byte| (byte, ReaderBuilder::new().delimiter(byte).build())))
    }

    fn cells_of(&mut self, row: &str) -> Vec<String> {
        let is_outside_quotes = |byte| {
            row.split('"')
                .step_by(2)
                .any(|part| part.as_bytes().contains(&byte))
        };
        let found = SEPARATORS.into_iter().position(is_outside_quotes);
        let (separator, parser) = &mut self.0[found.unwrap_or_default()];

        let (mut bytes, mut ends) = (vec![0; row.len() + 1], vec![0; row.len() + 1]);
        parser.reset();
        let (_, _, written, complete) = parser.read_record(row.as_bytes(), &mut bytes, &mut ends);
        // Empty input ends the last cell.
        let (.., last) = parser.read_record(&[], &mut bytes[written..], &mut ends[complete..]);

        let (mut cells, mut start) = (Vec::<String>::new(), 0);
        for &end in &ends[..complete + last] {
            let cell = String::from_utf8_lossy(&bytes[start..end]);
            start = end;
            match cells.last_mut() {
                // A spreadsheet puts no space after a comma, so a typed "Muñoz, Al" stays one cell.
                Some(before) if *separator == b',' && cell.starts_with(' ') => {
                    *before += &format!(",{cell}")
                }
                _ => cells.push(cell.into_owned()),
            }
        }
        cells.iter().map(|cell| cell.trim().to_owned()).collect()
    }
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
