//! The commands of an armour block.

use super::blocks::ModBlock;
use super::{index_of, look_up, store};
use crate::game::Unit;
use crate::game::armour::{Armour, ArmourIndex, Cover};
use crate::game::table_data::TableData;

const BODY: u32 = 5;
const HELMET: u32 = 6;
const BARDING: u32 = 9;

impl TableData {
    pub(super) fn mod_armour(&mut self, block: &ModBlock) {
        let (found, number) = (look_up(&self.armours, &block.head), block.head.number(0));
        let mut armour = match found {
            Some(armour) if !block.is_new => armour.clone(),
            _ => Armour::default(),
        };
        let kind = block.body.iter().rfind(|it| it.name == "type");
        let kind = kind.and_then(|it| it.number(0));
        for command in &block.body {
            let amount = |index| command.number::<u32>(index);
            match (command.name.as_str(), amount(0), amount(1)) {
                ("name", ..) => armour.name = command.text().unwrap_or_default().into(),
                ("clear", ..) => armour.cover = Cover::default(),
                ("copyarmor", ..) => {
                    armour = look_up(&self.armours, command).cloned().unwrap_or(armour)
                }
                ("prot", Some(amount), _) => armour.cover = covering(kind, armour.cover, amount),
                ("protparts", Some(head), Some(body)) => {
                    (armour.cover.head, armour.cover.body) = (head, body)
                }
                _ => {}
            }
        }
        if let Some(number) = number.filter(|_| armour.name.is_empty()) {
            armour.name = format!("Armour {number}");
        }
        let index = index_of(&self.armours, &block.head);
        store(&mut self.armours, index, number, armour);
        index.into_iter().for_each(|it| self.refit(ArmourIndex(it)));
    }

    /// Works out anew the protection of all who wear a changed armour.
    fn refit(&mut self, armour: ArmourIndex) {
        for index in 0..self.units.all().len() {
            let wearer = &self.units.all()[index];
            if wearer.harness.worn.contains(&armour) {
                let mut wearer = Unit::clone(wearer);
                wearer.build.protection = wearer.harness.protection(&self.armours);
                self.units.replace(index, wearer);
            }
        }
    }
}

/// `#prot` is for the parts that the armour's `#type` covers, or else for those that it covered `before`.
fn covering(kind: Option<u32>, before: Cover, amount: u32) -> Cover {
    let (head, body) = match kind {
        Some(kind) => (
            [HELMET, BARDING].contains(&kind),
            [BODY, BARDING].contains(&kind),
        ),
        None => (before.head > 0, before.body > 0),
    };
    Cover {
        head: if head { amount } else { 0 },
        body: if body { amount } else { 0 },
        ..before
    }
}
