//! Lists of names and items.
