//! Compile errors that name the cure, for calls of graphics.py that have no meaning here.
//!
//! Left alone, the compiler suggests whatever is spelt alike: `draw` for `undraw`, or `set_text`
//! for `get_text`. So each such call finds a method here, which needs a trait that nothing has, and
//! that trait gives the message. They are reached through `Deref`, where the compiler looks last.
//! A real method, or one from a program's own trait, therefore always wins.

#![allow(non_snake_case, missing_debug_implementations)]

use super::{Circle, Dot, Drawn, Entry, Image, Line, Oval, Point, Polygon, Rectangle, Text};
use std::ops::Deref;

#[diagnostic::on_unimplemented(
    message = "only a shape that has been added to a window can be changed, moved or undrawn",
    label = "this is a plain shape, and not a `Drawn` one",
    note = "write `let mut shape = win.add(shape);` first, in place of graphics.py's `draw`",
    note = "a list or a struct then holds a `Drawn<Rectangle>`, say, in place of a `Rectangle`"
)]
pub trait Added {}

#[diagnostic::on_unimplemented(
    message = "this shape has been added to a window already",
    note = "`win.add` has drawn it. After `undraw`, write `shape.redraw();`"
)]
pub trait DrawnAgain {}

#[diagnostic::on_unimplemented(
    message = "this method of graphics.py has another name here",
    note = "a setter is in snake case, such as `.set_fill(c)` or `.set_text(s)`",
    note = "a getter also drops its `get`: write `.text()`, `.center()`, `.p1()` and so on",
    note = "a plain point has `.x` and `.y`, and an added one `.x()` and `.y()`"
)]
pub trait Renamed {}

#[diagnostic::on_unimplemented(
    message = "this kind of shape has no such method",
    note = "after `.any()`, a shape has only the methods that every kind has"
)]
pub trait OfAnotherKind {}

#[diagnostic::on_unimplemented(
    message = "an added shape cannot be cloned",
    note = "write `shape.get()` for a plain copy, and give that to `win.add`"
)]
pub trait Cloned {}

/// Methods that need `$cure`. Without `for<'a>`, the library itself would be refused for that.
macro_rules! refuse {
    ($holder:ty, $cure:ident: $($name:ident($($argument:ident),*)),+) => {
        #[doc(hidden)]
        impl $holder {
            $(pub fn $name<$($argument),*>(&self, $(_: $argument),*) where for<'a> Self: $cure {})+
        }
    };
}

macro_rules! refuse_on_both {
    ($($methods:tt)+) => {
        refuse!(PlainShape, $($methods)+);
        refuse!(AddedShape, $($methods)+);
    };
}

pub struct PlainShape;
pub struct AddedShape;

refuse!(PlainShape, Added: undraw(), redraw(), r#move(X, Y), move_by(X, Y), remove_fill(),
    set_fill(A), set_outline(A), set_width(A), set_arrow(A), set_text(A), set_text_color(A),
    set_size(A), set_face(A), set_style(A));
refuse!(AddedShape, DrawnAgain: draw(A));
refuse!(AddedShape, Cloned: clone());
refuse!(AddedShape, OfAnotherKind: set_arrow(A), set_text(A), set_text_color(A), set_size(A),
    set_face(A), set_style(A), text(), center());
refuse_on_both!(OfAnotherKind: get_pixel(X, Y), set_pixel(X, Y, A));
refuse_on_both!(Renamed: get_x(), get_y(), get_p1(), get_p2(), get_center(), get_radius(),
    get_points(), get_anchor(), get_text(), get_width(), get_height(), getX(), getY(), getP1(),
    getP2(), getCenter(), getRadius(), getPoints(), getAnchor(), getText(), getWidth(), getHeight(),
    setFill(A), setOutline(A), setWidth(A), setArrow(A), setText(A), setTextColor(A), setSize(A),
    setFace(A), setStyle(A));

macro_rules! plain_shapes {
    ($($kind:ty),+) => {$(
        #[doc(hidden)]
        impl Deref for $kind {
            type Target = PlainShape;

            fn deref(&self) -> &PlainShape {
                &PlainShape
            }
        }
    )+};
}
plain_shapes!(Point, Dot, Line, Rectangle, Oval, Circle, Polygon, Text, Entry, Image);

#[doc(hidden)]
impl<S> Deref for Drawn<S> {
    type Target = AddedShape;

    fn deref(&self) -> &AddedShape {
        &AddedShape
    }
}
