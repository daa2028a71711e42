//! Equips a commander from a treasure list.

use super::draw::{ItemDraw, Taken};
use super::list::Property;
use super::walk::{Arch, walk};
use super::{Loot, Quality, guarantee};
use crate::base::rng::Stream;
use crate::game::{Item, Outfit, Site, Tier};

/// A province holds few sites, and its script may have some of its own.
const MAX_PRIZE_SITES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Prize<'a> {
    Item(&'a Item),
    Site(&'a Site),
    /// A name for the bearer. A roll gives at most one.
    BearerName(String),
}

impl<'a> Loot<'a> {
    /// Each item is also put into `outfit`. An unknown list gives nothing.
    pub(crate) fn roll(
        &self,
        list: &str,
        quality: Quality,
        difficulty: Tier,
        outfit: &mut Outfit,
        taken_artifacts: Taken,
        rng: &mut Stream,
    ) -> Vec<Prize<'a>> {
        let Some(list) = self.treasury.get(list) else {
            return Vec::new();
        };
        let mut bearer = Recipient {
            loot: *self,
            quality,
            difficulty,
            outfit,
            taken: taken_artifacts,
            prizes: Vec::new(),
        };
        // The guaranteed item comes first, while there is still a slot for it.
        let floor = quality.floor(difficulty);
        if let Some(item) =
            floor.and_then(|floor| guarantee::guaranteed(self, list, floor, bearer.draw(), rng))
        {
            bearer.wear(item);
        }
        walk(
            self.treasury,
            list,
            difficulty.0.into(),
            rng,
            &mut |arch, rng| bearer.give(arch, rng),
        );
        bearer.prizes
    }
}

struct Recipient<'a, 'b> {
    loot: Loot<'a>,
    quality: Quality,
    difficulty: Tier,
    outfit: &'b mut Outfit,
    taken: Taken<'b>,
    prizes: Vec<Prize<'a>>,
}

impl<'a> Recipient<'a, '_> {
    fn draw(&self) -> ItemDraw<'a, '_> {
        ItemDraw::new(self.loot.tables, self.outfit, self.taken)
    }

    fn wear(&mut self, item: &'a Item) {
        self.outfit.wear(item);
        self.prizes.push(Prize::Item(item));
    }

    fn give(&mut self, arch: &Arch, rng: &mut Stream) -> bool {
        let (tables, before) = (self.loot.tables, self.prizes.len());
        let allow_curses = self.quality == Quality::Normal;
        if let Some(item) = tables.item(arch.name) {
            if self.draw().allows(item) && (allow_curses || !item.is_harmful()) {
                self.wear(item);
            }
        } else if let Some(listed) = (self.loot.item_lists)(arch.name) {
            for _ in 0..arch.roll_count(rng) {
                match self
                    .draw()
                    .for_arch(&listed, arch, self.difficulty, allow_curses, rng)
                {
                    Some(item) => self.wear(item),
                    None => break,
                }
            }
        } else if let Some(site) = tables.site_named(arch.name) {
            let sites = self
                .prizes
                .iter()
                .filter(|prize| matches!(prize, Prize::Site(_)))
                .count();
            if !site.is_throne()
                && sites < MAX_PRIZE_SITES
                && !self.prizes.contains(&Prize::Site(site))
            {
                self.prizes.push(Prize::Site(site));
            }
        }
        let given = self.prizes.len() > before;
        if given {
            self.take_name(arch);
        }
        given
    }

    fn take_name(&mut self, arch: &Arch) {
        let parts = [Property::NAME, Property::TITLE].map(|it| arch.inherited.changes[it.0]);
        let words = Vec::from_iter(parts.into_iter().flatten());
        let is_name = |prize: &Prize| matches!(prize, Prize::BearerName(_));
        if !words.is_empty() && !self.prizes.iter().any(is_name) {
            self.prizes.push(Prize::BearerName(words.join(" ")));
        }
    }
}
