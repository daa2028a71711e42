//! The groups in which `--help` and the window list the flags, the common ones first.

use clap::Command;

struct Group {
    /// `None` for the flags that most calls use, which stand first, with a command's own.
    heading: Option<&'static str>,
    flags: &'static str,
}

const fn group(heading: &'static str, flags: &'static str) -> Group {
    let heading = Some(heading);
    Group { heading, flags }
}

const GROUPS: [Group; 9] = [
    Group {
        heading: None,
        flags: "game players nations nations-file era seed name install output force",
    },
    group(
        "Players",
        "ai ai-count ai-level teams sea-starts cave-starts new-starts no-starts thrones",
    ),
    group(
        "World",
        "shape blueprint biome caves mirror provinces-per-player wrap no-land-bridges ring populations",
    ),
    group(
        "Terrain and climate",
        "sea forest farm highland swamp waste rivers ranges hot cold climate bands",
    ),
    group(
        "Scripted places",
        "percent strength quests place require no-names replace-names no-xp show-need",
    ),
    group(
        "Pictures and previews",
        "preview no-preview hide-starts spoilers gazetteer image borders size",
    ),
    group("Batches", "count seeds best index-only jobs"),
    group(
        "Your own scripts and mods",
        "gan lists gods only skip no-bundled strict mod game-data",
    ),
    group("Other", "title config fresh verbose json"),
];

pub(super) fn heading(flag: &str) -> Option<&'static str> {
    let holds = |group: &&Group| group.flags.split(' ').any(|it| it == flag);
    GROUPS.iter().find(holds)?.heading
}

/// Sorts the flags of a command and its subcommands into the groups, but for those with a heading of their own.
pub(super) fn grouped(command: Command) -> Command {
    let mut command = command.mut_subcommands(grouped);
    let flags = GROUPS
        .iter()
        .flat_map(|group| group.flags.split(' ').map(|flag| (flag, group.heading)));
    // After a command's own flags, and before `--help`.
    for (order, (flag, heading)) in (100..).zip(flags) {
        let found = command
            .get_arguments()
            .find(|it| it.get_long() == Some(flag) && it.get_help_heading().is_none());
        // Headings are shown in the order of their flags, and a flag that is changed goes to the end.
        if let Some(id) = found.map(|it| it.get_id().clone()) {
            command = command.mut_arg(id, |it| it.help_heading(heading).display_order(order));
        }
    }
    command
}

#[cfg(test)]
mod tests {
    use super::GROUPS;

    #[test]
    fn each_flag_that_makes_a_map_is_in_one_group() {
        let root = crate::cli::root();
        let makers = ["generate", "apply"].map(|it| root.find_subcommand(it).unwrap());
        let flags = makers.iter().flat_map(|it| it.get_arguments());
        let flags = std::collections::BTreeSet::from_iter(flags.filter_map(|it| it.get_long()));
        let mut listed = Vec::from_iter(GROUPS.iter().flat_map(|it| it.flags.split(' ')));
        listed.sort();
        assert_eq!(listed, Vec::from_iter(flags));
    }
}
