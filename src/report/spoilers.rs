//! What guards which province, for those who ask.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use crate::base::words::spaced;
use crate::document::Document;
use crate::document::places::places;
use crate::game::Tables;
use crate::gan::story::Retelling;
use crate::gan::{ArgValue, ScriptLine};
use crate::make::Context;
use crate::map::{Garrison, GivenSite, tier_of};
use crate::mapfile::{Command, ProvinceNumber};
use crate::preview::{Spoiler, Spoilers};

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Revealed {
    pub province: ProvinceNumber,
    pub name: Option<String>,
    pub script: String,
    pub description: Option<String>,
    pub quest: bool,
    /// `None` where nobody stands guard.
    pub threat: Option<f64>,
    /// The reward is in gems a turn.
    pub reward: f64,
    pub guardians: Vec<String>,
    /// What the map's mod makes happen there.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub story: Vec<Retelling>,
}

impl fmt::Display for Revealed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.name.as_deref().unwrap_or("unnamed");
        write!(f, "{} {name} ({}", self.province, self.script)?;
        match self.threat {
            Some(threat) => write!(f, ", tier {}, threat {threat:.0}", tier_of(threat).0)?,
            None => write!(f, ", unguarded")?,
        }
        writeln!(f, ", reward {:.1})", self.reward)?;
        (self.guardians.iter().cloned())
            .chain(self.story.iter().flat_map(Retelling::lines))
            .try_for_each(|line| writeln!(f, "    {line}"))
    }
}

/// Reads our scripted provinces from a map's text, each place's seat first.
pub(crate) fn reveal(document: &Document, context: &Context) -> Vec<Revealed> {
    let (planes, map, tables) = (&document.planes, &document.map, &context.tables);
    let (mut garrisons, mut all) = (Garrison::of_map(planes, map, tables), Vec::new());
    let mut places = places(planes, map);
    places.sort_by_key(|it| it.seat().province);
    for place in &places {
        let script = context.library.script_named(&place.seat().label);
        let written = place.seat().description(planes);
        let description = written.or(script.and_then(|it| it.plain_description()));
        for section in &place.sections {
            let province = &map[section.province];
            let garrison = garrisons.remove(&section.province).unwrap_or_default();
            all.push(Revealed {
                province: province.number,
                name: province.name.clone(),
                script: section.label.clone(),
                description: section.description(planes).or(description).map(Into::into),
                story: (document.stories.iter())
                    .filter_map(|it| it.told.get(&section.province))
                    .flatten()
                    .cloned()
                    .collect(),
                quest: script.is_some_and(|it| it.header.quest),
                threat: garrison.threat(),
                reward: garrison.reward(province.terrain),
                guardians: describe_all(section.commands(planes), tables),
            });
        }
    }
    all
}

/// Gives what a map's commands place, whoever wrote them.
pub(crate) fn for_preview(document: &Document, context: &Context) -> Spoilers {
    let mut spoilers = Spoilers::new();
    for (file, plane) in document.planes.iter().zip(&document.map.planes) {
        let mut scripted = BTreeMap::<_, Vec<_>>::new();
        for (province, command) in plane.scripting_of_places(file) {
            scripted.entry(province).or_default().push(command);
        }
        for (province, commands) in scripted {
            let spoiler = Spoiler {
                label: "Scripted".into(),
                guardians: describe_all(commands, &context.tables),
                ..Spoiler::default()
            };
            if !spoiler.guardians.is_empty() {
                spoilers.insert(province, spoiler);
            }
        }
    }
    for ours in reveal(document, context) {
        let spoiler = Spoiler {
            label: spaced(&ours.script),
            description: ours.description.unwrap_or_default(),
            guardians: ours.guardians,
            story: ours.story,
        };
        spoilers.insert(ours.province, spoiler);
    }
    spoilers
}

/// A commander's troops and items stay under it, even if the map has a site or a building between them.
fn describe_all<'a>(
    commands: impl IntoIterator<Item = Command<'a>>,
    tables: &Tables,
) -> Vec<String> {
    let (mut lines, mut below_commander) = (Vec::new(), 0);
    for command in commands {
        match describe(&command, tables) {
            Some(line) if line.starts_with(' ') => {
                lines.insert(below_commander, line);
                below_commander += 1;
            }
            line => lines.extend(line),
        }
        if command.is("commander") || command.is("god") {
            below_commander = lines.len();
        }
    }
    lines
}

fn describe(command: &Command, tables: &Tables) -> Option<String> {
    if let Some(site) = GivenSite::of(command) {
        let name = match (site.in_tables(tables), site) {
            (_, GivenSite::Name(name)) => name,
            (Some(known), _) => known.name.clone(),
            (None, GivenSite::Number(number)) => format!("number {number}"),
        };
        return Some(format!("Site: {name}"));
    }
    let line = ScriptLine::written(command.name, command.args())?;
    let ScriptLine::Command { name, args, .. } = line else {
        return None;
    };
    let unit = |value: &ArgValue| match value {
        ArgValue::Name(name) => name.clone(),
        ArgValue::Number(number) => {
            let unit = tables.unit_numbered(*number);
            unit.map_or_else(|| format!("unit {number}"), |unit| unit.name.clone())
        }
    };
    Some(match (name, &args[..]) {
        ("commander", [who]) | ("god", [_, who]) => unit(who),
        ("comname", [ArgValue::Name(name)]) => format!("  called {name}"),
        ("additem", [ArgValue::Name(item)]) => format!("  carries {item}"),
        ("units", [ArgValue::Number(count), who]) => format!("  leads {count} x {}", unit(who)),
        ("bodyguards", [ArgValue::Number(count), who]) => {
            format!("  guarded by {count} x {}", unit(who))
        }
        ("fort" | "lab" | "temple", _) => format!("Building: {name}"),
        _ => return None,
    })
}
