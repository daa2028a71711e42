//! Which scripts fit one province, and why the others do not.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::base::message::{Text, text};
use crate::fairness::StartDistances;
use crate::game::Route;
use crate::gan::{Flags, Script};
use crate::library::Library;
use crate::map::{Map, Province};
use crate::mapfile::ProvinceNumber;
use crate::options::Options;
use crate::populate::{Candidate, Exclusion};

pub(super) fn filtered() -> Text {
    text!("is left out by {option:only} or {option:skip}")
}

pub(super) fn broken() -> Text {
    text!("has errors, which {command:check} lists")
}

const NO_ROOM: &str = "needs more free neighbours that fit its outposts (@AROUND)";

#[derive(Serialize)]
pub(crate) struct Explanation {
    province: ProvinceNumber,
    name: Option<String>,
    terrain: String,
    flags: Flags,
    /// Steps from the nearest start.
    depth: Option<u32>,
    /// Why it gets no script whatever fits.
    excluded: Option<String>,
    fits: Vec<String>,
    others: Vec<Refused>,
}

#[derive(Serialize)]
struct Refused {
    script: String,
    reason: Text,
}

impl Explanation {
    pub(crate) fn new(
        map: &Map,
        province: &Province,

        library: &Library,
        options: &Options,
    ) -> Self {
        let distances = StartDistances::new(map, Route::Any);
        let seen = |province| Candidate::new(map, &distances, province, options.zones());
        let candidate = seen(province);
        let beside = province.touching.iter().map(|&it| &map[it]);
        let free =
            beside.filter(|it| it.plane == province.plane && Exclusion::of(map, it).is_none());
        let around = Vec::from_iter(free.map(|it| seen(it).flags));
        let (mut fits, mut others) = (Vec::new(), Vec::new());
        let mut refuse = |script: &Script, reason: Text| {
            others.push(Refused {
                script: script.stem.clone(),
                reason,
            })
        };
        for script in &library.scripts {
            match candidate.admits(script, map.game) {
                _ if !script.is_admitted(options) => refuse(script, filtered()),
                Err(refusal) => refuse(script, refusal.to_string().into()),
                Ok(()) if !script.has_room_among(&around) => refuse(script, NO_ROOM.into()),
                Ok(()) if script.header.realm => {
                    fits.push(format!("{} (with outposts)", script.stem))
                }
                Ok(()) if script.header.each => {
                    fits.push(format!("{} (as one start's copy)", script.stem))
                }
                Ok(()) if script.header.quest => fits.push(format!("{} (as a quest)", script.stem)),
                Ok(()) => fits.push(script.stem.clone()),
            }
        }
        library
            .rejected
            .iter()
            .for_each(|script| refuse(script, broken()));
        Self {
            province: province.number,
            name: province.name.clone(),
            terrain: province.terrain.describe(map.game),
            flags: candidate.flags,
            depth: candidate.depth,
            excluded: Exclusion::of(map, province).map(|why| why.to_string()),
            fits,
            others,
        }
    }

    pub(crate) fn text(&self) -> String {
        let name = self
            .name
            .as_ref()
            .map(|name| format!("{name}, "))
            .unwrap_or_default();
        let flags: Vec<_> = self
            .flags
            .iter()
            .map(|flag| format!("{} ({})", flag.code(), flag.meaning()))
            .collect();
        let mut text = format!(
            "Province {}: {name}{}\nFlags that hold: {}\n",
            self.province,
            self.terrain,
            flags.join(", ")
        );
        self.depth
            .iter()
            .for_each(|depth| text += &format!("Steps from the nearest start: {depth}\n"));
        self.excluded
            .iter()
            .for_each(|why| text += &format!("It is never scripted, as it is {why}.\n"));
        text += &format!("\nScripts that fit: {}\n", self.fits.len());
        self.fits
            .iter()
            .for_each(|script| text += &format!("  {script}\n"));
        let mut by_reason = BTreeMap::<String, Vec<&str>>::new();
        for Refused { script, reason } in &self.others {
            by_reason
                .entry(reason.with_flags())
                .or_default()
                .push(script);
        }
        for (reason, scripts) in by_reason {
            text += &format!("\nEach of these {reason}:\n  {}\n", scripts.join("\n  "));
        }
        text
    }
}
