//! A program written against 0.1.0. That it compiles is most of the test.

use std::fmt::{Debug, Display};
use std::process::ExitCode;

use semirandom::{Error, Figures, Game, MapDraft, MapMaker, OutputFile, Seed};

use super::files_of;

#[test]
fn the_public_items_are_still_there() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    fn value<T: Clone + Debug + PartialEq + Send + Sync>(_: &T) {}
    fn key<T: Copy + Ord + Display + serde::Serialize>(_: T) {}
    fn game<T: Default + std::hash::Hash>(_: T) {}
    fn shared<T: Send + Sync>(_: &T) {}

    let _: fn(Vec<String>) -> ExitCode = semirandom::run;
    let games = [Game::Dom3, Game::Dom4, Game::Dom5, Game::Dom6];
    assert_eq!(games.map(Game::number), [3u8, 4, 5, 6]);
    let filling: Result<MapMaker, Error> =
        MapMaker::filling(Game::Dom5, &[&files_of("0.1.0").bytes("maps/Isle.map")]);
    assert_eq!(filling?.draft(Seed(1u64))?.figures().provinces, 42);
    let maker = MapMaker::worlds(Game::Dom6, 2usize)?;
    let draft: MapDraft<'_> = maker.draft(Seed(7))?;
    let it: &Figures = draft.figures();
    let counts: [usize; 4] = [it.provinces, it.starts, it.thrones, it.guarded];
    let steps: [Option<u32>; 5] = [
        it.rival_min,
        it.rival_spread,
        it.ring_min,
        it.ring_max,
        it.throne_min,
    ];
    let ratios: [Option<f64>; 3] = [it.dry_share, it.threat, it.gift_spread];
    assert!(draft.is_fair() && counts[1] == 2 && !steps.contains(&None) && !ratios.contains(&None));
    assert_eq!(serde_json::to_value(Figures::default())?["starts"], 0);
    let files: Vec<OutputFile> = draft.files("Duel")?;
    let (name, bytes): (&String, &Vec<u8>) = (&files[1].name, &files[1].bytes);
    assert!(
        name == "Duel.map"
            && bytes.starts_with(b"--")
            && draft.preview("Duel").starts_with(b"\x89PNG")
    );
    let _ = (
        value(it),
        value(&files[0]),
        key(Seed(1)),
        key(Game::Dom3),
        game(Game::Dom3),
        shared(&maker),
        shared(&draft),
    );
    Ok(())
}
