//! What the host is told about a map that was made, as text or as JSON.

use std::fmt::Write;

use serde::Serialize;

use super::figures::figure_table;
use super::spoilers::{Revealed, reveal};
use crate::atlas::Figures;
use crate::game::{Game, NationId};
use crate::mapfile::ProvinceNumber;
use crate::pipeline::{Draft, MapName, Miss, Outcome, Workshop};
use crate::populate::{Exclusion, Seat, is_ground};
use crate::rng::Seed;
use crate::world::Ground;

#[derive(Serialize)]
pub(crate) struct Summary {
    pub name: String,
    pub game: Game,
    pub seed: Seed,
    /// The main `.map`, which is also the first of `files`.
    pub map: String,
    pub files: Vec<String>,
    /// In a batch: an earlier run had made this map, and it was left alone.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub kept: bool,
    pub scripted: usize,
    pub eligible: usize,
    pub quests: usize,
    pub figures: Figures,
    /// With `--new-starts`: those of the discarded starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub figures_before: Option<Figures>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team_share: Option<f64>,
    pub fair: bool,
    pub missed: Vec<Miss>,
    pub starts: Vec<Capital>,
    /// What the host must choose when creating the game.
    pub game_settings: Vec<String>,
    pub warnings: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spoilers: Option<Vec<Revealed>>,
}

#[derive(Serialize)]
pub(crate) struct Capital {
    province: ProvinceNumber,
    name: Option<String>,
    terrain: String,
    nation: Option<u32>,
    nation_name: Option<String>,
    /// From 1.
    team: Option<u32>,
    computer: bool,
}

impl Summary {
    /// The files are for the caller to fill in.
    pub(crate) fn new(draft: &Draft, name: &MapName, workshop: &Workshop, spoilers: bool) -> Self {
        let Outcome {
            atlas,
            plan,
            fairness,
            misses,
            ..
        } = &draft.outcome;
        let capital = |start: &crate::atlas::Start| Capital {
            province: start.province,
            name: atlas[start.province].name.clone(),
            terrain: atlas[start.province].describe(atlas.game),
            nation: start.nation,
            nation_name: start
                .nation
                .and_then(|id| workshop.tables.nation(NationId(id)))
                .map(ToString::to_string),
            team: start.team.map(|team| team + 1),
            computer: plan.gods.iter().any(|god| god.capital == start.province),
        };
        Self {
            name: name.to_string(),
            game: atlas.game,
            seed: draft.seed,
            map: String::new(),
            files: Vec::new(),
            kept: false,
            scripted: plan.placements.len(),
            eligible: plan.sites.len(),
            quests: plan.quests().count(),
            figures: fairness.figures.clone(),
            figures_before: None,
            team_share: draft.outcome.team_share(),
            fair: draft.outcome.is_fair(),
            missed: misses.clone(),
            starts: atlas.starts.iter().map(capital).collect(),
            game_settings: game_settings(&draft.outcome),
            warnings: shortfall(&draft.outcome)
                .into_iter()
                .chain(disappointments(&draft.outcome, workshop))
                .collect(),
            spoilers: spoilers.then(|| reveal(&draft.outcome, &workshop.tables)),
        }
    }

    /// `next` says what to do with the files.
    pub(crate) fn text(&self, next: &str) -> String {
        let Figures {
            provinces,
            starts,
            thrones,
            ..
        } = self.figures;
        let mut text = self
            .files
            .iter()
            .enumerate()
            .fold(String::new(), |text, (index, file)| {
                text + if index == 0 { "Wrote " } else { "      " } + file + "\n"
            });
        let percent = (200 * self.scripted + provinces) / (2 * provinces.max(1));
        let _ = writeln!(text, "\n{}, seed {}", self.game, self.seed);
        let _ = writeln!(
            text,
            "{provinces} provinces, {starts} starts, {thrones} throne places; {} scripted ({percent}%), with {} quest(s)",
            self.scripted, self.quests
        );
        text += &figure_table(&self.figures, self.figures_before.as_ref(), &self.missed);
        self.team_share.iter().for_each(|ratio| {
            text += &format!("The best team's share is {ratio:.2} times the worst's.\n")
        });
        if self
            .starts
            .iter()
            .any(|start| start.nation.is_some() || start.team.is_some())
        {
            text += "\nStarts\n";
            self.starts.iter().for_each(|start| text += &start.line());
        }
        for revealed in self.spoilers.iter().flatten() {
            let _ = write!(text, "\n{revealed}");
        }
        let _ = writeln!(text, "\nNext: {next}");
        if !self.game_settings.is_empty() {
            let _ = writeln!(
                text,
                "When you create the game: {}.",
                self.game_settings.join("; ")
            );
        }
        text
    }

    /// For a batch.
    pub(crate) fn line(&self) -> String {
        let verdict = match self.missed.len() {
            _ if self.fair => "fair".into(),
            0 => "no starts to compare".into(),
            count => format!("misses {count} target(s)"),
        };
        let ratio = |name: &str, value: Option<f64>| {
            value
                .map(|it| format!(", {name} {it:.2}"))
                .unwrap_or_default()
        };
        let figures = ratio("share", self.figures.share) + &ratio("threat", self.figures.threat);
        let kept = if self.kept { " (already there)" } else { "" };
        format!(
            "{}: seed {}, {verdict}{figures}{kept}\n",
            self.map, self.seed
        )
    }
}

impl Capital {
    fn line(&self) -> String {
        let team = self
            .team
            .map(|team| format!(", team {team}"))
            .unwrap_or_default();
        let who = self
            .nation_name
            .as_deref()
            .unwrap_or("any nation")
            .to_owned()
            + &team
            + if self.computer { ", computer" } else { "" };
        let name = self
            .name
            .as_ref()
            .map(|name| format!("{name}, "))
            .unwrap_or_default();
        format!("  {:>4}  {who}: {name}{}\n", self.province, self.terrain)
    }
}

fn game_settings(outcome: &Outcome) -> Vec<String> {
    let nations = || {
        outcome
            .seats
            .iter()
            .filter_map(|seat| seat.player.nation.as_ref())
    };
    let teams = outcome
        .seats
        .iter()
        .any(|seat| seat.player.start.team.is_some());
    [
        nations()
            .next()
            .map(|nation| format!("choose the era {}", nation.era)),
        outcome
            .atlas
            .starts
            .iter()
            .any(|start| start.nation.is_some())
            .then(|| "turn special starting locations on".into()),
        outcome
            .plan
            .gods
            .iter()
            .any(|god| god.placement.is_some())
            .then(|| "turn cheat detection off".into()),
        (teams && outcome.atlas.game >= Game::Dom4)
            .then(|| "make it a disciple (team) game".into()),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// Why fewer provinces were scripted than were asked for.
fn shortfall(outcome: &Outcome) -> Option<String> {
    let Outcome { atlas, plan, .. } = outcome;
    let (placed, wanted, eligible) = (plan.placements.len(), plan.wanted, plan.sites.len());
    if placed >= wanted {
        return None;
    }
    let mut excluded = std::collections::BTreeMap::<Exclusion, usize>::new();
    atlas
        .playable()
        .filter_map(|province| Exclusion::of(atlas, province))
        .for_each(|why| *excluded.entry(why).or_default() += 1);
    let reasons: Vec<_> = excluded
        .iter()
        .map(|(why, count)| format!("{why}: {count}"))
        .collect();
    Some(if eligible == 0 {
        format!(
            "no province is eligible for a script ({})",
            reasons.join("; ")
        )
    } else if placed == eligible {
        format!(
            "{wanted} provinces were to be scripted, but only {eligible} are eligible ({})",
            reasons.join("; ")
        )
    } else {
        format!(
            "{wanted} provinces were to be scripted, but scripts were found for only {placed} of the {eligible} eligible; \
             --show-need notes in the map what is lacking"
        )
    })
}

/// What the host asked for and did not get.
fn disappointments(outcome: &Outcome, workshop: &Workshop) -> Vec<String> {
    let Outcome {
        atlas, plan, seats, ..
    } = outcome;
    let mut found = outcome.notes.clone();
    let placed = plan.quests().count();
    if let Some(asked) = workshop
        .settings
        .fill
        .quests
        .filter(|&asked| asked as usize > placed)
    {
        found.push(format!(
            "only {placed} of {asked} quests found both a script and a place"
        ));
    }
    for Seat { player, province } in seats {
        let who = player.name();
        if player.start.ground != Ground::Land
            && !is_ground(atlas, &atlas[*province], player.start.ground)
        {
            found.push(format!(
                "{who} starts in {}, as the map has no better home for it",
                atlas[*province].describe(atlas.game)
            ));
        }
        if plan
            .gods
            .iter()
            .any(|god| god.capital == *province && god.placement.is_none() && !god.authored)
        {
            found.push(format!(
                "no sound god script suits {who}, so the game will make its god"
            ));
        }
    }
    found
}
