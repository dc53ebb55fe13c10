//! A script sees the plots where a window shows them.

#[path = "../graphics/plots/steps.rs"]
mod steps;

#[test]
fn a_script_saves_the_pictures_that_graphics_py_shows() {
    let script: String =
        (0..steps::STEPS).map(|step| format!("save {step}.ppm\nclick 1 1\n")).collect();
    let Some(played) = crate::under_script(&script, steps::program) else { return };
    for step in 0..steps::STEPS {
        assert!(played.pixels(&format!("{step}.ppm")) == steps::tks_picture(step), "step {step}");
    }
}
