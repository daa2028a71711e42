use super::{roster, usual};
use crate::base::geometry::Size;
use crate::game::{Game, Home};
use crate::world::Constraints;

fn sized(width: u32, height: u32) -> Constraints {
    usual(8).with(|it| it.size = Some(Size { width, height }))
}

#[test]
fn impossible_settings_name_the_flag_and_its_range() {
    let all_in_caves = roster(Game::Dom6, 32, &[Home::Cave; 32]);
    for (constraints, message) in [
        (usual(1), "--players must be from 2 to 40, not 1"),
        (usual(41), "--players must be from 2 to 40, not 41"),
        (
            usual(8).with(|it| it.provinces_per_player = Some(41)),
            "--provinces-per-player must be from 10 to 40, not 41",
        ),
        (
            usual(8).with(|it| it.sea = Some(100)),
            "--sea must be from 0 to 60, not 100",
        ),
        (
            usual(8).with(|it| it.ring = 9),
            "--ring must be from 4 to 8, not 9",
        ),
        (
            usual(8).with(|it| it.thrones = Some(crate::options::Thrones::AnyLevel(33))),
            "--thrones must be from 0 to 32, not 33",
        ),
        (
            Constraints::new(Game::Dom3, 8)
                .with(|it| it.thrones = Some(crate::options::Thrones::AnyLevel(3))),
            "--thrones needs --game 4, 5 or 6: Dominions 3 has no thrones",
        ),
        (
            Constraints::new(Game::Dom5, 8).with(|it| it.caves = true),
            "--caves needs --game 6: Dominions 5 has no cave plane",
        ),
        (
            sized(300, 0),
            "--size 300x0 is too small for 128 provinces: use at least 654x490, or leave it out",
        ),
        (
            sized(32768, 3000),
            "--size 32768x3000 is out of range: each side must be from 256 to 32767 pixels",
        ),
        (
            sized(12000, 12000),
            "--size 12000x12000 is too large: a picture may have at most 128 megapixels",
        ),
        (
            sized(9000, 300),
            "--size 9000x300 is too narrow for 128 provinces: the shorter side must be from 766 to 9000 pixels",
        ),
        (
            all_in_caves.with(|it| it.provinces_per_player = Some(40)),
            "this world needs 2380 provinces, cave walls included, and Dominions 6 allows at most 1989: \
             lower --provinces-per-player or --cave-starts, or choose a shape with less sea",
        ),
    ] {
        assert_eq!(constraints.validate().unwrap_err().to_string(), message);
    }
}

#[test]
fn the_sizes_that_errors_propose_are_allowed() {
    assert_eq!(sized(654, 490).validate(), Ok(()));
    assert_eq!(sized(9000, 766).validate(), Ok(()));
}
