//! What is said of faulty files.

use proptest::prelude::*;

use super::Bench;
use crate::base::source::Source;
use crate::game::{Game, Outfit};
use crate::tests::seeded;
use crate::treasure::Quality;

#[track_caller]
fn assert_refused(text: &str, error: &str) {
    let mut bench = Bench::empty(Game::Dom6);
    assert_eq!(
        bench.add(&format!("{text}; treasure sound; arch x; end")),
        [error]
    );
    assert_eq!(bench.treasury.names().collect::<Vec<_>>(), ["sound"]);
}

#[test]
fn a_broken_list_is_left_out_and_the_rest_are_read() {
    assert_refused(
        "treasure a; arch x; no; arch y; end",
        "t:1: this `treasure` has no `end`; close each list, and each `yes` and `no` in it, with an `end` of its own",
    );
    assert_refused(
        "treasur a; arch x; end",
        "t:1: this line is outside any treasure list; did you mean `treasure`?",
    );
    assert_refused(
        "treasure; arch x; end",
        "t:1: a treasure list needs a name other than `none`; write `treasure pirate`, for example",
    );
    assert_refused(
        "treasure a; acrh x; chance 5; end",
        "t:2: `acrh` belongs to no entry; did you mean `arch`?",
    );
    assert_refused(
        "treasure a; arch; end",
        "t:2: `arch` has no name; write the name after `arch`",
    );
    assert_refused(
        "treasure a; arch x; chance lots; end",
        "t:3: `chance` cannot be \"lots\"; give it a whole number of 0 or more",
    );
    assert_refused(
        "treasure a; arch x; chance_fix 0; end",
        "t:3: `chance_fix` cannot be \"0\"; give it a whole number of 1 or more",
    );
    assert_refused(
        &format!("treasure a; {}", "arch x; yes; ".repeat(40)),
        "t:67: branches nest deeper than the limit of 32; move the inner ones to a list of their own",
    );
}

#[test]
fn a_list_that_can_only_call_itself_is_an_error() {
    let remedy = "give it an `arch`, and the `list` entry a `chance` below 100";
    for body in [
        "list a",
        "list a; chance 50",
        "arch x; more; list a",
        "arch x; chance 50; yes; list a; end; no; list a; end",
    ] {
        assert_refused(
            &format!("treasure a; {body}; end"),
            &format!("t:1: the list a can only call itself; {remedy}"),
        );
    }
    let mut bench = Bench::new("treasureone a; list b; end; treasure b; arch x; end");
    assert_eq!(
        bench.add("treasure b; list a; end"),
        [format!(
            "t:1: the list b can only call itself, through a; {remedy}"
        )]
    );
    assert_eq!(bench.samples("a", 1, 1)[0].to_string(), "x");
}

#[test]
fn a_chain_of_calls_may_be_32_deep() {
    let chain = |calls: usize| {
        let links: String = (0..calls)
            .map(|link| format!("treasure l{link}; list l{}; end; ", link + 1))
            .collect();
        format!("{links}treasure l{calls}; arch x; end")
    };
    assert_eq!(
        Bench::new(&chain(32)).samples("l0", 1, 1)[0].to_string(),
        "x"
    );
    let errors = Bench::empty(Game::Dom6).add(&chain(33));
    assert!(
        errors.len() == 1
            && errors[0]
                .starts_with("t:1: the list l0 always calls lists deeper than the limit of 32")
    );
}

#[test]
fn a_missing_more_is_accepted_and_can_be_fixed() {
    let text = "treasure pirate\n  arch stealing\n    chance 100\n  arch throwing\n    no\n      arch punching\n    end\nend\n";
    let mut bench = Bench::empty(Game::Dom6);
    let warnings = bench
        .treasury
        .add_file(&Source::decode("t", text.as_bytes()));
    assert_eq!(
        warnings[0].to_string(),
        "t:4: there is no `more` before this entry; put `more` on a line between the two entries"
    );
    assert_eq!(
        bench.samples("pirate", 1, 1)[0].to_string(),
        "stealing, throwing"
    );
    let (fix, mut fixed) = (warnings[0].fix.as_ref().unwrap(), text.to_owned());
    fixed.replace_range(fix.span.start..fix.span.end, &fix.text);
    assert!(fixed.contains("100\n  more\n  arch throwing") && bench.add(&fixed).is_empty());
}

#[test]
fn slips_that_leave_a_list_usable_are_warnings() {
    let mut bench = Bench::empty(Game::Dom6);
    assert_eq!(
        bench.add("treasure a; arch x; chanse 5; end; treasure a; arch y; end"),
        [
            "t:3: `chanse` is not a key of treasure lists, so the line is ignored; did you mean `chance`?",
            "t:5: the list a is defined twice, and only this one counts; rename or remove one",
        ]
    );
    assert_eq!(bench.samples("a", 1, 1)[0].to_string(), "y");
}

#[test]
fn lint_reports_what_would_not_work_on_a_map() {
    let lint = |entry: &str| {
        Bench::new(&format!(
            "treasure pirate; {entry}; end; treasure parrot; arch RING; end"
        ))
        .lint()
        .join("\n")
    };
    assert_eq!(
        lint("list parot"),
        "Error t:2: there is no treasure list parot; did you mean parrot?"
    );
    assert_eq!(
        lint("list HELMET"),
        "Error t:2: there is no treasure list HELMET; write `arch HELMET`"
    );
    assert_eq!(
        lint("arch Fire Swrod"),
        "Warning t:2: Fire Swrod is not an item, an item list or a site of the game; did you mean Fire Sword?"
    );
    assert!(lint("arch parrot").ends_with("write `list parrot` to roll that treasure list"));
    assert_eq!(
        lint("arch cutlass; more; arch grog"),
        "Note t:2: a name that the built-in tables lack gives nothing on a map (2 in this file); \
         --game-data adds every item and site of the game"
    );
    assert_eq!(
        lint("arch RING; name Anne; race human; quality 80"),
        "Note t:4: a map has no place for `race`, `quality` (2 in this file); only `semirandom roll` with --treasure shows such keys"
    );
    assert_eq!(
        lint("list parrot; magic 6"),
        "Warning t:2: no guardian reaches a difficulty above 5; ask for 1 to 5"
    );
    assert!(lint("arch RING; t_style -12").starts_with("Warning t:2: no item has `t_style -12`"));
    assert!(
        lint("arch RING; chance 0")
            .starts_with("Warning t:2: an entry with `chance 0` never comes up")
    );
    assert!(
        lint("arch RING; chance 200")
            .starts_with("Warning t:2: `chance 200` is no more likely than 100")
    );
    assert!(lint("arch Fire Sword; magic 1").contains("do not change Fire Sword"));
    assert_eq!(lint("arch Boots of Water Walking"), "");
}

const LINE: &str = "(treasure(one)? [abc]|list [abc]|arch (RING|HELMET|Fire Sword|x)|end|end|more|yes|no|none|\
                    (chance|chance_fix|nrof|magic|magic_chance|artifact_chance|difficulty|t_style|name)\
                    [ =](-?[0-9]{1,2}|-?214748364[78])|\\PC{0,6})";
const ENTRY: &str = "(list [abc]|arch (RING|HELMET|Fire Sword|x))\
                     (; (chance|nrof|magic|difficulty|t_style) ([0-9]|2147483647)){0,3}(; (yes|no); list [abc]; end)?";

fn assert_rolls_fit(bench: &Bench) {
    bench.lint();
    for name in bench.treasury.names() {
        bench.samples(name, u32::MAX, 1);
        for items in bench.outfits(name, Quality::Great, 4, &Outfit::humanoid(), 1) {
            super::bundled::assert_fit(&items, Outfit::humanoid());
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_text_makes_reading_or_rolling_panic(lines in prop::collection::vec(LINE, 0..40)) {
        let mut bench = Bench::empty(Game::Dom6);
        bench.add(&lines.join("\n"));
        assert_rolls_fit(&bench);
    }

    #[test]
    fn any_tangle_of_lists_gives_only_what_fits(lists in prop::collection::vec(("(one)?", prop::collection::vec(ENTRY, 1..4)), 3)) {
        let text: Vec<_> = lists.iter().zip("abc".chars())
            .map(|((one, entries), name)| format!("treasure{one} {name}; {}; end", entries.join("; more; ")))
            .collect();
        let mut bench = Bench::empty(Game::Dom5);
        bench.add(&text.join("; "));
        assert_rolls_fit(&bench);
    }
}

#[test]
fn another_games_file_is_not_searched_for_misspellings_to_its_end() {
    let suggests_after = |foreign: usize| {
        let entries = "arch bolt_of_nowhere; more; ".repeat(foreign);
        let faults = Bench::new(&format!("treasure a; {entries}arch Fire Swrod; end")).lint();
        faults
            .iter()
            .any(|fault| fault.contains("did you mean Fire Sword?"))
    };
    assert_eq!([299, 300].map(suggests_after), [true, false]);
}
