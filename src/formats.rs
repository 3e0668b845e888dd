//! Bytes to values and back.

pub mod layout;
pub mod position;

mod bitmap;
mod json;
mod text;
