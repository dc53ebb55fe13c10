//! Reading files, and saving them safely. Nothing here knows what a file holds.

mod lock;
mod look;
mod save;
mod system;
mod text;

pub use lock::Lock;
pub use look::{behind_links, files_in, look_at, unless_absent};
pub use save::{BYTE_ORDER_MARK, Contents, Draft, Readers};
pub use save::{create_folder, create_folder_like, draft_path, move_file, sync_folder_of};
pub use text::{SIZE_LIMIT, line_ending, read_text};
