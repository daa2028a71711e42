use crate::sandbox::Sandbox;

#[test]
fn roll_prints_each_expansion_and_an_empty_line() {
    let sandbox = Sandbox::new();
    sandbox.write("Den.gan", "@RANDOM landname DENS\n#lab");
    sandbox.write("DENS_DATA1.txt", "Den");
    assert_eq!(
        sandbox.ok("roll Den.gan -n 2 --province 9").stdout,
        "#landname 9 \"Den\"\n#lab\n\n".repeat(2)
    );
    sandbox.write("OLD1_21_A_EA_SEA_.god", "#god 21 973\n#comander 5");
    let run = sandbox.run_as_typed("roll OLD1_21_A_EA_SEA_.god");
    assert_eq!(run.code, 0, "{}", run.stderr);
    assert_eq!(run.stdout, "#god 21 973\n#commander 5\n\n");
    assert!(
        run.stderr
            .contains(".god:2: there is no command `#comander`")
            && run.stderr.contains("Dominions 3, seed ")
    );
}

#[test]
fn roll_prints_a_line_for_each_haul() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "mine/treasures",
        "treasure quiver\n arch arrow\n title of woe\n difficulty 4\nend\n",
    );
    let roll = |difficulty| {
        sandbox
            .ok(&format!(
                "roll --treasure quiver --lists mine -n 2 --difficulty {difficulty}"
            ))
            .stdout
    };
    assert_eq!(roll(3), "nothing\nnothing\n");
    assert!(
        roll(4)
            .lines()
            .all(|line| line.starts_with("arrow ") && line.contains("of woe"))
    );
    sandbox.fails(
        "roll --treasure quivre --lists mine",
        1,
        "did you mean `quiver`?",
    );
}

#[test]
fn the_library_is_as_large_as_promised_and_an_export_stands_in_for_it() {
    let sandbox = Sandbox::with_map();
    let library = sandbox.json("library");
    for (part, least) in [
        ("scripts", 200),
        ("quests", 12),
        ("gods", 20),
        ("lists", 40),
        ("treasures", 20),
    ] {
        assert!(library[part].as_array().unwrap().len() >= least, "{part}");
    }
    let scripts = library["scripts"].as_array().unwrap();
    assert!(
        scripts
            .iter()
            .filter(|script| script["games"].as_array().unwrap().len() == 4)
            .count()
            >= 150
    );
    let with = |flags: &str| {
        let has = |script: &&serde_json::Value| {
            script["flags"]
                .as_array()
                .unwrap()
                .iter()
                .any(|it| flags.split('|').any(|flag| it == flag))
        };
        scripts.iter().filter(has).count()
    };
    for flag in "DEP S L N HOT TMP CLD IS LK VC PN VL CO LO WTR MST EMT FS AS WS ES SS DS NS BS PS GS R A U M".split(' ') {
        assert!(with(flag) >= 2, "{flag}");
    }
    for terrain in "PLN MNT SWP WST FST FRM CAV SEA|DEP|LK".split(' ') {
        assert!(with(terrain) >= 15, "{terrain}");
    }
    sandbox.ok("library export copy");
    sandbox.ok("apply Isle.map --seed 1 --name A");
    sandbox.ok("apply Isle.map --seed 1 --name B --no-bundled --gan copy --strict");
    assert_eq!(
        crate::sandbox::block(&sandbox.text("A.map")),
        crate::sandbox::block(&sandbox.text("B.map"))
    );
    assert!(
        sandbox
            .ok(&format!(
                "library show {}",
                scripts[0]["name"].as_str().unwrap()
            ))
            .stdout
            .contains("--Description:")
    );
}

fn picky_library() -> Sandbox {
    let sandbox = Sandbox::with_map();
    for (name, text) in [
        ("Bog_SWP", "#lab"),
        ("Reef_SEA", "#lab"),
        ("Oasis_SWP_CLD", "#lab"),
        ("New", "@GAMES 6\n#lab"),
        ("Bad", "@2"),
    ] {
        sandbox.write(&format!("mine/{name}.gan"), text);
    }
    sandbox
}

#[test]
fn explain_gives_a_reason_for_each_script_that_does_not_fit() {
    let sandbox = picky_library();
    let explanation = sandbox.json("explain Isle.map --province 9 --no-bundled --gan mine");
    assert_eq!(explanation["fits"].to_string(), r#"["Bog_SWP"]"#);
    let reasons: Vec<_> = explanation["others"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["reason"].as_str().unwrap())
        .collect();
    assert_eq!(
        reasons,
        [
            "is for another game (@GAMES)",
            "needs cold (CLD)",
            "needs sea",
            "has errors, which `semirandom check` lists"
        ]
    );
    sandbox.fails("explain Isle.map --province 43", 1, "from 1 to 42");
}

#[test]
fn stats_tell_what_is_never_placed_and_what_lacks_scripts() {
    let stats = picky_library().json("stats Isle.map --count 5 --no-bundled --gan mine");
    let find = |table: &str, key: &str, value: &str| {
        stats[table]
            .as_array()
            .unwrap()
            .iter()
            .find(|row| row[key] == value)
            .unwrap()
    };
    assert_eq!(find("scripts", "script", "Reef_SEA")["placed"], 5);
    assert_eq!(
        find("never", "script", "Oasis_SWP_CLD")["reason"],
        "needs cold (CLD)"
    );
    assert_eq!(find("terrain", "flag", "FST")["short"], true);
}

#[test]
fn guardians_grow_with_each_step_of_strength() {
    let sandbox = Sandbox::with_map();
    let threat = |strength| {
        sandbox.json(&format!(
            "stats Isle.map --count 15 --percent 50 --strength {strength}"
        ))["mean_threat"]
            .as_f64()
            .unwrap()
    };
    let threats = ["easy", "normal", "hard", "brutal"].map(threat);
    assert!(
        threats.windows(2).all(|pair| pair[1] > 1.1 * pair[0]),
        "{threats:?}"
    );
}

#[test]
fn an_item_list_may_hold_what_only_a_mod_knows_but_not_a_misspelling() {
    let sandbox = Sandbox::new();
    sandbox.write("Den.gan", "#commander 17\n@RANDOM additem MINE");
    sandbox.write("MINE_DATA1.txt", "Fire\u{A0}Sword\nBig  Stick\nFrost Brnad");
    let rolls = sandbox.ok("roll Den.gan -n 40 --seed 1").stdout;
    let items: std::collections::BTreeSet<_> = crate::sandbox::arguments(&rolls, "additem")
        .into_iter()
        .collect();
    assert_eq!(items, ["\"Big Stick\"", "\"Fire Sword\""].into());
}

#[test]
fn roll_judges_only_the_treasure_list_that_it_rolls() {
    let text = "treasure sound\narch arrow\nend\ntreasure faulty\nlist nowhere\nend\n";
    let sandbox = Sandbox::with(&[("treasures", text)]);
    assert_eq!(
        sandbox
            .ok("roll treasures --treasure sound --strict")
            .stdout,
        "arrow\n"
    );
    sandbox.fails(
        "roll treasures --treasure faulty",
        1,
        "treasures:5: there is no treasure list nowhere",
    );
    sandbox.fails(
        "roll treasures --treasure suond",
        1,
        "did you mean `sound`?",
    );
}
