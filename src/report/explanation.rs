//! Which scripts fit one province, and why the others do not.

use serde::Serialize;

use super::unplaced::{Unplaced, by_reason, filtered};
use crate::base::message::Text;
use crate::base::words::joined;
use crate::fairness::StartDistances;
use crate::game::{Route, Tables};
use crate::gan::{Flag, Flags, Script};
use crate::library::{Library, bundled_path};
use crate::map::{Map, Province};
use crate::mapfile::ProvinceNumber;
use crate::options::Options;
use crate::populate::{
    Candidate, Exclusion, OffCentre, Refusal, garrison_era, garrison_provinces, within_reach,
};

const NO_ROOM: &str = "needs more free neighbours that fit its outposts (@AROUND)";
const NO_ROOM_AFAR: &str = "needs free provinces that fit its other parts (@AFAR)";

/// How a script would lie there, unless it is a plain place.
fn manner(script: &Script) -> Option<&'static str> {
    let header = &script.header;
    let all = [
        (header.throne.is_some(), "with its throne"),
        (header.afar.is_some(), "as a saga"),
        (header.realm, "with outposts"),
        (header.each, "as one start's copy"),
        (header.quest, "as a quest"),
        (header.centre, "in the centre"),
    ];
    all.into_iter()
        .find_map(|(holds, manner)| holds.then_some(manner))
}

#[derive(Serialize)]
pub(crate) struct Explanation {
    province: ProvinceNumber,
    name: Option<String>,
    terrain: String,
    flags: Flags,
    /// Steps from the nearest start.
    depth: Option<u32>,
    /// Why the province gets no script whatever fits.
    excluded: Option<String>,
    fits: Vec<String>,
    /// The ordinary garrisons that fit; `None` where none would stand.
    garrisons: Option<Vec<String>>,
    others: Vec<Unplaced>,
}

impl Explanation {
    pub(crate) fn new(
        map: &Map,
        province: &Province,
        library: &Library,
        options: &Options,
        tables: &Tables,
    ) -> Self {
        let distances = StartDistances::new(map, Route::Any);
        let seen = |province| Candidate::new(map, &distances, province, options.zones());
        let candidate = seen(province);
        let is_free = |it: &Province| Exclusion::of(map, it).is_none();
        let has_room = |script: &Script| {
            let all = within_reach(map, province.number, script.header.afar.as_ref());
            let free = all.iter().filter(|it| is_free(&map[it.province]));
            let neighbours =
                free.map(|it| seen(&map[it.province]).as_neighbour(map, it.touches, it.steps));
            script.has_room_among(&Vec::from_iter(neighbours))
        };
        let is_central = |script: &Script| {
            let is_open = |it: &&Province| {
                it.number == province.number
                    || is_free(it)
                    || Exclusion::spares_throne_scripts(map, it)
            };
            let mut rivals = Vec::from_iter(
                map.playable()
                    .filter(is_open)
                    .filter(|it| seen(it).admits(script, map.game).is_ok()),
            );
            OffCentre::of(map).keep_least(&mut rivals, |it| it.number);
            rivals.iter().any(|it| it.number == province.number)
        };
        let (mut fits, mut others) = (Vec::new(), Vec::new());
        let mut refuse = |script: &Script, reason: Text| {
            let script = script.stem.clone();
            others.push(Unplaced { script, reason })
        };
        for script in &library.scripts {
            match candidate.admits(script, map.game) {
                _ if !script.is_admitted(options) => refuse(script, filtered()),
                Err(refusal) => refuse(script, refusal.to_string().into()),
                Ok(()) if script.header.centre && !is_central(script) => {
                    refuse(script, Refusal::OffCentre.to_string().into())
                }
                Ok(()) if script.header.realm && !has_room(script) => {
                    let reason = if script.header.afar.is_some() {
                        NO_ROOM_AFAR
                    } else {
                        NO_ROOM
                    };
                    refuse(script, reason.into())
                }
                Ok(()) => fits.push(match manner(script) {
                    Some(manner) => format!("{} ({manner})", script.stem),
                    None => script.stem.clone(),
                }),
            }
        }
        let (era, mut garrisons) = (garrison_era(map, options, tables), Vec::new());
        let is_near = garrison_provinces(map).contains(&province.number);
        for script in library.garrisons.iter().filter(|_| is_near) {
            match candidate.admits_garrison(script, map.game, era) {
                Ok(()) => garrisons.push(script.stem.clone()),
                // Ours would crowd out the places.
                Err(_) if bundled_path(&script.source).is_some() => {}
                Err(refusal) => refuse(script, refusal.to_string().into()),
            }
        }
        for (script, why) in library.unusable() {
            refuse(script, why.text);
        }
        Self {
            province: province.number,
            name: province.name.clone(),
            terrain: province.terrain.describe(map.game),
            flags: candidate.flags,
            depth: candidate.depth,
            excluded: (Exclusion::of(map, province)
                .filter(|_| !Exclusion::spares_throne_scripts(map, province)))
            .map(|why| why.to_string()),
            fits,
            garrisons: is_near.then_some(garrisons),
            others,
        }
    }

    pub(crate) fn text(&self) -> String {
        let name = self
            .name
            .as_ref()
            .map_or(String::new(), |it| format!("{it}, "));
        let mut text = format!("Province {}: {name}{}\n", self.province, self.terrain);
        let flag = |it: Flag| format!("{} ({})", it.code(), it.meaning());
        text += &format!(
            "Flags that hold: {}\n",
            joined(self.flags.iter().map(flag), ", ")
        );
        if let Some(depth) = self.depth {
            text += &format!("Steps from the nearest start: {depth}\n");
        }
        if let Some(why) = &self.excluded {
            text += &format!("It is never scripted, as it is {why}.\n");
        }
        text += &format!("\nScripts that fit: {}\n", self.fits.len());
        text.extend(self.fits.iter().map(|script| format!("  {script}\n")));
        if let Some(garrisons) = &self.garrisons {
            text += &format!(
                "\nGarrisons that fit, with even independents: {}\n",
                garrisons.len()
            );
            text.extend(garrisons.iter().map(|script| format!("  {script}\n")));
        }
        for (reason, scripts) in by_reason(&self.others) {
            text += &format!("\nEach of these {reason}:\n  {}\n", scripts.join("\n  "));
        }
        text
    }
}
