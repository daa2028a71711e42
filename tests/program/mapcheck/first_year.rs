//! The first year's targets, and what a host can ask for, by the checker.

use super::checker::{Case, Limit, cases, judge, mixed, nothing_more, relaxed, strict, tournament};

fn each(flags: impl IntoIterator<Item = impl AsRef<str>>, seeds: u64) -> Vec<Case> {
    let of = |flags: &str| cases(6, flags, seeds, 0);
    flags.into_iter().flat_map(|it| of(it.as_ref())).collect()
}

fn anywhere(mut limits: Vec<Limit>) -> Vec<Limit> {
    limits.retain(|&(name, ..)| name != "contested_thrones");
    limits
}

#[test]
#[ignore = "needs ../shared"]
fn tournaments_teams_and_every_kind_of_start_meet_their_columns() {
    judge(
        each(["--preset tournament --players 6"], 2),
        &tournament(),
        nothing_more,
    );
    judge(each(["--players 8 --teams 2"], 2), &strict(), nothing_more);
    let roster = "--era ma --nations Phaeacia,Agartha,Atlantis,Ulm,Man,Marignon,Abysia";
    judge(each([roster], 2), &mixed(), nothing_more);
}

#[test]
#[ignore = "needs ../shared"]
fn sweep_tournaments_meet_their_column() {
    let flags = [2, 4, 6, 8, 12].map(|it| format!("--preset tournament --players {it}"));
    judge(each(flags, 10), &tournament(), nothing_more);
}

#[test]
#[ignore = "needs ../shared"]
fn sweep_any_shape_is_fair_to_a_sea_nation() {
    let flags = [4, 8].map(|it| format!("--shape any --sea-starts 1 --players {it}"));
    judge(each(flags, 10), &relaxed(), nothing_more);
}

#[test]
#[ignore = "needs ../shared"]
fn sweep_distances_and_throne_layouts_are_even() {
    for steps in [5, 6, 7] {
        let flags = [2, 4, 8].map(|it| format!("--distance {steps} --players {it}"));
        let exactly = ("rival_min", f64::from(steps), f64::from(steps));
        judge(
            each(flags, 4),
            &[strict(), vec![exactly]].concat(),
            nothing_more,
        );
    }
    for layout in ["home", "centre"] {
        let flags = [2, 4, 5, 8, 12].map(|it| format!("--throne-layout {layout} --players {it}"));
        judge(each(flags, 4), &anywhere(strict()), nothing_more);
    }
}
