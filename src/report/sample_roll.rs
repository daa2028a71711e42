//! One roll of a script away from any map, for its author to see.

use serde::Serialize;

use super::weighing::RollRating;
use crate::base::rng::Stream;
use crate::game::{Home, Tables};
use crate::gan::story::{Retelling, StoryLine, scenes};
use crate::gan::{Expansion, Resources, Role, RollContext, Script, TakenUniques};
use crate::mapfile::LocalNumber;
use crate::options::Options;

pub(crate) struct SampleRoll {
    /// The seat, and then each outpost.
    parts: Vec<SamplePart>,
    /// A god has no risk and reward.
    pub rating: Option<RollRating>,
}

struct SamplePart {
    province: LocalNumber,
    lines: Vec<String>,
    story: Vec<Retelling>,
}

/// What happens in one province of a roll.
#[derive(Serialize)]
pub(crate) struct SampleStory {
    province: LocalNumber,
    scenes: Vec<Retelling>,
}

impl SampleRoll {
    /// The map's commands, each outpost's under the one that selects its province.
    pub(crate) fn lines(&self) -> Vec<String> {
        Vec::from_iter(self.parts.iter().flat_map(|it| it.lines.clone()))
    }

    /// The same, with each province's story in comments below it.
    pub(crate) fn text(&self) -> String {
        let lines = self.parts.iter().flat_map(|part| {
            let story = part.story.iter().flat_map(Retelling::lines);
            (part.lines.iter().cloned()).chain(story.map(|it| format!("-- {it}")))
        });
        lines.map(|it| it + "\n").collect()
    }

    pub(crate) fn stories(&self) -> Vec<SampleStory> {
        let told = self.parts.iter().filter(|it| !it.story.is_empty());
        let story = |it: &SamplePart| SampleStory {
            province: it.province,
            scenes: it.story.clone(),
        };
        told.map(story).collect()
    }
}

pub(crate) fn sample_roll(
    script: &Script,
    province: LocalNumber,
    options: &Options,
    resources: &Resources,
    tables: &Tables,
    rng: &mut Stream,
) -> SampleRoll {
    let uniques = TakenUniques::default();
    let own_nation = match &script.role {
        Role::God(name) => name.nation,
        _ => None,
    };
    let context = RollContext {
        province,
        options,
        nation: own_nation.or_else(|| {
            let nations = tables.nations();
            let suited = nations
                .iter()
                .find(|it| script.suits(it, it.home == Home::Sea, tables));
            Some(suited.or(nations.first())?.id)
        }),
        ..RollContext::bare(tables, resources, &uniques)
    };
    let roll = script.expand(context, rng);
    // A description alone is no news to its author.
    let has_story =
        !roll.story.is_empty() || roll.outposts.iter().any(|it| !it.roll.story.is_empty());
    let part = |province, opening: Option<String>, own: &Expansion| {
        let description = own.description.as_ref().or(roll.description.as_ref());
        let scenes = scenes(description.map(String::as_str), &own.story, None, tables);
        let told = scenes.iter().filter(|_| has_story);
        let landmark = own.landmark.map(|it| StoryLine::Landmark(it).to_string());
        SamplePart {
            province,
            lines: (opening
                .into_iter()
                .chain(own.printed_lines())
                .chain(landmark))
            .collect(),
            story: told.map(|it| it.retold(tables.game())).collect(),
        }
    };
    let outposts = (roll.outposts.iter()).map(|it| part(it.province, Some(it.opening()), &it.roll));
    SampleRoll {
        parts: std::iter::once(part(province, None, &roll))
            .chain(outposts)
            .collect(),
        rating: (!script.is_god()).then(|| RollRating::of(&roll)),
    }
}
