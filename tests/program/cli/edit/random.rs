//! Whatever is asked of `edit`, it refuses with a cause, or changes that alone and leaves a sound map.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use super::facts::{Fact, Facts};
use super::small_world;
use crate::sandbox::Sandbox;

type Rng = rand::rngs::Xoshiro256PlusPlus;

/// The flag, and what it may change besides dropping scripts that it says are gone.
fn random_edit(facts: &Facts, turn: u64, rng: &mut Rng) -> (String, Vec<Fact>) {
    let anywhere = rng.random_range(1..=facts.provinces);
    let mut one_of = |all: Vec<u64>| all.choose(rng).copied().unwrap_or(anywhere);
    let [scripted, throne, start, beside] = [Fact::Script, Fact::Throne, Fact::Start]
        .map(|it| facts.with(it))
        .into_iter()
        .chain([facts.neighbours(anywhere)])
        .map(&mut one_of)
        .collect::<Vec<_>>()
        .try_into()
        .unwrap();
    let starts = facts.with(Fact::Start);
    let number = 1 + starts.iter().position(|&it| it == start).unwrap_or(0);
    let border = |a: u64, b: u64| {
        [
            Fact::Border(a.min(b), a.max(b)),
            Fact::Beside(a),
            Fact::Beside(b),
        ]
    };
    // A realm's seat may be next door, and its outposts next to that.
    let scripts = |at: u64| {
        let near = facts.neighbours(at).into_iter().chain([at]);
        let near = Vec::from_iter(
            near.flat_map(|it| facts.neighbours(it))
                .chain(facts.neighbours(at))
                .chain([at]),
        );
        Vec::from_iter(
            near.into_iter()
                .flat_map(|it| [it].into_iter().chain(facts.twin(it)))
                .flat_map(|it| [Fact::Script(it), Fact::Name(it)]),
        )
    };
    let seats = |all: &[u64]| {
        Vec::from_iter(
            all.iter()
                .flat_map(|&it| [Fact::Start(it), Fact::Script(it), Fact::Name(it)]),
        )
    };
    match turn % 11 {
        0 | 1 => {
            let terrain = [
                "forest,large",
                "small",
                "sea",
                "deep",
                "plain",
                "swamp",
                "highland",
                "cave",
                "kelp",
            ];
            let borders = facts
                .neighbours(anywhere)
                .into_iter()
                .flat_map(|it| border(anywhere, it));
            (
                format!("--terrain {anywhere}={}", terrain.choose(rng).unwrap()),
                borders.chain([Fact::Ground(anywhere)]).collect(),
            )
        }
        2 | 3 => {
            let kind = ["open", "river", "bridge", "road", "pass", "impassable"]
                .choose(rng)
                .unwrap();
            (
                format!("--border {anywhere}-{beside}={kind}"),
                border(anywhere, beside).into(),
            )
        }
        4 => (
            format!("--move-start {number}={anywhere}"),
            seats(&[&starts[..], &[anywhere]].concat()),
        ),
        5 => (
            format!("--swap {number},{}", rng.random_range(1..=starts.len() + 1)),
            seats(&starts),
        ),
        6 if rng.random_bool(0.5) => (
            format!("--add-throne {anywhere}"),
            vec![Fact::Throne(anywhere)],
        ),
        6 => (
            format!("--remove-throne {throne}"),
            vec![Fact::Throne(throne)],
        ),
        7 => (
            format!("--rename {scripted}=Name{turn}"),
            vec![Fact::Name(scripted)],
        ),
        8 => (format!("--clear {scripted}"), scripts(scripted)),
        9 => (format!("--reroll {scripted}"), scripts(scripted)),
        _ => (format!("--reroll {anywhere}"), scripts(anywhere)),
    }
}

/// Edits `map`, which is without its ending, again and again. `judge` gets each result's path.
pub fn edit_at_random(sandbox: &Sandbox, map: &str, game: u32, turns: u64, judge: impl Fn(&str)) {
    let rng = &mut Rng::seed_from_u64(u64::from(game) + turns);
    let faults = |map: &str| {
        let report = sandbox.report(&format!("check {map}.map --game {game}"));
        let errors = report["diagnostics"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["severity"] == "error");
        BTreeSet::from_iter(errors.map(|it| it["code"].to_string()))
    };
    let (own_faults, mut map, mut decided, mut made) =
        (faults(map), map.to_owned(), BTreeSet::new(), 0);
    for turn in 0..=turns {
        let (before, name) = (Facts::of(sandbox, &map, game), format!("E{turn}"));
        let is_last = turn == turns;
        let (flag, allowed) = match is_last {
            true => ("--rebalance".to_owned(), Vec::new()),
            false => random_edit(&before, turn, rng),
        };
        let call = format!(
            "edit {map}.map --game {game} {flag} --name {name} -o {name} --no-preview --json"
        );
        let run = sandbox.run(&call);
        if run.code != 0 {
            assert!(
                run.code == 1 && run.stderr.contains(&format!("error: {flag}: ")),
                "{call}\n{}",
                run.stderr
            );
            assert!(!sandbox.path(&name).exists(), "{call}");
            continue;
        }
        (map, made) = (format!("{name}/{name}"), made + 1);
        let after = Facts::of(sandbox, &map, game);
        for fact in before
            .differences(&after)
            .into_iter()
            .filter(|&it| it != Fact::Title)
        {
            let is_dropped =
                |at| after.get(Fact::Script(at)).is_empty() && run.stdout.contains(" is gone, as ");
            let may_change = match fact {
                _ if is_last => {
                    !decided.contains(&fact) && !matches!(fact, Fact::Start(_) | Fact::Border(..))
                }
                Fact::Script(at) | Fact::Name(at) if is_dropped(at) => true,
                // A saga's parts may lie anywhere.
                Fact::Script(at) | Fact::Name(at)
                    if (flag.starts_with("--clear") || flag.starts_with("--reroll"))
                        && [&before, &after]
                            .iter()
                            .any(|it| it.get(Fact::Script(at)).contains("--> called")) =>
                {
                    true
                }
                _ => allowed.contains(&fact),
            };
            assert!(may_change, "{call} changed {fact:?}\n{}", run.stdout);
        }
        let named = flag
            .split([' ', '='])
            .nth(1)
            .and_then(|it| it.parse::<u64>().ok());
        let kinds: [fn(u64) -> Fact; 4] = [Fact::Ground, Fact::Throne, Fact::Name, Fact::Script];
        // A realm that is rolled again may leave the province that was named.
        let named = named.filter(|&it| {
            !flag.starts_with("--move")
                && (!flag.starts_with("--reroll") || !after.get(Fact::Script(it)).is_empty())
        });
        decided.extend(named.into_iter().flat_map(|at| kinds.map(|it| it(at))));
        assert!(
            faults(&map).is_subset(&own_faults),
            "{call}: {:?}",
            faults(&map)
        );
        judge(&format!("{map}.map"));
    }
    assert!(made > turns / 3, "only {made} edits were made");
}

#[test]
fn random_edits_change_what_they_name_and_stand_after_a_rebalance() {
    [
        (
            6,
            "--era ma --nations Ulm,Agartha,Atlantis --ai Agartha,Ulm --populations",
        ),
        (5, "--players 4 --teams 2 --mirror"),
        (3, "--players 3"),
    ]
    .into_par_iter()
    .for_each(|(game, flags)| edit_at_random(&small_world(game, flags), "W/W", game, 22, |_| {}));
}

#[test]
fn so_do_those_of_a_map_without_a_saved_world() {
    let sandbox = Sandbox::with_map();
    sandbox.ok("apply Isle.map --seed 1 --new-starts --players 2 --percent 40");
    edit_at_random(&sandbox, "Isle_SR", 5, 33, |_| {});
}
