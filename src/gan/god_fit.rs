//! Which nations a god script can serve.

use super::design::GodOwner;
use super::{Node, Role, Script};
use crate::game::{Nation, Tables};

impl Script {
    /// Whether this is a god that the nation can have, where it starts.
    pub(crate) fn suits(&self, nation: &Nation, at_sea: bool, tables: &Tables) -> bool {
        let Role::God(name) = &self.role else {
            return false;
        };
        let is_meant = match name.nation {
            Some(own) => own == nation.id,
            None => {
                name.at_sea == at_sea
                    && name.era.is_none_or(|era| era == nation.era)
                    && name.climate.is_none_or(|zone| Some(zone) == nation.climate)
            }
        };
        let god_owner = GodOwner {
            nation,
            leads_team: false,
        };
        is_meant && can_serve(&self.body, god_owner, tables)
    }

    /// Whether the script has a chassis for the nation as the leader of a team.
    pub(crate) fn can_lead(&self, nation: &Nation, tables: &Tables) -> bool {
        let god_owner = GodOwner {
            nation,
            leads_team: true,
        };
        can_serve(&self.body, god_owner, tables)
    }
}

/// Whether some roll finds a chassis for each `@DESIGN` that it meets.
pub(super) fn can_serve(nodes: &[Node], god_owner: GodOwner, tables: &Tables) -> bool {
    let serves = |nodes: &[Node]| can_serve(nodes, god_owner, tables);
    nodes.iter().all(|node| match node {
        Node::Design { request, .. } => !request.chassis(god_owner, tables).is_empty(),
        Node::Fork(fork) => {
            let mut possible = fork.branches.iter().filter(|it| it.weight > 0).peekable();
            possible.peek().is_none() || possible.any(|it| serves(&it.body))
        }
        _ => true,
    })
}
