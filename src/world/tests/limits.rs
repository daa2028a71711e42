use super::{roster, usual};
use crate::base::geometry::Size;
use crate::game::Game;
use crate::game::Home;
use crate::world::WorldSettings;

fn sized(width: u32, height: u32) -> WorldSettings {
    WorldSettings {
        size: Some(Size { width, height }),
        ..usual(8)
    }
}

#[test]
fn impossible_settings_name_the_flag_and_its_range() {
    let all_in_caves = roster(Game::Dom6, 32, &[Home::Cave; 32]);
    for (settings, message) in [
        (usual(1), "--players must be from 2 to 32, not 1"),
        (usual(33), "--players must be from 2 to 32, not 33"),
        (
            WorldSettings {
                provinces_per_player: 41,
                ..usual(8)
            },
            "--provinces-per-player must be from 10 to 40, not 41",
        ),
        (
            WorldSettings {
                sea_percent: Some(100),
                ..usual(8)
            },
            "--sea must be from 0 to 50, not 100",
        ),
        (
            WorldSettings {
                ring: 9,
                ..usual(8)
            },
            "--ring must be from 4 to 8, not 9",
        ),
        (
            WorldSettings {
                thrones: Some(33),
                ..usual(8)
            },
            "--thrones must be from 0 to 32, not 33",
        ),
        (
            WorldSettings {
                thrones: Some(3),
                ..WorldSettings::new(Game::Dom3, 8)
            },
            "--thrones needs --game 4, 5 or 6: Dominions 3 has no thrones",
        ),
        (
            WorldSettings {
                caves: true,
                ..WorldSettings::new(Game::Dom5, 8)
            },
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
            WorldSettings {
                provinces_per_player: 40,
                ..all_in_caves
            },
            "this world needs 2380 provinces, cave walls included, and Dominions 6 allows at most 1989: \
             lower --provinces-per-player or --cave-starts",
        ),
    ] {
        assert_eq!(settings.validate().unwrap_err().to_string(), message);
    }
}

#[test]
fn the_sizes_that_errors_propose_are_allowed() {
    assert_eq!(sized(654, 490).validate(), Ok(()));
    assert_eq!(sized(9000, 766).validate(), Ok(()));
}
