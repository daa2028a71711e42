mod real_data;

use proptest::prelude::{any, prop, prop_assert, proptest};

use super::annotation::Annotator;
use super::backdrop::BackdropSource;
use super::draw::Element;
use super::marks::player_colour;
use super::start_marker::StartMarker;
use super::{Backdrop, GazetteerEntry, GazetteerPart, Preview, Spoiler, Spoilers, territory};
use crate::base::geometry::{Grid, Pixel, Point, Size};
use crate::fairness::Homelands;
use crate::fairness::{Fairness, StartView, Targets};
use crate::game::{Game, Tables, Terrain};
use crate::gan::story::Retelling;
use crate::map::{Guardians, Map};
use crate::mapfile::picture::{Decoded, Relief, ReliefCentre, WHITE, decode};
use crate::mapfile::{MapFile, ProvinceNumber};
use crate::tests::Kept;

const COLUMNS: u32 = 4;
const ROWS: u32 = 3;
const CELL: u32 = 130;
const SIZE: Size = Size::new(COLUMNS * CELL, ROWS * CELL);

pub(super) struct Subject {
    files: Vec<MapFile>,
    map: Map,
    fairness: Fairness,
    tables: Tables,
}

impl Subject {
    pub(super) fn new(files: Vec<MapFile>, game: Game) -> Option<Self> {
        let map = Map::read(&files, game).ok()?;
        let fairness = Fairness::measure(
            &map,
            &Guardians::default(),
            &Homelands::default(),
            Targets::ANY_MAP,
        );
        Some(Self {
            files,
            map,
            fairness,
            tables: Tables::built_in(game),
        })
    }

    fn of(planes: &[&str]) -> Self {
        Self::new(
            planes
                .iter()
                .map(|&text| MapFile::read("a.map", text.into()))
                .collect(),
            Game::Dom6,
        )
        .unwrap()
    }

    /// `picture` is the first plane's.
    pub(super) fn preview(&self, mut picture: Option<Decoded>) -> Preview<'_> {
        let backdrop = |(plane, file)| Backdrop::loaded(&self.map, plane, file, picture.take());
        let planes = self.files.iter().enumerate().map(backdrop).collect();
        Preview {
            title: "Test".into(),
            map: &self.map,
            tables: &self.tables,
            fairness: &self.fairness,
            planes,
            spoilers: None,
            starts: StartView::Shown,
        }
    }
}

/// Each line of every name, checked to lie on its plane and over no other.
pub(super) fn names(preview: &Preview) -> Vec<String> {
    let mut all = Vec::new();
    for (plane, backdrop) in preview.planes.iter().enumerate() {
        let mut boxes: Vec<[Point; 2]> = Vec::new();
        for figure in (Annotator::new(preview, plane)).annotate().names {
            let Element::Text(line) = figure else {
                continue;
            };
            let half = Point::new(line.style.width(&line.text), line.style.size) * 0.5;
            let (low, high, size) = (line.at - half, line.at + half, backdrop.picture.size);
            assert!(
                low.x >= 0.0
                    && low.y >= 0.0
                    && high.x <= size.width as f32
                    && high.y <= size.height as f32,
                "{line:?}"
            );
            assert!(
                boxes.iter().all(|[from, to]| to.x < low.x
                    || to.y < low.y
                    || high.x < from.x
                    || high.y < from.y),
                "{line:?}"
            );
            boxes.push([low, high]);
            all.push(line.text);
        }
    }
    all
}

fn lattice(columns: u32, rows: u32) -> String {
    let mut text = String::new();
    for province in 1..=columns * rows {
        text += &format!("#terrain {province} 0\n");
        text.extend(
            (province % columns > 0).then(|| format!("#neighbour {province} {}\n", province + 1)),
        );
        text.extend(
            (province > columns).then(|| format!("#neighbour {province} {}\n", province - columns)),
        );
    }
    text
}

fn links_only() -> String {
    lattice(COLUMNS, ROWS)
        + "#specstart 7 1\n#teamstart 12 1\n#terrain 6 33554432\n#landname 2 \"Oakvale\"\n"
}

fn with_areas() -> String {
    let run = |y, column| {
        format!(
            "#pb {} {y} {CELL} {}\n",
            column * CELL,
            y / CELL * COLUMNS + column + 1
        )
    };
    let runs = (0..SIZE.height).flat_map(|y| (0..COLUMNS).map(move |column| run(y, column)));
    links_only() + &runs.collect::<String>()
}

fn centres() -> impl Iterator<Item = Pixel> {
    (0..COLUMNS * ROWS).map(|index| {
        Pixel::new(
            index % COLUMNS * CELL + CELL / 2,
            index / COLUMNS * CELL + CELL / 2,
        )
    })
}

fn painting() -> Decoded {
    let mut picture = Grid::filled(SIZE, [150, 170, 110]);
    centres().for_each(|centre| picture.set(centre, WHITE));
    Decoded::Picture(picture)
}

fn relief() -> Decoded {
    Decoded::Relief(Relief {
        spacing: CELL as f32,
        centres: centres()
            .map(|at| ReliefCentre {
                at,
                terrain: Terrain::empty(),
            })
            .collect(),
        heights: Grid {
            size: SIZE,
            cells: (0..SIZE.area()).map(|at| (at % 97) as i16 - 9).collect(),
        },
        owners: MapFile::read("a.map", with_areas().into())
            .areas(SIZE, 12)
            .unwrap()
            .into(),
    })
}

fn pixels(png: &[u8]) -> Kept {
    match decode(png) {
        Ok(Decoded::Picture(picture)) => Kept(picture),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_best_geometry_at_hand_is_used_and_everything_is_named() {
    for (text, picture, basis) in [
        (with_areas(), Some(painting()), BackdropSource::Picture),
        (links_only(), Some(painting()), BackdropSource::PictureAlone),
        (links_only(), Some(relief()), BackdropSource::Relief),
        (with_areas(), None, BackdropSource::Areas),
        (links_only(), None, BackdropSource::Graph),
    ] {
        let subject = Subject::of(&[&text]);
        let preview = subject.preview(picture);
        let page = pixels(&preview.png());
        let backdrop = &preview.planes[0];
        assert_eq!(backdrop.basis(), basis);
        for (centre, province) in backdrop.centres.iter().zip(1..) {
            assert_eq!(backdrop.owner_at(centre.unwrap()), province, "{basis:?}");
        }
        assert_eq!(
            names(&preview).join("|"),
            "EA Pangaea|1|6|Team\u{A0}2|12|Oakvale|3|4|5|7|8|9|10|11"
        );
        assert!(page.cells.contains(&player_colour(1)), "{basis:?}");
        assert_eq!(preview.thumbnail(200).size.width, 200);
    }
}

#[test]
fn every_plane_is_shown() {
    let subject = Subject::of(&[
        &with_areas(),
        "#planename Below\n#neighbour 1 2\n#landname 2 \"Deepwell\"",
    ]);
    let preview = subject.preview(None);
    assert!(names(&preview).ends_with(&["13".into(), "Deepwell".into()]));
    let heights: u32 = preview
        .planes
        .iter()
        .map(|plane| plane.picture.size.height)
        .sum();
    let page = pixels(&preview.png());
    assert!(page.size.height > heights);
    assert!(
        preview
            .html()
            .contains("Plane 2, Below: drawn from the links alone")
    );
}

#[test]
fn a_graph_unfolds_with_north_at_the_top() {
    let subject = Subject::of(&[&lattice(9, 7)]);
    let preview = subject.preview(None);
    let backdrop = &preview.planes[0];
    let at = |number: ProvinceNumber| backdrop.centres[number.index()].unwrap();
    for link in &subject.map.links {
        let run = (at(link.ends[1]) - at(link.ends[0])) * backdrop.spacing.recip();
        assert!((0.7..1.6).contains(&run.length()), "{link:?} {run:?}");
        assert!(
            link.ends[1].0 - link.ends[0].0 == 1 || run.y > 0.6,
            "{link:?} {run:?}"
        );
    }
}

#[test]
fn guardians_are_in_the_files_only_with_spoilers() {
    let subject = Subject::of(&[&(with_areas() + "#land 7\n#commander \"Hydra\"")]);
    let spoiler = Spoiler {
        label: "Lair".into(),
        description: "It stinks.".into(),
        guardians: ["Witch", "  leads 3 × Hydra", "Site: Bog"]
            .map(String::from)
            .into(),
        story: Vec::new(),
    };
    let spoilers = Spoilers::from([(ProvinceNumber(7), spoiler)]);
    let spoilt = Preview {
        spoilers: Some(spoilers.clone()),
        ..subject.preview(None)
    };
    assert!(
        spoilt
            .html()
            .contains(r#"{"label":"Lair","description":"It stinks.","lines":["Witch; leads 3 × Hydra","Site: Bog"],"story":[]}"#)
    );
    assert!(names(&spoilt).contains(&"Lair".into()));

    let unscripted = Subject::of(&[&with_areas()]);
    assert!(subject.preview(None).html() == unscripted.preview(None).html());
    assert!(subject.preview(None).png() == unscripted.preview(None).png());
}

#[test]
fn hidden_starts_leave_no_trace_in_any_byte() {
    let land = with_areas().replace("#specstart 7 1\n#teamstart 12 1\n", "");
    // Mirror images, so that the verdict is the same.
    let [one, other] = [(1, 12), (4, 9)].map(|(first, second)| {
        let starts = format!(
            "#terrain 6 0\n#specstart 7 {first}\n#start {second}\n#nostart {}\n#landname {first} \"Pangaea\"\n",
            first + 1
        );
        let subject = Subject::of(&[&(land.clone() + &starts)]);
        [StartView::Shown, StartView::Hidden].map(|starts| {
            let preview = Preview { starts, ..subject.preview(None) };
            (preview.png(), preview.html(), preview.thumbnail(200))
        })
    });
    assert!(one[0].0 != other[0].0 && one[0].1 != other[0].1 && one[0].2 != other[0].2);
    assert!(one[1] == other[1]);
}

#[test]
fn teammates_share_a_colour_that_nobody_else_has() {
    let starts = "#teamstart 1 3\n#start 2\n#teamstart 3 0\n#teamstart 4 3\n#start 5\n";
    let subject = Subject::of(&[&(lattice(COLUMNS, ROWS) + starts)]);
    let markers = StartMarker::all(&subject.preview(None));
    assert_eq!(
        Vec::from_iter(markers.iter().map(|it| it.colour)),
        [1, 2, 0, 1, 3].map(player_colour)
    );
}

#[test]
fn a_territory_ends_at_the_coast() {
    let subject = Subject::of(&[&(with_areas() + "#terrain 2 4\n")]);
    let preview = subject.preview(None);
    let (backdrop, markers) = (&preview.planes[0], StartMarker::all(&preview));
    let mut picture = backdrop.picture.clone();
    territory::colour(&mut picture.rows_mut(), &preview, 0, &markers);
    let pixels = picture.cells.iter().zip(&backdrop.picture.cells);
    let changed = pixels
        .zip(&backdrop.owners.cells)
        .filter(|((new, old), _)| new != old);
    let coloured = std::collections::BTreeSet::from_iter(changed.map(|(_, pixel)| *pixel));
    assert_eq!(
        Vec::from_iter(coloured),
        [1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
    );
    assert!(preview.html().contains(r#""holders":[],"steps":null"#));
}

#[test]
fn no_text_becomes_markup() {
    let evil = "</title></script><!--<img src=x>";
    let subject = Subject::of(&[
        &format!("{}#landname 3 \"{evil}\"", with_areas()),
        &format!("#terrain 1 0\n#planename {evil}"),
    ]);
    let spoiler = Spoiler {
        label: evil.into(),
        description: evil.into(),
        guardians: vec![evil.into()],
        story: vec![Retelling {
            when: evil.into(),
            paragraphs: vec![evil.into()],
            effects: vec![evil.into()],
        }],
    };
    let spoilers = Spoilers::from([(ProvinceNumber(7), spoiler)]);
    let page = Preview {
        title: evil.into(),
        spoilers: Some(spoilers.clone()),
        ..subject.preview(None)
    }
    .html();
    assert_eq!(
        ["</title>", "</script>", "<!--", "<img"].map(|tag| page.matches(tag).count()),
        [1, 2, 0, 0]
    );
}

#[test]
fn the_number_of_threads_changes_no_byte() {
    let subject = Subject::of(&[&with_areas(), &lattice(5, 4)]);
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        pool.install(|| {
            let preview = subject.preview(Some(relief()));
            (preview.png(), preview.html())
        })
    });
    assert!(one == three);
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 48, ..crate::tests::seeded() })]

    #[test]
    fn any_map_that_can_be_read_can_be_drawn(
        lines in prop::collection::vec("#(pb|pb|terrain|neighbour|neighbourspec|gate|start|mapsize|wraparound)( (0|1|2|3|4|40|300)){4}", 0..14),
        labels in prop::collection::vec("(\\PC{1,14} ?){0,5}", 3),
        picture in prop::option::of((1..40u32, 1..40u32, any::<bool>())),
    ) {
        let landnames = labels.iter().zip(1..).map(|(name, province)| format!("\n#landname {province} \"{name}\""));
        let text = lines.join("\n").replace("terrain 300", "terrain 5").replace("neighbour 300", "neighbour 5");
        let subject = Subject::of(&[&(text + "\n#terrain 3 4" + &landnames.collect::<String>())]);
        let picture = picture.map(|(width, height, white)| Grid::filled(Size { width, height }, if white { WHITE } else { [0; 3] }));
        let preview = Preview { title: labels[0].clone(), ..subject.preview(picture.map(Decoded::Picture)) };
        prop_assert!(names(&preview).len() <= 2 * subject.map.provinces.len());
        prop_assert!(!preview.png().is_empty() && !preview.html().is_empty() && !preview.thumbnail(50).cells.is_empty());
    }
}

#[test]
fn a_realm_is_one_entry_of_the_gazetteer_with_a_pin_for_each_part() {
    let subject = Subject::of(&[&format!("{}#landname 3 \"<img>Keep\"", with_areas())]);
    let part = |number, tale: &str| GazetteerPart {
        province: ProvinceNumber(number),
        is_named: number == 3,
        tales: vec![tale.into()],
    };
    let realm = GazetteerEntry {
        label: "Realm".into(),
        description: "<img>".into(),
        is_quest: false,
        parts: vec![part(3, "Seat."), part(2, "<img>Left."), part(4, "Right.")],
    };
    let page = subject.preview(None).gazetteer(&[realm]);
    let parts = ["<article", "<circle", "<h4>", "Keep</h3>", "Left.", "<img"];
    assert_eq!(parts.map(|it| page.matches(it).count()), [1, 3, 2, 1, 1, 0]);
}
