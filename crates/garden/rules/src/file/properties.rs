//! The syntax of Java's `.properties` files, keeping each character's place in the file.

use std::ops::Range;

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
}

impl Entry {
    fn new(letters: Vec<Letter>, text: &str) -> Self {
        let key_end = letters.iter().take_while(|l| !l.is_space() && !l.is_assignment()).count();
        let past_spaces =
            |from: usize| from + letters[from..].iter().take_while(|l| l.is_space()).count();
        let mut value_start = past_spaces(key_end);
        if letters.get(value_start).is_some_and(Letter::is_assignment) {
            value_start = past_spaces(value_start + 1);
        }
        let spans_lines =
            span_of(&letters[value_start..]).is_some_and(|span| text[span].contains('\n'));
        Self { letters, key_end, value_start, spans_lines }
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
        self.letters.iter().map(spelling).collect()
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

fn items(text: &str) -> impl Iterator<Item = Item<'_>> {
    let mut lines = text.split('\n').scan(0, |next_start, line| {
        let start = std::mem::replace(next_start, *next_start + line.len() + 1);
        Some((start + line.len() - line.trim_start().len(), line.trim()))
    });
    std::iter::from_fn(move || {
        let mut letters = Vec::new();
        for (start, line) in lines.by_ref() {
            if letters.is_empty() && line.starts_with(['#', '!']) {
                return Some(Item::Comment(line));
            }
            if !read_line(start, line, &mut letters) && !letters.is_empty() {
                break;
            }
        }
        (!letters.is_empty()).then(|| Item::Entry(Entry::new(letters, text)))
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
