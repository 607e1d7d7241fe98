//! The syntax of Java's `.properties` files, keeping each character's place in the file.
//!
//! It departs from Java where spaces follow a `\` at the end of a line. Java reads an escaped space
//! there, but people mostly mean to continue the line. So the next line is joined unless it is
//! plainly not a continuation.

use std::ops::Range;

use super::key;

/// One character of a key or value, with escapes and continued lines resolved.
#[derive(Clone, Copy, Debug)]
pub(super) struct Letter {
    pub(super) value: char,
    start: u32,
    length: u8,
    is_escaped: bool,
}

impl Letter {
    pub(super) fn span(self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.length)
    }

    fn is_space(&self) -> bool {
        !self.is_escaped && self.value.is_whitespace()
    }

    fn ends_key(&self) -> bool {
        self.is_space() || self.is_assignment()
    }

    fn is_assignment(&self) -> bool {
        !self.is_escaped && matches!(self.value, '=' | ':')
    }
}

/// From the first of `letters` to the last.
pub(super) fn span_of(letters: &[Letter]) -> Option<Range<usize>> {
    Some(letters.first()?.span().start..letters.last()?.span().end)
}

pub(super) fn text_of(letters: &[Letter]) -> String {
    letters.iter().map(|letter| letter.value).collect()
}

/// One logical line: `key = value`.
pub(super) struct Entry {
    /// Never empty.
    letters: Vec<Letter>,
    key_end: usize,
    value_start: usize,
    /// Whether the value runs over several lines.
    pub(super) spans_lines: bool,
    pub(super) doubtful_lines: Vec<DoubtfulLine>,
}

/// A line that may have been joined by accident: it starts with a known key, or Java would not join it.
pub(super) struct DoubtfulLine {
    pub(super) span: Range<usize>,
    pub(super) starts_with_key: bool,
}

impl Entry {
    fn new(letters: Vec<Letter>, doubtful_lines: Vec<DoubtfulLine>, text: &str) -> Self {
        let key_end = letters.iter().take_while(|letter| !letter.ends_key()).count();
        let past_spaces =
            |from: usize| from + letters[from..].iter().take_while(|l| l.is_space()).count();
        let mut value_start = past_spaces(key_end);
        if letters.get(value_start).is_some_and(Letter::is_assignment) {
            value_start = past_spaces(value_start + 1);
        }
        let spans_lines =
            span_of(&letters[value_start..]).is_some_and(|span| text[span].contains('\n'));
        Self { letters, key_end, value_start, spans_lines, doubtful_lines }
    }

    pub(super) fn whole(&self) -> &[Letter] {
        &self.letters
    }

    pub(super) fn key(&self) -> String {
        text_of(&self.letters[..self.key_end])
    }

    pub(super) fn key_span(&self) -> Option<Range<usize>> {
        span_of(&self.letters[..self.key_end.max(1)])
    }

    pub(super) fn value(&self) -> &[Letter] {
        &self.letters[self.value_start..]
    }

    /// The entry as `text` has it, but on one line and in ASCII, which any Java reads alike.
    pub(super) fn as_line(&self, text: &str) -> String {
        let spelling = |letter: &Letter| match &text[letter.span()] {
            written if written.is_ascii() => written.to_owned(),
            _ => escaped(&letter.value.to_string()),
        };
        let end = self.letters.iter().rposition(|letter| !letter.is_space()).unwrap_or(0);
        let (most, last) = (&self.letters[..end], &self.letters[end]);
        // At the end of a line, `\ ` could be taken for a continuation.
        let last = match text[last.span()].ends_with(char::is_whitespace) {
            true => format!("\\u{:04x}", u32::from(last.value)),
            false => spelling(last),
        };
        most.iter().map(spelling).chain([last]).collect()
    }

    /// The value's place, or the key's when there is no value.
    pub(super) fn value_span(&self) -> Option<Range<usize>> {
        span_of(self.value()).or_else(|| self.key_span())
    }
}

enum Item<'a> {
    Comment(&'a str),
    Entry(Entry),
}

/// The entries of `text` in order, without its comments and blank lines.
pub(super) fn entries(text: &str) -> impl Iterator<Item = Entry> {
    items(text).filter_map(|item| if let Item::Entry(entry) = item { Some(entry) } else { None })
}

/// Each with its `#` or `!`.
pub(super) fn comments(text: &str) -> impl Iterator<Item = &str> {
    items(text).filter_map(|item| if let Item::Comment(line) = item { Some(line) } else { None })
}

/// A line of the file, without its indentation.
#[derive(Clone, Copy)]
struct Line<'a> {
    start: usize,
    /// Without the spaces at its end.
    text: &'a str,
    /// The first of those spaces.
    trailing_space: Option<char>,
}

impl Line<'_> {
    fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    fn is_comment(self) -> bool {
        self.text.starts_with(['#', '!'])
    }

    fn starts_with_key(self) -> bool {
        self.text.split(['=', ':', ' ', '\t', '\\']).next().is_some_and(key::is_known)
    }

    /// Whether it is plainly no continuation of the entry above, which may still be within its key.
    fn stands_alone(self, is_past_key: bool) -> bool {
        self.text.is_empty()
            || self.is_comment()
            || self.starts_with_key()
            || self.text.contains('=') && is_past_key
    }
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.split('\n').scan(0, |next_start, whole| {
        let start = std::mem::replace(next_start, *next_start + whole.len() + 1);
        let (unindented, text) = (whole.trim_start(), whole.trim());
        let trailing_space = unindented[text.len()..].chars().next();
        Some(Line { start: start + whole.len() - unindented.len(), text, trailing_space })
    })
}

fn items(text: &str) -> impl Iterator<Item = Item<'_>> {
    let mut lines = lines(text).peekable();
    std::iter::from_fn(move || {
        let (mut letters, mut doubtful_lines) = (Vec::new(), Vec::new());
        let mut is_past_key = false;
        while let Some(line) = lines.next() {
            if letters.is_empty() && line.is_comment() {
                return Some(Item::Comment(line.text));
            }
            let before = letters.len();
            let ends_in_backslash = read_line(line.start, line.text, &mut letters);
            is_past_key = is_past_key || letters[before..].iter().any(Letter::ends_key);
            if letters.is_empty() {
                continue;
            }
            if !ends_in_backslash {
                break;
            }
            let next = lines.peek();
            if let Some(value) = line.trailing_space
                && next.is_none_or(|next| next.stands_alone(is_past_key))
            {
                let (start, length) = (line.span().end as u32 - 1, 1 + value.len_utf8() as u8);
                letters.push(Letter { value, start, length, is_escaped: true });
                break;
            }
            doubtful_lines.extend(next.and_then(|next| {
                let starts_with_key = next.starts_with_key();
                (starts_with_key || line.trailing_space.is_some())
                    .then(|| DoubtfulLine { span: next.span(), starts_with_key })
            }));
        }
        (!letters.is_empty()).then(|| Item::Entry(Entry::new(letters, doubtful_lines, text)))
    })
}

/// Adds the letters of one trimmed line, and tells whether it ends in a `\` that continues it.
fn read_line(mut start: usize, mut line: &str, letters: &mut Vec<Letter>) -> bool {
    while let Some(first) = line.chars().next() {
        let is_escaped = first == '\\';
        let read = if is_escaped { unescape(&line[1..]) } else { Some((first, first.len_utf8())) };
        let Some((value, length)) = read else { return true };
        letters.push(Letter { value, start: start as u32, length: length as u8, is_escaped });
        start += length;
        line = &line[length..];
    }
    false
}

/// `value` in ASCII, so that it reads back the same and stays on its line.
pub(super) fn escaped(value: &str) -> String {
    let spelling = |unit: u16| match u8::try_from(unit) {
        Ok(b'\\') => "\\\\".to_owned(),
        Ok(byte @ b' '..=b'~') => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    value.encode_utf16().map(spelling).collect()
}

/// The character that a `\` and the start of `rest` stand for, and the bytes that they take.
fn unescape(rest: &str) -> Option<(char, usize)> {
    let first = rest.chars().next()?;
    let digits =
        rest.get(1..5).filter(|hex| first == 'u' && hex.bytes().all(|b| b.is_ascii_hexdigit()));
    if let Some(code) = digits.and_then(|hex| u32::from_str_radix(hex, 16).ok()) {
        return Some((
            char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER),
            "\\u0000".len(),
        ));
    }
    let value = match first {
        't' => '\t',
        'n' => '\n',
        'r' => '\r',
        'f' => '\u{c}',
        _ => first,
    };
    Some((value, 1 + first.len_utf8()))
}
