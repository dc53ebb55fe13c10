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
