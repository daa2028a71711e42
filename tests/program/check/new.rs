use super::report::brief;
use crate::sandbox::Sandbox;

#[test]
fn every_starter_has_a_well_formed_name_and_passes_strictly() {
    let sandbox = Sandbox::new();
    for (args, file) in [
        (&["Den"][..], "Den_R_U_.gan"),
        (
            &["troll den", "--flags", "cld,MNT"],
            "Troll_Den_MNT_CLD_R_U_.gan",
        ),
        (&["Wreck_DEP_A_M_.gan"], "Wreck_DEP_A_M_.gan"),
        (&["Mere", "--flags", "LK"], "Mere_LK_R_U_.gan"),
        (&["Mirage", "--flags", "GS"], "Mirage_GS_R_U_.gan"),
        (&["Death is a sea FTS"], "Death_Is_a_Sea_Fts_R_U_.gan"),
        (&["Ogre's \"Inn\" -- #land"], "Ogres_Inn_Land_R_U_.gan"),
        (
            &["The Long Barrow of the Kings under Utgård"],
            "The_Long_Barrow_Of_The_Kings_Under_Utgård_R_U_.gan",
        ),
        (&["Sage", "--god"], "Sage_ANY_A_.god"),
        (
            &["Eel 2", "--god", "--flags", "sea", "--era", "la"],
            "Eel_2_ANY_A_LA_SEA_.god",
        ),
        (
            &["Smith", "--god", "--nation", "MA Ulm", "--game", "5"],
            "Smith_49_A_MA_.god",
        ),
        (
            &["Deep", "--god", "--nation", "21", "--game", "3"],
            "Deep_21_A_EA_SEA_.god",
        ),
    ] {
        assert_eq!(sandbox.report(&[&["new"], args].concat())["file"], file);
        assert_eq!(sandbox.run(&["roll", file, "--strict"]).code, 0, "{file}");
    }
    let report = sandbox.report(&["check", ".", "--strict"]);
    assert_eq!(brief(&report), [""; 0]);
    assert_eq!(
        (&report["files"], &report["unverified"]),
        (&12.into(), &0.into())
    );
}

#[test]
fn a_wrong_call_writes_nothing() {
    let sandbox = Sandbox::new();
    for (args, complaint) in [
        (&["Den", "--flags", "FTS"][..], "did you mean `FST`?"),
        (&["Den", "--flags", "swamp"], "did you mean `SWP`?"),
        (&["Den", "--flags", "R,A"], "both `R` and `A`"),
        (&["Den", "--flags", "SEA,IS"], "holds only on land"),
        (&["Den", "--god", "--flags", "MNT"], "use any of EA"),
        (&["Den", "--god", "--nation", "Ulm"], "more than one era"),
        (&["?!"], "no letters"),
        (&["../Den", "-o", "my"], "give only one"),
    ] {
        let run = sandbox.run(&[&["new"], args].concat());
        assert!(
            run.code == 2 && run.stderr.contains(complaint),
            "{args:?}: {}",
            run.stderr
        );
    }
    assert_eq!(sandbox.files(), [""; 0]);
}

#[test]
fn a_file_is_replaced_only_with_force() {
    let sandbox = Sandbox::with(&[("my/Den_R_U_.gan", "mine")]);
    assert_eq!(sandbox.run(&["new", "Den", "-o", "my"]).code, 1);
    assert_eq!(sandbox.bytes("my/Den_R_U_.gan"), b"mine");
    assert_eq!(sandbox.run(&["new", "my/Den", "--force"]).code, 0);
    assert!(
        sandbox
            .bytes("my/Den_R_U_.gan")
            .starts_with(b"--Description: Den.")
    );
}
