//! The renderers, driven from a stored record, and `merge`.

mod merge;
mod render;
