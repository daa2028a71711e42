//! The part for authors: the editor, and the folders that its scripts lie in.

pub(super) mod editor;
pub(super) mod files;
pub(super) mod folders;
mod script_text;
