//! Examples for `--help`, and the manual page and completions that are made from the flags.

pub(super) const WELCOME: &str = "\
semirandom makes maps for Dominions 3 to 6.

For a window, double-click semirandom-gui, or run:  semirandom gui

In a terminal (on Windows, PowerShell), make a world for your friends:
  semirandom generate --players 6             for Dominions 6
  semirandom generate --players 6 --game 5    for an earlier game
  semirandom generate --players 6 --install   straight into the game's maps folder

Or fill a map that you have:       semirandom apply MyMap.map
Or write a province of your own:   semirandom new Troll_Den

`semirandom --help` lists every command, and `semirandom generate --help` every flag.
";

pub(super) const STRAY_WORD: &str = "\
write a list with commas and no spaces, as in Ulm,Man, and put quotes round anything that has a space in it";

pub(super) const MAIN: &str = "\
Examples:
  semirandom generate --players 8
  semirandom apply MyMap.map --percent 30
  semirandom inspect MyMap.map --preview MyMap.html
  semirandom check my_scripts";

pub(super) const GENERATE: &str = "\
Examples:
  semirandom generate --players 8
  semirandom generate --game 5 --players 6 --teams 2 --install
  semirandom generate --era ma --nations Ulm,Man,Agartha,Atlantis --ai Man
  semirandom generate --players 8 --hide-starts --zip --for server,players
  semirandom generate --count 100 --best 3 -o candidates
  semirandom generate --players 6 --count 50 --index-only";

pub(super) const APPLY: &str = "\
Examples:
  semirandom apply MyMap.map
  semirandom apply MyMap.map --gan my_scripts --percent 35 --strength hard
  semirandom apply MyMap.map --new-starts --players 10 --preview starts.png
  semirandom apply MyMap.map --seeds 1..50 -o batch";

pub(super) const EDIT: &str = "\
`semirandom inspect MyMap.map --preview MyMap.html` shows the numbers of provinces and starts.

Examples:
  semirandom edit MyMap.map --terrain 17=forest,large --border 17-18=river
  semirandom edit MyMap.map --move-start 3=41 --rebalance
  semirandom edit MyMap.map --swap Ulm,Man --name Friday --install";

pub(super) const PACK: &str = "\
A map with stories gets a second zip for its mod, except for the players. The map is never changed.

Examples:
  semirandom pack Friday/Friday.map
  semirandom pack Friday/Friday.map --for server,players -o to_send
  semirandom pack MyMap.map --for workshop";

pub(super) const TRY: &str = "\
It checks the map, and then has the game create a game of computer players on it, in temporary folders and without a window.
The exit code is 0 only if the game has loaded the map.

Examples:
  semirandom try Friday/Friday.map
  semirandom try Friday/Friday.map --mod MyMod/MyMod.dm --report
  semirandom try Friday/Friday.map --game-path D:/Games/Dominions6";

pub(super) const GUI: &str = "\
The page is served to this computer alone, and needs no network. Ctrl+C ends it.

Examples:
  semirandom gui
  semirandom gui MyMap.map";

pub(super) const INSPECT: &str = "\
Examples:
  semirandom inspect MyMap.map
  semirandom inspect MyMap.map --verbose
  semirandom inspect MyMap.map --preview MyMap.html";

pub(super) const CHECK: &str = "\
Without --game, a script is checked in every game that it is for. The exit code is 1 if there is an error.

Examples:
  semirandom check my_scripts
  semirandom check my_scripts --fix
  semirandom check my_scripts --game 5 --game-data dom5inspector.zip --strict
  semirandom check MyMap.map";

pub(super) const NEW: &str = "\
Flags:
  Terrain   PLN MNT SWP WST FST FRM CAV, or at sea: SEA DEP
  Size      S L N
  Climate   HOT TMP CLD
  Pattern   IS LK VC PN VL CO LO
  Feature   WTR MST EMT FS AS WS ES SS DS NS BS PS GS
  Use       R replaces the defenders, A adds to them; U is once a map, M any number of times

Examples:
  semirandom new Troll_Den --flags MNT,CLD -o my_scripts
  semirandom new Old_Smith --god --nation \"MA Ulm\" --game 5";

pub(super) const ROLL: &str = "\
Examples:
  semirandom roll Troll_Den_MNT_R_U_.gan -n 3
  semirandom roll --treasure dragon --difficulty 4 -n 10";

pub(super) const LIBRARY: &str = "\
Examples:
  semirandom library list scripts --only undead
  semirandom library list nations --game 5
  semirandom library show FOREST
  semirandom library find troll --kind unit
  semirandom library find --trait undead --trait mage
  semirandom library use-data dom6inspector-main.zip
  semirandom library export my_library";

pub(super) const STATS: &str = "\
Examples:
  semirandom stats --gan my_scripts
  semirandom stats MyMap.map --count 500";

pub(super) const EXPLAIN: &str = "\
Example:
  semirandom explain MyMap.map --province 42 --gan my_scripts";

pub(super) const COMPLETIONS: &str = "\
Examples:
  semirandom completions powershell >> $PROFILE
  semirandom completions bash > ~/.local/share/bash-completion/completions/semirandom";

pub(super) fn completions(shell: clap_complete::Shell, mut command: clap::Command) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "semirandom", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// One page, with a part for each command, since there is nowhere to install a page apiece.
pub(super) fn manual(command: clap::Command) -> std::io::Result<String> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    clap_mangen::Man::new(command.clone()).render(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned();
    for inner in command.get_subcommands() {
        let (man, mut part) = (clap_mangen::Man::new(inner.clone()), Vec::new());
        man.render_synopsis_section(&mut part)?;
        man.render_description_section(&mut part)?;
        man.render_options_section(&mut part)?;
        page += &format!(".SH \"SEMIRANDOM {}\"\n", inner.get_name().to_uppercase());
        page += &String::from_utf8_lossy(&part).replace(".SH ", ".SS ");
    }
    Ok(page)
}
