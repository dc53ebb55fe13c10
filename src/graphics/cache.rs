//! Reaching what a thread has kept to make its painting quick.

use std::{cell::RefCell, thread::LocalKey};

/// A window that a program keeps in a thread-local paints its last picture while the thread is
/// ending. The cache may have gone by then, so an empty one takes its place.
pub fn with_cache<Cache: Default, T>(
    cache: &'static LocalKey<RefCell<Cache>>,
    work: impl FnOnce(&mut Cache) -> T,
) -> T {
    let is_there = cache.try_with(|_| ()).is_ok();
    if is_there { cache.with_borrow_mut(work) } else { work(&mut Cache::default()) }
}
