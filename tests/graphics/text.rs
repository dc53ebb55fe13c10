use crate::*;

fn text(content: &str) -> Text {
    Text::new(Point::new(300, 60), content)
}

fn picture(text: Text) -> Canvas {
    drawn(600, 120, |canvas| text.draw(canvas))
}

fn looks_alike(a: Text, b: Text) -> bool {
    picture(a).pixels() == picture(b).pixels()
}

#[test]
fn widths_and_line_heights_are_within_15_percent_of_tks_arial() {
    let is_near = |ours: u32, tk: u32| 100 * ours.abs_diff(tk) <= 15 * tk;
    for (size, widths, line_height) in [
        (8, [96, 127], 13),
        (12, [145, 188], 19),
        (18, [215, 280], 28),
        (24, [292, 381], 36),
        (36, [437, 568], 55),
    ] {
        for (content, tk) in
            ["Click on three points", "Celsius Temperature: 37.5"].iter().zip(widths)
        {
            let text = text(content).size(size);
            let (width, height) = text.extent();
            let [left, _, right, _] = ink_box(&picture(text)).unwrap();
            assert!(is_near(width, tk) && is_near(right - left + 1, tk), "{size}: {width}");
            assert!(is_near(height, line_height));
        }
    }
}

#[test]
fn courier_is_10_pixels_a_character() {
    for content in ["iiii", "MMMM", "a ş."] {
        assert_eq!(text(content).face(Face::Courier).extent().0, 40);
    }
}

#[test]
fn each_line_is_centred_and_so_is_the_block() {
    let block = picture(text("X\r\nXXX\nX"));
    let by_hand = drawn(600, 120, |canvas| {
        for (content, dy) in [("X", -19), ("XXX", 0), ("X", 19)] {
            text(content).moved(0, dy).draw(canvas);
        }
    });
    assert_eq!(block.pixels(), by_hand.pixels());
    assert_eq!(ink_box(&block), Some([283, 35, 317, 84]));
}

#[test]
fn sizes_are_clamped_and_styles_show() {
    assert!(looks_alike(text("Ag").size(0), text("Ag").size(5)));
    assert!(looks_alike(text("Ag").size(99), text("Ag").size(36)));
    assert!(!looks_alike(text("Ag").bold(), text("Ag")));
    assert!(!looks_alike(text("Ag").italic(), text("Ag")));
}

#[test]
fn a_missing_glyph_is_a_visible_box() {
    assert_eq!(ink_box(&picture(text("😀"))), Some([296, 54, 303, 65]));
    assert!(looks_alike(text("😀"), text("\u{1b}")));
}

#[test]
fn turkish_and_chinese_letters_each_have_their_own_shape() {
    let chinese = if cfg!(feature = "unicode") { "陳陈大文" } else { "" };
    let letters: Vec<char> = format!("😀gGsSiIcCoOuUğĞşŞıİçÇöÖüÜ{chinese}").chars().collect();
    let pictures =
        letters.iter().map(|letter| picture(text(&letter.to_string())).pixels().to_vec());
    assert_eq!(pictures.collect::<std::collections::HashSet<_>>().len(), letters.len());
}

#[test]
fn every_letter_stays_near_its_line_in_every_style() {
    for size in [5, 8, 15, 16, 36] {
        for letter in "WĞşj_陳Ж﷽".chars() {
            let text = text(&letter.to_string()).size(size).bold().italic();
            let (width, height) = text.extent();
            let [left, top, right, bottom] = ink_box(&picture(text)).unwrap();
            assert!(right - left <= width + size / 3 && bottom - top <= height, "{letter} {size}");
        }
    }
}
