use crate::*;

fn entry(content: &str) -> Entry {
    let mut entry = Entry::new(Point::new(100, 20), 10).fill(Color::WHITE);
    entry.set_text(content);
    entry.set_focus(true);
    entry
}

fn pixels(entry: &Entry) -> Vec<u32> {
    drawn(200, 40, |canvas| entry.draw(canvas)).pixels().to_vec()
}

#[test]
fn ten_characters_make_96_by_25_however_much_is_typed() {
    for content in ["", &"W陳".repeat(50)] {
        assert_eq!(ink_box(&drawn(200, 40, |c| entry(content).draw(c))), Some([52, 8, 147, 32]));
    }
}

#[test]
fn editing_keys_work_on_whole_characters() {
    use Key::*;
    for (keys, expected) in [
        (&[Backspace][..], "aş"),
        (&[Delete, Right, Char('!')], "aş陳!"),
        (&[Left, Left, Delete], "a陳"),
        (&[Home, Backspace, Left, Char('>')], ">aş陳"),
        (&[Home, Right, Char('-'), End, Char('.')], "a-ş陳."),
        (&[Enter, Tab, Up, Char('\n')], "aş陳"),
    ] {
        let mut entry = entry("aş陳");
        keys.iter().for_each(|&key| entry.press(key));
        assert_eq!(entry.text(), expected);
    }
}

#[test]
fn it_scrolls_to_the_caret() {
    let ending = "the same long ending";
    let (mut first, mut second) = (entry(&format!("1{ending}")), entry(&format!("22{ending}")));
    assert_eq!(pixels(&first), pixels(&second));
    first.press(Key::Home);
    second.press(Key::Home);
    assert_ne!(pixels(&first), pixels(&second));
    first.set_text("ab");
    assert_eq!(pixels(&first), pixels(&entry("ab")));
}

#[test]
fn a_click_inside_places_the_caret() {
    let mut entry = entry("aaaa");
    assert!(!entry.click(Point::new(51, 20)));
    assert!(entry.click(Point::new(55 + 2 * 8, 20)));
    entry.press(Key::Char('|'));
    assert_eq!(entry.text(), "aa|aa");
}

#[test]
fn a_masked_entry_shows_only_the_length() {
    let secret = entry("密码ab").masked();
    assert_eq!(pixels(&secret), pixels(&entry("****")));
    assert_eq!(secret.text(), "密码ab");
    assert!(!format!("{secret:?}").contains("ab"));
}

#[test]
fn a_letter_wider_than_the_field_is_clipped_and_not_hidden() {
    let narrow = |columns, content| {
        let mut entry = Entry::new(Point::new(100, 20), columns);
        entry.set_text(content);
        pixels(&entry)
    };
    for content in ["4", "m", "陳"] {
        assert_ne!(narrow(1, content), narrow(1, ""), "{content}");
    }
    assert_ne!(narrow(2, "44"), narrow(2, "4"));
    assert_ne!(narrow(2, "44"), narrow(2, "74"));
}

#[test]
fn a_selection_shows_and_the_next_key_replaces_or_ends_it() {
    use Key::*;
    for (keys, expected) in [
        (&[Char('1'), Char('0')][..], "10"),
        (&[Backspace], ""),
        (&[Delete], ""),
        (&[Left, Char('!')], "2.!0"),
        (&[End, Char('!')], "2.0!"),
    ] {
        let mut selected = entry("2.0");
        selected.press(Ctrl('a'));
        assert_eq!(selected.selection(), 0..3);
        assert_ne!(pixels(&selected), pixels(&entry("2.0")));
        keys.iter().for_each(|&key| selected.press(key));
        assert_eq!((selected.text(), selected.selection().len()), (expected.to_owned(), 0));
    }
}

#[test]
fn a_word_lies_between_spaces_but_a_mask_gives_none_away() {
    let [mut plain, mut secret] = [entry("ab 2.5 c"), entry("ab 2.5 c").masked()];
    for entry in [&mut plain, &mut secret] {
        entry.set_caret(4);
        entry.select_word();
    }
    assert_eq!([plain.selection(), secret.selection()], [3..6, 0..8]);
}
