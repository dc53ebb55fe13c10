use crate::*;
use std::fs;

#[test]
fn each_format_reads_back_what_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut image = Image::new(Point::new(1, 0), 3, 1).unwrap();
    image.set_pixel(0, 0, Color::rgb(1, 2, 3)).unwrap();
    image.set_pixel(2, 0, Color::ORANGE).unwrap();
    for (name, blank) in [("a.png", BLANK), ("a.GIF", BLANK), ("a.ppm", 0)] {
        let path = folder.path().join(name);
        image.save(&path).unwrap();
        let loaded = Image::load(image.anchor(), &path).unwrap();
        assert_eq!(drawn(3, 1, |canvas| loaded.draw(canvas)).pixels(), [0x010203, blank, 0xFFA500]);
    }
    assert!(fs::read(folder.path().join("a.ppm")).unwrap().starts_with(b"P6"));
}

#[test]
fn a_picture_is_known_by_its_content_and_not_by_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let first_pixel = |name| Image::load(Point::default(), path(name))?.get_pixel(0, 0);
    fs::write(path("grey.pgm"), "P2 1 1 255 128").unwrap();
    assert_eq!(first_pixel("grey.pgm"), Ok(Color::GRAY));
    drawn(1, 1, |canvas| canvas.set_background(Color::RED)).save(path("red.png")).unwrap();
    for name in ["red.jpg", "red.gif", "red"] {
        fs::copy(path("red.png"), path(name)).unwrap();
        assert_eq!(first_pixel(name), Ok(Color::RED));
    }
    fs::write(path("photo.jpg"), b"\xFF\xD8\xFF\xE0").unwrap();
    assert_names(first_pixel("photo.jpg"), "not a PNG, GIF, PPM or PGM");
}

#[test]
fn a_half_transparent_pixel_blends() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("half.png");
    image::RgbaImage::from_pixel(1, 1, image::Rgba([255, 0, 0, 128])).save(&path).unwrap();
    let canvas = drawn(1, 1, |canvas| {
        canvas.set_background(Color::BLUE);
        Image::load(Point::default(), &path).unwrap().draw(canvas);
    });
    assert_eq!(canvas.pixels(), [0x80007F]);
}

#[test]
fn a_bad_file_is_named_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let load = |name: &str| Image::load(Point::default(), path(name));
    let canvas = Canvas::new(50, 50).unwrap();
    canvas.save(path("whole.png")).unwrap();
    fs::write(path("cut.png"), &fs::read(path("whole.png")).unwrap()[..60]).unwrap();
    fs::write(path("text.gif"), "not a picture").unwrap();
    fs::write(path("wide.ppm"), "P6 16385 16385 255 ").unwrap();
    for name in ["missing.png", "cut.png", "text.gif", "wide.ppm", "photo.jpg"] {
        assert_names(load(name), name);
    }
    assert_names(load("wide.ppm"), "16385 x 16385");
    assert_names(canvas.save(path("photo.jpg")), "photo.jpg: unknown file extension");
    assert_names(canvas.save(path("nowhere/a.png")), "a.png");
}
