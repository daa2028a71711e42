//! Scripts that are misnamed, or cut out of a map.

use serde_json::json;

use super::report::{brief, diagnostics};
use crate::sandbox::Sandbox;

#[test]
fn a_flag_in_the_place_of_the_label_is_pointed_out() {
    let sandbox = Sandbox::with_faults(&["scripts/first_flag/MNT_CLD_R_U_.gan"]);
    let report = sandbox.report("check scripts/first_flag");
    assert_eq!(brief(&report), ["MNT_CLD_R_U_.gan:0 warning bad-flag"]);
    let message = diagnostics(&report)[0]["message"].as_str().unwrap();
    assert!(message.starts_with("`MNT` is taken for the label"));
    for (stem, warnings) in [
        ("mnt_cld_r_u", 1),
        ("SEA_Witch_R", 1),
        ("R_U_", 1),
        ("SEA_Witch_SEA_R", 0),
        ("Sea_Fort_CO_R", 0),
        ("A_Cold_Place_R", 0),
    ] {
        let sandbox = Sandbox::with(&[(&format!("{stem}.gan"), "#lab")]);
        assert_eq!(sandbox.report("check .")["warnings"], warnings, "{stem}");
    }
}

#[test]
fn each_leftover_of_a_map_is_mended_and_nothing_is_lost() {
    let name = "scripts/leftovers/Old_Keep_R_U_.gan";
    let sandbox = Sandbox::with_faults(&[name]);
    sandbox.ok("check scripts/leftovers --fix --strict");
    assert_eq!(
        sandbox.text(name),
        "-- #setland 1\n#landname \"Old Keep\"\n-- the garrison\n#commander 1912\n\
         #xp 900 -- was 1000\n#units 10 482\n"
    );
    sandbox.write(
        "Den_R.gan",
        "#terrain 7 128\r\n#nostart 7\r\n#land 7\r\n#landname 7 \"A // B\" // odd\r\n#unrest 999\r\n",
    );
    sandbox.ok("check Den_R.gan --fix --strict");
    assert_eq!(
        sandbox.text("Den_R.gan"),
        "-- #terrain 7 128\r\n-- #nostart 7\r\n-- #land 7\r\n#landname \"A // B\" -- odd\r\n\
         #unrest 500 -- was 999\r\n"
    );
}

#[test]
fn two_provinces_are_not_run_together() {
    for script in [
        "#land 1\n#landname 1 \"A\"\n#lab\n#land 2\n#landname 2 \"B\"\n#temple",
        "#lab\n#setland 2\n#temple",
    ] {
        let sandbox = Sandbox::with(&[("Den_R.gan", script)]);
        assert_eq!(sandbox.run("check Den_R.gan --fix").code, 1);
        assert_eq!(sandbox.text("Den_R.gan"), script);
    }
}

#[test]
fn our_own_marks_in_a_script_do_not_cut_the_maps_block_short() {
    let sandbox = Sandbox::with_map();
    sandbox.write(
        "my/Den_A.gan",
        "-- script: Old\n-- semirandom end\n#unrest 77",
    );
    sandbox.ok("apply Isle.map --gan my --require Den --name A");
    // Other scripts set unrest too.
    sandbox.ok("apply A.map --fresh --percent 0 --name B");
    assert!(sandbox.text("A.map").contains("#unrest 77"));
    assert!(!sandbox.text("B.map").contains("#unrest 77"));
}

#[test]
fn the_last_line_names_the_games_that_were_checked() {
    let sandbox = Sandbox::with(&[
        ("my/Den_A.gan", "@GAMES 4 5\n@RANDOM landname DENS"),
        ("my/DENS_DATA1.txt", "Badger Sett"),
    ]);
    assert_eq!(
        sandbox.ok("check my").stdout,
        "Checked 2 files for Dominions 4 and 5: no errors or warnings.\n"
    );
    assert_eq!(sandbox.report("check my --game 6")["games"], json!([5]));
}

#[test]
fn a_terminals_colour_codes_do_not_become_a_name() {
    let sandbox = Sandbox::with(&[("MOOR_DATA1.txt", "Black\tMoor\n\u{1B}[32mFell\u{1B}[0m")]);
    let report = sandbox.report("check .");
    assert_eq!(brief(&report), ["MOOR_DATA1.txt:2 warning bad-list-entry"]);
}
