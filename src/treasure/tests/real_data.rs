use super::Bench;
use crate::base::source::Source;
use crate::game::Game;
use crate::tests::real_data;

#[test]
#[ignore = "needs ../shared"]
fn all_of_daimonins_lists_load_and_roll() {
    let path = real_data("treasures/daimonin.treasures");
    let mut bench = Bench::empty(Game::Dom6);
    let found = bench
        .treasury
        .add_file(&Source::decode("daimonin", &std::fs::read(path).unwrap()));
    assert_eq!(
        found.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [""; 0]
    );
    assert_eq!(bench.treasury.names().count(), 132);
    let text = &bench.treasury.definition("chest").unwrap().0.text;
    assert_eq!(bench.samples("empty", 1, 1)[0].to_string(), "nothing");
    for name in bench.treasury.names().filter(|&name| name != "empty") {
        let samples: Vec<_> = [1, 10, 100]
            .into_iter()
            .flat_map(|difficulty| bench.samples(name, difficulty, 50))
            .collect();
        assert!(samples.iter().all(|sampled| !sampled.cut_short), "{name}");
        let find = samples.iter().flat_map(|sampled| &sampled.finds).next();
        assert!(
            find.is_some_and(|find| text.contains(&format!("arch {}", find.name))),
            "{name} gave {find:?}"
        );
    }
    let lint = bench.lint();
    assert!(
        lint.len() < 10 && lint.iter().all(|line| !line.starts_with("Error")),
        "{lint:#?}"
    );
}
