use super::check;
use crate::game::{Game, Tables};
use crate::library::Library;

#[test]
fn the_bundled_scripts_are_sound_in_each_game() {
    let library = Library::load(&[], true);
    let mut faults = Vec::new();
    for game in Game::ALL {
        for script in library
            .scripts
            .iter()
            .chain(&library.gods)
            .filter(|it| it.is_for(game))
        {
            let findings = check(script, &library.resources, &Tables::built_in(game));
            faults.extend(
                findings
                    .diagnostics
                    .iter()
                    .map(|it| format!("{game}: {it}")),
            );
            faults.extend(
                findings
                    .unverified
                    .iter()
                    .map(|it| format!("{game}: {} {it}", script.stem)),
            );
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
