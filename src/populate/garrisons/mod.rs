//! Ordinary garrisons for the provinces near the capitals, in place of the independents that the game would roll.

mod army;
mod mix;
mod sizes;
#[cfg(test)]
mod tests;

pub(crate) use sizes::garrison_gap;

use std::collections::BTreeSet;
use std::sync::Arc;

use self::army::Army;
use self::mix::ArmyChoice;
use self::sizes::Totals;
use super::plan::PostedGarrison;
use super::{Candidate, FillInputs, Mirror};
use crate::base::message::{Message, message};
use crate::base::rng::Seed;
use crate::base::words::{counted, some_of};
use crate::fairness::{StartDistances, within};
use crate::game::{Era, Route, Tables};
use crate::gan::{RollContext, Script, TakenUniques};
use crate::map::{Guardians, HARD, Map, Province, people};
use crate::mapfile::ProvinceNumber;
use crate::options::Options;

/// How many steps from a capital the garrisons stand.
const REACH: u16 = 2;
/// How many armies a post in a ring has to choose from.
const CHOICES: usize = 10;
/// How many times likelier a garrison is in a region of its own culture.
const AT_HOME: u32 = 3;
/// An army suits a post if its threat is within this share of the one that is wanted.
const NEAR_ENOUGH: f64 = 0.05;

/// The era whose peoples stand guard: that of the nations, or else the one that the host names, or else the middle age.
pub(crate) fn garrison_era(map: &Map, options: &Options, tables: &Tables) -> Era {
    let nations = map.starts.iter().filter_map(|it| tables.nation(it.nation?));
    let eras = BTreeSet::from_iter(nations.map(|it| it.era));
    let shared = eras.first().copied().filter(|_| eras.len() == 1);
    shared.or(map.era).or(options.era).unwrap_or(Era::Middle)
}

/// Whether the province's defenders are the game's usual independents.
pub(crate) fn takes_garrison(map: &Map, province: &Province) -> bool {
    let is_scripted = province.filled_before || province.authored || province.cleared;
    !(is_scripted || province.is_throne() || map.is_start_in_any_era(province.number))
}

/// The provinces that get a garrison unless a place lies there. On a mirrored map, twins must be alike however far out.
pub(crate) fn garrison_provinces(map: &Map) -> BTreeSet<ProvinceNumber> {
    // An island's fleet gets further in two steps than anyone does by land and sea.
    let near = map.starts.iter().flat_map(|start| {
        [Route::Foot, Route::Any].map(|route| within(map, start.province, route, REACH))
    });
    let all = match Mirror::of(map) {
        Some(_) if !map.starts.is_empty() => Vec::from_iter(map.playable()),
        _ => near.flatten().collect(),
    };
    let open = all.into_iter().filter(|it| takes_garrison(map, it));
    open.map(|it| it.number).collect()
}

/// A province that needs a garrison, with its twin if that does too.
struct Post {
    sides: Vec<Candidate>,
    /// The weight of each script here, which is 0 if it does not fit.
    weights: Vec<u32>,
}

impl Post {
    fn new(sides: Vec<Candidate>, scripts: &[Arc<Script>], map: &Map, era: Era) -> Self {
        let weight = |script: &Arc<Script>| {
            let admits = |it: &Candidate| it.admits_garrison(script, map.game, era).is_ok();
            script.weight() * u32::from(sides.iter().all(admits))
        };
        let anywhere = Vec::from_iter(scripts.iter().map(weight));
        let has_culture = map[sides[0].province].culture.is_some();
        let by_culture = |(script, weight): (&Arc<Script>, &u32)| match () {
            () if !sides[0].suits_culture(script) => 0,
            () if has_culture && !script.header.cultures.is_empty() => weight * AT_HOME,
            () => *weight,
        };
        let native = Vec::from_iter(scripts.iter().zip(&anywhere).map(by_culture));
        let has_natives = native.iter().any(|&it| it > 0);
        let weights = if has_natives { native } else { anywhere };
        Self { sides, weights }
    }

    fn provinces(&self) -> Vec<ProvinceNumber> {
        self.sides.iter().map(|it| it.province).collect()
    }

    /// Up to `count` armies of different scripts, each with the script's index. One that does not suit comes only if none does.
    fn armies(
        &self,
        count: usize,
        threat: f64,
        map: &Map,
        inputs: FillInputs,
        seed: Seed,
    ) -> Vec<(usize, Army)> {
        let (province, uniques) = (&map[self.sides[0].province], TakenUniques::default());
        let context = RollContext {
            flags: Some(self.sides[0].flags),
            ..inputs.roll_in(province.local, &uniques)
        };
        let rng = &mut seed.nth(province.number.0.into()).stream();
        let (mut weights, mut suited, mut others) = (self.weights.clone(), Vec::new(), Vec::new());
        while suited.len() < count
            && let Some(script) = rng.weighted(weights.iter().copied())
        {
            weights[script] = 0;
            let roll = inputs.scripts[script].expand(context, rng);
            let Some(mut army) = Army::new(roll, inputs.tables) else {
                continue;
            };
            army.resize(threat, HARD);
            // More people to feed it would be a reward.
            let is_fed = army.people_needed() <= people(province.terrain);
            if is_fed && (army.threat() / threat - 1.0).abs() <= NEAR_ENOUGH {
                suited.push((script, army));
            } else if army.threat() < HARD {
                others.push((script, army));
            }
        }
        others.truncate(usize::from(suited.is_empty()));
        suited.into_iter().chain(others).collect()
    }
}

fn posts(map: &Map, open: &BTreeSet<ProvinceNumber>, inputs: FillInputs) -> Vec<Post> {
    let (mirror, distances) = (Mirror::of(map), StartDistances::new(map, Route::Any));
    let era = garrison_era(map, inputs.options, inputs.tables);
    let candidate = |it| Candidate::new(map, &distances, &map[it], inputs.options.zones());
    let post = |&province: &ProvinceNumber| {
        let twin = mirror.map(|it| it.twin(province));
        let twin = twin.filter(|it| open.contains(it));
        let sides = [province].into_iter().chain(twin).map(candidate);
        (twin.is_none_or(|it| province < it))
            .then(|| Post::new(sides.collect(), inputs.scripts, map, era))
    };
    open.iter().filter_map(post).collect()
}

/// Gives a garrison to each of the `open` provinces, evened out round the `existing` guardians. The scripts of `inputs` are the garrisons.
///
/// The warning names the provinces that none could be found for.
pub(crate) fn post_garrisons(
    map: &Map,
    open: &BTreeSet<ProvinceNumber>,
    existing: &Guardians,
    inputs: FillInputs,
    seed: Seed,
) -> (Vec<PostedGarrison>, Option<Message>) {
    let mut posts = posts(map, open, inputs);
    posts.retain(|post| post.weights.iter().any(|&it| it > 0));
    let provinces = Vec::from_iter(posts.iter().map(Post::provinces));
    let totals = Totals::new(map, existing, &provinces);
    let terrains = Vec::from_iter(provinces.iter().map(|it| map[it[0]].terrain));
    let threats = totals.even_threats(&terrains, inputs.options.strength);

    let rings = totals.rings();
    let in_rings = BTreeSet::from_iter(rings.iter().flatten().flatten().copied());
    let armies = Vec::from_iter(posts.iter().enumerate().map(|(at, post)| {
        let count = if in_rings.contains(&at) { CHOICES } else { 1 };
        post.armies(count, threats[at], map, inputs, seed)
    }));
    let choice = |(script, army): &(usize, Army)| ArmyChoice {
        script: *script,
        threat: army.threat(),
        mix: army.mix(),
    };
    let choices = Vec::from_iter(armies.iter().map(|it| it.iter().map(choice).collect()));
    let chosen = mix::choose(&choices, &rings);

    let mut posted = Vec::new();
    for ((provinces, armies), chosen) in provinces.iter().zip(armies).zip(chosen) {
        let Some((script, army)) = armies.into_iter().nth(chosen) else {
            continue;
        };
        let lines = army.into_lines();
        for &province in provinces {
            let mut lines = lines.clone();
            // The recruits that the map's author chose stay.
            if map[province].details.contains(&"poptype") {
                lines.retain(|it| it.args_of("poptype").is_none());
            }
            posted.push(PostedGarrison {
                script: Arc::clone(&inputs.scripts[script]),
                province,
                lines,
            });
        }
    }
    posted.sort_by_key(|it| it.province);
    let warning = bare_warning(open, &posted);
    (posted, warning)
}

fn bare_warning(open: &BTreeSet<ProvinceNumber>, posted: &[PostedGarrison]) -> Option<Message> {
    let served = BTreeSet::from_iter(posted.iter().map(|it| it.province));
    let bare = Vec::from_iter(open.difference(&served));
    (!bare.is_empty()).then(|| {
        message!(
            "no-garrison-fits",
            "no garrison fits {provinces} ({numbers}), so the game rolls the defenders there; give a script with @GARRISON for that land with {option:gan}, or do without {option:no-bundled}",
            provinces = counted(bare.len(), "province"),
            numbers = some_of(bare.iter().map(|it| it.to_string()))
        )
    })
}
