mod bundled;

use proptest::prelude::*;

use super::{Culture, Lists};
use crate::base::rng::Seed;
use crate::base::source::Source;

/// The lists, and every message, from layers of files.
fn load(layers: &[&[(&str, &str)]]) -> (Lists, Vec<String>) {
    let (mut lists, mut diagnostics) = (Lists::default(), Vec::new());
    for layer in layers {
        for (name, text) in *layer {
            diagnostics.extend(lists.add_file(&Source::decode(*name, text.as_bytes())));
        }
        diagnostics.extend(lists.next_layer());
    }
    (lists, diagnostics.iter().map(ToString::to_string).collect())
}

fn thousand_draws(lists: &Lists, name: &str) -> Vec<String> {
    let (list, mut stream) = (lists.get(name).unwrap(), Seed(1).stream());
    (0..1000).map(|_| list.draw(&mut stream)).collect()
}

fn times_drawn(lists: &Lists, name: &str, result: &str) -> usize {
    let draws = thousand_draws(lists, name);
    draws.iter().filter(|drawn| *drawn == result).count()
}

#[test]
fn list_files_are_known_by_name() {
    for name in ["A_DATA1.txt", "my_own_data2.TXT", "A_DATA1.txt.txt"] {
        assert!(Lists::is_list_file(name), "{name}");
    }
    for name in ["NameList.txt", "_DATA1.txt", "A_DATA3.txt", "A_DATA1"] {
        assert!(!Lists::is_list_file(name), "{name}");
    }
}

#[test]
fn comments_blank_lines_and_quotes_are_dropped() {
    let text = "-- hats\n\n\"Cap\"\n \u{201C}Hood\u{201D} -- warm\n'Helm'\nKings'\n\"Cap\n\"\"";
    let (lists, messages) = load(&[&[("lists\\hat_data1.txt", text)]]);
    let entries = lists.get("Hat").unwrap().entries();
    assert_eq!(entries, ["Cap", "Hood", "Helm", "Kings'", "Cap"]);
    assert_eq!(lists.names().collect::<Vec<_>>(), ["COMMANDER", "HAT"]);
    assert_eq!(messages, [""; 0]);
}

#[test]
fn a_dash_opens_a_comment_only_at_the_start_of_a_line() {
    let (lists, _) = load(&[&[("A_DATA1.txt", "– my moors\nYs – Old\n — more")]]);
    assert_eq!(lists.get("A").unwrap().entries(), ["Ys – Old"]);
}

#[test]
fn repeats_are_weights_and_one_part_never_generates() {
    let (lists, _) = load(&[&[("A_DATA1.txt", "x\nx\nx\ny")]]);
    let (x, y) = (times_drawn(&lists, "A", "x"), times_drawn(&lists, "A", "y"));
    assert!((700..800).contains(&x), "{x}");
    assert_eq!(x + y, 1000);
}

#[test]
fn two_parts_join_in_either_order_and_a_fifth_are_generated() {
    let (first, second) = (("A_DATA1.txt", "Simple"), ("A_DATA2.txt", "Woods"));
    for layer in [[first, second], [second, first]] {
        let (lists, _) = load(&[&layer]);
        assert!((760..840).contains(&times_drawn(&lists, "A", "Simple Woods")));
        let draws = thousand_draws(&lists, "A");
        assert!(draws.iter().all(|name| name.ends_with(" Woods")));
    }
}

#[test]
fn a_later_layer_replaces_a_whole_list_or_only_its_second_part() {
    let old = [("A_DATA1.txt", "Old"), ("A_DATA2.txt", "Woods")];
    let (lists, _) = load(&[&old, &[("a_data1.txt", "New")]]);
    assert_eq!(times_drawn(&lists, "A", "New"), 1000);

    let (lists, messages) = load(&[&old, &[("a_data2.txt", "Hills")]]);
    let sources = lists.get("A").unwrap().sources();
    let files: Vec<_> = sources.map(|source| source.file_name()).collect();
    assert_eq!(files, ["A_DATA1.txt", "a_data2.txt"]);
    assert_eq!(messages, [""; 0]);
}

#[test]
fn commander_generates_with_or_without_a_file() {
    let (lists, _) = load(&[&[("COMMANDER_DATA1.txt", "Moe")]]);
    assert!((200..300).contains(&times_drawn(&lists, "commander", "Moe")));
    let mut names = thousand_draws(&Lists::default(), "COMMANDER");
    names.sort();
    names.dedup();
    assert!(names.len() > 800, "{}", names.len());
}

#[test]
fn name_entries_keep_their_culture_and_place_words_take_the_regions() {
    let (lists, _) = load(&[&[
        ("A_DATA1.txt", "@name Roman FEMALE"),
        ("A_DATA2.txt", "Minor"),
        ("B_DATA1.txt", "Plain"),
        ("B_DATA2.txt", "Hills"),
    ]]);
    let women = thousand_draws(&lists, "A");
    assert!(women.iter().all(|name| name.ends_with("a Minor")));

    let (norse, mut stream) = (Culture::named("norse").unwrap(), Seed(2).stream());
    let words: Vec<_> = (0..9000).map(|_| norse.word(&mut stream)).collect();
    for _ in 0..100 {
        let name = lists.get("B").unwrap().draw_in(norse, &mut stream);
        let first = name.strip_suffix(" Hills").unwrap();
        assert!(first == "Plain" || words.iter().any(|word| word == first));
    }
}

#[test]
fn faults_name_the_line_the_cause_and_the_remedy() {
    let (lists, messages) = load(&[&[
        ("A_DATA1.txt", "Ann\n@NAME nrose\n@NAME\nJo \"Axe\" Lee"),
        ("B_DATA1.txt", "-- nothing"),
        ("C_DATA2.txt", "Woods"),
    ]]);
    assert_eq!(
        messages,
        [
            "A_DATA1.txt:2: there is no culture called `nrose`; did you mean `norse`?",
            "A_DATA1.txt:3: an entry that starts with @ must be @NAME and a culture; write it like `@NAME norse` or `@NAME norse female`",
            "A_DATA1.txt:4: a double quote would end this name early, so it is left out; use single quotes inside a name",
            "B_DATA1.txt: this list has no entries, so it is not used; write one entry on each line, or delete the file",
            "C_DATA2.txt: the list C has no first part, so this file is not used; add C_DATA1.txt, or give this file that name",
        ]
    );
    assert_eq!(times_drawn(&lists, "A", "Ann"), 1000);
    assert!(lists.get("B").is_none() && lists.get("C").is_none());
}

proptest! {
    #![proptest_config(crate::tests::seeded())]

    #[test]
    fn any_files_give_names_that_can_be_quoted(
        files in prop::collection::vec(
            (
                "(a|COMMANDER|\\PC{0,3})_DATA[123]\\.txt",
                "(@NAME |norse|female|--|[\"'\u{201C}\n\n\r ]|\\PC){0,20}",
            ),
            0..5,
        ),
    ) {
        let files: Vec<_> = files.iter().map(|(name, text)| (&name[..], &text[..])).collect();
        let (lists, _) = load(&[&files]);
        for (name, seed) in lists.names().zip(0..) {
            let drawn = lists.get(name).unwrap().draw(&mut Seed(seed).stream());
            prop_assert!(!drawn.is_empty() && !drawn.contains(['"', '\n']), "{drawn:?}");
        }
    }
}

#[test]
fn a_faulty_in_entry_is_reported_and_left_out() {
    let text =
        "@IN nrose: Tarn\n@IN norse Tarn\n@IN: Tarn\n@IN norse: @NAME norse\n@IN celtic: Loch";
    let (lists, faults) = load(&[&[("A_DATA1.txt", text)]]);
    assert_eq!(faults.len(), 4, "{faults:?}");
    // Any entry will do if none is for the culture.
    assert!(thousand_draws(&lists, "A").iter().all(|it| it == "Loch"));
}
