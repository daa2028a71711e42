//! A province's story as a player meets it: scene by scene, each with one message.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Act, Beat, Cue, Effect, REGION, Trigger};
use crate::base::words::counted;
use crate::game::{Game, Tables, message_text};
use crate::gan::ValueName;
use crate::gan::values::DrawnValues;

/// What `{region}` becomes where a province has none.
const NO_REGION: &str = "a far country";

/// All that happens in one province at one time.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub cue: Cue,
    /// The message's paragraphs, which are safe to write in a mod.
    pub paragraphs: Vec<String>,
    pub effects: Vec<Effect>,
    pub marks: Vec<ValueName>,
}

/// A scene in words, for an author or a host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Retelling {
    pub when: String,
    pub paragraphs: Vec<String>,
    pub effects: Vec<String>,
}

/// Gives the scenes that the game of the `tables` can show, in the order of their cues. The `description` opens the conquest's.
pub(crate) fn scenes(
    description: Option<&str>,
    beats: &[Beat],
    region: Option<&str>,
    tables: &Tables,
) -> Vec<Scene> {
    let mut values = DrawnValues::default();
    if let Some(name) = ValueName::new(REGION) {
        values.set(&name, region.unwrap_or(NO_REGION).into());
    }
    let (game, conquest) = (tables.game(), Cue::on(Trigger::Conquest));
    let mut acts = BTreeMap::from([(&conquest, Vec::new())]);
    for Beat { cue, act } in beats {
        acts.entry(cue).or_default().push(act);
    }
    acts.retain(|cue, _| {
        game.has_events() && (cue.trigger != Trigger::Rumour || game.has_event_turns())
    });
    let scene = |(cue, acts): (&Cue, Vec<&Act>)| {
        let (mut told, mut marks) = (Vec::new(), Vec::new());
        for act in &acts {
            match act {
                Act::Tell(text) => told.push(values.fill(text)),
                Act::Mark(name) if !marks.contains(name) => marks.push(name.clone()),
                _ => {}
            }
        }
        let opening = description.filter(|_| *cue == conquest).unwrap_or_default();
        let paragraphs = [opening, &told.join(" ")].map(message_text);
        Scene {
            cue: cue.clone(),
            paragraphs: Vec::from_iter(paragraphs.into_iter().filter(|it| !it.is_empty())),
            effects: Vec::from_iter(acts.iter().filter_map(|it| Effect::of(it, tables))),
            marks,
        }
    };
    Vec::from_iter(acts.into_iter().map(scene).filter(|it| !it.is_empty()))
}

impl Scene {
    pub(crate) fn is_empty(&self) -> bool {
        self.paragraphs.is_empty() && self.effects.is_empty() && self.marks.is_empty()
    }

    pub(crate) fn retold(&self, game: Game) -> Retelling {
        let trigger = match &self.cue.trigger {
            Trigger::Rumour => "a rumour".into(),
            Trigger::Conquest => "conquest".into(),
            Trigger::Mark(name) => format!("the mark `{}`", name.as_str()),
        };
        let when = match (&self.cue.trigger, self.cue.delay) {
            (Trigger::Rumour, _) => format!("As {trigger}, for every nation"),
            (_, 0) => format!("On {trigger}"),
            (_, turns) => format!("{} after {trigger}", counted(turns, "turn")),
        };
        let marks = (self.marks.iter()).map(|it| format!("sets the mark `{}`", it.as_str()));
        let effects = self.effects.iter().map(|it| it.told(game));
        Retelling {
            when,
            paragraphs: self.paragraphs.clone(),
            effects: effects.chain(marks).collect(),
        }
    }
}

impl Retelling {
    /// The heading, and then each paragraph and effect on a line that is set in.
    pub(crate) fn lines(&self) -> impl Iterator<Item = String> {
        let paragraphs = self.paragraphs.iter().map(|it| format!("  \"{it}\""));
        let effects = self.effects.iter().map(|it| format!("  * {it}"));
        std::iter::once(format!("{}:", self.when))
            .chain(paragraphs)
            .chain(effects)
    }
}
