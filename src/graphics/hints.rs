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
    message = "only a shape that has been added to a window has this method",
    note = "write `let mut shape = win.add(shape);` where Python draws it, and call this after that",
    note = "but if Python makes it first, and draws it later inside an `if` or a loop, add it where it is made, and `shape.undraw();` at once. Then write `shape.redraw();` where Python draws it",
    note = "a list or a struct then holds a `Drawn<Rectangle>`, say, in place of a `Rectangle`",
    note = "if Python has not drawn it yet, the guide's last table says what to write instead"
)]
pub trait Added {}

#[diagnostic::on_unimplemented(
    message = "a shape that has not been added to a window gives a changed copy, and does not change",
    note = "if Python has not drawn it yet, or never does, write `shape = shape.moved(dx, dy);`",
    note = "or `shape = shape.fill(c);`, and likewise `.outline(c)`, `.width(n)` and `.size(n)`",
    note = "a text has only `.fill(c)`, and a point is coloured once, as it is added: `win.add(p.fill(c))`",
    note = "if Python has drawn it, write `let mut shape = win.add(shape);` in place of that `draw`",
    note = "but if Python makes it first, and draws it later inside an `if` or a loop, add it where it is made, and `shape.undraw();` at once. Then write `shape.redraw();` in place of `draw`"
)]
pub trait AddedOrCopied {}

#[diagnostic::on_unimplemented(
    message = "leave this call out, because this shape cannot take that colour",
    note = "a point has only one colour, so write one `.fill(c)` with the last: `win.add(p.fill(c))`",
    note = "an entry has no outline. To colour its background, write `.fill(c)`",
    note = "an image has no fill or outline. To colour a pixel, write `.set_pixel(x, y, c)?`"
)]
pub trait Coloured {}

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
    note = "write `shape.get()` for a plain copy, and add that only where Python draws it"
)]
pub trait Cloned {}

/// Methods that need `$cure`. Without `for<'a>`, the library itself would be refused for that.
/// Each returns a type that is left open, so that using its result gives no further errors.
macro_rules! refuse {
    ($holder:ty, $cure:ident: $($name:ident($($argument:ident),*)),+) => {
        #[doc(hidden)]
        impl $holder {
            $(pub fn $name<$($argument,)* Open>(&self, $(_: $argument),*) -> Open
            where
                for<'a> Self: $cure,
            {
                unreachable!("no call of this method compiles")
            })+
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

refuse!(PlainShape, Added: undraw(), redraw(), remove_fill(), set_arrow(A), set_text(A),
    set_text_color(A), set_face(A), set_style(A));
refuse!(PlainShape, AddedOrCopied: r#move(X, Y), move_by(X, Y), set_fill(A), set_outline(A),
    set_width(A), set_size(A));
refuse!(PlainShape, Coloured: fill(A), outline(A));
refuse!(AddedShape, DrawnAgain: draw(A));
refuse!(AddedShape, Cloned: clone());
refuse!(AddedShape, OfAnotherKind: set_arrow(A), set_text(A), set_text_color(A), set_size(A),
    set_face(A), set_style(A), text(), center(), get());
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
