//! Writes scenes as a mod's events, in a few forms that real mods use.
//!
//! A scene's message, its prize and its recruits are separate events, since a prize may wait for a way to a lab or a fort.

use super::chapters::Chapter;
use super::rumours::Rumour;
use super::tie::{Memories, Tie, awaited_by};
use crate::base::words::listed;
use crate::game::{Dice, Game, MAX_ACTS_AT_ONCE, message_text};
use crate::gan::ArgValue;
use crate::gan::story::{Effect, Intent, Scene, Troops, gems_of};

const SILENT: [&str; 2] = ["notext", "nolog"];
/// What follows joins the province's owner. Without this it is independent, and attacks.
const FOR_OWNER: &str = "nation -2";

/// The commands have no `#` yet.
#[derive(Default)]
pub(super) struct ModEvent {
    requirements: Vec<String>,
    message: String,
    effects: Vec<String>,
}

impl ModEvent {
    /// Rarity 5 is tried every turn, in every province that a player owns.
    pub(super) fn text(&self) -> String {
        let lines =
            |commands: &[String]| String::from_iter(commands.iter().map(|it| format!("#{it}\n")));
        let (requirements, effects) = (lines(&self.requirements), lines(&self.effects));
        format!(
            "\n#newevent\n#rarity 5\n{requirements}#req_pop0ok\n#msg \"{}\"\n{effects}#end\n",
            self.message
        )
    }

    /// Dominions 6 shows the `heading` in its list of messages, in place of its own.
    fn telling(heading: &str, text: &str, game: Game) -> Self {
        match game.has_event_headings() {
            true => Self {
                message: format!("{heading}\n\n{text}"),
                effects: vec!["header 2".into()],
                ..Self::default()
            },
            false => Self {
                message: text.into(),
                ..Self::default()
            },
        }
    }

    fn silent(chapter: &Chapter) -> Self {
        Self {
            message: chapter.name.clone(),
            effects: SILENT.map(String::from).into(),
            ..Self::default()
        }
    }

    fn with(mut self, effects: impl IntoIterator<Item = String>) -> Self {
        self.effects.extend(effects);
        self
    }
}

/// A site that does nothing, is seen without a search, and is never placed at random.
pub(super) fn marker_site(name: &str) -> String {
    format!("\n#newsite\n#name \"{name}\"\n#path 4\n#level 0\n#rarity 5\n#end\n")
}

/// Every capital hears it in one turn.
pub(super) fn of_rumour(rumour: &Rumour, game: Game) -> ModEvent {
    let page = pages(&rumour.text, game).next().unwrap_or_default();
    let text = match game.has_event_headings() {
        true => page.to_owned(),
        false => format!("{}: {page}", rumour.heading),
    };
    let turn = rumour.turn;
    ModEvent {
        requirements: vec![
            format!("req_turn {turn}"),
            format!("req_maxturn {turn}"),
            "req_owncapital 1".into(),
        ],
        ..ModEvent::telling(&rumour.heading, &text, game)
    }
}

/// An event can delay only the next one in the file, so each that is delayed follows a silent one of its own.
pub(super) fn of_chapter(
    chapter: &Chapter,
    tie: &Tie,
    memories: &Memories,
    game: Game,
) -> Vec<ModEvent> {
    let mut events = Vec::new();
    for scene in &chapter.scenes {
        let mark = awaited_by(scene).and_then(|it| memories.commands(chapter, it, game));
        let mut requirements = vec![tie.requirement(), "req_unique 1".into()];
        requirements.extend(mark.map(|[_, is_set]| is_set));
        let tied = |event: ModEvent| ModEvent {
            requirements: requirements.clone(),
            message: event.message + &tie.ending(),
            ..event
        };
        for event in of_scene(scene, chapter, memories, game) {
            match scene.cue.delay {
                0 => events.push(tied(event)),
                turns => events.extend([
                    tied(ModEvent::silent(chapter).with([format!("delay {turns}")])),
                    event,
                ]),
            }
        }
    }
    events
}

fn of_scene(scene: &Scene, chapter: &Chapter, memories: &Memories, game: Game) -> Vec<ModEvent> {
    let name = &chapter.name;
    let telling = |text: &str| ModEvent::telling(name, text, game);
    let of_kind = |intent| Vec::from_iter(scene.effects.iter().filter(|it| it.intent() == intent));
    let commands =
        |effects: &[&Effect]| Vec::from_iter(effects.iter().flat_map(|it| commands(it, game)));
    let nouns = |effects: &[&Effect]| listed(effects.iter().map(|it| noun(it, game)));

    let mut events = Vec::from_iter(pages(&scene.paragraphs.join("\n\n"), game).map(telling));
    for (index, attacks) in of_kind(Some(Intent::Attack))
        .chunks(MAX_ACTS_AT_ONCE)
        .enumerate()
    {
        let story = events.pop_if(|_| index == 0);
        let own = || telling(&format!("{name} is attacked by {}.", nouns(attacks)));
        events.push(story.unwrap_or_else(own).with(commands(attacks)));
    }
    // A mark has an event of its own, so that it is never one effect too many.
    let marks = scene
        .marks
        .iter()
        .filter_map(|it| memories.commands(chapter, it, game));
    events.extend(marks.map(|[set, _]| ModEvent::silent(chapter).with([set])));
    for prizes in of_kind(None).chunks(MAX_ACTS_AT_ONCE) {
        let event = telling(&format!("{name} yields {}.", nouns(prizes)));
        events.push(event.with([FOR_OWNER.into()]).with(commands(prizes)));
    }
    for recruits in of_kind(Some(Intent::Join)).chunks(MAX_ACTS_AT_ONCE) {
        let event = telling(&format!(
            "New in your service at {name}: {}.",
            nouns(recruits)
        ));
        events.push(event.with([FOR_OWNER.into()]).with(commands(recruits)));
    }
    events
}

/// A text that is too long for one message, such as an old script's description, goes on in the next.
fn pages(text: &str, game: Game) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let fitting = &rest[..rest.floor_char_boundary(game.message_room())];
        let gap = fitting
            .rfind(char::is_whitespace)
            .filter(|_| fitting.len() < rest.len());
        let page = &rest[..gap.unwrap_or(fitting.len())];
        rest = rest[page.len()..].trim_start();
        (!page.is_empty()).then(|| page.trim_end())
    })
}

/// In Dominions 6 a prize is forced through, so that it goes to the conqueror even where it is cut off.
fn commands(effect: &Effect, game: Game) -> Vec<String> {
    let force = if game.can_force_prizes() { "force" } else { "" };
    let unit = |troops: &Troops| match &troops.unit {
        ArgValue::Name(name) => ArgValue::Name(message_text(name)),
        number => number.clone(),
    };
    match effect {
        Effect::Gold(gold) if game.has_exact_gold() => vec![format!("{force}exactgold {gold}")],
        Effect::Gold(gold) => vec![format!("gold {gold}")],
        Effect::Gems(dice, path) => Vec::from_iter(
            game.gem_number(*path)
                .map(|it| format!("{force}{dice}vis {it}")),
        ),
        Effect::Band {
            commander, troops, ..
        } => {
            let troops = troops.iter().map(|it| match it.dice {
                Dice::ONE => format!("1unit {}", unit(it)),
                dice => format!("{dice}units {}", unit(it)),
            });
            [format!("com {}", unit(commander))]
                .into_iter()
                .chain(troops)
                .collect()
        }
    }
}

/// The dice are not yet thrown when the message is written.
fn noun(effect: &Effect, game: Game) -> String {
    match effect {
        Effect::Gold(gold) if game.has_exact_gold() => format!("{gold} gold"),
        Effect::Gold(_) => "some gold".into(),
        Effect::Gems(_, path) => format!("some {}", gems_of(*path)),
        Effect::Band {
            commander, troops, ..
        } => {
            let followers = if troops.is_some() {
                " with followers"
            } else {
                ""
            };
            format!("{}{followers}", commander.noun())
        }
    }
}
