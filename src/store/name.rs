//! Players' names: how they compare, sort, print and sit in a spreadsheet.

use super::refusal::{Refusal, printable};
use std::{cmp::Reverse, fmt};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

const NAME_LIMIT: usize = 64;

/// What a teacher calls a row of sums, and the words that may stand beside those.
const SUM_WORDS: [&str; 16] = [
    "total", "totals", "subtotal", "sum", "sums", "average", "toplam", "toplami", "總計", "总计",
    "合計", "合计", "小計", "小计", "總和", "总和",
];
const WORDS_BESIDE_SUMS: [&str; 17] = [
    "grand", "sub", "class", "term", "league", "overall", "all", "of", "for", "the", "wins",
    "games", "score", "scores", "genel", "ara", "sinif",
];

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

    /// Refuses a name that no pupil could log in with.
    pub(super) fn check_for_new_account(&self) -> Result<(), Refusal> {
        if self.text.contains(char::is_control) {
            Err(Refusal::new("A name cannot hold a tab, a line break or a control character"))
        } else if self.typed_key().is_empty() {
            Err(Refusal::new("A name needs a letter or a sign that shows"))
        } else {
            Ok(())
        }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// What names are compared by.
    pub(super) fn key(&self) -> &str {
        &self.key
    }

    /// The key as a pupil would type it: with one kind of apostrophe and of hyphen, nothing
    /// invisible, and single spaces. Names that share this are twins.
    pub(super) fn typed_key(&self) -> String {
        let visible = self.key.replace(is_invisible, "");
        let plain = visible.replace(['’', '‘', 'ʼ', 'ʻ', '′', '´', '`', '＇'], "'");
        let plain = plain.replace(['‐', '‑', '‒', '–', '—', '―', '−', '﹘', '﹣', '－'], "-");
        plain.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Puts accented letters with their base letters: Çağla, Deniz, Ömer, Zeynep. Numbers go by
    /// their value: Team 2, Team 10.
    pub(super) fn sort_key(&self) -> (String, String) {
        let letters: Vec<char> = without_accents(&self.key).chars().collect();
        let mut key = String::new();
        for mut part in letters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
            if part[0].is_ascii_digit() {
                while let ['0', rest @ ..] = part {
                    part = rest;
                }
                // With its length in front, a number with more digits comes later.
                key += &format!("{:02}", part.len());
            }
            key.extend(part);
        }
        (key, self.key.clone())
    }

    /// Whether each typed word starts one of its words, in any order and with or without accents.
    pub fn starts_like(&self, typed: &Name) -> bool {
        let mut words = self.words();
        for start in typed.words() {
            let Some(index) = words.iter().position(|word| word.starts_with(&start)) else {
                return false;
            };
            words.remove(index);
        }
        true
    }

    /// The longest comes first, so that `a` does not take the only word that `ann` could start.
    fn words(&self) -> Vec<String> {
        let plain = without_accents(&self.typed_key()).replace(',', " ");
        let mut words: Vec<String> = plain.split_whitespace().map(String::from).collect();
        words.sort_by_key(|word| Reverse(word.len()));
        words
    }

    /// The one among these names that starts like this, or else this as it was typed.
    pub fn or_only_match<'a>(self, names: impl IntoIterator<Item = &'a Name>) -> Name {
        let mut matches = names.into_iter().filter(|name| name.starts_like(&self));
        match (matches.next(), matches.next()) {
            (Some(only), None) => only.clone(),
            _ => self,
        }
    }

    /// Undoes [`Name::to_cell`].
    pub(super) fn from_cell(cell: &str) -> Result<Name, Refusal> {
        Name::new(cell.strip_prefix('\'').filter(|rest| needs_apostrophe(rest)).unwrap_or(cell))
    }

    /// With an apostrophe in front if a spreadsheet would otherwise run it or change it.
    pub fn to_cell(&self) -> String {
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

pub(super) fn is_formula(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// Looking past apostrophes keeps a name that itself starts with one apart from a guarded name.
fn needs_apostrophe(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    let is_number_or_date = text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| !c.is_alphabetic() || c.eq_ignore_ascii_case(&'e'));
    let is_truth = ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word));
    is_formula(text) || is_number_or_date || is_truth || is_label_of_sums(text)
}

/// Such as `Total:` or `Class 6D total`, but not `Chan Sum`. We write a player of such a name
/// with an apostrophe, so they are never mistaken for one.
pub(super) fn is_label_of_sums(cell: &str) -> bool {
    let cell = fold_case(cell);
    let mut words = cell.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let belongs = |word: &str| {
        let is_class_or_year = word.starts_with(|c: char| c.is_ascii_digit());
        SUM_WORDS.contains(&word) || WORDS_BESIDE_SUMS.contains(&word) || is_class_or_year
    };
    !cell.starts_with('\'')
        && words.clone().all(belongs)
        && words.any(|word| SUM_WORDS.contains(&word))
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

fn without_accents(text: &str) -> String {
    // Unicode gives these letters no base letter.
    let base = |letter| match letter {
        'ø' => 'o',
        'ł' => 'l',
        'đ' | 'ð' => 'd',
        'æ' => 'a',
        'ß' => 's',
        other => other,
    };
    text.nfd().filter(|&c| !is_combining_mark(c)).map(base).collect()
}

/// Soft hyphens, joiners, direction marks, fillers and the like.
fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{180B}'..='\u{180F}'
        | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{2800}'
        | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFA0}' | '\u{E0000}'..='\u{E0FFF}'
    )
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
