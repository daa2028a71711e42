//! Who leads each team that has a computer player, as the host is told it.

use serde::Serialize;

use crate::base::words::plural;
use crate::game::{NationId, Tables};
use crate::map::Map;
use crate::players::Seat;
use crate::populate::{LeadingPlayer, TeamLeadership, leaderships};

#[derive(Serialize)]
pub(super) struct TeamLeader {
    /// Teams count from 1.
    team: u32,
    /// `None` if any of the team's human players may lead.
    nation: Option<NationId>,
    nation_name: Option<String>,
    computer: bool,
    /// The computer players that do not lead.
    disciples: Vec<NationId>,
}

pub(super) fn team_leaders(map: &Map, seats: &[Seat], tables: &Tables) -> Vec<TeamLeader> {
    let shown = |it: TeamLeadership| {
        let (nation, computer) = match it.leader {
            LeadingPlayer::Computer(nation) => (Some(nation), true),
            LeadingPlayer::Human(nation) => (nation, false),
        };
        TeamLeader {
            team: it.team.shown(),
            nation,
            nation_name: nation.map(|id| tables.nation_name(id)),
            computer,
            disciples: it.disciples,
        }
    };
    leaderships(map, seats).into_iter().map(shown).collect()
}

impl TeamLeader {
    /// Words this as one of the game's settings.
    pub(super) fn setting(&self, tables: &Tables) -> String {
        let leader = self.nation_name.as_deref().unwrap_or("a human player");
        let setting = format!("let {leader} lead team {} as its pretender", self.team);
        let disciples = Vec::from_iter(self.disciples.iter().map(|&it| tables.nation_name(it)));
        if disciples.is_empty() {
            return setting;
        }
        let role = plural("disciple", disciples.len() > 1);
        format!("{setting}, with {} as {role}", disciples.join(", "))
    }
}
