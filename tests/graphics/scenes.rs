//! Each `scenes/NAME.txt` holds one call a line, and `NAME.png` is what graphics.py painted for
//! it on Tk 8.6.13 under X11; `paint_with_tk.py` makes those pictures. The variable `SCENES` can
//! name another such folder.

use std::{fs, path::Path};
use tictactoe::graphics::*;

macro_rules! styled {
    ($shape:expr, $options:expr) => {
        $options.iter().fold($shape, |shape, (option, value)| match *option {
            "fill" => shape.fill(Color::named(value).unwrap()),
            "outline" => shape.outline(Color::named(value).unwrap()),
            "width" => shape.width(value.parse::<f64>().unwrap()),
            _ => shape,
        })
    };
}

fn perform(call: &str, canvas: &mut Canvas) {
    // Quotes only hold colour names, whose spaces do not matter.
    let unquote = |(index, part): (usize, &str)| part.replace(' ', [" ", ""][index % 2]);
    let call: String = call.split('\'').enumerate().map(unquote).collect();
    let words: Vec<&str> = call.split(' ').collect();
    let numbers: Vec<f64> = words.iter().filter_map(|word| word.parse().ok()).collect();
    let points: Vec<Point> = numbers.chunks_exact(2).map(|xy| Point::new(xy[0], xy[1])).collect();
    let options: Vec<(&str, &str)> = words.iter().filter_map(|word| word.split_once('=')).collect();
    let arrow = match options.iter().find(|(option, _)| *option == "arrow") {
        Some((_, "first")) => Arrow::First,
        Some((_, "last")) => Arrow::Last,
        Some(_) => Arrow::Both,
        None => Arrow::None,
    };
    match words[0] {
        "window" => *canvas = Canvas::new(numbers[0] as u32, numbers[1] as u32).unwrap(),
        "background" => canvas.set_background(Color::named(words[1]).unwrap()),
        "coords" => canvas.set_coords(numbers[0], numbers[1], numbers[2], numbers[3]).unwrap(),
        "plot" => canvas.plot(numbers[0], numbers[1], Color::named(options[0].1).unwrap()),
        "point" => points[0].fill(Color::named(options[0].1).unwrap()).draw(canvas),
        "line" => styled!(Line::new(points[0], points[1]), options).arrow(arrow).draw(canvas),
        "rectangle" => styled!(Rectangle::new(points[0], points[1]), options).draw(canvas),
        "oval" => styled!(Oval::new(points[0], points[1]), options).draw(canvas),
        "circle" => styled!(Circle::new(points[0], numbers[2]), options).draw(canvas),
        "polygon" => styled!(Polygon::new(points), options).draw(canvas),
        other => panic!("unknown call {other}"),
    }
}

/// How many pixels differ from Tk's, and how many are inked in either picture.
fn compare(scene: &Path) -> (usize, usize) {
    let mut canvas = Canvas::new(1, 1).unwrap();
    fs::read_to_string(scene).unwrap().lines().for_each(|call| perform(call, &mut canvas));
    let tk = image::open(scene.with_extension("png")).unwrap().into_rgb8();
    assert_eq!(tk.dimensions(), (canvas.width(), canvas.height()));
    let tk = tk.pixels().map(|pixel| u32::from(Color::rgb(pixel[0], pixel[1], pixel[2])));
    let inked: Vec<_> = tk.zip(canvas.pixels()).filter(|(a, b)| a & *b != 0xFFFFFF).collect();
    (inked.iter().filter(|(tk, ours)| tk != *ours).count(), inked.len())
}

/// A Mac leaves `.DS_Store` and `._NAME` files in a folder.
fn is_scene(path: &std::path::Path) -> bool {
    let name = path.file_name().unwrap().to_string_lossy();
    name.ends_with(".txt") && !name.starts_with('.')
}

#[test]
fn ovals_match_tk_in_99_percent_of_inked_pixels_and_other_shapes_in_all() {
    let folder = std::env::var("SCENES").unwrap_or("tests/graphics/scenes".into());
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut scenes: Vec<_> = files.filter(|path| is_scene(path)).collect();
    scenes.sort();
    assert!(scenes.len() >= 8);
    let mut failures = Vec::new();
    for scene in scenes {
        let (wrong, inked) = compare(&scene);
        let allowed = if scene.to_string_lossy().contains("ovals") { inked / 100 } else { 0 };
        println!("{}: {wrong} of {inked} pixels differ", scene.display());
        if wrong > allowed {
            failures.push(scene);
        }
    }
    assert!(failures.is_empty(), "{failures:?}");
}
