//! What a map's pictures are called, and what the game makes of a name.

use crate::base::tokens::is_quote;
use crate::mapfile::MapFile;

/// The commands that name a plane's pictures.
pub(crate) const PICTURE_COMMANDS: [&str; 2] = ["imagefile", "winterimagefile"];

/// Dominions 6 finds `NAME_winter.tga` and so on by name alone. All but the first have a winter twin that ends in `w`.
const VARIANTS: [&str; 9] = [
    "winter", "forest", "waste", "farm", "swamp", "highland", "plain", "kelp", "water",
];

/// What follows a picture's stem in the name of each of its variants.
pub(crate) fn variant_endings() -> impl Iterator<Item = String> {
    let summers = VARIANTS.iter().map(|word| format!("_{word}.tga"));
    summers.chain(VARIANTS[1..].iter().map(|word| format!("_{word}w.tga")))
}

/// What in a picture's name the game takes for a variant or a plane, and cuts the name at.
pub(crate) fn reserved_suffix_in(name: &str) -> Option<String> {
    let words = VARIANTS.into_iter().chain(["plane"]);
    words
        .map(|word| format!("_{word}"))
        .find(|trap| name.contains(trap))
}

/// A picture's name without any `./` before it, which leads nowhere but beside the map.
fn beside(mut name: &str) -> &str {
    while let Some(rest) = name.strip_prefix("./").or(name.strip_prefix(".\\")) {
        name = rest;
    }
    name
}

impl MapFile {
    /// The file that `#imagefile` or `#winterimagefile` names. It may be anything, a path included.
    pub(crate) fn picture_name(&self, command: &str) -> Option<&str> {
        let written = self.first(command)?.text().trim_matches(is_quote);
        Some(beside(written)).filter(|name| !name.is_empty())
    }

    /// Every name under which Dominions 6 looks for a variant of its picture.
    pub(crate) fn variant_names(&self) -> Vec<String> {
        let name = self.picture_name("imagefile");
        let Some((stem, _)) = name.and_then(|it| it.rsplit_once('.')) else {
            return Vec::new();
        };
        variant_endings().map(|it| format!("{stem}{it}")).collect()
    }

    /// Whether the map's picture is a `.d6m`, by the name; `None` if it names no picture.
    pub(crate) fn is_relief(&self) -> Option<bool> {
        let name = self.picture_name("imagefile")?;
        Some(name.to_ascii_lowercase().ends_with(".d6m"))
    }
}
