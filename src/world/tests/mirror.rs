use std::collections::BTreeMap;

use super::{fair_worlds, roster, usual};
use crate::base::climate::Zone;
use crate::game::{Game, Home, Team, Terrain};
use crate::tests::bundled_shape;
use crate::world::{Constraints, World};

fn mirrored(mut constraints: Constraints) -> Constraints {
    let players = constraints.starts.len();
    for (index, start) in constraints.starts.iter_mut().enumerate() {
        start.team = (players > 2).then_some(Team((2 * index / players) as u8));
    }
    constraints.options.mirror = true;
    constraints.options.settle_climate();
    constraints
}

fn assert_half_turn(world: &World) {
    for plane in &world.planes {
        let twin = |it: usize| plane.provinces[it].twin.unwrap().0;
        for (index, province) in plane.provinces.iter().enumerate() {
            let other = &plane.provinces[twin(index)];
            assert!(twin(index) != index && twin(twin(index)) == index);
            assert_eq!(
                (province.terrain, province.zone(), province.gate.is_some()),
                (other.terrain, other.zone(), other.gate.is_some())
            );
            let apart = plane.frame.distance(
                plane.frame.turned(province.centre.middle()),
                other.centre.middle(),
            );
            assert!(
                apart < 110.0,
                "province {index} lies {apart} pixels from its twin's place"
            );
        }
        let key = |[a, b]: [usize; 2]| (a.min(b), a.max(b));
        let borders: BTreeMap<_, _> = plane
            .edges
            .iter()
            .map(|it| {
                (
                    key(it.sides.map(|side| side.0)),
                    (it.border, it.flow.map(|flow| flow.volume)),
                )
            })
            .collect();
        for (&(a, b), border) in &borders {
            assert_eq!(borders.get(&key([twin(a), twin(b)])), Some(border));
        }
    }
    for start in &world.starts {
        let twin = world.planes[start.plane].provinces[start.province.0].twin;
        assert!(
            world
                .starts
                .iter()
                .any(|it| it.plane == start.plane && Some(it.province) == twin)
        );
    }
}

#[test]
fn a_half_turn_changes_no_province_and_no_border() {
    use Home::{Cave, Coast, Land, Sea};
    let shaped = |name| Constraints {
        shape: bundled_shape(name),
        ..usual(2)
    };
    let cases = [
        (usual(2), 20),
        (usual(6), 3),
        (usual(2).with(|it| it.caves = true), 2),
        (roster(Game::Dom6, 2, &[Cave, Cave]), 2),
        (roster(Game::Dom5, 4, &[Sea, Land, Land, Sea]), 2),
        (roster(Game::Dom4, 2, &[Coast, Coast]), 2),
    ];
    let shapes = [
        "pangaea",
        "inland-sea",
        "continents",
        "archipelago",
        "highlands",
    ]
    .map(|it| (shaped(it), 2));
    for (constraints, seeds) in cases.into_iter().chain(shapes) {
        fair_worlds(&mirrored(constraints), seeds)
            .iter()
            .for_each(assert_half_turn);
    }
}

#[test]
fn both_sides_get_the_terrain_that_either_likes() {
    let mut constraints = mirrored(usual(2));
    constraints.starts[0].likes = Terrain::FOREST;
    (constraints.starts[1].likes, constraints.starts[1].climate) =
        (Terrain::WASTE, Some(Zone::Hot));
    for world in fair_worlds(&constraints, 4) {
        assert_half_turn(&world);
        let figures = super::Figures::of(&world);
        for (steps, liked) in figures
            .steps
            .iter()
            .flat_map(|it| [(it, Terrain::FOREST), (it, Terrain::WASTE)])
        {
            let within = |reach| {
                figures
                    .with(liked)
                    .iter()
                    .filter(|&&it| (1..=reach).contains(&steps[it]))
                    .count()
            };
            assert!(within(1) >= 1 && within(2) >= 3, "{liked:?}");
        }
    }
}
