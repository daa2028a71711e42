//! Scripts that name a nation, in games with and without it.

use crate::sandbox::{Sandbox, arguments};

const CALL: &str = "generate --seed 1 --size 640x480 --no-preview --name W --force";
const LEFT_OUT: &str = "`#owner 61` is left out of Outpost, as MA Marignon is not among";

fn sandbox() -> Sandbox {
    Sandbox::with_faults(&["scripts/owner/Outpost_R_U_.gan"])
}

#[test]
fn an_owner_who_may_not_play_is_left_out_with_a_warning() {
    let sandbox = sandbox();
    let call = format!("{CALL} --gan scripts/owner --require Outpost");
    for players in [
        "--era ma --nations Ulm,Man",
        "--era la --nations Marignon,Ulm",
        "--players 2",
        "--players 2 --mirror",
    ] {
        sandbox.warns(&format!("{call} {players}"), LEFT_OUT);
        let map = sandbox.text("W/W.map");
        assert!(
            !map.contains("#owner") && !map.contains("#defence"),
            "{players}"
        );
    }
    let summary = sandbox.json(&format!("{call} --era ma --nations Marignon --players 2"));
    assert!(!summary["warnings"].to_string().contains("#owner"));
    assert_eq!(arguments(&sandbox.text("W/W.map"), "owner"), ["61"]);

    sandbox.ok("apply W/W.map --gan scripts/owner --require Outpost");
    assert_eq!(arguments(&sandbox.text("W/W_SR.map"), "owner"), ["61"]);
}

#[test]
fn an_edit_leaves_it_out_too() {
    let sandbox = sandbox();
    sandbox.ok(&format!("{CALL} --players 2 --percent 0"));
    let place = |at| {
        sandbox.run(&format!(
            "edit W/W.map --gan scripts/owner --place {at}=Outpost"
        ))
    };
    let run = (1..20).map(place).find(|it| it.code == 0).unwrap();
    assert!((run.stdout + &run.stderr).contains(LEFT_OUT));
    assert_eq!(arguments(&sandbox.text("W/W_SR.map"), "owner"), [""; 0]);
}

#[test]
fn so_is_an_alliance_with_a_nation_that_is_no_computer() {
    let god = "@GAMES 6\n#god 61 251\n#allies 61 60\n#owner 57";
    let sandbox = Sandbox::with(&[("my/Sage_61_A_MA_.god", god)]);
    let call = format!("{CALL} --gods my --era ma --nations Marignon,Ulm --ai Marignon");
    let summary = sandbox.warns(
        &call,
        "`#allies` is left out of Sage, as MA Ulm is not a computer",
    );
    assert!(
        summary["warnings"]
            .to_string()
            .contains("`#owner 57` is left out")
    );
    let map = sandbox.text("W/W.map");
    assert!(!map.contains("#allies") && !map.contains("#owner"));
}
