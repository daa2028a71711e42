//! The mod that tells a map's stories, and the scripts' other ways of telling one.

mod files;
pub mod game;
mod limits;
mod placing;
mod play;
mod scenario;
mod text;

use std::collections::BTreeMap;

use serde_json::Value;

use self::game::{Game, Province};
use crate::sandbox::Sandbox;

/// A world called `W` with only the scripts in `my`, and its game.
fn world(sandbox: &Sandbox, game: u32, flags: &str) -> (Value, Game) {
    let summary = sandbox.json(&format!(
        "generate --game {game} --name W --no-preview --force --stories --spoilers --no-bundled --gan my {flags}"
    ));
    (summary, game_of(sandbox, game, "W/W"))
}

fn game_of(sandbox: &Sandbox, game: u32, stem: &str) -> Game {
    let [map, stories] = [".map", "_stories.dm"].map(|it| sandbox.text(&format!("{stem}{it}")));
    Game::new(game, &map, &stories)
}

pub fn spoilers(summary: &Value) -> &[Value] {
    summary["spoilers"].as_array().unwrap()
}

pub fn province(of: &Value) -> Province {
    of["province"].as_u64().unwrap() as Province
}

/// Each scripted province by its name.
fn named(summary: &Value) -> BTreeMap<&str, Province> {
    let all = spoilers(summary).iter();
    all.map(|it| (it["name"].as_str().unwrap(), province(it)))
        .collect()
}
