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

/// Tk's widths of `Click on three points` at 96 dpi, at each size from 5 to 36.
const TK_ARIAL: [u32; 32] = [
    61, 69, 86, 96, 111, 120, 130, 145, 163, 163, 181, 196, 206, 215, 230, 240, 257, 265, 279, 292,
    304, 314, 326, 338, 348, 360, 373, 387, 395, 412, 422, 437,
];
#[cfg(feature = "fonts")]
const TK_TIMES: [u32; 32] = [
    55, 67, 81, 89, 98, 114, 123, 131, 149, 152, 170, 178, 187, 203, 212, 220, 234, 246, 258, 267,
    279, 289, 301, 313, 323, 335, 344, 356, 368, 382, 390, 399,
];

#[track_caller]
fn assert_width_within(percent: u32, tk: u32, text: Text) {
    let width = text.extent().0;
    let [left, _, right, _] = ink_box(&picture(text.clone())).unwrap();
    for ours in [width, right - left + 1] {
        assert!(100 * ours.abs_diff(tk) <= percent * tk, "{ours} for {tk}: {text:?}");
    }
}

#[test]
#[cfg(feature = "fonts")]
fn widths_are_within_10_percent_of_tks_at_every_size_and_in_every_style() {
    let line = text("Click on three points");
    for (face, widths, bold) in [(Face::Arial, TK_ARIAL, 157), (Face::TimesRoman, TK_TIMES, 141)] {
        for (size, tk) in (5..).zip(widths) {
            assert_width_within(10, tk, line.clone().face(face).size(size));
            assert_width_within(10, tk, line.clone().face(face).size(size).italic());
        }
        assert_width_within(10, bold, line.clone().face(face).bold());
    }
}

#[test]
#[cfg(not(feature = "fonts"))]
fn without_outline_fonts_widths_are_within_15_percent_of_tks() {
    for (size, tk) in (5..).zip(TK_ARIAL) {
        assert_width_within(15, tk, text("Click on three points").size(size));
    }
}

#[test]
fn line_heights_are_the_released_ones() {
    assert_eq!(
        [8, 12, 18, 24, 36].map(|size| text("x").size(size).extent().1),
        [13, 19, 28, 37, 55]
    );
}

#[test]
fn a_long_line_does_not_drift_by_rounding_each_letter() {
    for size in 5..=36 {
        let ten = text(&"n".repeat(10)).size(size).extent().0;
        let enlarged = text(&"n".repeat(10)).size(size).scale(10).extent().0;
        assert!(enlarged.abs_diff(10 * ten) <= 5, "size {size}: {ten} and {enlarged}");
    }
}

#[test]
#[cfg(feature = "fonts")]
fn each_face_and_style_has_letters_of_its_own_with_soft_edges() {
    let mut pictures = std::collections::HashSet::new();
    for face in [Face::Arial, Face::TimesRoman, Face::Courier] {
        let plain = text("Rag").face(face);
        for styled in
            [plain.clone(), plain.clone().bold(), plain.clone().italic(), plain.bold().italic()]
        {
            let pixels = picture(styled).pixels().to_vec();
            assert!(pixels.iter().any(|pixel| (0x404040..0xC0C0C0).contains(pixel)));
            pictures.insert(pixels);
        }
    }
    assert_eq!(pictures.len(), 12);
    assert!(looks_alike(text("Rag").face(Face::Arial), text("Rag").face(Face::Helvetica)));
}

#[test]
fn the_pixel_font_is_whole_pixels_of_one_colour() {
    for (across, down, expected) in [(2, 2, [293, 53, 306, 66]), (3, 6, [290, 39, 310, 80])] {
        let canvas = picture(text("X").pixel_font(across, down).bold().italic());
        assert!(canvas.pixels().iter().all(|pixel| [0, BLANK].contains(pixel)));
        assert_eq!(ink_box(&canvas), Some(expected));
    }
}

#[test]
fn scale_goes_past_size_36_and_takes_any_number() {
    assert!(looks_alike(text("Ag").size(12).scale(2), text("Ag").size(24)));
    assert_eq!(text("Ag").size(36).scale(2).extent().1, 109);
    assert_eq!(text("Ag").scale(f64::INFINITY).extent().1, 1501);
    assert_eq!(text("Ag").scale(-1).extent().1, 2);
    assert_eq!(text("Ag").scale(f64::NAN), text("Ag"));
}

#[test]
#[cfg(feature = "unicode")]
fn chinese_stands_on_the_same_baseline() {
    for size in [8, 12, 18, 36] {
        let bottom = |letter| ink_box(&picture(text(letter).size(size))).unwrap()[3];
        // Unifont's characters reach two of their sixteen rows below the baseline.
        assert!((bottom("H")..=bottom("H") + size / 6 + 1).contains(&bottom("陳")), "size {size}");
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
    let [left, top, right, bottom] = ink_box(&block).unwrap();
    assert!((left + right).abs_diff(600) <= 2 && (top + bottom).abs_diff(120) <= 2);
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
    assert_eq!(ink_box(&picture(text("\u{10FFFF}"))), Some([296, 54, 302, 65]));
    assert!(looks_alike(text("\u{10FFFF}"), text("\u{1b}")));
}

#[test]
fn turkish_and_chinese_letters_each_have_their_own_shape() {
    let chinese = if cfg!(feature = "unicode") { "陳陈大文" } else { "" };
    let letters: Vec<char> =
        format!("\u{10FFFF}gGsSiIcCoOuUğĞşŞıİçÇöÖüÜ{chinese}").chars().collect();
    let pictures =
        letters.iter().map(|letter| picture(text(&letter.to_string())).pixels().to_vec());
    assert_eq!(pictures.collect::<std::collections::HashSet<_>>().len(), letters.len());
}

#[test]
fn every_letter_stays_near_its_line_in_every_style() {
    for size in [5, 8, 15, 16, 36] {
        for letter in "WĞşj_陳Ж".chars() {
            let text = text(&letter.to_string()).size(size).bold().italic();
            let (width, height) = text.extent();
            let [left, top, right, bottom] = ink_box(&picture(text)).unwrap();
            assert!(right - left <= width + size / 3 && bottom - top <= height, "{letter} {size}");
        }
    }
}

/// The widths are those that Tk 8.6 gives for Courier and Arial at size 12.
#[test]
fn a_tab_goes_to_the_next_stop_of_eight_zeros() {
    let text = |words: &str| Text::new(Point::new(150, 20), words);
    let courier = |words: &str| text(words).face(Face::Courier);
    let widths = ["\t", "a\tb", "abcdefg\tb", "abcdefgh\tb", "\t\t"].map(|w| courier(w).extent().0);
    assert_eq!(widths, [80, 90, 90, 170, 160]);
    #[cfg(feature = "fonts")]
    assert_eq!(text("Name\t").extent().0, 72);
    let painted = |words| drawn(300, 40, |canvas| courier(words).draw(canvas)).pixels().to_vec();
    assert!(painted("ab\tc\td") == painted("ab      c       d"));
}
