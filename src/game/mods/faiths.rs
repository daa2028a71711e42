//! What a mod says of a nation's gods, and of the magic that they should serve.

use super::blocks::{Block, Command};
use super::look_up;
use crate::game::facts::Facts;
use crate::game::faith::{Faith, UnitKey};
use crate::game::{Magic, MagicPath, NationId, UnitId};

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
            "clearnation" => faith.kills_people = false,
            "cleargods" => (faith.realms, faith.added, faith.barred) = Default::default(),
            "homerealm" => faith.realms.push(command.number(0)?),
            "addgod" => {
                let key = key()?;
                faith.barred.retain(|it| *it != key);
                faith.added.push(key);
            }
            "delgod" => faith.barred.push(key()?),
            "domkill" => faith.kills_people = command.number::<i64>(0)? > 0,
            "autoundead" => faith.kills_people = true,
            _ => {}
        }
        Some(())
    }
}
