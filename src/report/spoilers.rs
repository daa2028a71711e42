//! What guards which province, for those who ask.

use std::fmt;

use serde::Serialize;

use crate::game::Tables;
use crate::gan::{Order, Value};
use crate::map::tier_of;
use crate::mapfile::{MapFile, ProvinceNumber};
use crate::pipeline::FilledMap;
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
    let each = filled
        .plan
        .parts()
        .map(|(script, Part { province, roll, .. })| {
            let province = *province;
            let mut guardians = Vec::new();
            for order in &roll.orders {
                if let Order::Command { name, args, .. } = order {
                    describe(&mut guardians, name, args, tables);
                }
            }
            Revealed {
                province,
                name: filled.map[province].name.clone(),
                script: script.label().to_owned(),
                description: roll.description.clone(),
                reward: roll.garrison.reward(filled.map[province].terrain),
                quest: script.header.quest,
                threat: roll.garrison.threat(),
                guardians,
            }
        });
    each.collect()
}

pub(crate) fn for_preview(revealed: &[Revealed]) -> Spoilers {
    let spoiler = |it: &Revealed| Spoiler {
        label: it.script.replace('_', " "),
        description: it.description.clone().unwrap_or_default(),
        guardians: it.guardians.clone(),
    };
    revealed
        .iter()
        .map(|it| (it.province, spoiler(it)))
        .collect()
}

/// What a map's own commands place, whoever wrote them.
pub(crate) fn of_map(planes: &[MapFile], map: &crate::map::Map, tables: &Tables) -> Spoilers {
    let mut spoilers = Spoilers::new();
    for (file, plane) in planes.iter().zip(&map.planes) {
        for (province, command) in plane.scripting(file) {
            let args: Vec<_> = command
                .args()
                .map(|it| {
                    it.number()
                        .map_or(Value::Name(it.text.into()), Value::Number)
                })
                .collect();
            let spoiler = spoilers.entry(province).or_insert_with(|| Spoiler {
                label: "Scripted".into(),
                ..Spoiler::default()
            });
            describe(
                &mut spoiler.guardians,
                &command.name.to_ascii_lowercase(),
                &args,
                tables,
            );
        }
    }
    spoilers.retain(|_, spoiler| !spoiler.guardians.is_empty());
    spoilers
}

fn describe(lines: &mut Vec<String>, command: &str, args: &[Value], tables: &Tables) {
    let unit = |value: &Value| match value {
        Value::Name(name) => name.clone(),
        Value::Number(number) => {
            let unit = tables.unit_numbered(*number);
            unit.map_or_else(|| format!("unit {number}"), |unit| unit.name.clone())
        }
    };
    lines.push(match (command, args) {
        ("commander", [who]) | ("god", [_, who]) => unit(who),
        ("comname", [Value::Name(name)]) => format!("  called {name}"),
        ("additem", [Value::Name(item)]) => format!("  carries {item}"),
        ("units", [Value::Number(count), who]) => format!("  leads {count} x {}", unit(who)),
        ("bodyguards", [Value::Number(count), who]) => {
            format!("  guarded by {count} x {}", unit(who))
        }
        ("feature" | "knownfeature", [Value::Name(site)]) => format!("Site: {site}"),
        ("fort" | "lab" | "temple", _) => format!("Building: {command}"),
        _ => return,
    });
}
