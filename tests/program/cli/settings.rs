use crate::sandbox::Sandbox;

#[test]
fn a_settings_file_acts_as_flags_and_flags_win() {
    let sandbox = Sandbox::with_map();
    sandbox.write("conf/mine/Den_M.gan", "#lab");
    sandbox.write("conf/s.toml", "seed = 5\npercent = 10\nno_bundled = true\ngan = [\"mine\"]\nwrap = \"x\"\nnations = [5, 6]\n");
    sandbox.ok("apply Isle.map --config conf/s.toml --name A --title T --percent 15 --nations 7,8");
    sandbox.ok(
        "apply Isle.map --seed 5 --no-bundled --gan conf/mine --name B --title T --percent 15 --nations 7,8",
    );
    assert_eq!(sandbox.text("A.map"), sandbox.text("B.map"));
    assert_eq!(
        sandbox
            .batch("apply Isle.map --config conf/s.toml --seeds 1..2")
            .len(),
        2
    );
}

#[test]
fn a_file_with_stories_serves_edit_too() {
    let sandbox = Sandbox::with_map();
    sandbox.write("s.toml", "players = 4\nstories = true\nrebalance = false\n");
    sandbox.ok("edit Isle.map --config s.toml --name A");
    assert!(sandbox.files().contains(&"A_stories.dm".into()));
}

#[test]
fn of_a_setting_in_two_spellings_the_last_holds_with_a_warning() {
    let sandbox = Sandbox::with_map();
    sandbox.write("s.toml", "no_xp = true\nNo-XP = false\n");
    let run = sandbox.ok("apply Isle.map --config s.toml --no-bundled --name A");
    assert!(
        run.stderr
            .contains("s.toml:1: `no-xp` is set again on line 2")
    );
    assert!(!sandbox.text("A.map").contains("--no-xp"));
}

#[test]
fn a_wrong_setting_is_named_with_its_line() {
    let sandbox = Sandbox::new();
    for (text, message) in [
        (
            "seed = 1\nplayres = 4",
            "s.toml:2: there is no setting `playres`; did you mean `players`?",
        ),
        (
            "players = 41",
            "s.toml:1: `players` cannot be `41`: a map is for 2 to 40 players",
        ),
        (
            "strength = \"mild\"",
            "use one of easy, normal, hard, brutal",
        ),
        ("gan = ''", "s.toml:1: `gan` cannot be ``: give a value"),
        ("force = 1", "s.toml:1: `force` is a switch"),
        ("\nname = Friday", "s.toml:2: "),
        ("[generate]\nplayers = 4", "sections are not used"),
    ] {
        sandbox.write("s.toml", text);
        sandbox.fails("generate --config s.toml", 1, message);
    }
}

#[test]
fn the_original_settings_file_is_read_line_by_line() {
    let sandbox = Sandbox::with_map();
    sandbox.write("GANS/Den_M.gan", "#landname \"Den\"");
    sandbox.write(
        "SemiRandom.cfg",
        "GANS\\\r\n150\r\n0\r\n1\r\n30 %\r\n20\r\n5\r\n15\r\n25\r\nmystery\r\n",
    );
    assert!(
        sandbox
            .ok("apply Isle.map --config SemiRandom.cfg --seed 1 --name A --title T")
            .stderr
            .contains("after line 9 were ignored")
    );
    sandbox.ok("apply Isle.map --seed 1 --name B --title T --gan GANS --percent 100 --no-names --show-need --hot 30 --cold 20 --bands 5,15,25");
    assert_eq!(sandbox.text("A.map"), sandbox.text("B.map"));
    sandbox.write("SemiRandom.cfg", "C:\\Gone\nmany\n");
    sandbox.fails(
        "apply Isle.map --config SemiRandom.cfg",
        1,
        "SemiRandom.cfg:2: `many` is not a whole number",
    );
}

/// On Windows the folder is found by a system call, which a test cannot point elsewhere.
#[cfg(not(windows))]
#[test]
fn install_uses_each_games_layout() {
    let sandbox = Sandbox::new();
    for game in [4, 6] {
        sandbox.ok(&format!(
            "generate --players 2 --game {game} --name Duel --no-preview --install"
        ));
    }
    let expected = [
        "4/maps/Duel.map",
        "4/maps/Duel.tga",
        "4/maps/Duel.world.json",
        "6/maps/Duel/Duel.d6m",
        "6/maps/Duel/Duel.map",
        "6/maps/Duel/Duel.world.json",
    ];
    assert_eq!(
        sandbox.files(),
        expected.map(|file| format!("home/.dominions{file}"))
    );
}

#[test]
fn install_follows_the_variables_that_move_the_games_folders() {
    for (game, variables, map) in [
        (
            6,
            &[("DOM6_CONF", "data"), ("DOM5_LOCALMAPS", "other")][..],
            "data/maps/Isle_SR/Isle_SR.map",
        ),
        (
            6,
            &[("DOM6_CONF", "data"), ("DOM6_LOCALMAPS", "own")],
            "own/Isle_SR/Isle_SR.map",
        ),
        (5, &[("DOM5_LOCALMAPS", "own")], "own/Isle_SR.map"),
        (3, &[("DOM3_CONF", "data")], "data/maps/Isle_SR.map"),
    ] {
        let sandbox = Sandbox::with(&[("Isle.map", "#dom2title Isle\n#neighbour 1 2\n")]);
        let mut command = sandbox.command(&format!("apply Isle.map --game {game} --install"));
        let output = command.envs(variables.iter().copied()).output().unwrap();
        assert_eq!(sandbox.files(), ["Isle.map", map], "{output:?}");
    }
}
