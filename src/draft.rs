//! A layout being edited: tools, transforms and undo.

mod history;
mod region;
mod shapes;
mod sheet;
mod transform;

pub use region::Region;
pub use shapes::Mirror;
pub use sheet::{Draft, Ink, Tool};
pub use transform::Transform;
