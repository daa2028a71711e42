//! The program as a user runs it, each test in a folder of its own.

mod apply;
mod authoring;
mod batch;
mod catalogue;
mod errors;
mod files;
mod generate;
mod roster;
mod saving;
mod settings;
