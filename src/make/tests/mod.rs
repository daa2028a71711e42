//! What the bundled library comes to on finished worlds.

mod first_year;
mod regions;
mod stopping;

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use super::{Context, Draft, FilledMap, Generator, Maker};
use crate::base::rng::Seed;
use crate::fairness::StartDistances;
use crate::game::{Game, Route, Tables, Terrain, Tier};
use crate::library::Library;
use crate::map::tier_of;
use crate::options::Options;

fn worlds(settings: &[(&str, &str)], seeds: u64) -> Vec<Draft> {
    let mut options = Options::default();
    settings
        .iter()
        .for_each(|(name, value)| _ = options.set(name, value).unwrap());
    let generator = Generator::new(Context::new(
        options,
        Library::load(&[], true),
        Tables::built_in(Game::Dom6),
    ))
    .unwrap();
    (1..=seeds)
        .into_par_iter()
        .map(|seed| generator.draft(Seed(seed), &Default::default()).unwrap())
        .collect()
}

/// Equal values share the middle of their ranks.
fn ranks(values: &[f64]) -> Vec<f64> {
    let count = |test: &dyn Fn(f64) -> bool| values.iter().filter(|&&it| test(it)).count() as f64;
    values
        .iter()
        .map(|&own| count(&|it| it < own).midpoint(count(&|it| it <= own)))
        .collect()
}

fn rank_correlation(one: &[f64], other: &[f64]) -> f64 {
    let [one, other] = [one, other].map(|values| {
        Vec::from_iter(
            ranks(values)
                .iter()
                .map(|it| it - values.len() as f64 / 2.0),
        )
    });
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(x, y)| x * y).sum::<f64>();
    dot(&one, &other) / (dot(&one, &one) * dot(&other, &other)).sqrt()
}

fn quantile(mut values: Vec<f64>, part: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(part * values.len() as f64) as usize]
}

#[test]
fn reward_follows_risk_over_a_hundred_worlds() {
    let (mut threats, mut guarded, mut unguarded, mut quests) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for Draft {
        filled: FilledMap { map, plan, .. },
        fairness,
        ..
    } in worlds(&[], 100)
    {
        assert_eq!((plan.parts().count(), fairness.missed), (26, Vec::new()));
        let on_foot = StartDistances::new(&map, Route::Foot);
        for (script, part) in plan.parts() {
            let (province, owners) = (&map[part.province], on_foot.nearest(part.province).len());
            let reward = part.roll.garrison.reward(province.terrain);
            let Some(threat) = part.roll.garrison.threat() else {
                unguarded.extend((reward > 0.01).then_some(reward));
                continue;
            };
            let is_near = owners == 1 && on_foot.depth(part.province) <= Some(2);
            assert!(
                !is_near || tier_of(threat) < Tier(4),
                "{} lies at a doorstep",
                script.label()
            );
            threats.push(threat);
            guarded.push(reward);
            if script.header.quest {
                assert!(
                    owners > 0 && !province.is(Terrain::SEA),
                    "{} is out of reach",
                    script.label()
                );
                quests.push(reward);
            }
        }
    }
    let tiers = [1, 2, 3, 4, 5].map(|tier| {
        let within = threats.iter().filter(|&&it| tier_of(it) == Tier(tier));
        100.0 * within.count() as f64 / threats.len() as f64
    });
    let correlation = rank_correlation(&threats, &guarded);
    let top_quarter = quantile([&guarded[..], &unguarded].concat(), 0.75);
    let (poorest_quest, unguarded, guarded) = (
        quantile(quests, 0.0),
        quantile(unguarded, 0.5),
        quantile(guarded, 0.5),
    );
    let found = format!(
        "correlation {correlation:.2}, medians {unguarded:.2} and {guarded:.2}, poorest quest {poorest_quest:.1} against {top_quarter:.1}, tiers {tiers:.1?}"
    );
    println!("{found}");
    assert!(
        correlation >= 0.7 && unguarded <= 0.5 * guarded && poorest_quest >= top_quarter,
        "{found}"
    );
    // Balance must not come from duller scripts.
    assert!(
        tiers[0] >= 10.0 && tiers[3] + tiers[4] >= 12.0 && tiers[4] >= 2.0,
        "{found}"
    );
}

#[test]
fn a_lone_sea_or_cave_start_gets_about_what_those_on_land_get() {
    for Draft {
        filled: FilledMap { map, .. },
        fairness,
        ..
    } in worlds(
        &[("players", "6"), ("sea-starts", "1"), ("cave-starts", "1")],
        6,
    ) {
        for name in ["threat", "reward"] {
            let value = |start: &crate::fairness::StartFigures| {
                serde_json::to_value(start).unwrap()[name].as_f64().unwrap()
            };
            let (lone, land): (Vec<_>, Vec<_>) = fairness
                .starts
                .iter()
                .partition(|it| map[it.province].is(Terrain::SEA) || map[it.province].plane > 0);
            let mean = land.into_iter().map(value).sum::<f64>() / 4.0;
            assert!(
                lone.iter()
                    .all(|it| (mean / 1.5..=mean * 1.5).contains(&value(it))),
                "{name}: {lone:?} against {mean}"
            );
        }
    }
}

#[test]
fn games_differ_over_two_hundred_worlds() {
    let labels =
        |it: &Draft| BTreeSet::from_iter(it.filled.plan.parts().map(|it| it.0.stem.clone()));
    let worlds = worlds(&[], 200);
    assert!(worlds.iter().all(|it| it.fairness.is_fair()));
    let maps = Vec::from_iter(worlds.iter().map(labels));
    let mut counts = BTreeMap::<_, usize>::new();
    maps.iter()
        .flatten()
        .for_each(|it| *counts.entry(it).or_default() += 1);
    let mut counts = Vec::from_iter(counts.into_iter().map(|(key, count)| (count, key)));
    counts.sort_by(|a, b| b.cmp(a));
    let met = |five: &[BTreeSet<String>]| {
        five[4]
            .iter()
            .filter(|it| five[..4].iter().any(|map| map.contains(*it)))
            .count() as f64
            / five[4].len() as f64
    };
    let met = maps.windows(5).map(met).sum::<f64>() / 196.0;
    let found = format!(
        "{:.1}% met before; {} placed; most often {:?}",
        100.0 * met,
        counts.len(),
        &counts[..12]
    );
    println!("{found}");
    assert!(counts[0].0 <= 50 && met <= 0.38, "{found}");
}
