//! From a file's bytes to its text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::tidy;
use crate::Rejected;

/// The size limit of every file that a game reads.
pub const MAX_FILE_BYTES: usize = 16 * 1024 * 1024;

/// How much the detector reads past the first byte that is not ASCII. It is slow.
const SAMPLE_BYTES: usize = 64 * 1024;

/// The detector takes a country's domain as a hint. Without one, it reads a lone `Hélène` in
/// Windows-1252 as `Hélčne`.
const WESTERN_EUROPE: &[u8] = b"fr";

/// The text as it was written, in the encoding that [`encoding_of`] finds.
pub fn decode(bytes: &[u8]) -> Result<String, Rejected> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Rejected::because("the file is larger than the limit of 16 MiB"));
    }
    let (text, _) = encoding_of(bytes).decode_with_bom_removal(bytes);
    // Old DOS editors end a file with Ctrl-Z, and some programs pad it with zeros.
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    if text.contains('\0') {
        return Err(Rejected::because("this is not a text file; save it as plain text"));
    }
    Ok(text.to_owned())
}

/// [`decode`], then [`tidy()`].
pub fn decode_tidily(bytes: &[u8]) -> Result<String, Rejected> {
    decode(bytes).map(|text| tidy(&text))
}

/// What a byte order mark names, or else what chardetng detects, which is never UTF-16.
pub fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    // The detector says the same of all valid UTF-8, but takes seconds over a large file.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(Some(WESTERN_EUROPE), Utf8Detection::Deny)
}

#[cfg(test)]
mod tests {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        for bytes in [
            "été\nS-\n".as_bytes().to_vec(),
            "\u{feff}été\r\nS-\r\n\u{1a}".as_bytes().to_vec(),
            b"\xe9t\xe9\rS-\r".to_vec(),
            utf16("\u{feff}été\r\nS-\r\n", u16::to_le_bytes),
            utf16("\u{feff}été\nS-\n", u16::to_be_bytes),
        ] {
            assert_eq!(decode_tidily(&bytes).unwrap(), "été\nS-\n");
        }
    }

    #[test]
    fn one_accent_is_enough_for_windows_1252() {
        for text in ["é", "Hélène", "Anaïs", "# château", "«a»", "8×10", "S\u{a0}T", "café\\\n"]
        {
            assert_eq!(decode(&WINDOWS_1252.encode(text).0).unwrap(), text);
        }
    }

    #[test]
    fn other_scripts_are_detected_however_late_they_come() {
        for (encoding, names) in [(WINDOWS_1251, "Петрова Анна\n"), (SHIFT_JIS, "さとう花子\n")]
        {
            let text = "-".repeat(2 * SAMPLE_BYTES) + "\n" + &names.repeat(SAMPLE_BYTES / 8);
            assert!(decode(&encoding.encode(&text).0).unwrap() == text, "{}", encoding.name());
        }
    }

    #[test]
    fn utf_16_without_a_byte_order_mark_is_not_text() {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let refusal = decode(&utf16("été\nS-\n", order)).unwrap_err();
            assert!(refusal.diagnostics[0].message.starts_with("this is not a text file"));
        }
    }

    #[test]
    fn binary_and_oversized_files_are_refused() {
        assert!(decode(b"PK\x03\x04\0\0binary").is_err());
        assert!(decode(&vec![b'-'; MAX_FILE_BYTES + 1]).is_err());
    }
}
