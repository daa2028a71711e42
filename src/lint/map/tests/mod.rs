mod real_data;

use proptest::prelude::{prop, prop_assert, proptest};

use super::check;
use crate::base::diagnostic::Diagnostic;
use crate::base::geometry::{Grid, Pixel, Size};
use crate::game::{Game, Tables};
use crate::mapfile::MapFile;
use crate::mapfile::picture::{Picture, WHITE, encode_png, encode_tga};

const HEADER: &str = "#dom2title Strips\n#imagefile a.tga\n#mapsize 256 256\n";

/// `count` provinces side by side, linked in a row.
fn strips(count: u32) -> String {
    let mut text = HEADER.to_owned();
    for province in 1..=count {
        text += &format!("#terrain {province} 0\n");
        text.extend((province > 1).then(|| format!("#neighbour {} {province}\n", province - 1)));
    }
    text
}

/// Gives the strips, from west to east, to these provinces.
fn areas(order: &[u32]) -> String {
    let width = 256 / order.len() as u32;
    let row = |y| {
        order
            .iter()
            .zip(0..)
            .map(move |(province, at)| format!("#pb {} {y} {width} {province}\n", at * width))
    };
    (0..256).flat_map(row).collect()
}

fn picture(white: &[u32]) -> Picture {
    let mut picture = Grid::filled(Size::new(256, 256), [90; 3]);
    white
        .iter()
        .for_each(|&x| picture.set(Pixel { y: 9, x }, WHITE));
    picture
}

fn sound_picture() -> Vec<u8> {
    encode_tga(&picture(&[30, 90, 150, 210]))
}

fn diagnose(text: &str, game: Game, picture: &[u8]) -> Vec<Diagnostic> {
    let read = |name: &str| name.starts_with("a.").then(|| picture.to_vec());
    check(
        &[MapFile::read("a.map", text.into())],
        &Tables::built_in(game),
        read,
    )
}

fn brief(found: &[Diagnostic]) -> String {
    let each = found
        .iter()
        .map(|it| format!("{:?} {}: {}", it.severity, it.code.0, it.message));
    each.collect::<Vec<_>>().join("\n")
}

#[test]
fn a_sound_map_has_no_fault() {
    let text = strips(4)
        + &areas(&[1, 2, 3, 4])
        + "#description \"Two\nlines\"\n#start 1\n#setland 2\n#owner 0\n#pb 0 0 1 -12";
    assert_eq!(brief(&diagnose(&text, Game::Dom5, &sound_picture())), "");
}

#[test]
fn each_slip_is_reported_on_its_own_line() {
    for (lines, expected) in [
        (
            "#neighbour 2 99",
            "Error bad-link: #neighbour names province 99 of 4",
        ),
        (
            "#neighbour 4 5",
            "Error bad-link: #neighbour names province 5 of 4",
        ),
        (
            "#neighbour 0 1",
            "Error bad-link: #neighbour names province 0 of 4",
        ),
        (
            "#neighbour 2 2",
            "Error bad-link: province 2 is linked to itself",
        ),
        (
            "#neighbourspec 1 3 2",
            "Warning bad-link: 1 and 3 have a special border but are not neighbours",
        ),
        (
            "#gate 1 7",
            "Warning other-game-command: Dominions 5 has no #gate",
        ),
        (
            "#terrain 2 3",
            "Warning bad-terrain: province 2 is both small and large",
        ),
        (
            "#neighbourspec 3 4 4\n#terrain 4 0",
            "Warning unreachable-province: no army can walk between province 4 and the rest of the map",
        ),
        (
            "#nostart 2\n#start 2",
            "Error bad-start: start 2 is marked as a no-start province",
        ),
        (
            "#terrain 2 33554944",
            "Error bad-start: start 2 is marked as a no-start province",
        ),
        (
            "#terrain 2 16777216\n#start 2",
            "Warning throne-on-start: start 2 is also marked for a throne",
        ),
        (
            "#specstart 5 1\n#specstart 6 1",
            "Warning bad-start: nations 5 and 6 both start in province 1",
        ),
        (
            "#specstart 36 1",
            "Warning bad-start: EA Atlantis lives at sea but starts on land, in province 1",
        ),
        (
            "#start 9",
            "Error unknown-province: #start names province 9 of 4",
        ),
        (
            "#start 3\n#land 3",
            "Error land-on-start: #land kills the god and army that start in province 3",
        ),
        (
            "#god 7 179",
            "Warning absent-nation: the game stops if EA Ulm (7) is not playing, since it has a #god",
        ),
        (
            "#allowedplayer 7",
            "Warning barred-nation: only EA Ulm (7) is allowed to play",
        ),
        (
            "#cannotwin 400",
            "Warning needs-mod: Dominions 5 has no playable nation 400",
        ),
        (
            "#land 2\n#units 5 17",
            "Error misplaced-command: #units has no commander to act on",
        ),
        (
            "#lab",
            "Error misplaced-command: #lab has no province to act on",
        ),
        (
            "#land 2\n#unrest 501",
            "Warning out-of-range: 501 is out of range for #unrest",
        ),
        (
            "#land 2\n#commander Knight",
            "Error wrong-arguments: #commander needs a number or a name in quotes here",
        ),
        (
            "#neighbour 1",
            "Error wrong-arguments: #neighbour lacks an argument",
        ),
        (
            "#landname 1 \"Open",
            "Error unclosed-quote: this quote is never closed",
        ),
        (
            "#description \"Open",
            "Error unclosed-quote: this quote is never closed",
        ),
        (
            "#landname 1 \"The Very Long Valley of the Five Kings\"",
            "Warning long-province-name: the name is 38 bytes long, and the game may cut it short",
        ),
        (
            "#pb 0 0 9 5",
            "Error area-out-of-range: #pb names province 5 of 4",
        ),
        (
            "#pb 0 0 1 1\n#pb 1 0 1 2\n#pb 2 0 1 3\n#pb 250 0 9 4",
            "Error area-out-of-range: this #pb reaches outside the map's 256x256 pixels",
        ),
        (
            "#winterimagefile b.tga",
            "Error missing-picture: the picture b.tga is missing",
        ),
        (
            "#winterimagefile a./../a.tga",
            "Error missing-picture: a./../a.tga lies outside the map's folder",
        ),
    ] {
        let text = strips(4) + lines;
        let found = diagnose(&text, Game::Dom5, &sound_picture());
        assert_eq!(brief(&found), expected, "{lines}");
        assert_eq!(found[0].line(), Some(text.lines().count()), "{lines}");
    }
}

#[test]
fn an_unknown_command_gets_a_suggestion() {
    for (line, meant) in [
        ("#defense 5", "#defence"),
        ("#scale chaos 7 1", "#scale_chaos"),
    ] {
        let found = diagnose(&(strips(4) + line), Game::Dom5, &sound_picture());
        assert_eq!(
            found[0].help.as_ref().map(|it| it.with_flags()),
            Some(format!("did you mean {meant}?"))
        );
        assert!(!found[0].is_error());
    }
}

#[test]
fn the_picture_must_suit_the_map() {
    let sound = sound_picture();
    let low = encode_tga(&Grid {
        size: Size::new(512, 128),
        ..picture(&[30, 90, 150, 210])
    });
    for (bytes, expected) in [
        (
            encode_tga(&picture(&[30, 90, 150])),
            "Error white-pixels: the picture has 3 white pixels for 4 provinces",
        ),
        (
            encode_tga(&picture(&[1, 2, 3, 4, 5])),
            "Error white-pixels: the picture has 5 white pixels for 4 provinces",
        ),
        (
            sound[..99].into(),
            "Error unreadable-picture: a.tga: the picture is cut short; copy or download it again",
        ),
        (
            encode_png(&picture(&[1, 2, 3, 4])),
            "Error picture-format: a.tga is a PNG file, which Dominions 6 does not read",
        ),
        (
            low,
            "Warning picture-size: the picture is only 512x128\nError picture-size: the picture is 512x128, not 256x256",
        ),
    ] {
        assert_eq!(brief(&diagnose(&strips(4), Game::Dom6, &bytes)), expected);
    }
}

#[test]
fn shuffled_areas_are_an_error_but_one_long_link_is_not() {
    let sixteen = encode_tga(&picture(
        &(0..16).map(|strip| strip * 16 + 8).collect::<Vec<_>>(),
    ));
    let errors = |text: &str| {
        diagnose(text, Game::Dom6, &sixteen)
            .iter()
            .map(Diagnostic::is_error)
            .collect::<Vec<_>>()
    };
    let in_order: Vec<_> = (1..=16).collect();
    let shuffled: Vec<_> = (0..16).map(|at| at * 5 % 16 + 1).collect();
    assert_eq!(
        errors(&(strips(16) + "#neighbour 1 9\n" + &areas(&in_order))),
        [false]
    );
    let text = strips(16) + &areas(&shuffled);
    assert_eq!(errors(&text), [false, true]);
    assert_eq!(errors(&text.replace("a.tga", "a.d6m")), [false; 0]);
}

#[test]
fn a_province_without_an_area_is_named() {
    let text = strips(4) + &areas(&[1, 2, 3, 3]);
    let found = brief(&diagnose(&text, Game::Dom5, &sound_picture()));
    assert!(
        found.starts_with("Warning areas-disagree: these provinces have no #pb area: 4\n"),
        "{found}"
    );
}

#[test]
fn the_header_and_names_are_checked() {
    let sound = strips(4);
    for (text, expected) in [
        (
            sound.replace("#mapsize 256 256", ""),
            "Error map-header: there is no #mapsize, which Dominions 6 requires",
        ),
        (
            format!("#scenario\n{sound}"),
            "Warning map-header: #dom2title is not the first command",
        ),
        (
            sound.replace("a.tga", "a.big_farm.tga"),
            "Warning map-name: the game may cut the picture's name short at `_farm`",
        ),
        (
            format!("\u{FEFF}{sound}"),
            "Warning map-encoding: the map is saved with a byte-order mark, which the game may not read",
        ),
    ] {
        assert_eq!(
            brief(&diagnose(&text, Game::Dom6, &sound_picture())),
            expected
        );
    }
}

#[test]
fn planes_are_checked_together() {
    let main = strips(4) + "#gate 1 1\n#gate 2 2\n#specstart 7 8\n#specstart 8 9";
    let caves = strips(4).replace("#dom2title Strips\n", "")
        + "#gate 1 1\n#terrain 4 68719476736\n#setland 5";
    let files = [("a.map", main), ("a_plane2.map", caves)]
        .map(|(name, text)| MapFile::read(name, text.into()));
    assert_eq!(
        brief(&check(&files, &Tables::built_in(Game::Dom6), |_| Some(
            sound_picture()
        ))),
        "Warning bad-link: gate 2 leads nowhere\n\
         Error bad-start: start 8 is a cave wall\n\
         Error unknown-province: #specstart names province 9 of 8\n\
         Error unknown-province: #setland names province 5 of 4"
    );
}

#[test]
fn a_repeated_slip_is_counted() {
    let found = diagnose(
        &(strips(4) + &"#nonsense\n".repeat(100)),
        Game::Dom5,
        &sound_picture(),
    );
    assert_eq!(found.len(), 12);
    assert_eq!(
        found[11].message,
        "#nonsense is not a map command (and 88 more of this kind)"
    );
}

proptest! {
    #![proptest_config(crate::tests::seeded())]

    #[test]
    fn any_commands_give_diagnostics_that_point_into_the_file(lines in prop::collection::vec(
        "#(pb|terrain|neighbour|neighbourspec|gate|start|specstart|land|god|mapsize|description|imagefile|å)\
         ( (-1|0|1|2|3|7|300|4294967296|9223372036854775807|-9223372036854775808|\"|\"å\"|a.tga)){0,4}",
        0..12,
    )) {
        for text in [lines.join("\n"), format!("{}\n{}", lines.join("\n"), strips(4))] {
            for fault in diagnose(&text, Game::Dom6, &sound_picture()) {
                prop_assert!(fault.span.is_none_or(|span| text.get(span.start..span.end).is_some()), "{fault}");
            }
        }
    }
}
