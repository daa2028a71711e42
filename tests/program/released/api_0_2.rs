//! Programs written against 0.2.0: the examples of its documentation, and what it added to the items of 0.1.0.

use std::fmt::{Debug, Display};
use std::io::{Cursor, Write};

use semirandom::{
    Error, ErrorKind, Figures, Game, MapMaker, Miss, OptionError, Options, OutputFile, Seed,
    UserFiles, World,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::files_of;

#[test]
fn the_first_example_runs() -> Result<(), Error> {
    let maker = MapMaker::worlds(Game::Dom6, 2)?;
    let draft = maker.draft(Seed(7))?;
    assert_eq!(draft.figures().starts, 2);
    let files = draft.files("Duel")?;
    assert_eq!(files.last().unwrap().name, "Duel.map");
    Ok(())
}

#[test]
fn the_example_of_a_hosting_bot_runs() -> Result<(), Error> {
    let mut options = Options::default();
    options
        .set("era", "ma")?
        .set("nations", "Ulm,Man,Atlantis")?
        .set("percent", 30)?;
    let mut files = UserFiles::default();
    files.add_script("Old_Mill_FRM_A_U_.gan", b"#landname \"Old Mill\"\n#lab")?;

    let maker = MapMaker::generating(&options, &files)?;
    let draft = maker.draft(Seed(7))?;
    for miss in draft.missed() {
        println!("{miss}");
    }

    options.set("nations", "Ulm,Mordor")?;
    let refusal = MapMaker::generating(&options, &files).err().unwrap();
    assert_eq!(refusal.kind(), ErrorKind::Players);
    Ok(())
}

#[test]
fn the_types_keep_their_traits_and_errors_their_kinds() {
    fn data<T: Clone + Debug + Send + Sync>() {}
    fn stored<T: Serialize + DeserializeOwned>() {}
    fn shown<T: Display + PartialEq + Serialize>() {}
    fn compared<T: Clone + Debug + Eq>() {}
    fn copied<T: Copy>() {}
    fn error<T: std::error::Error + Send + Sync + 'static>() {}

    let _ = [
        data::<Options>,
        data::<UserFiles>,
        data::<World>,
        data::<Miss>,
    ];
    let _ = [
        stored::<Options>,
        stored::<Game>,
        stored::<Seed>,
        shown::<Miss>,
    ];
    let _ = [
        compared::<OptionError>,
        compared::<ErrorKind>,
        compared::<OutputFile>,
    ];
    let _ = [copied::<ErrorKind>, error::<Error>, error::<OptionError>];
    let _ = [
        ErrorKind::Options,
        ErrorKind::Players,
        ErrorKind::Map,
        ErrorKind::Script,
        ErrorKind::GameData,
        ErrorKind::NoRoom,
        ErrorKind::Name,
        ErrorKind::SavedWorld,
        ErrorKind::Edit,
    ];
    let refusal: OptionError = Options::default().set("percent", 101).unwrap_err();
    assert_eq!(Error::from(refusal).kind(), ErrorKind::Options);
}

#[test]
fn a_users_files_make_a_world_that_is_judged_drawn_and_saved()
-> Result<(), Box<dyn std::error::Error>> {
    let mut pack = zip::ZipWriter::new(Cursor::new(Vec::new()));
    pack.start_file("Mill_A_U_.gan", zip::write::SimpleFileOptions::default())?;
    pack.write_all(b"#landname \"Old Mill\"\n#lab")?;
    let mut files = UserFiles::default();
    files
        .add_pack("pack.zip", &pack.finish()?.into_inner())?
        .add_mod("Quiet.dm", b"#modname \"Quiet\"")
        .set_shape(&files_of("0.2.0").bytes("crater.toml"));
    let options: Options = toml::from_str(
        "players = 2\nshape = 'crater.toml'\nsize = '640x512'\nrequire = 'Mill_A_U_'",
    )?;
    let maker = MapMaker::generating(&options, &files)?;
    let _: &[String] = maker.warnings();
    let draft = maker.draft(Seed(3))?;
    let (_, unfairness): (Vec<String>, f64) = (draft.warnings(), draft.unfairness());
    let (verdict, settings): (String, Vec<String>) = (draft.verdict(), draft.game_settings());
    assert!(unfairness >= 0.0 && !verdict.is_empty() && settings.concat().contains("thrones"));
    let page: String = draft.preview_html("Crater");
    assert!(page.contains("Old Mill"));

    let saved: Vec<u8> = draft.world().unwrap().save();
    let world = World::load(&saved)?;
    let (pictures, paintings): (Vec<OutputFile>, Vec<OutputFile>) =
        (world.pictures("W")?, world.paintings("W")?);
    assert_eq!([&pictures[0].name, &paintings[0].name], ["W.d6m", "W.tga"]);

    let refusal = MapMaker::generating(&options, files.add_game_data("BaseI.csv", b""));
    assert_eq!(refusal.err().unwrap().kind(), ErrorKind::GameData);
    Ok(())
}

#[test]
fn a_filled_map_has_its_figures_and_misses() -> Result<(), Error> {
    let map = b"#domversion 450\n#neighbour 1 2\n#neighbour 2 3\n#start 1\n#start 3";
    let maker = MapMaker::applying(&[map], &Options::default(), &UserFiles::default())?;
    let draft = maker.draft(Seed(1))?;
    let miss: &Miss = &draft.missed()[0];
    let parts: (&'static str, f64, f64) = (miss.figure, miss.value, miss.target);
    assert_eq!(parts, ("rival_min", 2.0, 4.0));
    assert!(draft.world().is_none());

    let it: &Figures = draft.figures();
    let _: [Option<u32>; 5] = [
        it.front_spread,
        it.throne_walk,
        it.gate_spread,
        it.homeland_misses,
        it.cut_off,
    ];
    let _: [Option<f64>; 9] = [
        it.territory,
        it.ring_income,
        it.ring_resources,
        it.income,
        it.resources,
        it.site_land,
        it.throne_share,
        it.reward,
        it.team_share,
    ];
    assert_eq!((it.territory, it.cut_off), (Some(1.0), Some(0)));
    Ok(())
}
