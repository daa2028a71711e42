//! The program and the library as users meet them. Each test works in a folder of its own.

mod api;
mod architecture;
mod browser;
mod check;
mod cli;
mod delivery;
mod docs;
mod gods;
mod gui;
mod mapcheck;
mod released;
mod sandbox;
mod stories;
