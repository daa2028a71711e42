//! The nations to pick from, and those that a pasted chat names.

use serde::{Deserialize, Serialize};

use super::job::Job;
use super::workshop::Workshop;
use crate::cli::{home, load, read};
use crate::game::{Era, Nation, Tables};
use crate::options::Word;

/// They part a player's name from the nation, as in `Anna: Ulm` or `Ulm (Anna)`.
const GAPS: [char; 11] = [':', '(', ')', '[', ']', '=', '>', '→', '–', '—', '\t'];
const COMPUTER: [&str; 4] = ["ai", "bot", "cpu", "computer"];
/// The most words in a nation's name, with its era.
const LONGEST_NAME: usize = 4;

#[derive(Serialize)]
pub(super) struct Listed {
    name: String,
    era: String,
    home: &'static str,
}

#[derive(Deserialize)]
pub(super) struct Chat {
    job: Job,
    text: String,
}

#[derive(Serialize)]
pub(super) struct Roster {
    era: String,
    players: Vec<Player>,
    /// The lines that name no nation of the era.
    unread: Vec<String>,
}

#[derive(Serialize)]
struct Player {
    nation: String,
    computer: bool,
}

fn tables(job: &Job) -> anyhow::Result<Tables> {
    let common = job.settings.supplies()?.common;
    let game = match &job.map {
        Some(map) => read::map(&home::whole(map)?, common.options().game)?.1,
        None => common.game(),
    };
    load::tables(&common, game)
}

pub(super) fn nations(_: &Workshop, job: Job) -> anyhow::Result<Vec<Listed>> {
    let tables = tables(&job)?;
    let listed = |it: &Nation| Listed {
        name: it.name.clone(),
        era: it.era.word(),
        home: it.home.word(),
    };
    let mut nations = Vec::from_iter(tables.nations().iter().map(listed));
    nations.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(nations)
}

/// Unless the era is set, it is the one in which most lines name a nation.
pub(super) fn read(_: &Workshop, chat: Chat) -> anyhow::Result<Roster> {
    let tables = tables(&chat.job)?;
    let set = chat.job.settings.get("era");
    let in_era = |era| roster(&chat.text, era, &tables);
    Ok(
        match set.and_then(|it| Era::read(&it.words().concat()).ok()) {
            Some(era) => in_era(era),
            None => [Era::Early, Era::Late].map(in_era).into_iter().fold(
                in_era(Era::Middle),
                |best, other| {
                    if other.players.len() > best.players.len() {
                        other
                    } else {
                        best
                    }
                },
            ),
        },
    )
}

fn roster(text: &str, era: Era, tables: &Tables) -> Roster {
    let mut roster = Roster {
        era: era.word(),
        players: Vec::new(),
        unread: Vec::new(),
    };
    for line in text.lines().map(str::trim).filter(|it| !it.is_empty()) {
        let found = Vec::from_iter(
            line.split([',', ';'])
                .filter_map(|it| player(it, era, tables)),
        );
        if found.is_empty() {
            roster.unread.push(line.into());
        }
        for player in found {
            if roster.players.iter().all(|it| it.nation != player.nation) {
                roster.players.push(player);
            }
        }
    }
    roster
}

fn player(text: &str, era: Era, tables: &Tables) -> Option<Player> {
    let is_computer = |word: &str| COMPUTER.iter().any(|it| it.eq_ignore_ascii_case(word));
    let words = text.split(|it: char| !it.is_alphanumeric() && !"'’".contains(it));
    let words = Vec::from_iter(words.filter(|it| it.contains(char::is_alphabetic)));
    let playing = |nation: &Nation| Player {
        nation: nation.name.clone(),
        computer: words.iter().any(|it| is_computer(it)),
    };
    let letters = |text: &str| text.chars().filter(|it| it.is_alphabetic()).count();
    // Among other words only a whole name counts, or any `a` would be Abysia. The last is the likeliest.
    for length in (1..=LONGEST_NAME).rev() {
        for run in words.windows(length).rev() {
            let name = run.join(" ");
            let stated = Era::from_initials(run[0]).filter(|_| length > 1);
            let bare = run[usize::from(stated.is_some())..].concat();
            let found = tables.find_nation(&name, stated.or(Some(era))).ok();
            match found.filter(|it| letters(&it.name) == letters(&bare)) {
                Some(nation) if nation.era != era => return None,
                Some(nation) => return Some(playing(nation)),
                None => {}
            }
        }
    }
    // A short name must stand by itself.
    let parts = text.rsplit(GAPS).flat_map(|it| it.rsplit(" - "));
    let last = parts
        .map(|it| it.trim_matches(|it: char| !it.is_alphabetic()))
        .find(|it| !it.is_empty() && !is_computer(it))?;
    let nation = tables.find_nation(last, Some(era)).ok();
    nation.filter(|_| letters(last) > 1).map(playing)
}

#[cfg(test)]
mod tests {
    use super::{Era, Tables, roster};
    use crate::game::Game;

    #[test]
    fn nations_are_found_among_names_times_and_chatter() {
        let (tables, _) = Tables::load(Game::Dom6, None, &[]).unwrap();
        let chat = "[20:14] Anna: I'll take Ulm\n2. Bo - TC\nR'lyeh (Cy)\nMan (AI)\nPan, Ulm\nDi: a good plan\nEd: LA Agartha";
        let read = roster(chat, Era::Middle, &tables);
        let players = Vec::from_iter(
            read.players
                .iter()
                .map(|it| (it.nation.as_str(), it.computer)),
        );
        assert_eq!(
            players,
            [
                ("Ulm", false),
                ("T'ien Ch'i", false),
                ("R'lyeh", false),
                ("Man", true),
                ("Pangaea", false)
            ]
        );
        assert_eq!(read.unread, ["Di: a good plan", "Ed: LA Agartha"]);
    }
}
