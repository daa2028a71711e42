//! The codes of what can be wrong with a map. `docs/diagnostics.md` lists them for users.

use crate::diagnostic::Code;
use crate::gan::codes as script;

/// Warning: no game has this command, so the line is skipped.
pub(crate) const UNKNOWN_COMMAND: Code = script::UNKNOWN_COMMAND;
/// Warning: the command belongs to another version of the game.
pub(crate) const OTHER_GAME_COMMAND: Code = Code("other-game-command");
/// Error: an argument is missing or of the wrong kind. Warning: there are too many.
pub(crate) const WRONG_ARGUMENTS: Code = script::WRONG_ARGUMENTS;
/// Error: a quote is never closed.
pub(crate) const UNCLOSED_QUOTE: Code = script::UNCLOSED_QUOTE;
/// Warning: a number is beyond what the game takes.
pub(crate) const OUT_OF_RANGE: Code = script::OUT_OF_RANGE;
/// Error: a command has no province or no commander to act on.
pub(crate) const MISPLACED_COMMAND: Code = script::MISPLACED_COMMAND;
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
