//! Scripts that are wrong, and what is said of them.

use std::sync::Arc;

use super::parse;
use crate::gan::Resources;

#[test]
fn each_fault_is_named_once_with_its_line_and_remedy() {
    for (name, text, fault) in [
        (
            "a.gan",
            "@5 units\n1 1\n2 2\n\n\n",
            "Error count-too-high a.gan:1: `@5` needs 5 lines after it, but the file ends after 2; write `@2`",
        ),
        (
            "a.gan",
            "@2 units\n1 1\n#lab",
            "Error count-too-high a.gan:1: `@2` counts line 3 as an option",
        ),
        (
            "a.gan",
            "@1 units\n1 1\n2 2",
            "Warning count-too-low a.gan:3: this option is never picked",
        ),
        (
            "a.gan",
            "@RANDOM landname FORREST",
            "Error unknown-list a.gan:1: there is no list `FORREST`; did you mean `FOREST`?",
        ),
        (
            "a.gan",
            "@INCLUDE nothing",
            "Error unknown-fragment a.gan:1",
        ),
        (
            "a.gan",
            "@PIKC",
            "Error unknown-directive a.gan:1: there is no directive `@PIKC`; did you mean `@PICK`?",
        ),
        (
            "a.gan",
            "@WEIGHT 5\n#lab\n@WEIGHT 20",
            "Warning no-effect a.gan:3: this directive is given twice, and only the last counts",
        ),
        ("a.gan", "@PICK\n#lab", "Error unbalanced-block a.gan:1"),
        (
            "a.gan",
            "@CHANCE 101\n#lab\n@END",
            "Error bad-directive a.gan:1",
        ),
        (
            "a.gan",
            "#units 428",
            "Error wrong-arguments a.gan:1: `#units` takes 2 arguments, but has 1; write `#units NUMBER UNIT`",
        ),
        (
            "a.gan",
            "#commander 519 — 600\n#xp 1 -- 3\n#xp 10 – 5\n#xp 10 – 20",
            "Warning wrong-arguments a.gan:4: the dash begins a comment, so 20 is not read; for a range, write `10..20`",
        ),
        (
            "a.gan",
            "#xp 5..901",
            "Error out-of-range a.gan:1: 5..901 is out of range for `#xp`; use 0 to 900",
        ),
        (
            "a.gan",
            "#comname \"Bo -- x",
            "Error unclosed-quote a.gan:1: this quote is never closed; write \"Bo\"",
        ),
        (
            "a.gan",
            "@2 units\n\n1 1",
            "Warning count-too-high a.gan:1: `@2` counts an empty line",
        ),
        (
            "a.gan",
            "#lab\n#notemple",
            "Warning unknown-command a.gan:2: there is no command `#notemple`; did you mean `#temple`? It is left out",
        ),
        (
            "a.gan",
            "@RANDOM commander FOREST",
            "Error bad-directive a.gan:1: `FOREST` makes up names",
        ),
        ("a.gan", "#land 4", "Error land-in-body a.gan:1"),
        ("a.gan", "#terrain 4 0", "Error misplaced-command a.gan:1"),
        (
            "a.gan",
            "-- @5 is only text",
            "Error empty-script a.gan: the script has no commands",
        ),
        (
            "A_7_A_EA.god",
            "#god 8 500",
            "Error wrong-nation A_7_A_EA.god:1: `#god` is for nation 8, but the file name says 7",
        ),
        ("A.god", "#god 500", "Error bad-god-name A.god:"),
        (
            "a.gan",
            &"@PICK\n".repeat(33),
            "Error too-large a.gan:33: blocks nest deeper than the limit of 32",
        ),
        (
            "a.gan",
            &"#lab\n".repeat(10_001),
            "Error too-large a.gan: a roll could pass the limit of 10,000 lines",
        ),
    ] {
        let faults = parse(name, text).1;
        assert!(
            faults.len() == 1 && faults[0].starts_with(fault),
            "{fault}\n{faults:?}"
        );
    }
}

#[test]
fn includes_that_circle_multiply_or_nest_too_far_are_refused_without_rolling() {
    let first_fault = |count: usize, body: &dyn Fn(usize) -> String| {
        let mut resources = Resources::default();
        for number in 0..=count {
            let text = if number == count {
                "#lab".into()
            } else {
                body(number + 1)
            };
            resources.add_fragment(Arc::new(parse(&format!("f{number}.inc"), &text).0));
        }
        resources
            .check(&parse("a.gan", "@INCLUDE F0").0)
            .first()
            .map(|fault| fault.message.clone())
    };
    assert_eq!(first_fault(31, &|next| format!("@INCLUDE f{next}")), None);
    assert!(
        first_fault(500, &|next| format!("@INCLUDE f{next}"))
            .unwrap()
            .contains("limit of 32")
    );
    assert!(
        first_fault(30, &|next| format!("@INCLUDE f{next}\n").repeat(9))
            .unwrap()
            .contains("limit of 10,000")
    );
    assert!(
        first_fault(2, &|next| format!("@INCLUDE f{}", next % 2))
            .unwrap()
            .ends_with("f0 -> f1 -> f0")
    );
}
