//! The words of headings and titles, in lower case and without accents.
//!
//! They are English, Spanish and Catalan, and the commonest in French, German, Italian, Portuguese,
//! Dutch and a few more.

use super::cell::plain_words;

const MAX_HEADING_BYTES: usize = 80;
const WORDS_OF_A_TITLE: usize = 12;

/// A title such as "Oak Lane School" has at least so many words.
pub(super) const SHORTEST_TITLE: usize = 3;

const NAME: &str = "name names nombre nombres nom noms nome nomi naam namen namn navn имя";
const FIRST_NAME: &str = "firstname firstnames fname forename forenames givenname prenom prenoms \
    vorname vornamen voornaam fornamn fornavn imie";
const PREFERRED_NAME: &str = "preferredname nickname rufname roepnaam apodo";
const MIDDLE_NAME: &str = "middlename tussenvoegsel";
const SURNAME: &str = "surname surnames lastname lname familyname apellido apellidos cognom cognoms \
    llinatge llinatges nachname familienname cognome sobrenome apelido achternaam efternamn \
    etternavn efternavn nazwisko фамилия";
const FULL_NAME: &str = "fullname studentname pupilname childname displayname schulername фио";

const FIRST: &str = "first given christian pila";
const PREFERRED: &str = "preferred known chosen nick usuel usage preferido preferit";
const MIDDLE: &str = "middle";
const LAST: &str = "last family famille";
const PUPIL: &str = "pupil pupils student students child children childs learner learners kid kids \
    participant participants scholar alumno alumna alumnos alumnas alumnado estudiante estudiantes \
    alumne alumnes alumnat estudiant estudiants eleve eleves etudiant enfant schuler schulerin \
    schulerinnen kind kindes schulers alunno alunna studente aluno aluna leerling elev";

/// These may stand beside the others, as in "Nom de l'alumne/a" or "2º apellido".
const FILLERS: &str = "full legal display sortable official optional required initial second of \
    the and or as s st nd primer primero segundo segon paterno materno completo complet y i e o a \
    r n er do da de del dels l la el d du et und des der in innen en \
    what is your cual es tu quin teu";

/// These alone may be a pupil's surname.
const ALSO_SURNAMES: &str = "child childs first last given christian kind kid pila nick";

/// The headings of columns that hold no pupil's name.
const OTHER: &str = "id no nr num number numero class classe clase klasse klas turma group grupo \
    grup groupe gruppe grade year form age edad edat alter email mail correo correu courriel \
    address phone telefono telefon gender sex sexo sexe geschlecht dob birth birthday date fecha \
    data geburtsdatum notes comments observaciones observacions level nivel nivell curso curs \
    homeroom section teacher tutor parent guardian username role status score \
    mother father madre padre mare pare";

/// The words that start a title or a total.
const NOTE_STARTS: &str = "total totals class register roster attendance list lista listado llista \
    llistat liste clase classe klasse klassenliste curso curs grupo grup printed exported \
    boys girls average points";

/// Anywhere among three words or more, these make a title, as in "Oak Lane School".
const TITLE_WORDS: &str = "class register roster list school academy names pupils students clase \
    lista listado colegio ceip alumnos classe llista escola alumnes";

/// With a number, these make a title too, as in "Year 4" or "Page 2".
const NUMBERED: &str = "year grade form room period term page pagina pupils students children \
    alumnos alumnes primaria eso";

/// Which part of a name a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NamePart {
    First,
    Middle,
    Last,
    /// "Name" is whatever the other columns leave: the surname beside "Vorname", for example.
    Rest,
}

/// What a cell says, if it heads a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ListHeading {
    Name {
        part: NamePart,
        is_preferred: bool,
        /// It has a word for "name", so it is neither a pupil nor a value such as "Student".
        is_certain: bool,
    },
    Other,
}

impl ListHeading {
    pub fn of(cell: &str) -> Option<Self> {
        if cell.len() > MAX_HEADING_BYTES {
            return None;
        }
        let has_digit = cell.contains(|character: char| character.is_ascii_digit());
        let certain = [
            NAME,
            FIRST_NAME,
            PREFERRED_NAME,
            MIDDLE_NAME,
            SURNAME,
            FULL_NAME,
        ];
        let uncertain = [FIRST, PREFERRED, MIDDLE, LAST, PUPIL];
        let is_known = |word: &String| {
            let mut lists = certain.iter().chain(&uncertain).chain(&[FILLERS]);
            lists.any(|list| is_in(list, word))
        };
        // Of a remark in brackets, as in "Name (in capitals)", only the known words count.
        let (heading, remark) = cell.split_once('(').unwrap_or((cell, ""));
        let mut words = plain_words(heading);
        words.extend(
            plain_words(remark)
                .into_iter()
                .filter(|word| is_known(word) || is_in(OTHER, word)),
        );
        let has = |list| words.iter().any(|word| is_in(list, word));
        if !words.iter().all(is_known) {
            // "Group A" and "Year 4" are values.
            let ends_in_letter = words.last().is_some_and(|word| word.len() == 1);
            let is_other = words
                .iter()
                .all(|word| is_in(OTHER, word) || is_known(word));
            return (is_other && !has_digit && !ends_in_letter).then_some(Self::Other);
        }

        let is_certain = certain.into_iter().any(has);
        let is_preferred = has(PREFERRED) || has(PREFERRED_NAME);
        let is_first = has(FIRST_NAME) || has(FIRST) && !has(SURNAME);
        let is_last = has(SURNAME) || has(LAST);
        // "Nom et prénom" and "Apellidos, nombre" are whole names.
        let is_whole = is_first && is_last || has(NAME) && (has(FIRST_NAME) || has(SURNAME));
        let part = if is_whole {
            NamePart::Rest
        } else if is_last {
            NamePart::Last
        } else if has(MIDDLE) || has(MIDDLE_NAME) {
            NamePart::Middle
        } else if is_first || is_preferred {
            NamePart::First
        } else {
            NamePart::Rest
        };
        // "Apellido 2" heads a column, but "Pupil 2" is a pupil.
        let is_numbered_pupil = has_digit && part == NamePart::Rest;
        let is_heading = (is_certain || uncertain.into_iter().any(has)) && !is_numbered_pupil;
        is_heading.then_some(Self::Name {
            part,
            is_preferred,
            is_certain,
        })
    }
}

/// Whether a heading such as "Child" might instead be a pupil's name.
pub(super) fn is_also_surname(cell: &str) -> bool {
    (plain_words(cell).iter()).all(|word| is_in(ALSO_SURNAMES, word))
}

/// Whether the text is a title, a total or the like, such as "Year 4" or "Teacher: Ms Hall".
pub(super) fn is_note(text: &str) -> bool {
    let words = plain_words(text);
    let has = |list| {
        words
            .iter()
            .take(WORDS_OF_A_TITLE)
            .any(|word| is_in(list, word))
    };
    let is_class_code =
        text.starts_with(char::is_numeric) && matches!(&words[..], [word] if word.len() == 1);
    text.contains(':')
        || text.starts_with(['#', '`'])
        || is_class_code
        || words.first().is_some_and(|word| is_in(NOTE_STARTS, word))
        || words.len() >= SHORTEST_TITLE && has(TITLE_WORDS)
        || text.contains(char::is_numeric) && (has(NUMBERED) || has(NOTE_STARTS))
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}
