//! Walks an XML document, checks that its tags match, and hands its parts to a vocabulary.

use std::ops::Range;

use crate::cause::Cause;
use crate::limits::MAX_NESTING;
use crate::read::context::{DocumentReader, ReadContext, ReadResult, Span};
use crate::text::Line;
use crate::text::markup::{Markup, Tag, next_markup};

/// What the elements of one program's files mean.
pub(super) trait Vocabulary: Send {
    /// The items that an opening tag holds.
    fn open(&mut self, span: Span, tag: Tag) -> Vec<ReadResult>;

    /// The items of an element that has ended. `element` is its text from its opening tag on.
    fn close(&mut self, _span: Span, _name: &str, _element: &str) -> Vec<ReadResult> {
        Vec::new()
    }

    /// The items that were held back when the document ended or broke off.
    fn end(&mut self) -> Vec<ReadResult> {
        Vec::new()
    }
}

pub(super) struct XmlDocument<V> {
    text: Line,
    vocabulary: V,
    /// The offset of what comes next, or `None` after the end or a fault.
    next: Option<usize>,
    /// The bytes of each open element's name.
    open: Vec<Range<usize>>,
    has_items: bool,
}

impl<V: Vocabulary> XmlDocument<V> {
    pub(super) fn new(text: Line, vocabulary: V) -> Self {
        Self {
            text,
            vocabulary,
            next: Some(0),
            open: Vec::new(),
            has_items: false,
        }
    }

    fn step(&mut self, offset: usize, context: ReadContext) -> Result<Vec<ReadResult>, Cause> {
        let (span, text) = (Span::of_line(&self.text, context), self.text.text.as_str());
        if offset == text.len() {
            return match (self.open.is_empty(), self.has_items) {
                (false, _) => Err(Cause::FileEndsInXml),
                (true, false) => Ok(vec![Err(self
                    .text
                    .error(Cause::ForeignXml)
                    .without_record())]),
                (true, true) => Ok(Vec::new()),
            };
        }
        let (markup, length) = next_markup(&text[offset..])?;
        let end = offset + length;
        let items = match markup {
            Markup::Open(_) if self.open.len() == MAX_NESTING => {
                return Err(Cause::TooDeep("elements"));
            }
            Markup::Open(tag) => {
                let mut items = self.vocabulary.open(span, tag);
                if tag.is_empty {
                    items.extend(self.vocabulary.close(span, tag.name, &text[offset..end]));
                } else {
                    self.open.push(offset + 1..offset + 1 + tag.name.len());
                }
                items
            }
            Markup::Close(name) => match self.open.pop() {
                Some(opened) if text[opened.clone()] == *name => {
                    self.vocabulary
                        .close(span, name, &text[opened.start - 1..end])
                }
                _ => {
                    let detail = format!("</{name:.40}> does not close the last element");
                    return Err(Cause::Syntax {
                        language: "XML",
                        detail,
                    });
                }
            },
            Markup::Text(_) | Markup::Other => Vec::new(),
        };
        self.next = Some(end);
        Ok(items)
    }
}

impl<V: Vocabulary> DocumentReader for XmlDocument<V> {
    fn read(&mut self, context: ReadContext) -> Option<Vec<ReadResult>> {
        let offset = self.next.take()?;
        let last = self.text.text.len().saturating_sub(1);
        let items = match self.step(offset, context) {
            Ok(items) if !self.open.is_empty() => items,
            Ok(items) => [items, self.vocabulary.end()].concat(),
            Err(cause) => {
                let error = self.text.error_at(offset.min(last), cause);
                [self.vocabulary.end(), vec![Err(error)]].concat()
            }
        };
        self.has_items |= !items.is_empty();
        Some(items)
    }
}

/// The markup of an element that is known to be well formed.
pub(super) fn markup_of(mut element: &str) -> impl Iterator<Item = Markup<'_>> {
    std::iter::from_fn(move || {
        let (markup, length) = next_markup(Some(element).filter(|rest| !rest.is_empty())?).ok()?;
        element = &element[length..];
        Some(markup)
    })
}

/// The text of an element that holds no other element.
pub(super) fn text_of(element: &str) -> Option<&str> {
    let mut inside = markup_of(element)
        .skip(1)
        .filter(|markup| !matches!(markup, Markup::Other));
    match (inside.next(), inside.next()) {
        (Some(Markup::Text(text)), Some(Markup::Close(_))) => Some(text),
        _ => None,
    }
}
