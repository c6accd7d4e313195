//! One row of the output.

use std::borrow::Cow;
use std::sync::Arc;

use ninefold_formats::native::Symbols;
use ninefold_formats::{Loss, OutputFormat, Record, Row, Table, line_text, printable};
use serde::Serialize;

use super::columns::{Columns, write_fields};
use super::keys::{field, members};

/// Something in the input that the output lacks.
#[derive(Debug, thiserror::Error)]
pub enum Omission {
    #[error("the column '{}' is left out, because the header was written before it came", printable(.0))]
    LateColumn(String),
    /// A part of the puzzle that its line cannot hold.
    #[error("{0}")]
    Loss(Loss),
    #[error("the fields past the last column are left out")]
    ExtraFields,
}

/// Writes the rows of one chunk.
pub struct RowWriter<'a> {
    columns: &'a Columns,
    /// The table of the last row, and where each of its columns goes.
    table: Option<Arc<Table>>,
    places: Vec<Option<usize>>,
    json: Vec<u8>,
}

impl<'a> RowWriter<'a> {
    pub fn new(columns: &'a Columns) -> Self {
        Self {
            columns,
            table: None,
            places: Vec::new(),
            json: Vec::new(),
        }
    }

    /// Appends the fields of the input's row, the puzzle unless they hold it, and the keys of a result.
    pub fn write(
        &mut self,
        out: &mut Vec<u8>,
        row: Option<&Row>,
        puzzle: Option<(&Record, Symbols)>,
        result: &impl Serialize,
    ) -> Vec<Omission> {
        let mut omissions = self.use_table(row.and_then(Row::table));
        let mut fields = Vec::with_capacity(self.columns.names.len());
        fields.resize(self.columns.kept().len(), Cow::Borrowed(""));
        if let Some((record, symbols)) = puzzle
            && !self.places.contains(&Some(self.columns.puzzle))
        {
            fields[self.columns.puzzle] = line_text(record.grid(), symbols).into();
            omissions.extend(lost_clues(record, symbols).map(Omission::Loss));
        }
        let mut has_extra_fields = false;
        for (column, value) in row.into_iter().flat_map(Row::fields).enumerate() {
            match self.places.get(column) {
                Some(&Some(place)) => fields[place] = value,
                Some(None) => {}
                None => has_extra_fields |= !value.trim().is_empty(),
            }
        }
        omissions.extend(has_extra_fields.then_some(Omission::ExtraFields));
        self.json.clear();
        serde_json::to_writer(&mut self.json, result).expect("the keys are strings");
        let members = members(&self.json);
        let value = |key: &String| members.get(key.as_str()).copied().map(field);
        let values = self.columns.keys.iter().map(value);
        fields.extend(values.map(Option::unwrap_or_default));
        write_fields(out, &fields);
        omissions
    }

    /// Goes on to the table of the next row. Returns its columns that the header lacks, each only once.
    fn use_table(&mut self, table: Option<&Arc<Table>>) -> Vec<Omission> {
        if table.map(Arc::as_ptr) == self.table.as_ref().map(Arc::as_ptr) {
            return Vec::new();
        }
        self.table = table.cloned();
        self.places = table.map_or_else(Vec::new, |table| self.columns.places(table));
        let names = table.iter().flat_map(|table| table.names());
        (names.zip(&self.places))
            .filter(|(name, place)| place.is_none() && self.columns.note_left_out(name))
            .map(|(name, _)| Omission::LateColumn(name.clone()))
            .collect()
    }
}

/// What would make the puzzle's line read back as another puzzle. A player's progress is no such thing.
fn lost_clues(record: &Record, symbols: Symbols) -> impl Iterator<Item = Loss> {
    let losses = OutputFormat::Csv.losses(record, symbols).into_iter();
    losses.filter(|loss| matches!(loss, Loss::Boxes(_) | Loss::Restrictions | Loss::Symbols))
}
