//! What holds for every script.

use proptest::prelude::*;

use super::{COMMANDER, LIBRARY, brief, check, findings, source, together};
use crate::base::rng::Seed;
use crate::game::{Game, Tables};
use crate::gan::{Resources, RollContext, Script, TakenUniques};

fn any_line() -> impl Strategy<Value = String> {
    let lines: &[&str] = &[
        "#commander 34",
        "#commander 34",
        "#commander 34|#mag_death 1",
        "#commander 565",
        "@2 commander|34|--",
        "#units 1..5 17",
        "#units 3 194",
        "#bodyguards 1 816",
        "#clearmagic",
        "#mag_death 0..1",
        "#mag_blood 2",
        "#mag_glamour 1",
        "#additem \"Fire Sword\"",
        "#additem \"Rod of the Leper King\"",
        "#additem \"Dragon Helmet\"",
        "#additem \"Barrel of Air\"",
        "#additem \"Longbow of Accuracy\"",
        "@RANDOM additem SHIELD",
        "@RANDOM landname FOREST",
        "@RANDOM comname COMMANDER",
        "@TREASURE warrior great",
        "#feature \"Gold Mine\"",
        "#fort \"Castle\"",
        "#poptype \"Trolls\"",
        "#xp 10..900",
        "#lab",
        "@SET a COMMANDER",
        "@2 SET a|\"{a}-\"|--",
        "#comname \"{a}-{a}\"",
        "#landname \"{a}\"",
    ];
    prop::sample::select(lines).prop_map(String::from)
}

fn any_script() -> impl Strategy<Value = String> {
    let block = |inner| prop::collection::vec(inner, 1..4).prop_map(|it: Vec<String>| it.join("|"));
    let line = any_line().prop_recursive(3, 16, 3, move |inner| {
        prop_oneof![
            (block(inner.clone()), block(inner.clone()))
                .prop_map(|(one, other)| format!("@PICK|{one}|@OR 2|{other}|@END")),
            (
                prop::sample::select(vec!["HOT", "CLD", "HOT TMP FST", "PLN", "MNT CAV S"]),
                block(inner.clone()),
                block(inner.clone())
            )
                .prop_map(|(flags, one, other)| format!("@IF {flags}|{one}|@ELSE|{other}|@END")),
            block(inner).prop_map(|body| format!("@CHANCE 50|{body}|@END")),
        ]
    });
    let body = block(line.boxed());
    (body.clone(), prop::option::of(body)).prop_map(|(seat, outpost)| match outpost {
        Some(outpost) => format!("{COMMANDER}|@AROUND 1..2|{COMMANDER}|{outpost}|@END|{seat}"),
        None => format!("{COMMANDER}|{seat}"),
    })
}

/// Many rolls of a script, each province written as a script again.
fn rolls(text: &str, tables: &Tables, resources: &Resources) -> Vec<String> {
    let (script, uniques) = (
        Script::parse(&source("a.gan", text)).0,
        TakenUniques::default(),
    );
    let context = RollContext {
        orphans: false,
        ..RollContext::bare(tables, resources, &uniques)
    };
    let written = |province: u32, lines: Vec<String>| {
        lines
            .join("|")
            .replace(&format!("#landname {province} "), "#landname ")
    };
    let parts = |seed| {
        let roll = script.expand(context, &mut Seed(seed).stream());
        let outposts = roll
            .outposts
            .iter()
            .map(|it| written(it.province.0, it.roll.printed_lines()));
        Vec::from_iter(outposts.chain([written(1, roll.printed_lines())]))
    };
    (0..40).flat_map(parts).collect()
}

proptest! {
    #![proptest_config(crate::tests::seeded())]

    #[test]
    fn a_script_that_passes_never_expands_to_lines_that_fail(text in any_script(), game in 0..4usize) {
        let (tables, resources) = (Tables::built_in(Game::ALL[game]), &LIBRARY.resources);
        if !findings("a.gan", &text, tables.game()).has_errors() {
            for roll in rolls(&text, &tables, resources) {
                let (script, faults) = Script::parse(&source("a.gan", &roll));
                prop_assert_eq!(faults, []);
                let found = check(&script, resources, &tables);
                prop_assert!(!found.has_errors(), "{roll}: {:?}", brief(&found));
            }
        }
    }

    #[test]
    fn no_text_makes_a_check_panic(
        name in "a(_ANY|_21|_SEA)?\\.(gan|god|inc|treasures)|A_DATA[12]\\.txt",
        text in "(\\||\\||#commander |#god |#units |#additem |#scale_cold |#owner |@2 |@PICK|@OR|@END|@QUEST|@EACH|@IF HOT|@ELSE|@AROUND 1|@SET a A|@1 SET a|#comname \"\\{a\\}\"|@INCLUDE a|@RANDOM feature A|treasure a|arch |list a|end|\"|34 |-?9{1,19} |\\.\\.|--|\\PC){0,24}",
    ) {
        let found = together(&[(&name, &text)], &[Game::Dom3]);
        for span in found.diagnostics.iter().filter_map(|it| Some((it.span?, &it.source.text))) {
            prop_assert!(span.1.get(span.0.start..span.0.end).is_some());
        }
    }
}
