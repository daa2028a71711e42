use crate::sandbox::{EXAMPLE, Sandbox, arguments, block};

#[test]
fn the_result_is_the_input_with_the_seed_mentioned_and_one_block_added() {
    let sandbox = Sandbox::with_map();
    let summary = sandbox.json("apply Isle.map --seed 7");
    let result = sandbox.text("Isle_SR.map");
    let mention = regex::Regex::new(r" \[semirandom seed 7[^\]]*\]").unwrap();
    assert_eq!(mention.find_iter(&result).count(), 2);
    assert!(
        mention
            .replace_all(&result, "")
            .starts_with(&format!("{EXAMPLE}\n-- semirandom begin: version "))
    );
    assert_eq!(sandbox.text("Isle.map"), EXAMPLE);
    assert_eq!(
        (
            &summary["game"],
            &summary["scripted"],
            &summary["figures"]["starts"]
        ),
        (&5.into(), &8.into(), &2.into())
    );
    assert_eq!(
        (
            arguments(&result, "nostart").len(),
            arguments(&result, "start").len()
        ),
        (8, 2)
    );
}

#[test]
fn the_same_seed_gives_the_same_file_and_applying_again_replaces_the_block() {
    let sandbox = Sandbox::with_map();
    for call in [
        "Isle.map --seed 1 -o A",
        "Isle.map --seed 1 -o B",
        "Isle.map --seed 2 -o C",
        "C/Isle_SR.map --seed 1 -o D",
    ] {
        sandbox.ok(&format!("apply {call}"));
    }
    let file = |folder: &str| {
        sandbox
            .files()
            .iter()
            .find_map(|it| Some(it.strip_prefix(folder)?.strip_prefix('/')?.to_owned()))
            .unwrap()
    };
    let [a, b, c, d] =
        ["A", "B", "C", "D"].map(|name| sandbox.text(&format!("{name}/{}", file(name))));
    assert!(a == b && a == d && a != c);
}

#[test]
fn the_blocks_first_line_is_enough_to_make_the_map_again() {
    let sandbox = Sandbox::with_map();
    sandbox.ok("apply Isle.map --name A --percent 33 --strength hard --no-xp --cold 10 --nations 5,36 --ai 5 --ai-level 4 --quests 2");
    let result = sandbox.text("A.map");
    let recipe =
        regex::Regex::new(r"begin: .*Dominions (.), seed (\d+), map \w+, library \w+, (.*)")
            .unwrap()
            .captures(&result)
            .unwrap();
    sandbox.ok(&format!(
        "{} Isle.map --name B --game {} --seed {}",
        recipe[3].replace('\'', ""),
        &recipe[1],
        &recipe[2]
    ));
    assert_eq!(sandbox.text("B.map"), result);
}

#[test]
fn switches_leave_out_names_experience_and_starts_and_note_the_need() {
    let sandbox = Sandbox::with_map();
    sandbox.write(
        "mine/Den_MNT_R_.gan",
        "#landname \"Den\"\n#commander 519\n#xp 50",
    );
    let call = "apply Isle.map --seed 1 --no-bundled --gan mine --no-starts --force";
    let run = sandbox.ok(&format!("{call} --replace-names"));
    assert!(
        run.stderr
            .contains("scripts were found for only 1 of the 42 eligible"),
        "{}",
        run.stderr
    );
    let count = |command| arguments(block(&sandbox.text("Isle_SR.map")), command).len();
    assert_eq!(["landname", "xp", "land", "start"].map(count), [1, 1, 1, 0]);
    sandbox.ok(&format!("{call} --no-names --no-xp --show-need"));
    assert_eq!(["landname", "xp", "land"].map(count), [0, 0, 1]);
    assert!(
        sandbox
            .text("Isle_SR.map")
            .contains("\n-- need: no script for province 9: SWP N HOT CO\n")
    );
}

#[test]
fn only_and_skip_match_names_and_themes() {
    let sandbox = Sandbox::with_map();
    sandbox.write("mine/Barrow.gan", "@THEME undead\n#lab");
    sandbox.write("mine/Mill.gan", "#temple");
    let used = |flags: &str| {
        let summary = sandbox.json(&format!(
            "apply Isle.map --force --no-bundled --gan mine --spoilers {flags}"
        ));
        summary["spoilers"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["script"].as_str().unwrap().to_owned())
            .collect::<String>()
    };
    assert_eq!(
        ["--only UNDEAD", "--skip undead", "--only mill"].map(used),
        ["Barrow", "Mill", "Mill"]
    );
}

#[test]
fn guardians_are_told_only_with_spoilers() {
    let sandbox = Sandbox::with_map();
    let script = sandbox.json("apply Isle.map --seed 3 --spoilers")["spoilers"][0]["script"]
        .as_str()
        .unwrap()
        .to_owned();
    assert!(
        sandbox
            .ok("apply Isle.map --seed 3 --force --spoilers")
            .stdout
            .contains(&script)
    );
    for flag in ["", "--json"] {
        assert!(
            !sandbox
                .ok(&format!("apply Isle.map --seed 3 --force {flag}"))
                .stdout
                .contains(&script)
        );
    }
}

#[test]
fn another_folder_gets_the_pictures_and_planes_but_nothing_from_outside() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "in/Isle.map",
        EXAMPLE.to_owned() + "#winterimagefile ../secret.tga\n",
    );
    sandbox.write(
        "in/Isle_plane2.map",
        "#imagefile below.tga\n#neighbour 1 2\n",
    );
    for picture in [
        "in/Heron_Isle.tga",
        "in/Heron_Isle_forestw.tga",
        "in/Other.tga",
        "secret.tga",
    ] {
        sandbox.write(picture, picture);
    }
    let run = sandbox.ok("apply in/Isle.map -o out/deep");
    assert!(
        run.stderr.contains("below.tga is not beside it")
            && run.stderr.contains("../secret.tga is not beside it")
    );
    let written: Vec<_> = sandbox
        .files()
        .into_iter()
        .filter_map(|file| Some(file.strip_prefix("out/")?.to_owned()))
        .collect();
    assert_eq!(
        written,
        [
            "deep/Heron_Isle.tga",
            "deep/Heron_Isle_forestw.tga",
            "deep/Isle_SR.map",
            "deep/Isle_SR_plane2.map"
        ]
    );
}

#[test]
fn text_from_scripts_and_lists_stays_text() {
    let sandbox = Sandbox::with_map();
    sandbox.write(
        "mine/Trick.gan",
        "--Description: a\" #land 1 ]\n-- semirandom end\n#commander 519\n@RANDOM comname ODD",
    );
    sandbox.write("mine/ODD_DATA1.txt", "Bo -\u{2028}#land 2");
    sandbox.ok("apply Isle.map --no-bundled --gan mine --seed 1");
    let result = sandbox.text("Isle_SR.map");
    assert_eq!(arguments(&result, "comname"), ["\"Bo - #land 2\""]);
    assert!(
        arguments(&result, "description")[0].ends_with("Rumour: a' #land 1 )]\""),
        "{result}"
    );
    sandbox.ok("apply Isle_SR.map --gan mine --percent 0 --name Again");
    assert!(!sandbox.text("Again.map").contains("#comname"));
}

#[test]
fn new_starts_clear_the_old_marks_and_report_before_and_after() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "Isle.map",
        EXAMPLE.replace("#terrain 11 0", "#terrain 11 33554944") + "#start 10\n#nostart 30\n",
    );
    let summary = sandbox.json("apply Isle.map --new-starts --percent 0 --seed 1");
    assert!(
        summary["figures_before"]["rival_min"] == 1
            && summary["figures"]["rival_min"].as_u64() >= Some(4)
    );
    let result = sandbox.text("Isle_SR.map");
    assert!(result.contains("#terrain 11 0\n") && !result.contains("#nostart"));
    let placed = summary["starts"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["province"].to_string());
    let mut written = arguments(&result, "start");
    written.sort_by_key(|it| it.parse::<u32>().unwrap());
    assert_eq!(written, Vec::from_iter(placed));
}
