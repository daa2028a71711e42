//! What could be done to a province, for a page to offer.

use serde::Serialize;

use super::Editor;
use super::ground::{COVER_WORDS, Ground, SIZE_WORDS};
use crate::game::{Crossing, Terrain};
use crate::library::bundled_path;
use crate::map::{Link, Start};
use crate::mapfile::ProvinceNumber;

#[derive(Serialize)]
pub(crate) struct Choices {
    name: Option<String>,
    terrain: Choice,
    size: Choice,
    borders: Vec<BorderChoice>,
    is_throne: bool,
    may_be_throne: bool,
    /// The number of the start that is here.
    start: Option<usize>,
    /// The script that lies here.
    script: Option<String>,
    /// Whether there is anything to clear, of ours or of the map's author.
    is_scripted: bool,
    /// The scripts that fit.
    scripts: Vec<ScriptChoice>,
    /// Why the province takes no script at all, such as "next to a start".
    no_script: Option<String>,
    starts: Vec<StartChoice>,
}

/// Words for a change's value.
#[derive(Serialize)]
struct Choice {
    /// `None` for a mixture that has no word of its own.
    present: Option<&'static str>,
    allowed: Vec<&'static str>,
}

#[derive(Serialize)]
struct BorderChoice {
    to: ProvinceNumber,
    #[serde(flatten)]
    kind: Choice,
}

#[derive(Serialize)]
struct ScriptChoice {
    /// A name that means no other script.
    name: String,
    is_own: bool,
    description: Option<String>,
}

#[derive(Serialize)]
struct StartChoice {
    province: ProvinceNumber,
    /// Whether this start and the one in the chosen province may trade places.
    may_swap: bool,
}

impl Choices {
    pub(crate) fn without_spoilers(self) -> Self {
        Self {
            script: None,
            is_scripted: false,
            scripts: Vec::new(),
            no_script: None,
            ..self
        }
    }
}

impl Editor {
    /// `None` if the map has no such province, or it is a cave wall.
    pub(crate) fn choices(&self, number: ProvinceNumber) -> Option<Choices> {
        let map = self.map();
        let province = map
            .get(number.0.into())
            .filter(|it| !it.is(Terrain::CAVE_WALL))?;
        let choice = |words: &[(&'static str, Terrain)], mask, ground: fn(_) -> Ground| {
            let (mut present, mut allowed) = (None, Vec::new());
            for &(word, bits) in words {
                if let Ok(terrain) = self.with_ground(province, ground(bits)) {
                    allowed.push(word);
                    if terrain & mask == province.terrain & mask {
                        present = Some(word);
                    }
                }
            }
            Choice { present, allowed }
        };
        let border = |link: &Link| {
            let to = link.ends[usize::from(link.ends[0] == number)];
            let allowed = Crossing::ALL
                .into_iter()
                .filter(|&it| self.allow_border(link.ends, it).is_ok());
            let kind = Choice {
                present: Some(self.crossing(link).word()),
                allowed: allowed.map(Crossing::word).collect(),
            };
            let touches = province.touching.contains(&to);
            touches.then_some(BorderChoice { to, kind })
        };
        let start = |it: &Start| StartChoice {
            province: it.province,
            may_swap: map.is_start(number) && self.allow_swap([number, it.province]).is_ok(),
        };
        let links = map.links.iter().filter(|it| it.ends.contains(&number));
        let scripts = self.scripts_for(number);
        let offered = scripts.iter().flatten().map(|it| ScriptChoice {
            name: self.context.library.name_of(it).into(),
            is_own: bundled_path(&it.source).is_none(),
            description: it.plain_description().map(Into::into),
        });
        Some(Choices {
            name: province.name.clone(),
            terrain: choice(&COVER_WORDS, Terrain::COVER, |it| Ground {
                cover: Some(it),
                size: None,
            }),
            size: choice(&SIZE_WORDS, Terrain::SIZES, |it| Ground {
                size: Some(it),
                cover: None,
            }),
            borders: links.filter_map(border).collect(),
            is_throne: province.is_throne(),
            may_be_throne: self.allow_throne(number).is_ok(),
            start: map.start_number(number),
            script: self.place_in(number).map(|it| it.seat().label.clone()),
            is_scripted: !map.is_start(number)
                && (province.filled_before || province.authored || province.cleared),
            scripts: offered.collect(),
            no_script: scripts.as_ref().err().map(ToString::to_string),
            starts: map.starts.iter().map(start).collect(),
        })
    }
}
