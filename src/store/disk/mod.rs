//! Reading files, and saving them safely. Nothing here knows what a file holds.

mod lock;
mod look;
mod save;
mod system;
mod text;

pub use lock::Lock;
pub use look::{behind_links, is_folder, look_at, unless_absent};
pub use save::{Contents, Draft, Readers, create_folder, draft_path, move_file, sync_folder_of};
pub use text::{SIZE_LIMIT, line_ending, read_text};
