//! Fair, natural maps with scripted provinces for Dominions 3 to 6.
#![allow(dead_code, unused_imports)]

mod atlas;
mod cli;
mod climate;
mod diagnostic;
mod game;
mod gan;
mod geometry;
mod library;
mod lint;
mod lists;
mod mapfile;
mod paint;
mod pipeline;
mod populate;
mod report;
mod rng;
mod source;
#[cfg(test)]
mod testing;
mod tokens;
mod treasure;
mod world;

pub use cli::run;
