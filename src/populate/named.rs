//! The nations that the host names, as they may be pasted from a chat.

use std::collections::BTreeSet;

use crate::game::{AiLevel, Era, Home, Nation, NationError, Tables};
use crate::options::Options;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NameError {
    #[error(transparent)]
    Nation(#[from] NationError),
    #[error("{0} is named twice; a nation can play only once")]
    Repeated(String),
    #[error("\"{word}\" in \"{text}\" is not a home; use one of {}", Home::ALL.map(Home::word).join(", "))]
    NoHome { text: String, word: String },
    #[error(
        "{0} lives on land, and would drown at sea; give it a home on land, or name a sea nation"
    )]
    Drowns(String),
    #[error(
        "{0} lives at sea, and cannot start on land; leave out its home, or name another nation"
    )]
    Stranded(String),
    #[error("{0} has one home in --nations and another in --ai; give it only once")]
    TwoHomes(String),
    #[error("\"{0}\" has no level that the computer plays at; use 1 to 5")]
    NoLevel(String),
    #[error("{0} has a level in --nations, but only the computer has levels; give it in --ai")]
    HumanLevel(String),
}

/// A nation in `--nations` or `--ai`.
#[derive(Clone, Debug)]
pub(crate) struct Named {
    /// With the host's home, if there is one.
    pub nation: Nation,
    pub is_moved: bool,
    pub level: Option<AiLevel>,
}

impl Named {
    /// Such as `Pan`, `MA Ulm`, `16:cave`, `Man:4` or `Abysia:cave:4`.
    pub(crate) fn find(text: &str, era: Option<Era>, tables: &Tables) -> Result<Self, NameError> {
        let mut parts = Vec::from_iter(text.split(':'));
        let level =
            (1..parts.len()).find_map(|at| Some((at, parts[at].trim().parse::<i64>().ok()?)));
        let Some((at, level)) = level.filter(|_| tables.find_nation(text, era).is_err()) else {
            return Self::with_home(text, era, tables);
        };
        parts.remove(at);
        let level = level
            .try_into()
            .ok()
            .and_then(AiLevel::new)
            .ok_or_else(|| NameError::NoLevel(text.into()))?;
        Ok(Self {
            level: Some(level),
            ..Self::with_home(&parts.join(":"), era, tables)?
        })
    }

    fn with_home(text: &str, era: Option<Era>, tables: &Tables) -> Result<Self, NameError> {
        // A colon may also part a name from its era, or belong to a mod's name.
        let (name, word) = match (tables.find_nation(text, era), text.rsplit_once(':')) {
            (Err(NationError::Unknown { .. }), Some((name, word)))
                if [name, word]
                    .iter()
                    .all(|it| Era::from_initials(it.trim()).is_none()) =>
            {
                (name, word.trim())
            }
            (whole, _) => {
                return Ok(Self {
                    nation: whole?.clone(),
                    is_moved: false,
                    level: None,
                });
            }
        };
        let home = Home::from_word(word).ok_or_else(|| NameError::NoHome {
            text: text.into(),
            word: word.into(),
        })?;
        let nation = tables.find_nation(name, era)?;
        match nation.moved_to(home, tables.game()) {
            Some(nation) => Ok(Self {
                nation,
                is_moved: true,
                level: None,
            }),
            None if home == Home::Sea => Err(NameError::Drowns(nation.to_string())),
            None => Err(NameError::Stranded(nation.to_string())),
        }
    }

    /// As a recipe has it.
    pub(crate) fn in_numbers(&self) -> String {
        let Nation { id, home, .. } = self.nation;
        let home = self.is_moved.then(|| home.word().to_owned());
        let parts = [
            Some(id.0.to_string()),
            home,
            self.level.map(|it| it.to_string()),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(":")
    }
}

/// Those of `--nations` and of `--ai`, or all that is wrong with them.
pub(super) fn find_all(
    options: &Options,
    tables: &Tables,
) -> Result<[Vec<Named>; 2], Vec<NameError>> {
    let lists = [&options.nations, &options.ai].map(|list| {
        let lines = list.iter().flat_map(|it| it.lines()).map(str::trim);
        Vec::from_iter(lines.filter(|it| !it.is_empty()))
    });
    let find = |text: &str| Named::find(text, options.era, tables);
    let plain_ones = lists.iter().flatten().filter_map(|text| find(text).ok());
    let eras = BTreeSet::from_iter(plain_ones.map(|it| it.nation.era));
    // Where the names that leave no doubt are of one era, it stands for the others.
    let era = eras.first().copied().filter(|_| eras.len() == 1);
    let mut errors = Vec::new();
    let mut lists = lists.map(|list| {
        let mut found: Vec<Named> = Vec::new();
        for text in list {
            match find(text).or_else(|_| Named::find(text, options.era.or(era), tables)) {
                Ok(named) if found.iter().any(|it| it.nation.id == named.nation.id) => {
                    errors.push(NameError::Repeated(named.nation.to_string()));
                }
                Ok(named) => found.push(named),
                Err(error) if errors.contains(&error) => {}
                Err(error) => errors.push(error),
            }
        }
        found
    });
    let levelled = lists[0].iter().filter(|it| it.level.is_some());
    errors.extend(levelled.map(|it| NameError::HumanLevel(it.nation.to_string())));
    errors.extend(agree_on_homes(&mut lists));
    errors.is_empty().then_some(lists).ok_or(errors)
}

/// A home that only `--ai` gives goes to the nation's place in `--nations`, so that it is kept once.
fn agree_on_homes([nations, computers]: &mut [Vec<Named>; 2]) -> Vec<NameError> {
    let mut errors = Vec::new();
    for computer in computers.iter_mut().filter(|it| it.is_moved) {
        if let Some(named) = nations
            .iter_mut()
            .find(|it| it.nation.id == computer.nation.id)
        {
            if named.is_moved && named.nation.home != computer.nation.home {
                errors.push(NameError::TwoHomes(named.nation.to_string()));
            }
            *named = Named {
                level: None,
                ..computer.clone()
            };
            computer.is_moved = false;
        }
    }
    errors
}

#[cfg(test)]
mod tests {
    use super::{Named, find_all};
    use crate::game::{Game, Home, Tables, Terrain};
    use crate::options::Options;

    /// The two lists as a recipe has them, or the errors.
    fn found(nations: &str, ai: &str) -> Vec<String> {
        let mut options = Options::default();
        options
            .set("nations", nations)
            .unwrap()
            .set("ai", ai)
            .unwrap();
        match find_all(&options, &Tables::built_in(Game::Dom6)) {
            Ok(lists) => lists
                .map(|list| Vec::from_iter(list.iter().map(Named::in_numbers)).join(","))
                .into(),
            Err(errors) => errors.iter().map(ToString::to_string).collect(),
        }
    }

    #[test]
    fn one_nations_era_stands_for_all() {
        assert_eq!(found("MA Ulm, Pan, TC", "Mar"), ["60,52,69", "61"]);
        assert_eq!(found("Ulm\r\nPan\n\nJotun", ""), ["60,52,80", ""]);
        assert_eq!(found("Ulm,Pan", "TNN"), ["13,7", "11"]);
        assert_eq!(found("MA Ulm,Lanka", ""), ["60,21", ""]);
        assert!(found("MA Ulm,Lanka,Pan", "")[0].starts_with("Pangaea plays in more than one era"));
    }

    #[test]
    fn a_home_follows_a_colon() {
        assert_eq!(
            found("EA Xibalba:land, Aby: Cave", "Ulm:coast"),
            ["26:land,16:cave", "13:coast"]
        );
        assert_eq!(
            found("MA:Ulm,Man:MA,MA:Pan:island", ""),
            ["60,57,52:island", ""]
        );
        assert_eq!(found("16,13", "16:cave"), ["16:cave,13", "16"]);
    }

    #[test]
    fn a_computers_level_follows_a_colon() {
        assert_eq!(
            found("", "MA:Ulm,Man:4,Aby:2:cave"),
            ["", "60,57:4,63:cave:2"]
        );
        assert_eq!(found("16,13", "16:cave:5"), ["16:cave,13", "16:5"]);
        assert!(found("", "MA Man:6")[0].ends_with("use 1 to 5"));
        assert!(found("MA Man:3", "")[0].ends_with("give it in --ai"));
    }

    #[test]
    fn a_moved_nation_likes_only_what_its_new_home_can_have() {
        let homeland = |text, game| {
            let nation = Named::find(text, None, &Tables::built_in(game))
                .unwrap()
                .nation;
            (nation.home, nation.likes)
        };
        assert_eq!(
            homeland("EA Xibalba:land", Game::Dom6),
            (Home::Land, Terrain::FOREST)
        );
        assert_eq!(
            homeland("EA Abysia:cave", Game::Dom5),
            (Home::Cave, Terrain::empty())
        );
    }

    #[test]
    fn every_bad_name_is_reported_once() {
        let errors = found(
            "MA Ulm,Pangea,Van,Man:sea,Ys:land,Eriu:hill,60,Aby:cave",
            "Pangea,Aby:coast",
        );
        let wanted = [
            "did you mean Pangaea?",
            "could be Vanarus or Vanheim",
            "MA Man lives on land",
            "MA Ys lives at sea",
            "use one of land, coast, sea, cave, island",
            "MA Ulm is named twice",
            "MA Abysia has one home in --nations and another in --ai",
        ];
        assert_eq!(errors.len(), wanted.len(), "{errors:#?}");
        for (error, wanted) in errors.iter().zip(wanted) {
            assert!(error.contains(wanted), "{error}");
        }
    }
}
