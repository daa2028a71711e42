//! Scripts in pairs, on grids that are the same after a half turn.

use std::collections::BTreeSet;

use super::{grid, labels, library, plan, terrain};
use crate::fairness::{Fairness, Homelands, Targets};
use crate::game::SiteTerrain;
use crate::game::{Game, Tables, Terrain};
use crate::gan::{Expansion, Unique};
use crate::library::Library;
use crate::map::Map;
use crate::populate::Plan;

const DUEL: &str = "#start 40\n#start 105\n";
const TEAMS: &str = "#start 27\n#start 33\n#start 112\n#start 118\n";

/// Twelve by twelve, so a province and its twin add up to 145.
fn mirrored(more: &str) -> Map {
    let twins = Vec::from_iter((1..=144).rev().map(|it: u32| it.to_string())).join(" ");
    grid(
        12,
        &format!("-- semirandom provinces, twins: {twins}\n{more}"),
    )
}

fn pairs(plan: &Plan) -> Vec<[&Expansion; 2]> {
    let both = plan.placements.iter().zip(plan.placements.iter().rev());
    let mut pairs = Vec::new();
    for (one, other) in both.filter(|it| !it.0.is_twin) {
        assert_eq!(one.parts[0].province.0 + other.parts[0].province.0, 145);
        assert!(one.script.stem == other.script.stem && other.is_twin);
        pairs.push([&one.parts[0].roll, &other.parts[0].roll]);
    }
    assert_eq!(2 * pairs.len(), plan.placements.len());
    pairs
}

fn names<'a>(roll: &'a Expansion, command: &str) -> Vec<&'a str> {
    let args = roll.lines.iter().filter_map(|it| it.args_of(command));
    args.filter_map(|it| it.last()?.name()).collect()
}

/// The lines without names, and with only the worth of what a map has once.
fn substance(roll: &Expansion, tables: &Tables) -> Vec<String> {
    let line = |line: String| {
        let (command, name) = line.split_once(" \"").unwrap_or((&line, ""));
        let name = name.split('"').next().unwrap();
        match (command, tables.item(name), tables.site_named(name)) {
            _ if line.starts_with("#landname") || line.starts_with("--") => None,
            ("#comname", ..) => None,
            ("#additem", Some(item), _) if item.artifact => {
                Some(format!("{:?}", (item.slot, item.tier)))
            }
            ("#feature" | "#knownfeature", _, Some(site)) => Some(format!(
                "{command} {:?}",
                (site.worth(), site.needs_search())
            )),
            _ => Some(line.clone()),
        }
    };
    roll.printed_lines().into_iter().filter_map(line).collect()
}

#[test]
fn both_sides_get_the_same_under_other_names() {
    let (library, tables) = (Library::load(&[], true), Tables::built_in(Game::Dom5));
    let map = mirrored(&(terrain(&[1, 2, 3, 4, 141, 142, 143, 144], Terrain::FOREST) + DUEL));
    for seed in 0..8 {
        let plan = plan(&map, &library, 25, seed);
        assert_eq!((plan.parts().count(), plan.wanted), (36, 36));
        for [one, other] in pairs(&plan) {
            assert_eq!(substance(one, &tables), substance(other, &tables));
            let theirs = names(other, "comname");
            assert_eq!(names(one, "comname").len(), theirs.len());
            assert!(names(one, "comname").iter().all(|it| !theirs.contains(it)));
        }
        let uniques: Vec<&Unique> = plan.parts().flat_map(|it| &it.1.roll.uniques).collect();
        assert_eq!(BTreeSet::from_iter(&uniques).len(), uniques.len());
        let quests = Vec::from_iter(plan.quests());
        assert!(
            matches!(quests[..], [one, other] if one.0 != other.0 && one.1 != other.1),
            "{quests:?}"
        );
    }
}

#[test]
fn teammates_are_evened_out_too() {
    let (map, library) = (mirrored(TEAMS), Library::load(&[], true));
    for seed in 0..8 {
        let plan = plan(&map, &library, 15, seed);
        let figures = Fairness::measure(
            &map,
            &plan.guardians(&map),
            &Homelands::default(),
            Targets::ANY_MAP,
        )
        .figures;
        assert_eq!(
            (plan.parts().count(), 2 * pairs(&plan).len()),
            (22, plan.placements.len())
        );
        assert!(
            figures.threat.unwrap() <= 1.25 && figures.gift_spread.unwrap() <= 1.0,
            "{figures:?}"
        );
    }
}

#[test]
fn a_pair_is_one_use_and_needs_two_free_provinces() {
    let library = library(&[
        ("Once.gan", "#landname \"Only\"\n#lab"),
        ("Often_M.gan", "#lab"),
    ]);
    let map = mirrored("#setland 1\n#owner 5\n");
    let plan = plan(&map, &library, 100, 1);
    let labels = labels(&plan);
    assert_eq!(labels.values().filter(|&&it| it == "Once").count(), 2);
    assert_eq!(
        plan.parts().filter_map(|it| it.1.roll.land_name()).count(),
        1
    );
    assert!(pairs(&plan).len() > 10 && !labels.contains_key(&144));
    for (_, part) in plan.parts() {
        let (here, neighbours) = (part.province.0, &map[part.province].walkable);
        let mut others = neighbours.iter().filter(|it| it.0 + here != 145);
        assert!(others.all(|it| labels.get(&it.0) != labels.get(&here)));
    }
}

#[test]
fn a_unique_site_gets_an_equal_or_is_not_used() {
    let tables = Tables::built_in(Game::Dom5);
    let woods = mirrored(&terrain(&Vec::from_iter(1..=144), Terrain::FOREST));
    let placed = |site: &str| {
        let script = format!("#knownfeature \"{site}\"");
        plan(&woods, &library(&[("Site_FST.gan", &script)]), 10, 1)
    };
    let in_forests = || {
        tables
            .sites()
            .iter()
            .filter(|it| it.ground.contains(SiteTerrain::FOREST))
    };
    let unique =
        in_forests().find(|it| it.unique && in_forests().any(|other| other.can_stand_in_for(it)));
    let plan = placed(&unique.unwrap().name);
    let [one, other] =
        pairs(&plan)[0].map(|it| tables.site_named(names(it, "knownfeature")[0]).unwrap());
    assert!(
        one.unique && !other.unique && one.worth() == other.worth(),
        "{other:?}"
    );
    assert!(placed("The Cedar Forest").placements.is_empty());
}

#[test]
fn an_artifact_gets_one_of_equal_use_or_is_not_used() {
    let map = mirrored(DUEL);
    let twins = |artifact: &str, seed| {
        let script = format!("#commander 34\n#additem \"{artifact}\"");
        let plan = plan(&map, &library(&[("Hoard.gan", &script)]), 10, seed);
        let items = pairs(&plan).into_iter().flatten();
        items
            .flat_map(|it| names(it, "additem"))
            .collect::<Vec<_>>()
            .join(", ")
    };
    for seed in 0..4 {
        assert_eq!(twins("Tempest", seed), "Tempest, Sun Slayer");
        assert_eq!(
            twins("The Tome of Gaia", seed),
            "The Tome of Gaia, The Black Book of Secrets"
        );
        assert_eq!(twins("The Chalice", seed), "");
    }
}

#[test]
fn a_map_that_is_no_longer_mirrored_is_filled_as_usual() {
    let library = library(&[("Once.gan", "#lab")]);
    let uses = |more: &str| plan(&mirrored(more), &library, 10, 1).placements.len();
    assert_eq!(uses(DUEL), 2);
    assert_eq!(uses("#start 40\n#start 106\n"), 1);
    assert_eq!(uses(&terrain(&[5], Terrain::THRONE)), 1);
    assert_eq!(uses(&terrain(&[5], Terrain::SWAMP)), 1);
}
