use crate::*;

/// Compares with a picture in which `#` is black, `o` another colour and `.` the background.
#[track_caller]
fn assert_picture(picture: &[&str], draw: impl FnOnce(&mut Canvas)) {
    let canvas = drawn(picture[0].len() as u32, picture.len() as u32, draw);
    let symbol = |&pixel: &u32| match pixel {
        0 => '#',
        BLANK => '.',
        _ => 'o',
    };
    let rows = canvas.pixels().chunks(picture[0].len());
    assert_eq!(rows.map(|row| row.iter().map(symbol).collect()).collect::<Vec<String>>(), picture);
}

#[test]
#[rustfmt::skip]
fn small_shapes_look_like_this() {
    assert_picture(&[
        "##...o",
        "##....",
        "..###.",
    ], |canvas| {
        Point::new(0, 0).draw(canvas);
        canvas.plot(5, 0, Color::RED);
        Line::new(Point::new(5, 2), Point::new(2, 2)).draw(canvas);
    });
    assert_picture(&[
        "..###..",
        ".#ooo#.",
        "#ooooo#",
        "#ooooo#",
        "#ooooo#",
        ".#ooo#.",
        "..###..",
    ], |canvas| Circle::new(Point::new(3, 3), 3).fill(Color::RED).draw(canvas));
}

#[test]
#[rustfmt::skip]
fn pasting_enlarges_by_whole_pixels_and_clips() {
    let source = drawn(3, 2, |canvas| canvas.plot(1, 0, Color::BLACK));
    assert_picture(&[
        "..##..o",
        "..##..o",
        "......o",
    ], |canvas| {
        canvas.set_background(Color::RED);
        canvas.paste(&source, 2);
    });
    assert_picture(&[".#", "..", ".."], |canvas| canvas.paste(&source, 1));
    assert_picture(&[".."], |canvas| canvas.paste(&source, 0));
    assert_picture(&[".."], |canvas| canvas.paste(&source, u32::MAX));
}

#[test]
fn a_tint_blends_with_every_pixel() {
    let canvas = drawn(2, 1, |canvas| {
        canvas.plot(0, 0, Color::RED);
        canvas.tint(Color::BLUE, 51);
    });
    assert_eq!(canvas.pixels(), [0xCC0033, 0xC0C0F3]);
}

#[test]
fn world_coordinates_map_both_ways_and_clear_keeps_them() {
    let mut canvas = Canvas::new(101, 51).unwrap();
    canvas.set_coords(-1, 0, 1, 10).unwrap();
    canvas.clear();
    assert_eq!([canvas.to_screen(-1, 0), canvas.to_screen(1, 10)], [(0, 50), (100, 0)]);
    assert_eq!(canvas.to_world(50, 25), (0.0, 5.0));
}

#[test]
fn moving_shifts_every_point() {
    let (p, q) = (Point::new(1, 2), Point::new(5, 8));
    assert_eq!(Line::new(p, q).moved(1, -1).center(), Point::new(4, 4));
    assert_eq!(Rectangle::new(p, q).moved(1, -1).p2(), Point::new(6, 7));
    assert_eq!(Circle::new(p, 2).moved(1, -1).p1(), Point::new(0, -1));
    assert_eq!(Polygon::new([p, q]).moved(1, -1).points(), [Point::new(2, 1), Point::new(6, 7)]);
}

/// The values are what Tk 8.6.13's `winfo rgb` gives. A real-window test asks it for every name.
#[test]
fn colours_are_named_as_in_tk() {
    for (name, tk) in [
        ("Dark Orange", 0xFF8C00),
        ("GREEN", 0x008000),
        ("x11 green", 0x00FF00),
        ("web maroon", 0x800000),
        ("rebeccapurple", 0x663399),
        ("gray50", 0x7F7F7F),
        ("#f80", 0xFF8800),
        ("#12aBcd", 0x12ABCD),
        ("#123456789", 0x124578),
        ("#1280ff7f0001", 0x12FF00),
    ] {
        assert_eq!(Color::named(name).map(u32::from), Ok(tk), "{name}");
    }
}

#[test]
fn mistakes_name_the_value() {
    for name in ["blurple", "#12", "#12345g", "#+1+2+3", "ff0000", "#şşş"] {
        assert_names(Color::named(name), name);
    }
    assert_names(Canvas::new(0, 5), "0 x 5");
    assert_names(GraphWin::new("", 5, 16_385), "5 x 16385");
    assert_names(Image::new(Point::default(), 16_385, 1), "16385 x 1");
    let mut canvas = Canvas::new(16_384, 1).unwrap();
    assert_names(canvas.set_coords(3, 0, 3, 1), "(3, 0) to (3, 1)");
    assert_names(canvas.set_coords(0, 0, 1, f64::NAN), "NaN");
    let mut image = Image::new(Point::default(), 2, 2).unwrap();
    assert_names(image.get_pixel(2, 0), "(2, 0)");
    assert_names(image.set_pixel(0, -1, Color::RED), "(0, -1)");
}

#[test]
fn a_huge_shape_is_clipped_where_it_belongs() {
    for far in [1e4, 1e9, 1e300] {
        let (low, high) = (Point::new(-far, -far), Point::new(far, far));
        assert_picture(&["#..", ".#.", "..#"], |canvas| Line::new(low, high).draw(canvas));
        assert_picture(&["oo"], |canvas| Oval::new(low, high).fill(Color::RED).draw(canvas));
        assert_picture(&["##"], |canvas| Rectangle::new(low, high).width(4.0 * far).draw(canvas));
    }
}

fn draw_everything(canvas: &mut Canvas, [p, q, r]: [Point; 3], size: f64) {
    Line::new(p, q).width(size).arrow(Arrow::Both).draw(canvas);
    Rectangle::new(p, q).fill(Color::RED).width(size).draw(canvas);
    Oval::new(p, q).fill(Color::RED).width(size).draw(canvas);
    Circle::new(p, size).fill(Color::RED).draw(canvas);
    Polygon::new([p, q, r]).fill(Color::RED).width(size).draw(canvas);
    Polygon::new([]).draw(canvas);
    Text::new(p, "g\n陳").size(size as u32).italic().draw(canvas);
    Image::new(p, 3, 3).unwrap().draw(canvas);
    let mut entry = Entry::new(p, size as u32);
    entry.set_text("text");
    entry.set_focus(true);
    entry.click(q);
    entry.draw(canvas);
    canvas.plot(p.x, p.y, Color::RED);
    p.draw(canvas);
}

/// A shape whose cost followed its size, and not the canvas's, would never finish here.
#[test]
fn no_numbers_make_drawing_fail_and_what_has_no_place_is_skipped() {
    let skipped = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY];
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..2_000 {
        let mut number = || match rng.u8(..8) {
            0 => rng.choice(skipped).unwrap(),
            1 => rng.choice([0.0, f64::MAX, f64::MIN, f64::MIN_POSITIVE]).unwrap(),
            2 | 3 => (rng.f64() - 0.5) * 10_f64.powi(rng.i32(0..20)),
            _ => f64::from(rng.i32(-10..40)),
        };
        let [p, q, r] = [(); 3].map(|()| Point::new(number(), number()));
        let (size, world) = (number(), [(); 4].map(|()| number()));
        let mut canvas = Canvas::new(24, 16).unwrap();
        if rng.u8(..4) == 0 {
            let _ = canvas.set_coords(world[0], world[1], world[2], world[3]);
        }
        draw_everything(&mut canvas, [p, q, r], size);
        assert!(canvas.pixels().iter().all(|pixel| pixel >> 24 == 0));

        canvas.clear();
        let nowhere = Point::new(p.x, rng.choice(skipped).unwrap());
        draw_everything(&mut canvas, [nowhere, q, r], size);
        assert_eq!(ink_box(&canvas), None, "{nowhere:?} {q:?} {r:?} {size}");
    }
}
