//! A squirrel's source, from a file or a link.

use std::path::Path;

use common::text::{decode, label};
use common::{Accepted, Rejected};
use serde::Serialize;

const MOST_BYTES: usize = 256 * 1024;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Code {
    /// Where it came from.
    name: String,
    text: String,
}

impl Code {
    /// Windows hides endings, so `squirrel.py.txt` counts too.
    pub(crate) fn is_meant_by(name: &str) -> bool {
        let name = name.to_lowercase();
        name.ends_with(".py") || name.ends_with(".py.txt")
    }

    /// The text is not tidied, or it could earn more here than the same file does from a teacher.
    pub(crate) fn read(name: &str, bytes: &[u8]) -> Result<Accepted<Self>, Rejected> {
        let ending = Path::new(name).extension().unwrap_or_default().to_ascii_lowercase();
        if ending == "java" || ending == "rs" {
            return Err(Rejected::because(
                "the workshop runs only Python; the hedgerow program grades Java and Rust too",
            ));
        }
        if bytes.len() > MOST_BYTES {
            return Err(Rejected::because("the workshop opens at most 256 KiB of code"));
        }
        let text = declared_as_utf_8(decode(bytes)?);
        if text.trim().is_empty() {
            return Err(Rejected::because("there is no code in it"));
        }
        Ok(Accepted { value: Self { name: label(name, 60), text }, diagnostics: Vec::new() })
    }
}

/// Python takes a comment in the first two lines at its word, and from now on the code is UTF-8.
fn declared_as_utf_8(mut text: String) -> String {
    let mut end = 0;
    let name = text.split_inclusive('\n').take(2).find_map(|line| {
        end += line.len();
        let (_, rest) = line.split_once("coding:").or(line.split_once("coding="))?;
        let rest = rest.trim_start_matches([' ', '\t']);
        let after =
            rest.trim_start_matches(|one: char| one.is_alphanumeric() || "-_.".contains(one));
        line.trim_start().starts_with('#').then_some(end - rest.len()..end - after.len())
    });
    if let Some(name) = name.filter(|name| !name.is_empty()) {
        text.replace_range(name, "utf-8");
    }
    text
}
