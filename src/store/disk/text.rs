//! Reading a file as text.

use super::{look::look_at, system::patiently};
use crate::store::refusal::Refusal;
use std::{fs, io::ErrorKind::NotFound, path::Path};

pub const SIZE_LIMIT: u64 = 16 << 20;

/// The first bytes of an `.xlsx` or an `.ods` file, and of an `.xls` file.
const WORKBOOK_STARTS: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

/// The file's text, or `None` if there is no such file.
pub fn read_text(path: &Path) -> Result<Option<String>, Refusal> {
    let bytes = match look_at(path)? {
        Some(file) if !file.is_file() => return Err(Refusal::in_file(path, "it is not a file")),
        Some(file) if file.len() > SIZE_LIMIT => {
            return Err(Refusal::in_file(path, "it is over the limit of 16 MB"));
        }
        _ => patiently(|| fs::read(path)),
    };
    let bytes = match bytes {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == NotFound => return Ok(None),
        Err(error) => return Err(Refusal::in_file(path, error)),
    };
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    // A NUL gives away UTF-16 with no byte-order mark, and other files that are not text.
    let bad = text.find(|c| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER));
    let Some(offset) = bad else { return Ok(Some(text.into_owned())) };
    if WORKBOOK_STARTS.iter().any(|start| bytes.starts_with(start)) {
        let cause = "this is an Excel or LibreOffice workbook; open it and save it as CSV UTF-8";
        return Err(Refusal::in_file(path, cause));
    } else if text[offset..].starts_with("\0\0\0\0") {
        let cause = "it is full of zeros, as after a power cut; move the file away";
        return Err(Refusal::in_file(path, cause));
    }
    let format = if path.extension() == Some("csv".as_ref()) { "CSV UTF-8" } else { "UTF-8" };
    let line = 1 + text[..offset].matches(line_ending(&text)).count();
    Err(Refusal::at_line(path, line, format!("this is not UTF-8 text; save the file as {format}")))
}

/// What ends a line of this text. Old Mac files have only `\r`.
pub fn line_ending(text: &str) -> char {
    if text.contains('\n') { '\n' } else { '\r' }
}
