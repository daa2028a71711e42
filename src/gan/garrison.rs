//! What a script with `@GARRISON` may write.

use crate::game::MagicPath;

/// Whether a command gives a people or its army, and so no prize, name or story.
pub(crate) fn is_garrison_command(name: &str) -> bool {
    [
        "poptype",
        "commander",
        "units",
        "bodyguards",
        "xp",
        "clearmagic",
    ]
    .contains(&name)
        || MagicPath::of_command(name).is_some()
}
