//! What the lists that ship with the program must keep to.

use include_dir::{Dir, include_dir};

use crate::base::rng::Seed;
use crate::base::source::Source;
use crate::game::MAX_NAME_BYTES;
use crate::lists::Lists;

static LIST_CRATE: Dir = include_dir!("$CARGO_MANIFEST_DIR/list_crate");

fn folder(name: &str) -> Lists {
    let mut lists = Lists::default();
    for file in LIST_CRATE.get_dir(name).unwrap().files() {
        let source = Source::decode(file.path().to_string_lossy(), file.contents());
        assert_eq!(lists.add_file(&source), []);
    }
    assert_eq!(lists.next_layer(), []);
    lists
}

#[test]
fn names_are_short_ascii_and_varied() {
    for lists in [folder("places"), folder("people")] {
        for name in lists.names() {
            let (list, mut stream) = (lists.get(name).unwrap(), Seed(1).stream());
            let mut drawn: Vec<_> = (0..500).map(|_| list.draw(&mut stream)).collect();
            for text in &drawn {
                assert!(text.is_ascii() && text.len() <= MAX_NAME_BYTES, "{text}");
            }
            drawn.sort();
            drawn.dedup();
            assert!(drawn.len() >= 200, "{name}: {}", drawn.len());
        }
    }
}

#[test]
fn the_index_names_every_list() {
    let index = LIST_CRATE.get_file("NameList.txt").unwrap();
    let listed: Vec<_> = index.contents_utf8().unwrap().lines().collect();
    for file in LIST_CRATE.dirs().flat_map(Dir::files) {
        let file_name = file.path().file_name().unwrap().to_string_lossy();
        if let Some(name) = file_name.strip_suffix("_DATA1.txt") {
            assert!(listed.contains(&name), "add {name} to NameList.txt");
        }
    }
}
