//! The groups in which the help and the window list the options, the common ones first.

pub(crate) struct Group {
    /// `None` for the flags that most calls use, which stand first, with a command's own.
    pub heading: Option<&'static str>,
    pub flags: &'static str,
}

const fn group(heading: &'static str, flags: &'static str) -> Group {
    let heading = Some(heading);
    Group { heading, flags }
}

pub(crate) const OPTION_GROUPS: [Group; 12] = [
    Group {
        heading: None,
        flags: "game players nations nations-file era preset seed name install output force",
    },
    group(
        "Players",
        "ai ai-count ai-level ai-bonus teams sea-starts cave-starts new-starts no-starts thrones",
    ),
    group(
        "Fairness",
        "targets distance throne-layout independents populations",
    ),
    group(
        "World",
        "shape blueprint biome caves mirror provinces-per-player wrap no-land-bridges ring",
    ),
    group(
        "Terrain and climate",
        "sea forest farm highland swamp waste rivers ranges hot cold climate bands",
    ),
    group(
        "Scripted places",
        "percent strength quests players-per-quest place require no-names replace-names no-xp show-need",
    ),
    group(
        "Stories and scenarios",
        "stories guarded-thrones victory-thrones description rename",
    ),
    group(
        "Pictures and previews",
        "preview no-preview hide-starts spoilers gazetteer image sheets no-landmarks borders size",
    ),
    group("Zips", "zip for"),
    group("Batches", "count seeds best index-only jobs"),
    group(
        "Your own scripts and mods",
        "gan lists gods only skip no-bundled strict mod game-data no-game-data",
    ),
    group("Other", "title config fresh verbose json"),
];

pub(crate) fn group_heading(flag: &str) -> Option<&'static str> {
    let holds = |group: &&Group| group.flags.split(' ').any(|it| it == flag);
    OPTION_GROUPS.iter().find(holds)?.heading
}
