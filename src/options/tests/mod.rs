use super::{Options, Topics};

#[test]
fn options_come_back_from_a_settings_file_and_as_flags() {
    let text =
        "game = 5\nnations = ['Ulm', 60]\nsize = '900x700'\nno_xp = true\nonly = '007'\nWrap = 'X'";
    let options: Options = toml::from_str(text).unwrap();
    let again: Options = serde_json::from_str(&serde_json::to_string(&options).unwrap()).unwrap();
    assert_eq!(
        again.flags(Topics::all()),
        "--game 5 --nations Ulm,60 --wrap x --ring 5 --size 900x700 --percent 20 \
         --strength normal --hot 25 --cold 25 --ai-level 2 --only '007' --no-xp"
    );
}

#[test]
fn only_what_was_set_is_stored_so_a_biome_keeps_its_climate() {
    let text = r#"{"ai":[],"biome":"ice","caves":false,"percent":20}"#;
    let options: Options = serde_json::from_str(text).unwrap();
    let stored = serde_json::to_string(&options).unwrap();
    assert_eq!(stored, text);
    let mut again: Options = serde_json::from_str(&stored).unwrap();
    again.settle_climate();
    assert_eq!((again.hot, again.cold), (0, 85));
}

#[test]
fn a_refusal_names_the_option_and_the_remedy() {
    let refusal = |name, value| Options::default().set(name, value).unwrap_err().to_string();
    assert_eq!(
        refusal("playres", "4"),
        "there is no setting `playres`; did you mean `players`?"
    );
    assert_eq!(
        refusal("ring", "9"),
        "`ring` cannot be `9`: --ring must be from 4 to 8, not 9"
    );
    assert_eq!(
        refusal("ring", "-1"),
        "`ring` cannot be `-1`: give a whole number"
    );
    assert_eq!(
        refusal("caves", "1"),
        "`caves` is a switch; write true or false"
    );
}

fn settled(settings: &[(&str, &str)], topics: Topics) -> String {
    let mut options = Options::default();
    for (name, value) in settings {
        options.set(name, value).unwrap();
    }
    let again: Options = serde_json::from_str(&serde_json::to_string(&options).unwrap()).unwrap();
    let [flags, read_back] =
        [options, again].map(|it| it.with_preset_settled(topics).flags(topics));
    assert_eq!(flags, read_back);
    flags
}

#[test]
fn what_is_chosen_wins_over_a_preset_in_any_order() {
    let mut settings = [
        ("preset", "adventure"),
        ("percent", "20"),
        ("ai-bonus", "false"),
        ("quests", "3"),
    ];
    let wanted = settled(
        &[("image", "tga"), ("quests", "3"), ("stories", "true")],
        Topics::all(),
    );
    for _ in 0..settings.len() {
        assert_eq!(settled(&settings, Topics::all()), wanted);
        settings.rotate_left(1);
    }
}

#[test]
fn only_the_last_preset_holds() {
    let own = [
        ("targets", "tournament"),
        ("populations", "true"),
        ("independents", "even"),
    ];
    assert_eq!(
        settled(
            &[("preset", "adventure"), ("preset", "Tournament")],
            Topics::all()
        ),
        settled(&own, Topics::all())
    );
}

#[test]
fn a_fill_takes_no_settings_for_a_world_from_a_preset() {
    let options: Options = toml::from_str("preset = 'adventure'").unwrap();
    let options = options.with_preset_settled(Topics::APPLYING);
    assert_eq!(
        (options.percent, options.image, options.ai_bonus),
        (40, None, false)
    );
}
