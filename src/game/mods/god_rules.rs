//! What a mod says of a nation's gods, and of the magic that they should serve.

use super::blocks::{ModBlock, ModCommand};
use super::{join_realm, look_up};
use crate::game::god_rules::{GodRules, UnitKey};
use crate::game::table_data::TableData;
use crate::game::{Magic, MagicPath, NationId, Scale, UnitId};

impl TableData {
    /// Call this once the mod's units and sites are read, as they may stand after the nation.
    pub(super) fn mod_god_rules(&mut self, nation: NationId, block: &ModBlock) {
        let mut rules = self.god_rules.remove(&nation).unwrap_or_default();
        for command in &block.body {
            self.apply_to_god_rules(&mut rules, command);
        }
        self.god_rules.insert(nation, rules);
    }

    fn apply_to_god_rules(&self, rules: &mut GodRules, command: &ModCommand) -> Option<()> {
        let key = || match command.number(0) {
            Some(number) => Some(UnitKey::Number(UnitId(number))),
            None => Some(UnitKey::Name(command.text()?.into())),
        };
        let mut favour = |magic: Magic| {
            for path in MagicPath::arcane() {
                let sum = rules.magic.level(path).saturating_add(magic.level(path));
                rules.magic.set(path, sum);
            }
        };
        match command.name.as_str() {
            "addreccom" => favour(look_up(&self.units, command)?.magic),
            "startsite" => favour(look_up(&self.sites, command)?.gives.gems),
            "clearsites" => rules.magic = Magic::default(),
            "clearnation" => *rules = GodRules::default(),
            // The modding manual says that the gods of the nation's realms stay.
            "cleargods" => rules.added.clear(),
            "homerealm" => join_realm(&mut rules.realms, command)?,
            "addgod" => {
                let (key, unit) = (key()?, look_up(&self.units, command));
                let is_same = |it: &UnitKey| unit.is_some_and(|unit| it.means(unit));
                rules.barred.retain(|it| *it != key && !is_same(it));
                rules.added.push(key);
            }
            "delgod" => rules.barred.push(key()?),
            "noundeadgods" => rules.bars_undead = true,
            "cheapgod20" => rules.cheap20.push(key()?),
            "cheapgod40" => rules.cheap40.push(key()?),
            "domkill" => rules.kills_people = command.number::<i64>(0)? > 0,
            "autoundead" => rules.kills_people = true,
            other => rules
                .shifts
                .set(Scale::of_shift(other)?, command.number(0)?),
        }
        Some(())
    }
}
