//! Players' names: how they compare, print and sit in a spreadsheet.

use super::Refusal;
use std::fmt;
use unicode_normalization::UnicodeNormalization;

const NAME_LIMIT: usize = 32;

/// Trimmed, in NFC, and equal to any name that differs only in letter case.
#[derive(Clone, Debug)]
pub struct Name {
    text: String,
    key: String,
}

impl Name {
    pub fn new(typed: &str) -> Result<Name, Refusal> {
        let text = checked_field(typed.trim(), "name", NAME_LIMIT)?;
        Ok(Name { key: fold_case(&text), text })
    }

    /// What names are compared and ordered by.
    pub(super) fn key(&self) -> &str {
        &self.key
    }

    /// Undoes [`Name::to_cell`].
    pub(super) fn from_cell(cell: &str) -> Result<Name, Refusal> {
        Name::new(cell.strip_prefix('\'').filter(|rest| needs_apostrophe(rest)).unwrap_or(cell))
    }

    /// With an apostrophe in front if a spreadsheet would otherwise run it or change it.
    pub(super) fn to_cell(&self) -> String {
        let apostrophe = if needs_apostrophe(&self.text) { "'" } else { "" };
        format!("{apostrophe}{}", self.text)
    }
}

/// What was typed for a name or a password, in NFC, unless it is empty or too long.
pub(super) fn checked_field(typed: &str, what: &str, limit: usize) -> Result<String, Refusal> {
    let text: String = typed.nfc().take(limit + 1).collect();
    if text.is_empty() {
        Err(Refusal::new("Player information is missing"))
    } else if text.chars().count() > limit {
        Err(Refusal::new(format!("A {what} can have at most {limit} characters")))
    } else {
        Ok(text)
    }
}

/// Looking past apostrophes keeps a name that itself starts with one apart from a guarded name.
fn needs_apostrophe(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    let is_formula = text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_number_or_date = text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| !c.is_alphabetic() || c.eq_ignore_ascii_case(&'e'));
    let is_truth = ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word));
    is_formula || is_number_or_date || is_truth || is_total_label(text)
}

/// What a teacher calls a row of sums. A player of that name is guarded, and so never mistaken.
pub(super) fn is_total_label(cell: &str) -> bool {
    let labels = ["total", "totals", "sum", "toplam", "總計", "总计", "合計", "合计"];
    labels.iter().any(|label| cell.trim_end_matches(':').eq_ignore_ascii_case(label))
}

/// Lower case, with the four Turkish forms of `i` as one letter, and Greek's two of `σ`.
pub(super) fn fold_case(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let lower = text.to_lowercase().replace("i\u{307}", "i").replace('ı', "i").replace('ς', "σ");
    // A pasted no-break space looks like a space, and cannot be typed at login.
    lower.replace('\u{A0}', " ").nfc().collect()
}

/// With `�` for whatever could steer a terminal or turn its text round.
pub(super) fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.replace(steers, "\u{FFFD}")
}

impl PartialEq for Name {
    fn eq(&self, other: &Name) -> bool {
        self.key == other.key
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.text))
    }
}
