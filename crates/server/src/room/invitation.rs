//! A room's code, its link, and the link as a QR code.

use std::sync::OnceLock;

use native::fresh_seed;
use qrcode::{Color, QrCode};

use crate::public_url::PublicUrl;

/// Without the letters that look like digits.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

pub(super) struct Invitation {
    pub(super) code: String,
    pub(super) link: String,
    qr: OnceLock<Vec<String>>,
}

/// 60 random bits: too many to try, and few enough to type.
pub(super) fn fresh_code() -> String {
    let bits = fresh_seed();
    (0..12).map(|nth| char::from(DIGITS[(bits >> (5 * nth) & 31) as usize])).collect()
}

impl Invitation {
    pub(super) fn new(url: &PublicUrl, code: String) -> Self {
        Self { link: format!("{url}#room/{code}"), code, qr: OnceLock::new() }
    }

    /// Each row, with `#` for a dark module.
    pub(super) fn qr(&self) -> &[String] {
        self.qr.get_or_init(|| {
            let row = |row: &[Color]| row.iter().map(|module| module.select('#', ' ')).collect();
            let rows = |qr: QrCode| qr.to_colors().chunks(qr.width()).map(row).collect();
            QrCode::new(&self.link).map(rows).unwrap_or_default()
        })
    }
}
