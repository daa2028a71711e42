use super::{MapFile, Provenance, Seed, own_words, unstamped};

fn stamped(text: &str) -> String {
    let news = ["Beware \"Grendel\"]!".to_owned()];
    let stamp = Provenance {
        seed: Seed(7),
        recipe: "version 0.2.0, Dominions 5, seed 7, r",
        news: Some(&news),
        title: None,
        block: "#land 1\n",
    };
    String::from_utf8(stamp.on(&MapFile::read("a.map", text.into()))).unwrap()
}

fn restored(text: &str) -> String {
    String::from_utf8(
        unstamped(MapFile::read("a.map", text.into()))
            .unwrap()
            .edited(Vec::new()),
    )
    .unwrap()
}

#[test]
fn the_seed_goes_inside_the_quotes_and_before_comments() {
    let text = stamped("#dom2title Isle -- old\n#description \"Wet.\nCold.\" -- old\n");
    let head = "#dom2title Isle [semirandom seed 7] -- old\n\
                #description \"Wet.\nCold. [semirandom seed 7. Beware 'Grendel')!]\" -- old\n\n-- semirandom begin:";
    assert!(text.starts_with(head), "{text}");
    assert!(
        text.ends_with("Dominions 5, seed 7, r\n#land 1\n-- semirandom end\n"),
        "{text}"
    );
}

#[test]
fn unstamping_gives_back_the_original() {
    for text in [
        "#dom2title A\n#description \"B\"\n",
        "#dom2title A\r\n#description B c\r\n\r\n",
        "#dom2title\n",
    ] {
        assert_eq!(restored(&stamped(text)), text);
    }
}

#[test]
fn dashes_in_a_description_do_not_cut_it_short() {
    let text = stamped("#description \"Wet -- and cold.\" -- old\n");
    let words = own_words(&MapFile::read("a.map", text.into()), "description");
    assert_eq!(words.as_deref(), Some("Wet -- and cold."));
}

#[test]
fn lines_after_the_block_are_kept() {
    assert_eq!(
        restored(&(stamped("#dom2title A\n") + "#features 50\n")),
        "#dom2title A\n#features 50\n"
    );
}

#[test]
fn a_block_without_its_end_is_refused_rather_than_guessed_at() {
    let cut = stamped("#dom2title A\n").replace("-- semirandom end\n", "#features 50\n");
    assert_eq!(
        unstamped(MapFile::read("a.map", cut.into()))
            .unwrap_err()
            .line(),
        Some(3)
    );
}
