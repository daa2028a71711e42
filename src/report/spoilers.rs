//! What guards which province, for those who ask.

use std::fmt;

use serde::Serialize;

use crate::base::words::spaced;
use crate::game::Tables;
use crate::gan::{ScriptLine, Value};
use crate::make::FilledMap;
use crate::map::{Garrison, Map, tier_of};
use crate::mapfile::{MapFile, ProvinceNumber};
use crate::populate::Part;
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
    /// In gems a turn.
    pub reward: f64,
    pub guardians: Vec<String>,
}

impl fmt::Display for Revealed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {} ({}",
            self.province,
            self.name.as_deref().unwrap_or("unnamed"),
            self.script
        )?;
        match self.threat {
            Some(threat) => write!(f, ", tier {}, threat {threat:.0}", tier_of(threat).0)?,
            None => write!(f, ", unguarded")?,
        }
        writeln!(f, ", reward {:.1})", self.reward)?;
        self.guardians
            .iter()
            .try_for_each(|line| writeln!(f, "    {line}"))
    }
}

pub(crate) fn reveal(filled: &FilledMap, tables: &Tables) -> Vec<Revealed> {
    let revealed = |province: ProvinceNumber,
                    label: &str,
                    orders: &[ScriptLine],
                    garrison: &Garrison| Revealed {
        province,
        name: filled.map[province].name.clone(),
        script: label.to_owned(),
        description: None,
        quest: false,
        threat: garrison.threat(),
        reward: garrison.reward(filled.map[province].terrain),
        guardians: orders
            .iter()
            .filter_map(|it| describe(it, tables))
            .collect(),
    };
    let planned = filled
        .plan
        .parts()
        .map(|(script, Part { province, roll, .. })| Revealed {
            description: roll.description.clone(),
            quest: script.header.quest,
            ..revealed(*province, script.label(), &roll.lines, &roll.garrison)
        });
    let standing = filled.standing.iter().flatten().map(|it| Revealed {
        description: it.description.clone(),
        quest: it.is_quest,
        ..revealed(it.province, &it.label, &it.lines, &it.garrison)
    });
    planned.chain(standing).collect()
}

pub(crate) fn for_preview(revealed: &[Revealed]) -> Spoilers {
    let spoiler = |it: &Revealed| Spoiler {
        label: spaced(&it.script),
        description: it.description.clone().unwrap_or_default(),
        guardians: it.guardians.clone(),
    };
    revealed
        .iter()
        .map(|it| (it.province, spoiler(it)))
        .collect()
}

/// What a map's own commands place, whoever wrote them.
pub(crate) fn of_map(planes: &[MapFile], map: &Map, tables: &Tables) -> Spoilers {
    let mut spoilers = Spoilers::new();
    for (file, plane) in planes.iter().zip(&map.planes) {
        for (province, command) in plane.scripting(file) {
            let spoiler = spoilers.entry(province).or_insert_with(|| Spoiler {
                label: "Scripted".into(),
                ..Spoiler::default()
            });
            let order = ScriptLine::written(command.name, command.args());
            spoiler
                .guardians
                .extend(order.and_then(|it| describe(&it, tables)));
        }
    }
    spoilers.retain(|_, spoiler| !spoiler.guardians.is_empty());
    spoilers
}

fn describe(order: &ScriptLine, tables: &Tables) -> Option<String> {
    let ScriptLine::Command {
        name: command,
        args,
        ..
    } = order
    else {
        return None;
    };
    let unit = |value: &Value| match value {
        Value::Name(name) => name.clone(),
        Value::Number(number) => {
            let unit = tables.unit_numbered(*number);
            unit.map_or_else(|| format!("unit {number}"), |unit| unit.name.clone())
        }
    };
    Some(match (*command, &args[..]) {
        ("commander", [who]) | ("god", [_, who]) => unit(who),
        ("comname", [Value::Name(name)]) => format!("  called {name}"),
        ("additem", [Value::Name(item)]) => format!("  carries {item}"),
        ("units", [Value::Number(count), who]) => format!("  leads {count} x {}", unit(who)),
        ("bodyguards", [Value::Number(count), who]) => {
            format!("  guarded by {count} x {}", unit(who))
        }
        ("feature" | "knownfeature", [Value::Name(site)]) => format!("Site: {site}"),
        ("fort" | "lab" | "temple", _) => format!("Building: {command}"),
        _ => return None,
    })
}
