//! What a mod says of a nation's gods, and of the magic that they should serve.

use super::blocks::{Block, Command};
use super::{join_realm, look_up};
use crate::game::facts::Facts;
use crate::game::faith::{Faith, UnitKey};
use crate::game::{Magic, MagicPath, NationId, Scale, UnitId};

impl Facts {
    /// Call it once the mod's units and sites are read, as they may stand after the nation.
    pub(super) fn mod_faith(&mut self, nation: NationId, block: &Block) {
        let mut faith = self.faiths.remove(&nation).unwrap_or_default();
        for command in &block.body {
            self.apply_to_faith(&mut faith, command);
        }
        self.faiths.insert(nation, faith);
    }

    fn apply_to_faith(&self, faith: &mut Faith, command: &Command) -> Option<()> {
        let key = || match command.number(0) {
            Some(number) => Some(UnitKey::Number(UnitId(number))),
            None => Some(UnitKey::Name(command.text()?.into())),
        };
        let mut favour = |magic: Magic| {
            for path in MagicPath::arcane() {
                let sum = faith.magic.level(path).saturating_add(magic.level(path));
                faith.magic.set(path, sum);
            }
        };
        match command.name.as_str() {
            "addreccom" => favour(look_up(&self.units, command)?.1.magic),
            "startsite" => favour(look_up(&self.sites, command)?.1.gives.gems),
            "clearsites" => faith.magic = Magic::default(),
            "clearnation" => *faith = Faith::default(),
            // By the modding manual, the gods of its realms stay.
            "cleargods" => faith.added.clear(),
            "homerealm" => join_realm(&mut faith.realms, command)?,
            "addgod" => {
                let (key, unit) = (key()?, look_up(&self.units, command));
                let is_same = |it: &UnitKey| unit.is_some_and(|(_, unit)| it.means(unit));
                faith.barred.retain(|it| *it != key && !is_same(it));
                faith.added.push(key);
            }
            "delgod" => faith.barred.push(key()?),
            "noundeadgods" => faith.bars_undead = true,
            "cheapgod20" => faith.cheap20.push(key()?),
            "cheapgod40" => faith.cheap40.push(key()?),
            "domkill" => faith.kills_people = command.number::<i64>(0)? > 0,
            "autoundead" => faith.kills_people = true,
            other => faith
                .shifts
                .set(Scale::of_shift(other)?, command.number(0)?),
        }
        Some(())
    }
}
