//! How a library fares over many seeds.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::spread::{RunningSpread, Spread};
use super::unplaced::unthroned;
use super::weighing::to_hundredths;
use crate::base::message::{Text, text};
use crate::base::rng::Seed;
use crate::base::words::counted;
use crate::fairness::Miss;
use crate::game::Game;
use crate::gan::{Flag, Flags, Role, Script};
use crate::make::{Context, Draft};
use crate::populate::{Candidate, Refusal};

/// Where fewer scripts than this fit the average province, maps soon repeat themselves.
const ENOUGH_CHOICE: f64 = 5.0;
const UNLUCKY: &str = "fits, but was never chosen; try more seeds or a higher @WEIGHT";
const UNLUCKY_REALM: &str =
    "its seat fits, but it was never chosen, or @AROUND or @AFAR found too few free provinces";

const UNFAIR_EXAMPLES: usize = 10;
/// A province counts under the first of these flags that holds, or else as a plain.
const TERRAINS: [Flag; 8] = [
    Flag::DEEP,
    Flag::SEA,
    Flag::CAVE,
    Flag::of_code("SWP"),
    Flag::of_code("WST"),
    Flag::of_code("FST"),
    Flag::of_code("FRM"),
    Flag::of_code("MNT"),
];
const PLAIN: Flag = Flag::of_code("PLN");

#[derive(Clone, Default)]
struct ScriptCount {
    placed: u64,
    example: Option<Seed>,
    /// A seed on which the script fitted some province.
    fitted: Option<Seed>,
    /// The reason for which the script came nearest to fitting, and a seed that shows it.
    refusal: Option<(Refusal, Seed)>,
    /// Both count each province by itself.
    threat: RunningSpread,
    reward: RunningSpread,
}

#[derive(Clone, Copy, Default)]
struct TerrainCount {
    eligible: u64,
    scripted: u64,
    choices: u64,
    unserved: u64,
}

pub(crate) struct Statistics<'a> {
    context: &'a Context,
    maps: u64,
    scripts: BTreeMap<&'a str, ScriptCount>,
    terrains: BTreeMap<Flag, TerrainCount>,
    previous: BTreeSet<String>,
    overlap: f64,
    fair: u64,
    unfair: Vec<Unfair>,
}

#[derive(Serialize)]
pub(crate) struct StatisticsReport {
    game: Game,
    maps: u64,
    /// How many maps met every target.
    fair: u64,
    /// The first few maps that missed a target.
    unfair: Vec<Unfair>,
    mean_threat: f64,
    /// The fraction of a map's scripts that the seed before also had, on average.
    shared_scripts: f64,
    scripts: Vec<ScriptRow>,
    never: Vec<NeverRow>,
    terrain: Vec<TerrainRow>,
}

#[derive(Clone, Serialize)]
struct Unfair {
    seed: Seed,
    missed: Vec<Miss>,
}

#[derive(Serialize)]
struct ScriptRow {
    script: String,
    placed: u64,
    mean_threat: Option<f64>,
    threat: Option<Spread>,
    reward: Option<Spread>,
    example_seed: Option<Seed>,
}

#[derive(Serialize)]
struct NeverRow {
    script: String,
    reason: Text,
    example_seed: Option<Seed>,
}

#[derive(Serialize)]
struct TerrainRow {
    flag: &'static str,
    terrain: &'static str,
    eligible: u64,
    scripted: u64,
    /// How many scripts fit the average eligible province.
    mean_choice: f64,
    /// Eligible provinces that no script fits.
    without_script: u64,
    short: bool,
}

fn terrain_of(flags: Flags) -> Flag {
    let first = TERRAINS.into_iter().find(|&flag| flags.has(flag));
    first.unwrap_or(PLAIN)
}

impl<'a> Statistics<'a> {
    pub(crate) fn new(context: &'a Context) -> Self {
        let stems = context.scripts.iter().map(|script| script.stem.as_str());
        Self {
            context,
            maps: 0,
            scripts: stems.map(|it| (it, ScriptCount::default())).collect(),
            terrains: BTreeMap::new(),
            previous: BTreeSet::new(),
            overlap: 0.0,
            fair: 0,
            unfair: Vec::new(),
        }
    }

    pub(crate) fn count(&mut self, draft: &Draft) {
        let (plan, fairness) = (&draft.filled.plan, &draft.fairness);
        let scripted: BTreeSet<_> = plan.parts().map(|(_, part)| part.province).collect();
        let mut choices = vec![0; plan.candidates.len()];
        for script in &self.context.scripts {
            self.try_fit(script, &plan.candidates, &mut choices, draft.seed);
        }
        for (candidate, choices) in plan.candidates.iter().zip(choices) {
            let flag = terrain_of(candidate.flags);
            let terrain = self.terrains.entry(flag).or_default();
            terrain.eligible += 1;
            terrain.scripted += u64::from(scripted.contains(&candidate.province));
            terrain.choices += choices;
            terrain.unserved += u64::from(choices == 0);
        }
        for placement in &plan.placements {
            let Some(count) = self.scripts.get_mut(placement.script.stem.as_str()) else {
                continue;
            };
            count.placed += u64::from(!placement.is_twin);
            count.example.get_or_insert(draft.seed);
            for part in &placement.parts {
                let (garrison, terrain) =
                    (&part.roll.garrison, draft.filled.map[part.province].terrain);
                garrison
                    .threat()
                    .into_iter()
                    .for_each(|it| count.threat.add(it));
                count.reward.add(to_hundredths(garrison.reward(terrain)));
            }
        }
        let used = BTreeSet::from_iter(plan.placements.iter().map(|it| it.script.stem.clone()));
        self.overlap += used.intersection(&self.previous).count() as f64 / used.len().max(1) as f64;
        self.previous = used;
        self.maps += 1;
        self.fair += u64::from(fairness.is_fair());
        if !fairness.missed.is_empty() && self.unfair.len() < UNFAIR_EXAMPLES {
            self.unfair.push(Unfair {
                seed: draft.seed,
                missed: fairness.missed.clone(),
            });
        }
    }

    /// Adds an ordinary script to the `choices` of each candidate that it fits, and notes why it does not fit the others.
    fn try_fit(
        &mut self,
        script: &Script,
        candidates: &[Candidate],
        choices: &mut [u64],
        seed: Seed,
    ) {
        let mut count = self.scripts.get_mut(script.stem.as_str());
        for (candidate, choices) in candidates.iter().zip(choices) {
            let verdict = candidate.admits(script, self.context.game());
            *choices += u64::from(verdict.is_ok() && !script.header.quest);
            let Some(count) = &mut count else { continue };
            let nearest = count.refusal.map(|(old, _)| old.nearness());
            match verdict {
                Ok(()) => count.fitted = count.fitted.or(Some(seed)),
                Err(why) if nearest < Some(why.nearness()) => count.refusal = Some((why, seed)),
                Err(_) => {}
            }
        }
    }

    pub(crate) fn report(&self) -> StatisticsReport {
        let mean = |total: f64, count: u64| total / count.max(1) as f64;
        let counts = || self.scripts.values();
        let mut scripts: Vec<_> = (self.scripts.iter())
            .map(|(name, count)| ScriptRow {
                script: (*name).to_owned(),
                placed: count.placed,
                mean_threat: count.threat.spread().map(|it| it.mean),
                threat: count.threat.spread(),
                reward: count.reward.spread(),
                example_seed: count.example,
            })
            .collect();
        scripts.sort_by_key(|row| std::cmp::Reverse(row.placed));
        let terrain = |(flag, count): (&Flag, &TerrainCount)| {
            let mean_choice = mean(count.choices as f64, count.eligible);
            let short = mean_choice < ENOUGH_CHOICE || count.unserved > 0;
            TerrainRow {
                flag: flag.code(),
                terrain: flag.meaning(),
                eligible: count.eligible,
                scripted: count.scripted,
                mean_choice,
                without_script: count.unserved,
                short,
            }
        };
        StatisticsReport {
            game: self.context.game(),
            maps: self.maps,
            fair: self.fair,
            unfair: self.unfair.clone(),
            mean_threat: mean(
                counts().map(|count| count.threat.total).sum(),
                counts().map(|count| count.threat.count).sum(),
            ),
            shared_scripts: mean(self.overlap, self.maps.saturating_sub(1)),
            scripts,
            never: self.never(),
            terrain: self.terrains.iter().map(terrain).collect(),
        }
    }

    fn never(&self) -> Vec<NeverRow> {
        let row = |script: &str, reason: Text, example_seed| NeverRow {
            script: script.to_owned(),
            reason,
            example_seed,
        };
        let mut rows = Vec::new();
        for script in &self.context.library.scripts {
            let (reason, seed) = match self.scripts.get(script.stem.as_str()) {
                None => continue,
                Some(count) if count.placed > 0 => continue,
                Some(count) if count.fitted.is_some() && script.header.realm => {
                    (UNLUCKY_REALM.into(), count.fitted)
                }
                Some(count) if count.fitted.is_some() && script.header.each => (
                    text!(
                        "fits, but was never chosen, or @EACH found no place for some start; {option:require} tells which"
                    ),
                    count.fitted,
                ),
                Some(count) if count.fitted.is_some() => (UNLUCKY.into(), count.fitted),
                Some(count) => match count.refusal {
                    Some((Refusal::NeedsThrone, _)) => (unthroned(&self.context.options), None),
                    Some((refusal, seed)) => (refusal.to_string().into(), Some(seed)),
                    None => ("no province is eligible".into(), None),
                },
            };
            rows.push(row(&script.stem, reason, seed));
        }
        for (script, why) in self.context.library.unusable() {
            if matches!(script.role, Role::Province(_)) && script.is_admitted(&self.context.options)
            {
                rows.push(row(&script.stem, why.text, None));
            }
        }
        rows
    }
}

impl StatisticsReport {
    pub(crate) fn text(&self) -> String {
        let see = |it: Option<Seed>| it.map_or(String::new(), |it| format!(" (see seed {it})"));
        let mut text = format!(
            "Least / mean / greatest, for one province:\nplaced  {:^21}  {:^18}  script\n",
            "threat", "reward"
        );
        for row in self.scripts.iter().filter(|row| row.placed > 0) {
            let threat = row.threat.map_or("-".into(), |it| format!("{it:5.0}"));
            let reward = row.reward.map_or("-".into(), |it| format!("{it:4.1}"));
            let example = see(row.example_seed);
            text += &format!(
                "{:>6}  {threat:^21}  {reward:^18}  {}{example}\n",
                row.placed, row.script
            );
        }
        text += &format!("\nNever placed: {}\n", self.never.len());
        for row in &self.never {
            let (reason, example) = (row.reason.with_flags(), see(row.example_seed));
            text += &format!("  {}: {reason}{example}\n", row.script);
        }
        text += "\nterrain          eligible  scripted  scripts that fit\n";
        for row in &self.terrain {
            let unserved = row.without_script;
            let verdict = match row.short {
                true => format!("  SHORT of scripts ({unserved} provinces had none)"),
                false => String::new(),
            };
            text += &format!(
                "{} {:<12} {:>8}  {:>8}  {:>16.1}{verdict}\n",
                row.flag, row.terrain, row.eligible, row.scripted, row.mean_choice
            );
        }
        text + &format!(
            "\n{} for {}, {} of them fair. Guardians average a threat of {:.0}; two maps share {:.0}% of their scripts.\n",
            counted(self.maps, "map"),
            self.game,
            self.fair,
            self.mean_threat,
            100.0 * self.shared_scripts
        )
    }
}
