//! A stop that is requested before the work begins ends every kind of search.

use crate::base::error::ErrorKind;
use crate::base::rng::Seed;
use crate::base::stop::Stop;
use crate::document::Document;
use crate::game::{Game, Tables};
use crate::library::Library;
use crate::make::{Applier, BaseMap, Context, Generator, Maker};
use crate::mapfile::MapFile;
use crate::options::Options;
use crate::populate::populate;

fn requested() -> Stop {
    let stop = Stop::default();
    stop.request();
    stop
}

fn context(settings: &[(&str, &str)]) -> Context {
    let mut options = Options::default();
    for (name, value) in settings {
        options.set(name, value).unwrap();
    }
    Context::new(
        options,
        Library::load(&[], true),
        Tables::built_in(Game::Dom6),
    )
}

/// A ring of thirty provinces with two starts, each province linked to the next two.
fn ring() -> Document {
    let mut text = String::from("#dom2title Ring\n#imagefile ring.tga\n#mapsize 900 900\n");
    text.extend((1..=30).map(|it| format!("#terrain {it} 0\n")));
    let link = |from: u32, on| format!("#neighbour {from} {}\n", (from + on - 1) % 30 + 1);
    text.extend((1..=30).flat_map(|it| [link(it, 1), link(it, 2)]));
    text += "#start 1\n#start 16\n";
    Document::read(
        vec![MapFile::read("ring.map", text.into_bytes())],
        Game::Dom6,
    )
    .unwrap()
}

fn assert_stops(maker: &dyn Maker) {
    assert!(maker.draft(Seed(1), &Stop::default()).is_ok());
    let stop = &requested();
    for draft in [
        maker.draft(Seed(1), stop),
        maker.draft_to_finish(Seed(1), stop),
    ] {
        assert_eq!(draft.err().map(|it| it.kind()), Some(ErrorKind::Stopped));
    }
}

#[test]
fn generating_is_stopped() {
    assert_stops(&Generator::new(context(&[("players", "2")])).unwrap());
}

#[test]
fn applying_is_stopped() {
    for settings in [
        &[][..],
        &[("new-starts", "true"), ("players", "3"), ("thrones", "3")],
    ] {
        let context = context(settings);
        let base = BaseMap::new(ring(), &context.options).unwrap();
        assert_stops(&Applier::new(base, context).unwrap());
    }
}

#[test]
fn rebalancing_is_stopped() {
    use crate::edit::{Change, ChangeKind, Editor};

    let mut editor = Editor::open(ring(), context(&[])).unwrap();
    let rebalance = Change::read(ChangeKind::Rebalance, "").unwrap();
    let stopped = editor.change(&rebalance, &requested());
    assert_eq!(stopped.err().map(|it| it.kind()), Some(ErrorKind::Stopped));
    assert!(editor.change(&rebalance, &Stop::default()).is_ok());
}

#[test]
fn a_stopped_fill_ends_without_placing_a_script() {
    let (map, context) = (ring().map, context(&[("percent", "50"), ("quests", "0")]));
    let placed = |stop: &Stop| {
        let (existing, inputs) = (
            &Default::default(),
            context
                .fill_inputs(crate::fairness::Targets::ANY_MAP, stop)
                .unwrap(),
        );
        let plan = populate(&map, &[], existing, Default::default(), inputs, Seed(1));
        plan.unwrap().placements.len()
    };
    assert!(placed(&Stop::default()) > 0);
    assert_eq!(placed(&requested()), 0);
}
