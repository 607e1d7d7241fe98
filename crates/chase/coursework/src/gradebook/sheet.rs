//! A CSV file that is written back as it came: in its encoding, with its separator and line ends.

use common::text::{JOINERS, encoding_of, tidy};
use csv::{ByteRecord, QuoteStyle, ReaderBuilder, Terminator, WriterBuilder};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::error::GradebookError;

const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

/// How far down the header may stand, below titles.
const MOST_ROWS_ABOVE: usize = 10;

#[derive(Clone)]
pub(super) struct Sheet {
    encoding: &'static Encoding,
    has_byte_order_mark: bool,
    separator: u8,
    terminator: Terminator,
    quotes: QuoteStyle,
    /// The file's own bytes, except that UTF-16 is held as UTF-8.
    records: Vec<ByteRecord>,
    header: usize,
    /// The cells of each record, as trimmed text.
    cells: Vec<Vec<String>>,
}

/// A row below the header.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) index: usize,
    pub(super) cells: &'a [String],
}

impl<'a> Row<'a> {
    pub(super) fn cell(self, column: usize) -> &'a str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

impl Sheet {
    /// The header is the first row that has a `wanted` cell, or else the first with several cells.
    pub(super) fn read(file: &[u8], wanted: impl Fn(&str) -> bool) -> Result<Self, GradebookError> {
        let encoding = encoding_of(file);
        let mark_length = Encoding::for_bom(file).map_or(0, |(_, length)| length);
        // The CSV reader needs separators and quotes to be single bytes.
        let (bytes, held_as) = match is_utf_16(encoding) {
            true => (encoding.decode(file).0.into_owned().into_bytes(), UTF_8),
            false => (file[mark_length..].to_vec(), encoding),
        };
        let text_of = |record: &ByteRecord| cells_of(record, held_as);
        if bytes.contains(&0) {
            return Err(GradebookError::NotText);
        }
        let readings = SEPARATORS.into_iter().filter_map(|separator| {
            let top: Vec<Vec<String>> = records(&bytes, separator)
                .take(MOST_ROWS_ABOVE)
                .map(|record| text_of(&record))
                .collect();
            let width = |row: &Vec<String>| row.iter().filter(|cell| !cell.is_empty()).count();
            let rows = top.iter().enumerate().filter(|(_, row)| width(row) > 1);
            let rank = rows
                .map(|(nth, row)| {
                    (!row.iter().any(|cell| wanted(cell)), nth, usize::MAX - width(row))
                })
                .min()?;
            Some((rank, separator))
        });
        let ((_, header, _), separator) = readings.min().ok_or(GradebookError::NoHeader)?;
        let records: Vec<ByteRecord> = records(&bytes, separator).collect();
        check_quotes(&bytes, &records)?;

        // Blackboard asks for quotes round every cell, as it writes them.
        let start = &bytes[records[header].position().map_or(0, |at| at.byte() as usize)..];
        let is_quoted = start.trim_ascii_start().strip_prefix(b"\"").is_some_and(|rest| {
            rest.get(records[header][0].len()..)
                .is_some_and(|rest| rest.starts_with(&[b'"', separator, b'"']))
        });
        Ok(Self {
            encoding,
            has_byte_order_mark: mark_length > 0,
            separator,
            terminator: if bytes.contains(&b'\r') {
                Terminator::CRLF
            } else {
                Terminator::Any(b'\n')
            },
            quotes: if is_quoted { QuoteStyle::Always } else { QuoteStyle::Necessary },
            header,
            cells: records.iter().map(text_of).collect(),
            records,
        })
    }

    pub(super) fn titles(&self) -> &[String] {
        &self.cells[self.header]
    }

    pub(super) fn column_titled(&self, title: &str) -> Option<usize> {
        self.titles().iter().position(|own| own.eq_ignore_ascii_case(title))
    }

    /// Those that are not empty.
    pub(super) fn rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        let rows = self
            .cells
            .iter()
            .enumerate()
            .skip(self.header + 1)
            .map(|(index, cells)| Row { index, cells });
        rows.filter(|row| row.cells.iter().any(|cell| !cell.is_empty()))
    }

    pub(super) fn set(&mut self, row: usize, column: usize, value: &str) {
        let record = &self.records[row];
        let cell = |nth| {
            if nth == column { value.as_bytes() } else { record.get(nth).unwrap_or_default() }
        };
        self.records[row] = (0..record.len().max(column + 1)).map(cell).collect();
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mark = if self.has_byte_order_mark { "\u{feff}" } else { "" };
        let mut format = WriterBuilder::new();
        format
            .delimiter(self.separator)
            .terminator(self.terminator)
            .quote_style(self.quotes)
            .flexible(true);
        let mut writer = format.from_writer(Vec::from(mark));
        self.records
            .iter()
            .for_each(|record| writer.write_byte_record(record).expect("it goes to memory"));
        let bytes = writer.into_inner().expect("it goes to memory");
        if !is_utf_16(self.encoding) {
            return bytes;
        }
        let order = if self.encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
        String::from_utf8_lossy(&bytes).encode_utf16().flat_map(order).collect()
    }
}

/// A name or a title without the differences that don't matter: letter case and invisible marks.
pub(super) fn comparable(text: &str) -> String {
    tidy(text).replace(JOINERS, "").to_lowercase()
}

/// As Canvas reads one: the last point or comma is the decimal one. `1,000` could be either.
pub(super) fn number(text: &str) -> Option<f64> {
    let parts = pattern!(r"^(\d[\d.,' ]*?)(?:[.,](\d+))?$").captures(text)?;
    if pattern!(r"^[1-9]\d{0,2},\d{3}$").is_match(text) {
        return None;
    }
    let whole: String = parts[1].matches(char::is_numeric).collect();
    format!("{whole}.{}", parts.get(2).map_or("0", |part| part.as_str())).parse().ok()
}

fn records(bytes: &[u8], separator: u8) -> impl Iterator<Item = ByteRecord> {
    let reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(bytes);
    reader.into_byte_records().map(|record| record.expect("bytes in memory always read"))
}

fn is_utf_16(encoding: &'static Encoding) -> bool {
    encoding == UTF_16LE || encoding == UTF_16BE
}

fn cells_of(record: &ByteRecord, encoding: &'static Encoding) -> Vec<String> {
    let text = |cell| tidy(&encoding.decode_without_bom_handling(cell).0);
    // Old DOS programs end a file with Ctrl-Z.
    record.iter().map(|cell| text(cell).trim_end_matches('\u{1a}').trim().to_owned()).collect()
}

/// The reader takes all that follows an open quote as one cell, which would hide the students in it.
fn check_quotes(bytes: &[u8], records: &[ByteRecord]) -> Result<(), GradebookError> {
    let is_odd = bytes.iter().filter(|&&byte| byte == b'"').count() % 2 == 1;
    let runs_on = records.iter().find(|record| record.as_slice().contains(&b'\n'));
    match runs_on.and_then(ByteRecord::position).filter(|_| is_odd) {
        Some(start) => {
            let above = bytes.len() - bytes[start.byte() as usize..].trim_ascii_start().len();
            Err(GradebookError::OpenQuote(
                1 + bytes[..above].iter().filter(|&&byte| byte == b'\n').count(),
            ))
        }
        None => Ok(()),
    }
}
