mod first_year;

use proptest::prelude::{prop, prop_assert, prop_assert_eq, proptest};

use super::{Fairness, Figures, Homelands, Reach, StartDistances, Strictness, Targets};
use crate::base::graph::FAR;

use crate::game::{Game, Route};
use crate::map::{Guardians, Map};
use crate::mapfile::ProvinceNumber;

#[test]
fn a_line_of_six_provinces_measures_as_counted_by_eye() {
    let links: String = (1..6)
        .map(|low| format!("#neighbour {low} {}\n", low + 1))
        .collect();
    let text =
        links + "#start 1\n#start 5\n#terrain 2 256\n#terrain 6 16777216\n#neighbourspec 2 3 2";
    let threats = [(ProvinceNumber(3), 700.0)].into();
    let guardians = Guardians {
        threats,
        rewards: [(ProvinceNumber(2), 1.0), (ProvinceNumber(3), 2.0)].into(),
        gifts: [ProvinceNumber(6)].into(),
        ..Guardians::default()
    };
    let figures = Fairness::measure(
        &Map::from_text(&text, Game::Dom5),
        &guardians,
        &Homelands::default(),
        Targets::ANY_MAP,
    )
    .figures;
    let shown: Vec<_> = figures
        .rows()
        .map(|(figure, value)| format!("{}={value}", figure.name()))
        .collect();
    assert_eq!(
        shown.join(" "),
        "rival_min=4 rival_spread=0 ring_min=1 ring_max=2 territory=1.40 dry_share=2.00 ring_income=2.00 ring_resources=4.00 \
             income=1.50 resources=2.00 site_land=1.00 front_spread=0 throne_min=1 throne_walk=4 throne_share=1.00 \
             homeland_misses=0 threat=1.40 reward=2.00 gift_spread=1.00 cut_off=0 land_territory=1.40 territory_income=1.19 \
             open_ring=1 open_territory=1.50 early_reward=1.00 rush_spread=0 own_thrones=1 contested_thrones=0.00 \
             dry_throne_walk=98 great_prizes=0 hard_gates=0 ring_threat=1.00"
    );
}

#[test]
fn a_figure_on_its_target_is_met_and_one_past_it_is_named() {
    let figures = Figures {
        rival_min: Some(3),
        territory: Some(1.1),
        income: Some(1.2),
        ..Figures::default()
    };
    let said =
        |targets: Targets| Vec::from_iter(targets.misses(&figures).iter().map(ToString::to_string));
    assert_eq!(
        said(Targets {
            column: Strictness::Strict,
            ring: Some(5),
            ..Targets::ANY_MAP
        }),
        [
            "rival_min is 3 (target: at least 4)",
            "income is 1.2 (target: at most 1.15)"
        ]
    );
    assert_eq!(said(Targets::ANY_MAP).len(), 1);
}

#[test]
fn more_contested_thrones_rank_better_and_no_rank_is_negative() {
    let unevenness = |share| {
        Figures {
            contested_thrones: Some(share),
            ..Figures::default()
        }
        .unevenness()
    };
    assert_eq!(unevenness(1.0), 0.0);
    assert!(unevenness(0.5) > 0.0);
}

proptest! {
    #![proptest_config(crate::tests::seeded())]

    #[test]
    fn the_fast_walk_and_the_true_distances_agree_with_a_walk_from_each_start(
        links in prop::collection::vec((1..=30u32, 1..=30u32), 1..60),
        starts in prop::collection::vec(1..=30u32, 1..9),
    ) {
        let links = links.iter().map(|(a, b)| format!("#neighbour {a} {b}\n"));
        let text: String = links.chain(starts.iter().map(|start| format!("#start {start}\n"))).collect();
        let map = Map::from_text(&(text + "#terrain 30 0"), Game::Dom6);
        let truth = StartDistances::new(&map, Route::Any);
        let origins: Vec<_> = truth.starts.iter().map(|start| start.index()).collect();
        let fast = Reach::from(&map.graph(Route::Any), &origins);
        let rows: Vec<_> = truth.starts.iter().map(|&start| map.steps_from(start, Route::Any)).collect();
        for (index, province) in map.provinces.iter().enumerate() {
            let least = rows.iter().map(|row| row[index]).min().filter(|&least| least < FAR);
            let nearest: Vec<_> = (0..rows.len()).filter(|&start| Some(rows[start][index]) == least).collect();
            prop_assert_eq!(truth.depth(province.number), least.map(u32::from));
            prop_assert_eq!(fast.steps[index], least.unwrap_or(FAR));
            prop_assert_eq!(&Vec::from_iter(truth.nearest(province.number)), &nearest);
            prop_assert_eq!(&Vec::from_iter(fast.owners(index).map(|(start, _)| start)), &nearest);
        }
        for (exact, quick) in truth.totals(&map, |_| 1.0).into_iter().zip(fast.shares()) {
            prop_assert!((exact - f64::from(quick)).abs() < 1e-4);
        }
    }
}
