//! A busy computer, on which the window is in use before the program has finished opening it.

use crate::desktop::{connect, socket_of};
use crate::*;
use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use x11rb::protocol::xproto::{ConnectionExt, EventMask};

/// While it is locked, the requests on one connection do not reach the server.
type Gate = Arc<Mutex<()>>;

fn next_connection(listener: &TcpListener) -> TcpStream {
    wait_for("the program to connect", || listener.accept().ok()).0
}

/// Passes a program's connection on to the desktop's server.
fn relay(mut program: TcpStream, desktop: &Desktop) -> Gate {
    let mut server = socket_of(&desktop.display);
    program.set_nodelay(true).unwrap();
    let mut from_server = server.try_clone().unwrap();
    let mut to_program = program.try_clone().unwrap();
    thread::spawn(move || std::io::copy(&mut from_server, &mut to_program));

    let gate = Gate::default();
    let shared_gate = Arc::clone(&gate);
    thread::spawn(move || {
        let mut requests = [0; 65_536];
        while let Ok(length @ 1..) = program.read(&mut requests) {
            let _open = shared_gate.lock();
            server.write_all(&requests[..length])?;
        }
        server.shutdown(Shutdown::Both)
    });
    gate
}

/// Only the library asks to hear when the window is uncovered.
fn wait_for_the_library_to_listen(desktop: &Desktop, window: &Window) {
    let x = connect(&desktop.display);
    wait_for("the library to listen", || {
        let attributes = x.get_window_attributes(window.id).unwrap().reply().unwrap();
        attributes.all_event_masks.contains(EventMask::EXPOSURE).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_resize_a_click_and_keys_that_come_while_the_window_opens_each_count_once() {
    const PORT_OF_DISPLAY_0: u16 = 6_000;
    let desktop = Desktop::new();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let number = listener.local_addr().unwrap().port() - PORT_OF_DISPLAY_0;
    let mut command = desktop.tictactoe(&["duel", "--mute"]);
    let duel = Process::start(command.env("DISPLAY", format!("127.0.0.1:{number}")));

    // The library connects first. Then minifb connects, and shows the window.
    let library = relay(next_connection(&listener), &desktop);
    let second_connection = next_connection(&listener);
    let library_held = library.lock().unwrap();
    let minifb = relay(second_connection, &desktop);
    let window = desktop.window("TicTacToe Duel");
    window.force_size(800, 1096);
    window.move_to(50, 30);
    window.click_on("duel-playing", "Square 5");
    window.type_text("1");

    // Now both connections are sent each key. This one would undo itself if it counted twice.
    let minifb_held = minifb.lock().unwrap();
    drop(library_held);
    wait_for_the_library_to_listen(&desktop, &window);
    window.type_text("m9");
    drop(minifb_held);

    window.wait_to_show(&screenshot(&desktop, &["duel", "--scale", "2", "--moves", "5,1,9"]));
    window.type_text("q");
    duel.assert_ends_quietly();
}
