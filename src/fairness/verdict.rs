//! One sentence on how fair a map is: what its missed targets mean, and for whom.

use std::collections::BTreeSet;

use super::measures::{HOMELAND_MISSED, RING_SIZE, SIZE, STRANDED};
use super::penalty::UNBOUNDED;
use super::{
    Fairness, Figure, HomelandLack, Measure, StartFigures, StartKind, StartView, Strictness,
};
use crate::base::message::{Text, text};
use crate::base::words::{counted, some_of};
use crate::game::{Game, Home, Tables, Terrain};
use crate::map::Map;
use crate::mapfile::ProvinceNumber;

/// More complaints would not read as one sentence.
const MOST_COMPLAINTS: usize = 3;
/// The figures that decide a game. They are told before the rest, which keep the order of the table.
const GRAVEST: [Figure; 6] = [
    Figure::CutOff,
    Figure::Stranded,
    Figure::RivalMin,
    Figure::HomelandMisses,
    Figure::Territory,
    Figure::TeamShare,
];

pub(super) struct VerdictWriter<'a> {
    pub map: &'a Map,
    pub fairness: &'a Fairness,
    pub tables: &'a Tables,
    pub view: StartView,
}

/// The two starts that are furthest apart in a figure, with their values.
struct WidestGap {
    measure: &'static Measure,
    least: (ProvinceNumber, f64),
    most: (ProvinceNumber, f64),
}

impl VerdictWriter<'_> {
    pub(super) fn verdict(&self) -> Text {
        if self.fairness.figures.starts < 2 {
            return "Fairness cannot be measured without two starts.".into();
        }
        let targets = self.fairness.targets;
        let column = match targets.column {
            _ if targets.is_tournament => "the tournament targets",
            Strictness::Strict => "the strict targets",
            Strictness::Mixed => "the strict targets within each kind of start",
            Strictness::Loose => "the looser targets",
        };
        let seats = match targets.favours_computers {
            true => ", for the human seats only: computers above level 2 have richer rings",
            false => "",
        };
        text!(
            "{finding} Judged by {column}{seats}.",
            finding = self.finding(),
            column,
            seats
        )
    }

    fn finding(&self) -> Text {
        let Fairness {
            figures, missed, ..
        } = self.fairness;
        if missed.is_empty() && self.fairness.unweighed > 0 {
            return text!("Not known to be fair: {cause}.", cause = self.unweighed());
        }
        if missed.is_empty() {
            let goods = match figures.thrones {
                0 => "land, income or resources",
                _ => "land, income, resources or thrones",
            };
            return text!("Fair: nobody starts far ahead or behind in {goods}.", goods);
        }
        let faults = self.gravest_first();
        let mut complaints = Vec::from_iter(
            faults
                .iter()
                .take(MOST_COMPLAINTS)
                .map(|&it| self.in_words(it)),
        );
        let untold = faults.len() - complaints.len();
        if untold > 0 {
            complaints.push(format!("it misses {}", counted(untold, "more target")));
        }
        if let [_, .., last] = &mut complaints[..] {
            last.insert_str(0, "and ");
        }
        let doubt = match self.fairness.unweighed {
            0 => Text::default(),
            _ => text!(" Also, {cause}.", cause = self.unweighed()),
        };
        text!(
            "Uneven: {complaints}.{doubt}",
            doubt,
            complaints = complaints.join("; ")
        )
    }

    fn gravest_first(&self) -> Vec<Figure> {
        let mut faults = Vec::from_iter(Figure::all().filter(|&it| self.fairness.misses(it)));
        // Those that mostly repeat `territory` come last.
        let repeats = [Figure::DryShare, Figure::LandTerritory];
        faults.sort_by_key(|it| {
            (
                repeats.contains(it),
                GRAVEST.iter().take_while(|&grave| grave != it).count(),
            )
        });
        faults
    }

    fn in_words(&self, figure: Figure) -> String {
        self.complaint(figure)
            .unwrap_or_else(|| format!("it is off target in \"{}\"", figure.meaning()))
    }

    /// The verdict for where there is little room: the gravest complaint, or how narrowly the starts of a fair map differ.
    pub(super) fn reason(&self) -> Text {
        let percent = |figure| {
            Some(format!(
                "{:.0}%",
                100.0 * (self.fairness.figures.get(figure)? - 1.0)
            ))
        };
        let margins = percent(Figure::Territory).zip(percent(Figure::Income));
        match (
            &self.gravest_first()[..],
            self.view.reveal(margins).flatten(),
        ) {
            _ if self.fairness.figures.starts < 2 => self.verdict(),
            ([], Some((land, income))) if self.fairness.is_fair() => {
                text!(
                    "starts differ by at most {land} in land, and {income} in income nearby.",
                    land,
                    income
                )
            }
            ([], _) => self.finding(),
            (&[only], _) => format!("{}.", self.in_words(only)).into(),
            (&[gravest, ref others @ ..], _) => {
                let others = counted(others.len(), "more target");
                format!("{}, and it misses {others}.", self.in_words(gravest)).into()
            }
        }
    }

    fn unweighed(&self) -> Text {
        text!(
            "the guardians or sites of {provinces} could not be weighed; give the game's tables ({option:game-data}) or the mod that has them ({option:mod})",
            provinces = counted(self.fairness.unweighed, "province")
        )
    }

    /// `None` for a figure that has no words of its own.
    fn complaint(&self, figure: Figure) -> Option<String> {
        match figure {
            Figure::CutOff => Some(format!(
                "no army can get from {} to the others",
                self.names(&self.fairness.cut_off)
            )),
            Figure::Stranded => Some(self.stranded()),
            Figure::HomelandMisses => self.homeless(),
            Figure::TeamShare => Some(format!(
                "one team has {} land for each member than another",
                self.smaller("less", 1.0, self.fairness.figures.team_share?)
            )),
            Figure::ContestedThrones => {
                Some("too few thrones lie where two sides contest them".into())
            }
            Figure::GreatPrizes => {
                Some("one side is nearest to an artifact or a ritual discount".into())
            }
            Figure::HardGates => Some("a hard place blocks a gate".into()),
            _ => self.comparison(figure, &self.gap(figure)?),
        }
    }

    fn comparison(&self, figure: Figure, gap: &WidestGap) -> Option<String> {
        let ((last, least), (first, most)) = (gap.least, gap.most);
        let [low, high] = [last, first].map(|it| self.names(&[it]));
        let [than_low, than_high] = [&low, &high].map(|it| self.or_hidden(it, "another"));
        let shown = |value| gap.measure.shown(Some(value));
        let aside = |text: String| self.or_hidden(&format!(" ({text})"), "");
        let steps = |value: f64| match value {
            UNBOUNDED.. => "no way there".into(),
            _ => counted(value, "step"),
        };
        let against = |one, other| aside(format!("{} against {}", shown(one), shown(other)));
        let walks = |one, other| aside(format!("{} against {}", steps(one), steps(other)));
        let (behind, ahead) = (against(least, most), against(most, least));
        let (nearer, longer) = (walks(least, most), walks(most, least));
        let [fewest, greatest] = [least, most].map(|it| aside(shown(it)));
        let less = |word, what| {
            let amount = self.smaller(word, least, most);
            format!("{low} has {amount} {what} than {than_high}")
        };
        let (poorer, scarcer) = (|what| less("less", what), |what| less("fewer", what));
        let further = |goal| format!("{high} is further from {goal} than {than_low}{longer}");
        let fewer = |what| format!("{low} has fewer {what} than {than_high}{behind}");
        Some(match figure {
            Figure::RivalMin => format!("{low} is too near a rival{}", aside(steps(least))),
            Figure::RivalSpread => {
                format!("{low} has a rival nearer than {than_high} does{nearer}")
            }
            Figure::RingMin => {
                format!("{low} has too few provinces beside the capital{fewest}")
            }
            Figure::RingMax => {
                format!("{high} has too many provinces beside the capital{greatest}")
            }
            Figure::Territory => poorer("land to take"),
            Figure::DryShare => poorer("land on its side of rivers and passes"),
            Figure::RingIncome if gap.measure.name == RING_SIZE.name => {
                poorer("land beside the capital")
            }
            Figure::Income if gap.measure.name == SIZE.name => poorer("land within two steps"),
            Figure::RingIncome => poorer("income beside the capital"),
            Figure::RingResources => scarcer("resources beside the capital"),
            Figure::Income => poorer("income within two steps"),
            Figure::Resources => scarcer("resources within two steps"),
            Figure::SiteLand => poorer("land rich in magic sites"),
            Figure::FrontSpread => {
                format!("{high} borders more rivals than {than_low}{ahead}")
            }
            Figure::ThroneMin => format!("{low} is too near a throne{}", aside(steps(least))),
            Figure::ThroneWalk => further("a throne"),
            Figure::ThroneShare => fewer("thrones to take"),
            Figure::GateSpread => further("a gate"),
            Figure::Threat => format!("{high} faces stronger guardians than {than_low}"),
            Figure::Reward => poorer("to win from scripted places"),
            Figure::GiftSpread => fewer("unguarded rewards"),
            Figure::LandTerritory => poorer("territory on land"),
            Figure::TerritoryIncome => poorer("income in its territory"),
            Figure::OpenRing => fewer("provinces open within two steps"),
            Figure::OpenTerritory => poorer("land open in the first year"),
            Figure::EarlyReward => fewer("gems a turn to win early"),
            Figure::RushSpread => {
                format!("{high} has more enemies close by than {than_low}{ahead}")
            }
            Figure::OwnThrones => {
                format!("{high} has more uncontested thrones than {than_low}{ahead}")
            }
            Figure::DryThroneWalk => further("a throne, with rivers and passes closed,"),
            Figure::SailMin => {
                format!("{low} can sail to an enemy too soon{}", aside(steps(least)))
            }
            Figure::RingThreat => {
                format!("{high} has stronger guardians beside the capital than {than_low}")
            }
            _ => return None,
        })
    }

    /// The widest gap among the starts that the figure compares, by the measure that made it miss.
    fn gap(&self, figure: Figure) -> Option<WidestGap> {
        let row = figure.row();
        let group =
            |start| StartKind::in_figures(self.map, start).filter(|_| row.aggregate.is_by_kind());
        let is_judged = |it: &&StartFigures| {
            row.aggregate.compares(self.map, it.province)
                && !(self.fairness.targets.favours_computers
                    && self.map.is_computers_start(it.province))
        };
        let starts = Vec::from_iter(self.fairness.starts.iter().filter(is_judged));
        let groups = BTreeSet::from_iter(starts.iter().map(|it| group(it.province)));
        let gap = |(measure, kind): (&'static Measure, &Option<StartKind>)| {
            let members = starts.iter().filter(|it| group(it.province) == *kind);
            let column =
                Vec::from_iter(members.filter_map(|it| Some((it.province, it.value(measure)?))));
            let values = || column.iter().copied();
            let gap = WidestGap {
                measure,
                least: values().min_by(|(_, a), (_, b)| a.total_cmp(b))?,
                most: values().rev().max_by(|(_, a), (_, b)| a.total_cmp(b))?,
            };
            Some((row.aggregate.of(self.map, &column)?, gap))
        };
        let measures = row.measures.iter();
        let all = measures.flat_map(|measure| groups.iter().map(move |kind| (measure, kind)));
        let (_, widest) = all
            .filter_map(gap)
            .max_by(|(a, _), (b, _)| a.total_cmp(b))?;
        Some(widest)
    }

    /// The starts for which a measure is not 0.
    fn with_any(&self, measure: &Measure) -> Vec<ProvinceNumber> {
        let starts = self.fairness.starts.iter();
        let starts = starts.filter(|it| it.value(measure) > Some(0.0));
        starts.map(|it| it.province).collect()
    }

    fn stranded(&self) -> String {
        let starts = self.with_any(&STRANDED);
        let whence = match starts[..] {
            [it] if self.map[it].is(Terrain::SEA) => " from a pond of one province",
            [_] => " from an island of one province",
            _ => "",
        };
        let (who, whence) = (self.names(&starts), self.or_hidden(whence, ""));
        format!("{who} cannot expand{whence}")
    }

    fn homeless(&self) -> Option<String> {
        let astray = self.with_any(&HOMELAND_MISSED);
        let who = self.names(&astray);
        let &[start] = &astray[..] else {
            return Some(format!("{who} lack their homelands"));
        };
        let homeland = *self.fairness.homelands.0.get(&start)?;
        let lack = HomelandLack::of(self.map, start, homeland).and_then(|it| self.view.reveal(it));
        let what = lack.map_or("lacks its homeland".into(), |it| lacking(it, self.map.game));
        Some(format!("{who} {what}"))
    }

    /// Names each start by its nation, or else by its number.
    fn names(&self, starts: &[ProvinceNumber]) -> String {
        let numbered = self.map.numbered_starts().into_iter().zip(1..);
        let named = numbered.filter(|(it, _)| starts.contains(&it.province));
        let names = some_of(named.map(|(start, number)| match start.nation {
            Some(nation) => self.tables.nation_name(nation),
            None => format!("start {number}"),
        }));
        match starts {
            [_] => self.or_hidden(&names, "one player"),
            _ => self.or_hidden(&names, "some players"),
        }
    }

    /// A comparison such as "20% less".
    fn smaller(&self, word: &str, least: f64, most: f64) -> String {
        let percent = 100.0 * (1.0 - least / most);
        self.or_hidden(&format!("{percent:.0}% {word}"), word)
    }

    /// Names and amounts would help to find a hidden start.
    fn or_hidden(&self, exact: &str, vague: &str) -> String {
        self.view.reveal(exact).unwrap_or(vague).into()
    }
}

/// What follows a nation's name.
fn lacking(lack: HomelandLack, game: Game) -> String {
    match lack {
        HomelandLack::Home(Home::Land) => "does not start on land".into(),
        HomelandLack::Home(Home::Coast) => "has no coast".into(),
        HomelandLack::Home(Home::Sea) => "does not start in the sea".into(),
        HomelandLack::Home(Home::Cave) => "does not start in a cave".into(),
        HomelandLack::Home(Home::Island) => "has no island with land in reach".into(),
        HomelandLack::Gate => "has no gate beside its capital".into(),
        HomelandLack::Terrain(likes) => {
            let kinds = likes.iter().map(|kind| match kind {
                Terrain::MOUNTAIN => "mountain".into(),
                _ => kind.describe(game),
            });
            let kinds = Vec::from_iter(BTreeSet::from_iter(kinds));
            format!("has too little {} near its capital", kinds.join(" or "))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{
        Fairness, Figure, HomelandLack, Map, StartView, Tables, Terrain, VerdictWriter, lacking,
    };
    use crate::fairness::{Homelands, Targets};
    use crate::game::Game;
    use crate::map::Guardians;

    /// Judges a ring of twelve provinces, each linked to the next two.
    fn judged<T>(lines: &str, view: StartView, ask: impl Fn(&VerdictWriter) -> T) -> T {
        let link = |from: u32, on| format!("#neighbour {from} {}\n", (from + on - 1) % 12 + 1);
        let links: String = (1..=12).flat_map(|it| [link(it, 1), link(it, 2)]).collect();
        let map = Map::from_text(&(links + lines), Game::Dom6);
        let tables = Tables::built_in(Game::Dom6);
        let homelands = Homelands::of(&map, &tables);
        let fairness = Fairness::measure(&map, &Guardians::default(), &homelands, Targets::ANY_MAP);
        ask(&VerdictWriter {
            map: &map,
            fairness: &fairness,
            tables: &tables,
            view,
        })
    }

    #[test]
    fn the_gravest_misses_are_told_and_for_whom_unless_the_starts_are_hidden() {
        let lines = "#specstart 43 1\n#start 7\n#terrain 8 256\n#terrain 9 256";
        assert_eq!(
            judged(lines, StartView::Shown, |it| it.verdict().with_flags()),
            "Uneven: EA Atlantis is too near a rival (3 steps); EA Atlantis does not start in the sea; \
             EA Atlantis has 23% less income beside the capital than start 2; and it misses 2 more targets. \
             Judged by the looser targets."
        );
        assert_eq!(
            judged(lines, StartView::Hidden, |it| it.verdict().with_flags()),
            "Uneven: one player is too near a rival; one player lacks its homeland; \
             one player has less income beside the capital than another; and it misses 2 more targets. \
             Judged by the looser targets."
        );
    }

    #[test]
    fn a_sea_start_is_not_named_as_poorer_than_one_on_land() {
        let lines = "#start 1\n#start 5\n#start 9\n#terrain 9 4\n#terrain 10 4\n#terrain 6 256";
        let said = judged(lines, StartView::Shown, |it| {
            it.complaint(Figure::RingIncome)
        });
        assert_eq!(
            said.unwrap(),
            "start 1 has 13% less income beside the capital than start 2"
        );
    }

    #[test]
    fn each_liked_terrain_is_named_once() {
        let likes = Terrain::FOREST | Terrain::HIGHLAND | Terrain::MOUNTAIN;
        assert_eq!(
            lacking(HomelandLack::Terrain(likes), Game::Dom3),
            "has too little forest or mountain near its capital"
        );
    }

    #[test]
    fn one_start_gets_no_verdict() {
        let said = judged("#start 1", StartView::Shown, |it| it.verdict().with_flags());
        assert_eq!(said, "Fairness cannot be measured without two starts.");
    }
}
