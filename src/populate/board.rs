//! A map while it is being filled: what lies where, and what could.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::plan::{God, Placement, Plan};
use super::{Exclusion, Site, Supplies};
use crate::atlas::{Atlas, Survey};
use crate::gan::{Expansion, Flag, Flags, Group, Ledger, Script, Stage};
use crate::rng::Seed;

/// Loot is a tier better beyond this many steps from every start.
const REMOTE_BEYOND: u32 = 3;

/// An index into [`Board::sites`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SiteId(pub usize);

/// An index into the supplies' scripts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ScriptId(pub usize);

/// How freely the balancing may change a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hold {
    Free,
    /// The map's one island or lake: it is left alone unless nothing else will do.
    Landmark,
    /// It stays where it is, and stays a quest.
    Quest,
}

#[derive(Clone)]
pub(super) struct Piece {
    pub script: ScriptId,
    pub roll: Expansion,
    pub hold: Hold,
}

pub(super) struct Board<'a> {
    pub atlas: &'a Atlas,
    pub survey: &'a Survey,
    /// In province order.
    pub sites: Vec<Site>,
    /// Each start's number of provinces.
    pub shares: Vec<f64>,
    pub pieces: BTreeMap<SiteId, Piece>,
    supplies: Supplies<'a>,
    ledger: Ledger,
    homes: Vec<Vec<SiteId>>,
    uses: Vec<u32>,
}

impl<'a> Board<'a> {
    pub(super) fn new(
        atlas: &'a Atlas,
        survey: &'a Survey,
        ledger: Ledger,
        supplies: Supplies<'a>,
    ) -> Self {
        let open = atlas
            .provinces
            .iter()
            .filter(|province| Exclusion::of(atlas, province).is_none());
        let sites: Vec<_> = open
            .map(|province| Site::new(atlas, survey, province, supplies.settings.climate))
            .collect();
        let homes_of = |script: &Arc<Script>| {
            (0..sites.len())
                .filter(|&site| sites[site].admits(script, atlas.game).is_ok())
                .map(SiteId)
                .collect()
        };
        Self {
            homes: supplies.scripts.iter().map(homes_of).collect(),
            uses: vec![0; supplies.scripts.len()],
            shares: survey.totals(atlas, |_| 1.0),
            pieces: BTreeMap::new(),
            atlas,
            survey,
            sites,
            supplies,
            ledger,
        }
    }

    pub(super) fn script(&self, id: ScriptId) -> &'a Arc<Script> {
        &self.supplies.scripts[id.0]
    }

    pub(super) fn site(&self, id: SiteId) -> &Site {
        &self.sites[id.0]
    }

    /// The quests, or else the ordinary scripts, that fit somewhere.
    pub(super) fn scripts(&self, quests: bool) -> impl Iterator<Item = ScriptId> {
        let all = (0..self.homes.len()).map(ScriptId);
        all.filter(move |&id| !self.homes(id).is_empty() && self.script(id).header.quest == quests)
    }

    /// The sites that a script fits, in order.
    pub(super) fn homes(&self, script: ScriptId) -> &[SiteId] {
        &self.homes[script.0]
    }

    pub(super) fn fits(&self, script: ScriptId, site: SiteId) -> bool {
        self.homes(script).binary_search(&site).is_ok()
    }

    /// Whether a script that fits `site` can be put there now.
    pub(super) fn has_room(&self, script: ScriptId, site: SiteId) -> bool {
        let uses = self.uses[script.0];
        let holds_it = |other: &_| {
            let site = self
                .sites
                .binary_search_by_key(other, |site| site.province)
                .ok();
            site.and_then(|site| self.pieces.get(&SiteId(site)))
                .is_some_and(|piece| piece.script == script)
        };
        let province = &self.atlas[self.site(site).province];
        uses < self.script(script).max_uses()
            && !self.pieces.contains_key(&site)
            && (uses == 0
                || !province
                    .touching
                    .iter()
                    .chain(&province.walkable)
                    .any(holds_it))
    }

    pub(super) fn roll(&self, script: ScriptId, site: SiteId, hold: Hold, seed: Seed) -> Piece {
        let Supplies {
            tables,
            resources,
            settings,
            ..
        } = self.supplies;
        let site = self.site(site);
        let stage = Stage {
            province: self.atlas[site.province].local,
            remote: site.depth.is_some_and(|depth| depth > REMOTE_BEYOND),
            strength: settings.strength,
            names: settings.names,
            experience: settings.experience,
            orphans: false,
            ..Stage::bare(tables, resources, &self.ledger)
        };
        let source = self.script(script);
        let mut rng = script_seed(seed, source)
            .nth(site.province.0.into())
            .stream();
        Piece {
            script,
            roll: source.expand(stage, &mut rng),
            hold,
        }
    }

    pub(super) fn put(&mut self, site: SiteId, piece: Piece) {
        self.ledger.enter_all(&piece.roll.claims);
        self.uses[piece.script.0] += 1;
        self.pieces.insert(site, piece);
    }

    pub(super) fn lift(&mut self, site: SiteId) -> Option<Piece> {
        let piece = self.pieces.remove(&site)?;
        self.ledger.release_all(&piece.roll.claims);
        self.uses[piece.script.0] -= 1;
        Some(piece)
    }

    pub(super) fn restore(&mut self, pieces: BTreeMap<SiteId, Piece>) {
        while let Some(&site) = self.pieces.keys().next() {
            self.lift(site);
        }
        pieces
            .into_iter()
            .for_each(|(site, piece)| self.put(site, piece));
    }

    fn placement(&self, piece: Piece) -> Placement {
        Placement {
            script: Arc::clone(self.script(piece.script)),
            roll: piece.roll,
        }
    }

    pub(super) fn into_plan(mut self, wanted: usize, gods: Vec<God>) -> Plan {
        let mut served = vec![false; self.sites.len()];
        if self.pieces.len() >= wanted {
            self.scripts(false)
                .flat_map(|script| self.homes(script))
                .for_each(|site| served[site.0] = true);
        }
        self.pieces.keys().for_each(|site| served[site.0] = true);
        let needy = self
            .sites
            .iter()
            .zip(served)
            .filter(|(_, served)| !served)
            .map(|(site, _)| *site)
            .collect();
        let pieces = std::mem::take(&mut self.pieces).into_iter();
        let placements = pieces
            .map(|(site, piece)| (self.site(site).province, self.placement(piece)))
            .collect();
        Plan {
            placements,
            gods,
            wanted,
            sites: self.sites,
            needy,
        }
    }
}

/// Each script draws from its own seed, so adding one script to a library changes few of the other picks.
pub(super) fn script_seed(seed: Seed, script: &Script) -> Seed {
    seed.child(&script.stem.trim_end_matches('_').to_ascii_lowercase())
}

/// How many times likelier a script is drawn on a map that it fits, to make up for the many that it does not.
pub(super) fn narrowness(script: &Script) -> u32 {
    let asks = |group| script.flags().of(group) != Flags::default();
    let far = script
        .header
        .depth
        .as_ref()
        .is_some_and(|depth| *depth.start() > 2);
    // Rivers and ranges are on every map, unlike the other features.
    let is_rare = |flag: Flag| ![Flag::spelt("WTR"), Flag::spelt("EMT")].contains(&flag);
    let rare_feature =
        asks(Group::Feature) && script.flags().of(Group::Feature).iter().all(is_rare);
    let factors = [
        (rare_feature, 4),
        (asks(Group::Climate), 2),
        (asks(Group::Size), 2),
        (far, 4),
    ];
    factors
        .into_iter()
        .filter_map(|(holds, factor)| holds.then_some(factor))
        .product()
}

/// The wait before a script's next turn. The soonest of many such waits is a fair draw by weight.
pub(super) fn wait(seed: Seed, script: &Script, turn: u64) -> f64 {
    -libm::log(script_seed(seed, script).nth(turn).score()) / f64::from(script.weight())
}
