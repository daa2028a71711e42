//! `BaseI.csv`.

use super::table::DataTable;
use crate::base::message::Message;
use crate::game::catalogue::Catalogue;
use crate::game::{BodyLimits, Harm, Item, Limits, MagicPath, Slot, Tables, Tier};

pub(super) const NEEDED: [&str; 5] = ["id", "name", "type", "constlevel", "mainpath"];

const HARMS: [(&str, Harm); 11] = [
    ("curse", Harm::Marks),
    ("taint", Harm::Marks),
    ("disease", Harm::Cripples),
    ("affliction", Harm::Cripples),
    ("chestwound", Harm::Cripples),
    ("feeblemind", Harm::Cripples),
    ("insa", Harm::Cripples),
    ("bearergainsinsanity", Harm::Cripples),
    ("bearergainsinsanitypermonth", Harm::Cripples),
    ("transformwearer", Harm::Cripples),
    ("chancetobecomewerewolf", Harm::Cripples),
];

const LIMITS: [(&str, Limits); 10] = [
    ("nomount", Limits::NOT_MOUNTED),
    ("noinanimate", Limits::NOT_INANIMATE),
    ("nomindless", Limits::NOT_MINDLESS),
    ("restricted1", Limits::NATIONAL),
    ("restrictions", Limits::SPECIAL),
    ("minhandstoequip", Limits::SPECIAL),
    ("monstermustbepresent", Limits::SPECIAL),
    ("magerestriction", Limits::SPECIAL),
    ("nononsleeper", Limits::SPECIAL),
    ("mustfightinarena", Limits::SPECIAL),
];

/// The bits of the column `cannotwear`, before Dominions 6.
const CANNOT_WEAR: [(u64, Limits); 3] = [
    (1 << 1, Limits::NOT_MOUNTED),
    (1 << 29, Limits::COLD_BLOODED),
    (1 << 30, Limits::NOT_INANIMATE),
];

/// `known` supplies what the file does not say: styles, and which two-handed weapons are bows.
pub(super) fn read(table: &DataTable, known: &Tables) -> Result<Catalogue<Item>, Message> {
    let column = |name| table.column(name);
    let [id, name, kind, level, path] = NEEDED.map(column);
    let [cursed, cannot_wear] = ["cursed", "cannotwear"].map(column);
    let [min_size, max_size] = ["minsizetoequip", "maxsizetoequip"].map(column);
    let [min_strength, strength_required] = ["minstrtoequip", "strrequired"].map(column);
    let harms = HARMS.map(|(name, harm)| (column(name), harm));
    let limits = LIMITS.map(|(name, limits)| (column(name), limits));
    let mut items = Vec::new();
    for row in table.rows() {
        let name = row.name(name)?;
        let before = known.item(&name);
        let slot = match Slot::from_word(row.text(kind)).ok_or_else(|| row.bad(kind))? {
            Slot::TwoHanded if before.is_some_and(|item| item.slot == Slot::Bow) => Slot::Bow,
            slot => slot,
        };
        let (level, barred) = (row.number(level)?, row.number::<u64>(cannot_wear)?);
        let by_bit = CANNOT_WEAR
            .iter()
            .filter(|(bit, _)| barred & bit != 0)
            .map(|&(_, limits)| limits);
        let letter = row.text(path).chars().next();
        let item = Item {
            name,
            slot,
            hands: slot.hands(known.game()),
            tier: Tier::of_construction(level),
            artifact: Item::is_unique_at(level, known.game()),
            cursed: row.is_set(cursed),
            harm: row.marked(&harms).max().unwrap_or_default(),
            key: None,
            limits: row.marked(&limits).chain(by_bit).collect(),
            body_limits: BodyLimits {
                min_size: row.number(min_size)?,
                max_size: Some(row.number(max_size)?).filter(|&size| size > 0),
                min_strength: row
                    .number::<u32>(min_strength)?
                    .max(row.number(strength_required)?),
            },
            style: before.map_or(letter.and_then(MagicPath::from_letter), |it| it.style),
            has_namesake: false,
        };
        items.push((row.number(id)?, item));
    }
    Ok(catalogue(items))
}

/// Sorts the items as the built-in table is, so that a seed draws the same items with and without game data.
fn catalogue(mut items: Vec<(u32, Item)>) -> Catalogue<Item> {
    items.sort_by(|(_, one), (_, other)| one.name.cmp(&other.name));
    let mut catalogue = Catalogue::default();
    for namesakes in items.chunk_by(|(_, one), (_, other)| one.name == other.name) {
        for (number, mut item) in namesakes.iter().cloned() {
            item.has_namesake = namesakes.len() > 1;
            catalogue.push(Some(number), item);
        }
    }
    catalogue
}
