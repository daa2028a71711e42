use std::path::Path;

use crate::base::codes::MISSING_PICTURE;
use crate::game::Tables;
use crate::lint::map::check;
use crate::mapfile::detect_game;
use crate::mapfile::picture::tests::real_data::real_map;

/// Leaves out the missing pictures, since most of these maps come with none.
fn faults(name: &str) -> Vec<String> {
    let files = real_map(name);
    let tables = Tables::built_in(detect_game(&files).unwrap());
    let beside = |picture: &str| {
        std::fs::read(Path::new(&files[0].source.name).with_file_name(picture)).ok()
    };
    let found = check(&files, &tables, beside)
        .into_iter()
        .filter(|it| it.code != MISSING_PICTURE);
    found
        .map(|it| format!("{:?}: {}", it.severity, it.message))
        .collect()
}

#[test]
#[ignore = "needs ../shared"]
fn the_three_defective_maps_are_found() {
    assert_eq!(
        faults("dom5/mapnuke_test"),
        [
            "Warning: these provinces have no #pb area: 85, 86, 87, 88, 89, 90 and 45 more",
            "Error: 189 of the 432 links join provinces whose #pb areas do not touch: \
          6-138, 7-133, 12-134, 73-84, 73-85, 74-87 and 183 more"
        ]
    );
    assert_eq!(
        faults("dom5/mapnuke_mountains"),
        ["Error: #pb names province 137 of 64"]
    );
    assert_eq!(
        faults("dom6/MapNuke3v3v3/MapNuke3v3v3"),
        [
            "Warning: these provinces have no white pixel in their #pb area: 37",
            "Error: the picture has 143 white pixels for 144 provinces"
        ]
    );
}

#[test]
#[ignore = "needs ../shared"]
fn sound_maps_have_no_error() {
    for name in [
        "dom4/GiantFight",
        "dom4/Urraparrand_Competitive",
        "dom5/mapnuke_test5",
        "dom5/battler_template",
        "dom6/ArenaDom6/ArenaDom6",
    ] {
        assert_eq!(faults(name), [""; 0], "{name}");
    }
    assert_eq!(
        faults("dom6/smackdown_2_finals2/smackdown_2_finals2"),
        ["Warning: Dominions 6 has no playable nation 499"]
    );
    let scenario = faults("dom4/MiddleEarth");
    assert_eq!(scenario[0], "Warning: #scenerio is not a map command");
    assert!(
        scenario.iter().all(|fault| fault.starts_with("Warning")),
        "{scenario:?}"
    );
}
