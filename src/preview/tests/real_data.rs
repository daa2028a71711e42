use super::{Subject, names};
use crate::game::Game;
use crate::mapfile::picture::Decoded;
use crate::mapfile::picture::tests::real_data::{real_map, real_picture};
use crate::preview::backdrop::BackdropSource;

#[test]
#[ignore = "needs ../shared"]
fn every_province_of_the_real_maps_finds_room_for_its_name() {
    for (name, game, picture, basis) in [
        (
            "dom4/GiantFight",
            Game::Dom4,
            Some("dom4/GiantFight.rgb"),
            BackdropSource::PictureAlone,
        ),
        ("dom4/MiddleEarth", Game::Dom4, None, BackdropSource::Graph),
        (
            "dom4/Urraparrand_Competitive",
            Game::Dom4,
            None,
            BackdropSource::Graph,
        ),
        (
            "dom5/mapnuke_test5",
            Game::Dom5,
            None,
            BackdropSource::Areas,
        ),
        (
            "dom6/ArenaDom6/ArenaDom6",
            Game::Dom6,
            Some("dom6/ArenaDom6/ArenaDom6_winter.tga"),
            BackdropSource::Picture,
        ),
        (
            "dom6/smackdown_2_finals2/smackdown_2_finals2",
            Game::Dom6,
            None,
            BackdropSource::Areas,
        ),
    ] {
        let subject = Subject::new(real_map(name), game).unwrap();
        let preview = subject.preview(picture.map(real_picture).map(Decoded::Picture));
        assert_eq!(preview.planes[0].basis(), basis, "{name}");
        let shown = format!(" {} ", names(&preview).join(" "));
        for province in preview.map.playable() {
            let wanted = province.name.clone().unwrap_or(province.number.to_string());
            assert!(
                shown.contains(&format!(" {} ", wanted.trim())),
                "{name}: {wanted}"
            );
        }
    }
}
