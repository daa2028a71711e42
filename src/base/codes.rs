//! The kinds of fault. `docs/diagnostics.md` lists them for users.

/// A stable name for a kind of fault, such as `unknown-command`. Those of `check` are listed in `docs/diagnostics.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub(crate) struct Code(pub &'static str);

// Found while reading.
/// A word in a file name is a slip for a flag, or is no flag where one is expected.
pub(crate) const BAD_FLAG: Code = Code("bad-flag");
/// A file name has both `R` and `A`, or both `U` and `M`.
pub(crate) const CONFLICTING_FLAGS: Code = Code("conflicting-flags");
/// Flags that no province can satisfy together.
pub(crate) const NEVER_FITS: Code = Code("never-fits");
/// A god script's file name gives no nation.
pub(crate) const BAD_GOD_NAME: Code = Code("bad-god-name");
/// `@n` counts more lines than are options.
pub(crate) const COUNT_TOO_HIGH: Code = Code("count-too-high");
/// A line that looks like an option follows the lines that `@n` counts.
pub(crate) const COUNT_TOO_LOW: Code = Code("count-too-low");
/// A line that is no command, directive or comment.
pub(crate) const STRAY_LINE: Code = Code("stray-line");
pub(crate) const UNKNOWN_COMMAND: Code = Code("unknown-command");
pub(crate) const UNKNOWN_DIRECTIVE: Code = Code("unknown-directive");
/// A directive's arguments are wrong, or it stands where it may not.
pub(crate) const BAD_DIRECTIVE: Code = Code("bad-directive");
/// A block without `@END`, or `@OR`, `@ELSE` or `@END` without its block.
pub(crate) const UNBALANCED_BLOCK: Code = Code("unbalanced-block");
pub(crate) const WRONG_ARGUMENTS: Code = Code("wrong-arguments");
pub(crate) const OUT_OF_RANGE: Code = Code("out-of-range");
pub(crate) const UNCLOSED_QUOTE: Code = Code("unclosed-quote");
/// A name without quotes.
pub(crate) const MISSING_QUOTES: Code = Code("missing-quotes");
/// `#land` or `#setland` in a script.
pub(crate) const LAND_IN_BODY: Code = Code("land-in-body");
/// A command that belongs in the map itself, or in a god script.
pub(crate) const MISPLACED_COMMAND: Code = Code("misplaced-command");
/// A god script names another nation than its own.
pub(crate) const WRONG_NATION: Code = Code("wrong-nation");
pub(crate) const UNKNOWN_LIST: Code = Code("unknown-list");
pub(crate) const UNKNOWN_FRAGMENT: Code = Code("unknown-fragment");
/// An included fragment has errors of its own.
pub(crate) const BROKEN_FRAGMENT: Code = Code("broken-fragment");
pub(crate) const INCLUDE_CYCLE: Code = Code("include-cycle");
/// A part of an event outside any, or another line inside one.
pub(crate) const MISPLACED_IN_STORY: Code = Code("misplaced-in-story");
/// A message has a character that the game cannot show.
pub(crate) const UNSHOWN_TEXT: Code = Code("unshown-text");
/// A script with nothing to write.
pub(crate) const EMPTY_SCRIPT: Code = Code("empty-script");
/// A file, its nesting or its expansion is over a limit.
pub(crate) const TOO_LARGE: Code = Code("too-large");

// Faults of a script or list that parses.
pub(crate) const UNKNOWN_UNIT: Code = Code("unknown-unit");
pub(crate) const UNKNOWN_ITEM: Code = Code("unknown-item");
pub(crate) const UNKNOWN_SITE: Code = Code("unknown-site");
pub(crate) const UNKNOWN_FORT: Code = Code("unknown-fort");
pub(crate) const UNKNOWN_POPTYPE: Code = Code("unknown-poptype");
pub(crate) const UNKNOWN_NATION: Code = Code("unknown-nation");
/// A commander can get more troops than it leads.
pub(crate) const TOO_MANY_TROOPS: Code = Code("too-many-troops");
/// A script is checked without the mod that it names.
pub(crate) const MOD_NOT_GIVEN: Code = Code("mod-not-given");
/// Several units, items or sites have the name.
pub(crate) const AMBIGUOUS_NAME: Code = Code("ambiguous-name");
/// The comment beside a unit's number names another unit.
pub(crate) const WRONG_COMMENT: Code = Code("wrong-comment");
pub(crate) const NO_COMMANDER: Code = Code("no-commander");
pub(crate) const WRONG_HABITAT: Code = Code("wrong-habitat");
/// An item's bearer has no room for it, or may not carry it.
pub(crate) const NO_SLOT: Code = Code("no-slot");
/// Undead, demons or magic beings that nobody can lead.
pub(crate) const NO_LEADER: Code = Code("no-leader");
pub(crate) const THRONE_SITE: Code = Code("throne-site");
/// A site that belongs in a nation's capital.
pub(crate) const CAPITAL_SITE: Code = Code("capital-site");
/// A known site whose discovery would have given a lab or a fort.
pub(crate) const MISSING_BUILDING: Code = Code("missing-building");
/// `R` takes the defenders away, and a roll puts a prize there but no commander.
pub(crate) const UNDEFENDED_PRIZE: Code = Code("undefended-prize");
/// The population is too small to feed the guardians.
pub(crate) const STARVING_GUARDIANS: Code = Code("starving-guardians");
/// Guardians stand on a site that diseases them.
pub(crate) const DISEASED_GUARDIANS: Code = Code("diseased-guardians");
pub(crate) const TOO_MANY_SITES: Code = Code("too-many-sites");
pub(crate) const NAME_TOO_LONG: Code = Code("name-too-long");
pub(crate) const NO_GOD: Code = Code("no-god");
/// A god script's era or `SEA` disagrees with its nation.
pub(crate) const GOD_MISMATCH: Code = Code("god-mismatch");
/// A god costs more than the computer has at any level.
pub(crate) const COSTLY_GOD: Code = Code("costly-god");
pub(crate) const NO_PRETENDER: Code = Code("no-pretender");
/// A scale goes further than the nation and the chassis let a player set it.
pub(crate) const SCALE_LIMIT: Code = Code("scale-limit");
/// `@DESIGN` names a chassis whose price is not known.
pub(crate) const UNPRICED_GOD: Code = Code("unpriced-god");
pub(crate) const INCOMPLETE_QUEST: Code = Code("incomplete-quest");
/// A garrison that is more than a people and its army, or less.
pub(crate) const BAD_GARRISON: Code = Code("bad-garrison");
/// An artifact in a script with `@EACH`.
pub(crate) const ARTIFACT_FOR_EACH: Code = Code("artifact-for-each");
/// A `{name}` that can be written before any `@SET` of it.
pub(crate) const UNSET_VALUE: Code = Code("unset-value");
/// A story passes a limit of the game's events.
pub(crate) const STORY_LIMIT: Code = Code("story-limit");
/// A game has no command for a part of a story, which does nothing there.
pub(crate) const UNTOLD: Code = Code("untold");
/// `@ON MARK` waits for a mark that nothing sets.
pub(crate) const UNKNOWN_MARK: Code = Code("unknown-mark");
/// A place's gifts are worth more than is ever given.
pub(crate) const GIFTS_TRIMMED: Code = Code("gifts-trimmed");
/// `@THRONE` names no throne of the game.
pub(crate) const UNKNOWN_THRONE: Code = Code("unknown-throne");
/// A directive or command that changes nothing where it stands.
pub(crate) const NO_EFFECT: Code = Code("no-effect");
/// `@RANDOM additem` draws from a list without items.
pub(crate) const NOT_AN_ITEM_LIST: Code = Code("not-an-item-list");

// Faults of a map.
/// Warning: the command belongs to another version of the game.
pub(crate) const OTHER_GAME_COMMAND: Code = Code("other-game-command");
/// Error: `#dom2title`, `#imagefile` or `#mapsize` is absent. Warning: the title is not the first command.
pub(crate) const MAP_HEADER: Code = Code("map-header");
/// Warning: the file is saved in a way that the game may not read.
pub(crate) const MAP_ENCODING: Code = Code("map-encoding");
/// Warning: Dominions 6 has trouble with the name of the map or its picture.
pub(crate) const MAP_NAME: Code = Code("map-name");
/// Warning: the game has no such nation, unit, item or site; a mod may add it.
pub(crate) const NEEDS_MOD: Code = Code("needs-mod");
/// Error: a command names a province that the map does not have.
pub(crate) const UNKNOWN_PROVINCE: Code = Code("unknown-province");
/// Warning: a province has no `#terrain`, or is both small and large.
pub(crate) const BAD_TERRAIN: Code = Code("bad-terrain");
/// Warning: a province's name is over 35 bytes long.
pub(crate) const LONG_PROVINCE_NAME: Code = Code("long-province-name");
/// Error: a link leads to no province, or back to its own. Warning: a `#neighbourspec` has no `#neighbour`,
/// a province has over 20 neighbours, or a gate has one end.
pub(crate) const BAD_LINK: Code = Code("bad-link");
/// Warning: no army can walk to these provinces.
pub(crate) const UNREACHABLE_PROVINCE: Code = Code("unreachable-province");
/// Error: a start is a no-start province or a cave wall. Warning: two nations share it, or its nation cannot live there.
pub(crate) const BAD_START: Code = Code("bad-start");
/// Warning: a start is also marked for a throne.
pub(crate) const THRONE_ON_START: Code = Code("throne-on-start");
/// Error: `#land` kills the god and army of a start. Warning: the map goes on to give a `#god`.
pub(crate) const LAND_ON_START: Code = Code("land-on-start");
/// Warning: `#god` for a nation that may not be playing, which stops the game.
pub(crate) const ABSENT_NATION: Code = Code("absent-nation");
/// Warning: `#allowedplayer` lets in only one nation, or shuts out one that the map provides for.
pub(crate) const BARRED_NATION: Code = Code("barred-nation");
/// Error: `#pb` names a province that the map does not have, or reaches outside the picture.
pub(crate) const AREA_OUT_OF_RANGE: Code = Code("area-out-of-range");
/// Error: the `#pb` areas are those of some other map. Warning: a few disagree with the links or the white pixels.
pub(crate) const AREAS_DISAGREE: Code = Code("areas-disagree");
/// Error: the picture is not beside the map.
pub(crate) const MISSING_PICTURE: Code = Code("missing-picture");
/// Error: the picture is damaged, too large, or no picture.
pub(crate) const UNREADABLE_PICTURE: Code = Code("unreadable-picture");
/// Error: this game does not read the picture's format, or the planes mix `.d6m` with painted pictures.
pub(crate) const PICTURE_FORMAT: Code = Code("picture-format");
/// Error: the picture's size differs from `#mapsize` or from the summer picture's. Warning: it is under 256 pixels.
pub(crate) const PICTURE_SIZE: Code = Code("picture-size");
/// Error: the picture's white pixels, or the centres in a `.d6m`, are not as many as the provinces.
pub(crate) const WHITE_PIXELS: Code = Code("white-pixels");
/// Error: a picture has the right size, but the provinces of another map.
pub(crate) const WRONG_PICTURE: Code = Code("wrong-picture");

/// A file cannot be read or written.
pub(crate) const FILE_PROBLEM: Code = Code("file-problem");

// Faults of treasure lists, lists, mods, game data and the library as a whole.
/// A script or treasure list under a name that makes it none.
pub(crate) const MISNAMED_FILE: Code = Code("misnamed-file");
pub(crate) const DUPLICATE_SCRIPT: Code = Code("duplicate-script");
pub(crate) const TREASURE_DEFINED_TWICE: Code = Code("treasure-defined-twice");
pub(crate) const TREASURE_ENDLESS: Code = Code("treasure-endless");
pub(crate) const TREASURE_SYNTAX: Code = Code("treasure-syntax");
pub(crate) const TREASURE_MISSING_MORE: Code = Code("treasure-missing-more");
pub(crate) const TREASURE_UNKNOWN_KEY: Code = Code("treasure-unknown-key");
pub(crate) const TREASURE_VALUE: Code = Code("treasure-value");
pub(crate) const TREASURE_UNKNOWN_LIST: Code = Code("treasure-unknown-list");
pub(crate) const TREASURE_UNKNOWN_ARCH: Code = Code("treasure-unknown-arch");
pub(crate) const TREASURE_THRONE: Code = Code("treasure-throne");
pub(crate) const TREASURE_NEVER: Code = Code("treasure-never");
pub(crate) const TREASURE_NO_EFFECT: Code = Code("treasure-no-effect");
pub(crate) const UNCLOSED_BLOCK: Code = Code("unclosed-block");
pub(crate) const BAD_GAME_DATA: Code = Code("bad-game-data");
pub(crate) const MOD_SYNTAX: Code = Code("mod-syntax");
pub(crate) const MOD_ADDS_NOTHING: Code = Code("mod-adds-nothing");
/// Two mods define one nation.
pub(crate) const MOD_CLASH: Code = Code("mod-clash");
pub(crate) const UNKNOWN_CULTURE: Code = Code("unknown-culture");
pub(crate) const BAD_LIST_ENTRY: Code = Code("bad-list-entry");
pub(crate) const LIST_FILE_NAME: Code = Code("list-file-name");
pub(crate) const EMPTY_LIST: Code = Code("empty-list");
pub(crate) const LIST_WITHOUT_DATA1: Code = Code("list-without-data1");
pub(crate) const NO_PROVINCES: Code = Code("no-provinces");
