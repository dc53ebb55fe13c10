//! Asking the real Tk.

use crate::*;
use tictactoe::graphics::Color;

const PRINT_COLORS: &str = "
import sys, tkinter
root = tkinter.Tk()
for name in sys.argv[1:]:
    print('#%04x%04x%04x' % root.winfo_rgb(name))
";

#[test]
#[ignore = "needs Xvfb"]
fn every_colour_name_has_tks_value() {
    let table = std::fs::read_to_string("src/graphics/colors.txt").unwrap();
    let names: Vec<&str> = table.lines().map(|line| line.split(' ').next().unwrap()).collect();
    let desktop = Desktop::new();
    let output = desktop
        .command("/usr/bin/python3")
        .args(["-c", PRINT_COLORS])
        .args(&names)
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "this needs python3-tk: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    let values = String::from_utf8(output.stdout).unwrap();
    assert_eq!((names.len(), values.lines().count()), (676, 676));
    for (name, value) in names.iter().zip(values.lines()) {
        assert_eq!(Color::named(name), Color::named(value), "{name}");
    }
}
