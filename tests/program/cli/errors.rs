use std::process::Stdio;

use crate::sandbox::{EXAMPLE, Sandbox};

#[test]
fn what_is_no_map_is_named_as_such() {
    let sandbox = Sandbox::new();
    sandbox.write("empty.map", "");
    sandbox.write(
        "picture.tga",
        [
            0, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 24, 0, 255, 9, 9, 9,
        ],
    );
    sandbox.write("old.map", "#dom2title Old\n#neighbour 1 2\n");
    sandbox.write("huge.map", "#domversion 450\n#neighbour 1 20001\n");
    std::fs::File::create(sandbox.path("vast.map"))
        .unwrap()
        .set_len((256 << 20) + 1)
        .unwrap();
    for (map, message) in [
        ("missing.map", "missing.map: there is no such file"),
        ("empty.map", "empty.map: the file is empty"),
        ("picture.tga", "picture.tga: this is a picture"),
        ("old.map", "--game 3 or --game 4"),
        (
            "huge.map",
            "huge.map:2: province 20001 takes the map over the limit of 20,000",
        ),
        ("vast.map", "over the limit of 256 MiB"),
    ] {
        sandbox.fails(&format!("apply {map}"), 1, message);
        sandbox.fails(&format!("inspect {map}"), 1, message);
    }
}

#[test]
fn a_broken_script_is_left_out_unless_strict() {
    for (text, message) in [
        (
            "#lab\n@RANDOM landname NOWHERE",
            "Bad_R.gan:2: there is no list `NOWHERE`",
        ),
        (
            "@5 commander\n1\n2\n",
            "Bad_R.gan:1: `@5` needs 5 lines after it, but the file ends after 2",
        ),
    ] {
        let sandbox = Sandbox::with_map();
        sandbox.write("mine/Bad_R.gan", text);
        sandbox.fails("apply Isle.map --gan mine --strict", 1, message);
        sandbox.fails("roll mine/Bad_R.gan", 1, message);
        let run = sandbox.ok("apply Isle.map --gan mine");
        assert!(
            run.stderr.contains(message) && run.stderr.contains("left out: Bad_R.gan"),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn an_oversized_script_is_refused() {
    let sandbox = Sandbox::with_map();
    sandbox.write("mine/Big.gan", vec![b'\n'; (4 << 20) + 1]);
    sandbox.fails(
        "apply Isle.map --gan mine",
        1,
        "Big.gan: the file is over the limit of 4 MiB",
    );
}

#[test]
fn nothing_is_replaced_without_force_and_the_input_never() {
    let sandbox = Sandbox::with_map();
    sandbox.write("Isle_SR.map", "mine");
    sandbox.fails("apply Isle.map", 1, "add --force");
    sandbox.fails("apply Isle.map --name Isle --force", 1, "never changed");
    sandbox.write("Other_plane2.map", "mine");
    sandbox.fails(
        "apply Isle.map --name Other --force",
        1,
        "for a plane of the new map",
    );
    sandbox.write("blocked", "a file where the folder should be");
    sandbox.fails("apply Isle.map -o blocked/maps", 1, "cannot be written");
    assert_eq!(
        (sandbox.text("Isle_SR.map"), sandbox.text("Isle.map")),
        ("mine".into(), EXAMPLE.into())
    );
}

#[test]
fn impossible_settings_give_the_allowed_range() {
    let sandbox = Sandbox::new();
    for (flags, message) in [
        ("--players 1", "2 to 40"),
        ("--players 41", "2 to 40"),
        ("--provinces-per-player 41", "from 10 to 40"),
        ("--sea 100", "--sea must be from 0 to"),
        (
            "--size 300x300",
            "too small for 128 provinces: use at least",
        ),
        ("--size 20000x20000", "128 megapixels"),
        ("--percent 101", "from 0 to 100"),
        ("--hot 60 --cold 60", "more than 100"),
        ("--game 5 --caves", "needs --game 6"),
        ("--game 5 --image d6m", "needs --game 6"),
        ("--name my_forest", "try `MyForest`"),
        ("--name ../up", "try `Up`"),
        ("--seeds 9..1", "such as 1..100"),
        ("--best 3", "--count"),
    ] {
        sandbox.fails(&format!("generate {flags}"), 2, message);
    }
}

#[test]
fn a_corrupt_picture_stops_a_preview() {
    let sandbox = Sandbox::with_map();
    sandbox.write(
        "Heron_Isle.tga",
        [
            0, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 24, 0, 255, 9,
        ],
    );
    sandbox.fails("inspect Isle.map --preview p.png", 1, "Heron_Isle.tga: ");
    sandbox.fails("apply Isle.map --preview p.html", 1, "Heron_Isle.tga: ");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let sandbox = Sandbox::new();
    let mut child = sandbox
        .command("roll --treasure mage --seed 1 -n 4000000000")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn the_bare_command_help_completions_and_manual_say_how_to_begin() {
    let sandbox = Sandbox::new();
    for (call, text) in [
        ("", "semirandom generate --players"),
        ("--help", "Examples:"),
        ("apply --help", "semirandom apply MyMap.map"),
        ("completions powershell", "--provinces-per-player"),
        ("man", ".SH \"SEMIRANDOM GENERATE\""),
    ] {
        let run = sandbox.ok(call);
        assert!(
            run.stdout.contains(text) && !run.stdout.contains('\u{1b}'),
            "{call}"
        );
    }
}

#[test]
fn two_scripts_of_one_name_are_reported() {
    let sandbox = Sandbox::with_map();
    sandbox.write("mine/a/Den_R.gan", "#lab");
    sandbox.write("mine/b/Den_R.gan", "#temple");
    sandbox.fails(
        "apply Isle.map --gan mine --strict",
        1,
        "has the same name, and is used instead",
    );
}
