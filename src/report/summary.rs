//! What the host is told about a map that was made, as text or as JSON.

use serde::Serialize;

use super::Disclosure;
use super::command_line::CommandLine;
use super::figures::{before_and_after, changed_figures, figure_table};
use super::game_settings::{game_settings, unwinnable};
use super::sheet_summary::SheetSummary;
use super::shortfalls::{shortfall, unmet_requests};
use super::spoilers::{Revealed, reveal};
use super::starts::{Detail, scorecard_text};
use super::story_summary::StorySummary;
use super::team_leaders::{TeamLeader, team_leaders};
use super::unplaced::{Unplaced, unplaced, unplaced_text};
use super::written::WrittenFile;
use crate::base::message::{Message, Text, text};
use crate::base::rng::Seed;
use crate::base::words::{capitalised, counted};
use crate::document::places::{Place, places};
use crate::document::{Document, MapName};
use crate::edit::ChangeReport;
use crate::fairness::{Fairness, Figure, Figures, Miss, Scorecard, StartFigures};
use crate::game::{Game, NationId, Team};
use crate::make::{Context, Draft};
use crate::map::Start;
use crate::mapfile::ProvinceNumber;

/// What a batch's line has room for.
const HEADLINE: [Figure; 3] = [Figure::Territory, Figure::RingIncome, Figure::RingResources];

#[derive(Serialize)]
pub(crate) struct Summary {
    pub name: String,
    pub game: Game,
    pub seed: Seed,
    /// The main `.map`, which is also the first of `files`.
    pub map: String,
    pub files: Vec<String>,
    /// The same files, in the same order.
    outputs: Vec<WrittenFile>,
    /// Whether the game's full tables were used, with which a seed may give another map.
    game_data: bool,
    /// The command that makes the map, where `--index-only` has written no files.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<CommandLine>,
    /// Whether a batch left this map alone, as an earlier run had made it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub kept: bool,
    /// The number of scripted provinces, counting those of an earlier run that stay.
    pub scripted: usize,
    pub eligible: usize,
    pub quests: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stories: Option<StorySummary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheets: Option<SheetSummary>,
    /// Says so if the game will paint a world in its own way.
    #[serde(skip_serializing_if = "Option::is_none")]
    painting: Option<Text>,
    /// The shape of a generated world.
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<String>,
    /// The percentage of provinces that are land or sea as the blueprint has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    likeness: Option<usize>,
    pub figures: Figures,
    /// What `edit` did.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<ChangeReport>,
    /// The figures before the changes, or with `--new-starts` those of the discarded starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub figures_before: Option<Figures>,
    pub fair: bool,
    pub missed: Vec<Miss>,
    /// How many provinces have guardians or sites that the tables lack.
    pub unweighed: usize,
    pub verdict: Text,
    /// Says that the search for a fair world has ended without one.
    #[serde(skip)]
    gave_up: Option<Text>,
    /// The list is empty if the starts are hidden.
    pub starts: Vec<Capital>,
    pub starts_hidden: bool,
    /// The leaders of the teams that have a computer player.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    team_leaders: Vec<TeamLeader>,
    /// What the host must choose when creating the game.
    pub game_settings: Vec<String>,
    /// A door gives these together with the warnings that it has heard itself.
    #[serde(skip)]
    pub warnings: Vec<Message>,
    /// The user's own scripts that are not on the map.
    unplaced: Vec<Unplaced>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spoilers: Option<Vec<Revealed>>,
    #[serde(skip)]
    all_starts: usize,
    #[serde(skip)]
    card: Scorecard,
}

#[derive(Serialize)]
pub(crate) struct Capital {
    province: ProvinceNumber,
    name: Option<String>,
    terrain: String,
    nation: Option<NationId>,
    nation_name: Option<String>,
    /// Teams count from 1.
    team: Option<u32>,
    computer: bool,
    /// `None` for a start that leads nowhere.
    measures: Option<StartFigures>,
}

impl Summary {
    /// `draft` is given for a map that was just made. The files and the changes are for the caller to fill in.
    pub(crate) fn new(
        name: &MapName,
        document: &Document,
        fairness: &Fairness,
        draft: Option<&Draft>,
        context: &Context,
        disclosure: Disclosure,
    ) -> Self {
        let (map, view) = (&document.map, disclosure.starts());
        let filled = draft.map(|it| &it.filled);
        let plan = filled.map(|it| &it.plan);
        // Once a map is written, the gods that we gave it look like its author's.
        let (seated, seats) = filled.map_or((map, &[][..]), |it| (&it.map, &it.seats));
        let team_leaders = team_leaders(seated, seats, &context.tables);
        let is_quest = |place: &Place| {
            let script = context.library.script_named(&place.seat().label);
            script.is_some_and(|it| it.header.quest)
        };
        let measures = |at| fairness.starts.iter().find(|it| it.province == at);
        let capital = |start: &Start| Capital {
            province: start.province,
            name: map[start.province].name.clone(),
            terrain: map[start.province].terrain.describe(map.game),
            nation: start.nation,
            nation_name: start.nation.map(|id| context.tables.nation_name(id)),
            team: start.team.map(Team::shown),
            computer: start
                .nation
                .is_some_and(|id| map.players.computers.contains(&id)),
            measures: measures(start.province).cloned(),
        };
        let starts = view
            .reveal(Vec::from_iter(
                map.numbered_starts().into_iter().map(capital),
            ))
            .unwrap_or_default();
        let mut card = Scorecard::new(map, fairness, &context.tables, view);
        let rows = card.rows.iter_mut().zip(&starts);
        for (row, _) in rows.filter(|(_, start)| start.computer) {
            row.player = row.player.take().map(|it| it + ", computer");
        }
        let earlier = seated.provinces.iter().filter(|it| it.filled_before);
        let quests = places(&document.planes, map).into_iter().filter(is_quest);
        let mut warnings = Vec::from_iter(filled.and_then(shortfall));
        // This warning names provinces, and the verdict says as much without them.
        warnings.extend(view.reveal(fairness.warning()).flatten());
        warnings.extend(
            filled
                .iter()
                .flat_map(|it| unmet_requests(it, context, view)),
        );
        warnings.extend(document.stories.iter().flat_map(|it| it.warnings.clone()));
        warnings.extend(unwinnable(document, context));
        let stories = document
            .stories
            .as_ref()
            .map(|it| StorySummary::new(it, name));
        let mut settings = Vec::from_iter(stories.iter().map(StorySummary::setting));
        settings.extend(game_settings(map, &team_leaders, context));
        Self {
            stories,
            sheets: None,
            painting: document.painting_note(),
            name: name.to_string(),
            game: map.game,
            seed: document.recipe().map_or(Seed(0), |it| it.seed),
            map: String::new(),
            files: Vec::new(),
            outputs: Vec::new(),
            game_data: context.tables.is_complete(),
            command: None,
            kept: false,
            scripted: plan.map_or(0, |it| it.parts().count()) + earlier.count(),
            eligible: plan.map_or(0, |it| it.candidates.len()),
            quests: quests.count(),
            shape: document.world.as_ref().and_then(|it| it.shape.clone()),
            likeness: filled.and_then(|it| it.likeness),
            figures: fairness.figures.clone(),
            changes: Vec::new(),
            figures_before: None,
            fair: fairness.is_fair(),
            missed: fairness.missed.clone(),
            unweighed: fairness.unweighed,
            verdict: card.verdict.clone(),
            gave_up: draft.filter(|it| it.abridged.world.is_some() && !fairness.missed.is_empty()).map(|_| text!("The search gave up after its set number of steps. Another {option:seed} may do better.")),
            starts,
            starts_hidden: view.is_hidden(),
            game_settings: settings,
            team_leaders,
            warnings,
            spoilers: disclosure.has_spoilers().then(|| reveal(document, context)),
            unplaced: plan.map(|it| unplaced(it, context)).unwrap_or_default(),
            all_starts: map.starts.len(),
            card,
        }
    }

    /// The main `.map` must be the first of the `files`.
    pub(crate) fn set_files(&mut self, mut files: Vec<WrittenFile>) {
        files[1..].sort_by(|one, other| one.path.cmp(&other.path));
        self.files = files.iter().map(|it| it.path.clone()).collect();
        self.outputs = files;
    }

    /// `next` says what to do with the files.
    pub(crate) fn text(&self, next: &str, detail: Detail) -> String {
        let figures = &self.figures;
        let provinces = figures.provinces;
        let (starts, thrones) = (
            counted(self.all_starts, "start"),
            counted(figures.thrones, "throne place"),
        );
        let mut text = format!("Wrote {}\n", self.files.join("\n      "));
        text += &changes_text(&self.changes);
        let percent = (200 * self.scripted + provinces) / (2 * provinces.max(1));
        text += &format!("\n{}, seed {}", self.game, self.seed);
        text.extend(self.shape.iter().map(|shape| format!(", {shape}")));
        text.extend(self.game_data.then_some(", with the game's full tables"));
        text += "\n";
        if let Some(likeness) = self.likeness {
            text += &format!(
                "{likeness}% of the provinces are land or sea as you sketched them; fairness comes first\n"
            );
        }
        let (scripted, quests) = (self.scripted, counted(self.quests, "quest"));
        text += &format!(
            "{provinces} provinces, {starts}, {thrones}; {scripted} scripted ({percent}%), with {quests}\n"
        );
        text.extend(self.stories.iter().map(|it| format!("{it}\n")));
        text.extend(self.sheets.iter().map(|it| format!("{it}\n")));
        text.extend((self.painting.iter()).map(|it| capitalised(&it.with_flags()) + ".\n"));
        text += &scorecard_text(&self.card);
        text.extend((self.gave_up.iter()).map(|it| format!("\n{}\n", it.with_flags())));
        if let Some(before) = &self.figures_before {
            text += "\n";
            text += &match self.changes[..] {
                [] => before_and_after(before, figures, &self.missed),
                _ => changed_figures(before, figures, &self.missed),
            };
        }
        text += &self.details(detail);
        text += &unplaced_text(&self.unplaced);
        text.extend(self.spoilers.iter().flatten().map(|it| format!("\n{it}")));
        text += &format!("\nNext: {next}\n");
        if !self.game_settings.is_empty() {
            text += "\nWhen you create the game:\n";
            text.extend(self.game_settings.iter().map(|it| format!("  - {it}\n")));
        }
        text
    }

    /// The map's line in a batch.
    pub(crate) fn line(&self, detail: Detail) -> String {
        let verdict = match self.missed.len() {
            _ if self.fair => "fair".into(),
            0 if self.figures.starts >= 2 => "guardians or sites could not be weighed".into(),
            0 => "no starts to compare".into(),
            count => format!("misses {}", counted(count, "target")),
        };
        let ratio = |&it: &Figure| Some(format!(", {} {}", it.name(), self.figures.shown(it)?));
        let figures: String = HEADLINE.iter().filter_map(ratio).collect();
        let kept = if self.kept { " (already there)" } else { "" };
        let (subject, command) = match &self.command {
            Some(command) => (&self.name, format!("  {}\n", command.usual())),
            None => (&self.map, String::new()),
        };
        format!(
            "{subject}: seed {}, {verdict}{figures}{kept}\n{command}{}",
            self.seed,
            self.details(detail).trim_start()
        )
    }

    fn details(&self, detail: Detail) -> String {
        match detail {
            Detail::Plain => String::new(),
            Detail::Verbose => {
                figure_table(&self.figures, self.figures_before.as_ref(), &self.missed)
            }
        }
    }
}

fn changes_text(changes: &[ChangeReport]) -> String {
    let mut text = String::from(if changes.is_empty() { "" } else { "\n" });
    for ChangeReport { what, notes } in changes {
        text += &format!("{what}.\n");
        text.extend(
            notes
                .iter()
                .map(|it| format!("  {}.\n", it.text().with_flags())),
        );
    }
    text
}
