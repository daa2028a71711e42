//! `semirandom edit`

pub mod facts;
pub mod random;

use serde_json::Value;

use self::facts::{Fact, Facts};
use crate::sandbox::{EXAMPLE, Sandbox, arguments};

/// As `W/W.map`, with a picture that is quick to paint.
pub fn small_world(game: u32, flags: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!(
        "generate --game {game} {flags} --seed 1 --name W --size 640x512 --no-preview"
    ));
    sandbox
}

struct Edited {
    summary: Value,
    before: Facts,
    after: Facts,
}

impl Edited {
    /// Writes `W/W_SR.map`.
    fn by(sandbox: &Sandbox, game: u32, flags: &str) -> Self {
        Self {
            summary: sandbox.json(&format!("edit W/W.map {flags} --force --no-preview")),
            before: Facts::of(sandbox, "W/W", game),
            after: Facts::of(sandbox, "W/W_SR", game),
        }
    }

    fn changed(&self) -> Vec<Fact> {
        self.before.differences(&self.after)
    }

    fn says(&self, words: &str) -> bool {
        self.summary["changes"].to_string().contains(words)
    }
}

/// Land that is no swamp, with no script, start or throne on it or beside it.
fn quiet(facts: &Facts) -> u64 {
    let is_quiet = |&at: &u64| {
        let is_bare = |at| {
            [Fact::Start(at), Fact::Script(at)]
                .iter()
                .all(|&it| facts.get(it).is_empty())
        };
        let ground: u64 = facts.get(Fact::Ground(at)).parse().unwrap_or(0);
        ground & (4 | 32) == 0
            && facts.get(Fact::Throne(at)).is_empty()
            && is_bare(at)
            && facts.neighbours(at).into_iter().all(is_bare)
    };
    (1..=facts.provinces).find(is_quiet).unwrap()
}

#[test]
fn terrain_changes_in_the_text_and_the_picture_and_can_be_changed_again() {
    let sandbox = small_world(5, "--players 3 --percent 5");
    let (at, input) = (
        quiet(&Facts::of(&sandbox, "W/W", 5)),
        sandbox.bytes("W/W.map"),
    );
    let edited = Edited::by(&sandbox, 5, &format!("--terrain {at}=Swamp,large"));
    assert_eq!(edited.changed(), [Fact::Ground(at)]);
    assert_eq!(edited.after.get(Fact::Ground(at)), "34");
    assert!(edited.summary["figures_before"]["territory"].is_number());
    assert_eq!(
        arguments(&sandbox.text("W/W_SR.map"), "imagefile"),
        ["W_SR.tga"]
    );
    assert!(sandbox.bytes("W/W.tga") != sandbox.bytes("W/W_SR.tga"));
    assert_eq!(sandbox.bytes("W/W.map"), input);

    sandbox.ok(&format!(
        "edit W/W_SR.map --terrain {at}=sea,normal --name Again --no-preview"
    ));
    assert_eq!(Facts::of(&sandbox, "W/Again", 5).get(Fact::Ground(at)), "4");
    sandbox.ok("check W/Again.map");
}

#[test]
fn a_change_that_is_undone_gives_the_first_picture_back() {
    let sandbox = small_world(6, "--players 3 --percent 5");
    let facts = Facts::of(&sandbox, "W/W", 6);
    let at = (1..)
        .find(|&it| facts.get(Fact::Ground(it)) == "128")
        .unwrap();
    sandbox.ok(&format!(
        "edit W/W.map --terrain {at}=swamp --name A --no-preview"
    ));
    sandbox.ok(&format!(
        "edit W/A.map --terrain {at}=forest --name B --no-preview"
    ));
    assert!(sandbox.bytes("W/W.d6m") != sandbox.bytes("W/A.d6m"));
    assert!(sandbox.bytes("W/W.d6m") == sandbox.bytes("W/B.d6m"));
}

#[test]
fn a_moved_start_takes_its_god_along_and_clears_its_ring() {
    let sandbox = small_world(
        6,
        "--era ma --nations Ulm,Man,Pythium --ai Man --percent 40",
    );
    let facts = Facts::of(&sandbox, "W/W", 6);
    let starts = facts.with(Fact::Start);
    let from = *starts
        .iter()
        .find(|&&it| facts.get(Fact::Script(it)).contains("#god"))
        .unwrap();
    let is_far = |&to: &u64| {
        !starts.contains(&to) && facts.get(Fact::Ground(to)).parse().unwrap_or(0_u64) & 4 == 0
    };
    let to = facts.with(Fact::Script).into_iter().find(is_far).unwrap();
    let edited = Edited::by(&sandbox, 6, &format!("--move-start Man={to}"));
    assert_eq!(
        edited.after.get(Fact::Start(to)),
        facts.get(Fact::Start(from))
    );
    assert_eq!(edited.after.get(Fact::Start(from)), "");
    assert!(edited.after.get(Fact::Script(to)).contains("#god"));
    assert!(
        facts
            .neighbours(to)
            .into_iter()
            .all(|it| edited.after.get(Fact::Script(it)).is_empty())
    );
    assert!(edited.says("is gone, as a start lies there now"));
    // Nothing that is painted has changed.
    assert!(sandbox.bytes("W/W_SR.d6m") == sandbox.bytes("W/W.d6m"));

    let swapped = Edited::by(&sandbox, 6, "--swap Ulm,Man");
    let god = swapped
        .after
        .with(Fact::Start)
        .into_iter()
        .find(|&it| swapped.after.get(Fact::Script(it)).contains("#god"));
    assert_ne!(god, Some(from));
    assert_eq!(
        swapped.after.get(Fact::Start(god.unwrap())),
        facts.get(Fact::Start(from))
    );
}

#[test]
fn the_description_follows_thrones_and_quests() {
    let sandbox = small_world(6, "--players 4 --percent 10");
    let told = |map: &str| arguments(&sandbox.text(map), "description").concat();
    assert!(told("W/W.map").contains("Host: set 4 thrones. Quest: "));
    let throne = Facts::of(&sandbox, "W/W", 6).with(Fact::Throne)[0];
    let unchanged = sandbox.json("edit W/W.map --title Same --spoilers --no-preview");
    let quest = unchanged["spoilers"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["quest"] == true)
        .unwrap();
    let edited = Edited::by(
        &sandbox,
        6,
        &format!("--remove-throne {throne} --clear {}", quest["province"]),
    );
    assert_eq!(
        (&unchanged["quests"], &edited.summary["quests"]),
        (&1.into(), &0.into())
    );
    assert!(told("W/W_SR.map").contains("Host: set 3 thrones."));
    assert!(!told("W/W_SR.map").contains("Quest: "));
}

#[test]
fn a_placed_script_stays_when_the_map_is_filled_again() {
    let sandbox = small_world(6, "--players 3 --percent 5");
    sandbox.write(
        "own/Hut_R_U_.gan",
        "#commander \"Druid\"\n#units 10..90 \"Militia\"\n",
    );
    let at = quiet(&Facts::of(&sandbox, "W/W", 6));
    let placed = Edited::by(
        &sandbox,
        6,
        &format!("--gan own --terrain {at}=plain --place {at}=Hut"),
    );
    let script = placed.after.get(Fact::Script(at));
    assert!(script.contains("Druid"), "{script}");
    sandbox.ok("apply W/W_SR.map --seed 2 --name Filled");
    assert_eq!(
        Facts::of(&sandbox, "W/Filled", 6).get(Fact::Script(at)),
        script
    );

    sandbox.fails(
        &format!("edit W/W_SR.map --reroll {at}"),
        1,
        "give its folder with --gan",
    );
    sandbox.ok(&format!(
        "edit W/W_SR.map --reroll {at} --gan own --name Rolled --no-preview"
    ));
    let rolled = Facts::of(&sandbox, "W/Rolled", 6);
    assert!(
        rolled.get(Fact::Script(at)).contains("Druid") && rolled.get(Fact::Script(at)) != script
    );
}

#[test]
fn a_rebalance_makes_up_for_an_edit() {
    let sandbox = small_world(6, "--players 4");
    let facts = Facts::of(&sandbox, "W/W", 6);
    let ring = facts.neighbours(facts.with(Fact::Start)[0]);
    let scripted = facts.with(Fact::Script);
    let flags = format!(
        "--terrain {}=farm,large --terrain {}=farm,large --clear {} --clear {}",
        ring[0],
        ring[1],
        scripted[0],
        scripted[scripted.len() - 1]
    );
    let uneven = Edited::by(&sandbox, 6, &flags);
    assert!(uneven.summary["missed"].to_string().contains("income"));
    let even = Edited::by(&sandbox, 6, &format!("{flags} --rebalance"));
    assert_eq!(even.summary["fair"], true, "{}", even.summary["missed"]);
    assert_eq!(even.after.get(Fact::Ground(ring[0])), "258");
    assert_eq!(even.after.get(Fact::Script(scripted[0])), "");
}

#[test]
fn on_another_map_only_the_named_lines_change() {
    let map =
        EXAMPLE.replace('\n', "\r\n") + "#setland 9\r\n#commander 1 -- boss\r\n#features 40\r\n";
    let sandbox = Sandbox::with(&[("Isle.map", &map)]);
    let run = sandbox.ok("edit Isle.map --terrain 9=waste --clear 9");
    assert!(
        run.stdout.contains("The picture stays as it is"),
        "{}",
        run.stdout
    );
    let result = sandbox.text("Isle_SR.map");
    let only_in = |one: &str, other: &str| {
        let lines = one
            .split_inclusive('\n')
            .filter(|line| !other.split_inclusive('\n').any(|it| it == *line));
        Vec::from_iter(lines.map(|it| {
            it.split(' ')
                .take(2)
                .collect::<Vec<_>>()
                .join(" ")
                .trim()
                .to_owned()
        }))
    };
    assert_eq!(
        only_in(&map, &result),
        ["#terrain 9", "#setland 9", "#commander 1"]
    );
    assert_eq!(only_in(&result, &map), ["#terrain 9", "-- semirandom"]);
    sandbox.fails("edit Isle.map --terrain 9=waste", 1, "already exists");
    sandbox.fails(
        "edit Isle.map --terrain 9=waste --name Isle --force",
        1,
        "part of the input",
    );
    sandbox.fails(
        "edit Isle.map --terrain 9=sea --force",
        1,
        "only a map with its saved world",
    );
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    let sandbox = small_world(4, "--players 3 --percent 5");
    let facts = Facts::of(&sandbox, "W/W", 4);
    let (starts, at) = (facts.with(Fact::Start), quiet(&facts));
    let walls = String::from_iter(
        facts
            .neighbours(starts[0])
            .iter()
            .map(|it| format!("--border {}-{it}=impassable ", starts[0])),
    );
    for (flags, code, cause) in [
        (String::new(), 2, "say what to change"),
        ("--terrain 17".into(), 2, "write it as in 17=forest,large"),
        ("--terrain 17=forrest".into(), 2, "forest"),
        (
            "--border 1-2=moat".into(),
            2,
            "`moat` is not a kind of border",
        ),
        ("--terrain 900=sea".into(), 1, "there is no province 900"),
        (
            format!("--terrain {}=sea", starts[0]),
            1,
            "move the start first",
        ),
        (
            format!("--border {}-{}=river", starts[0], starts[1]),
            1,
            "does not border",
        ),
        (
            format!("--border {at}-{}=road", facts.neighbours(at)[0]),
            1,
            "Dominions 4 has no such border",
        ),
        (walls, 1, "no army could then reach"),
        (
            format!("--move-start 1={}", starts[1]),
            1,
            "swap the two instead",
        ),
        (format!("--move-start 9={at}"), 1, "there is no start 9"),
        (format!("--move-start Ulm={at}"), 1, "give a start's number"),
        (format!("--add-throne {}", starts[0]), 1, "this is a start"),
        (format!("--clear {at}"), 1, "nothing is scripted there"),
        (
            format!("--place {at}=Trol_Den_Nowhere"),
            1,
            "no script of this name",
        ),
        (
            format!("--rename {at}={}", "x".repeat(200)),
            1,
            "shorten the name",
        ),
    ] {
        sandbox.fails(&format!("edit W/W.map {flags}"), code, cause);
    }
}

#[test]
fn a_world_that_is_damaged_newer_or_another_maps_is_refused() {
    let sandbox = small_world(6, "--players 3");
    sandbox.ok("generate --players 3 --seed 2 --name X --size 640x512 --no-preview");
    let saved = sandbox.text("W/W.world.json");
    for (world, cause) in [
        (saved[..saved.len() / 2].to_owned(), "cut short"),
        (
            saved.replacen("\"elevation\":0.", "\"elevation\":1.", 1),
            "damaged",
        ),
        (
            saved.replace("\"semirandom_world\":2", "\"semirandom_world\":9"),
            "use a newer semirandom",
        ),
        (sandbox.text("X/X.world.json"), "belongs to another map"),
    ] {
        sandbox.write("W/W.world.json", world);
        sandbox.fails("edit W/W.map --title New", 1, cause);
        sandbox.fails("edit W/W.map --title New", 1, "W.world.json: ");
    }
}

#[test]
fn the_caves_of_a_world_follow_its_title() {
    let sandbox = small_world(6, "--players 2 --caves --percent 0");
    sandbox.ok("edit W/W.map --victory-thrones 2 --name Duel -o out --no-preview");
    let caves = sandbox.text("out/Duel_plane2.map");
    assert_eq!(arguments(&caves, "dom2title"), ["Duel_plane2"]);
}
