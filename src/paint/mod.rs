//! Draws a generated world.
