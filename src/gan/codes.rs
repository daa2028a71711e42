//! The faults that reading a script can find.

use crate::diagnostic::Code;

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
/// `@PICK` or `@CHANCE` without `@END`, or `@OR` or `@END` without them.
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
/// A script with nothing to write.
pub(crate) const EMPTY_SCRIPT: Code = Code("empty-script");
/// A file, its nesting or its expansion is over a limit.
pub(crate) const TOO_LARGE: Code = Code("too-large");
