//! `BaseU.csv`

use super::table::{DataRow, DataTable};
use crate::base::message::Message;
use crate::game::armour::{Armour, Harness};
use crate::game::catalogue::Catalogue;
use crate::game::might::mount_riders;
use crate::game::unit::TRAITS;
use crate::game::{
    Build, Chassis, Diet, Habitat, MagicPath, Mount, RandomPath, Scale, Slots, Tables, Traits,
    Unit, UnitId,
};

pub(super) const NEEDED: [&str; 15] = [
    "id",
    "name",
    "hp",
    "prot",
    "str",
    "att",
    "size",
    "hand",
    "head",
    "body",
    "foot",
    "misc",
    "aquatic",
    "undeadleader",
    "magicleader",
];

pub(super) fn read(
    table: &DataTable,
    armours: &Catalogue<Armour>,
    known: &Tables,
) -> Result<Catalogue<Unit>, Message> {
    let column = |name| table.column(name);
    let [id, name, size, aquatic] = ["id", "name", "size", "aquatic"].map(column);
    let [hp, prot, strength, attack] = ["hp", "prot", "str", "att"].map(column);
    let [hands, head, body, feet, misc] = ["hand", "head", "body", "foot", "misc"].map(column);
    let [leadership, leads_undead, leads_magic] =
        ["leader", "undeadleader", "magicleader"].map(column);
    let [bow, morale, amphibian, poor_amphibian] =
        ["bow", "mor", "amphibian", "pooramphibian"].map(column);
    let [eyes, appetite, supply_bonus] = ["eyes", "appetite", "supplybonus"].map(column);
    let [defence, invulnerability, mount] = ["def", "invulnerable", "mountmnr"].map(column);
    let weapons = ["wpn1", "wpn2", "wpn3", "wpn4", "wpn5", "wpn6", "wpn7"].map(column);
    let random_paths = [1, 2, 3, 4, 5, 6]
        .map(|number| ["mask", "rand"].map(|name| table.column(&format!("{name}{number}"))));
    let read_chassis = chassis_reader(table);
    let armour = ["armor1", "armor2", "armor3", "armor4"].map(column);
    let traits = TRAITS.map(|(name, traits)| (column(name), traits));
    let paths = MagicPath::ALL.map(|path| (table.column(&path.letter().to_string()), path));
    let mut units = Catalogue::default();
    for row in table.rows() {
        let mut harness = Harness {
            natural: row.number::<u16>(prot)?.into(),
            ..Harness::default()
        };
        for number in armour.iter().filter_map(|&it| row.text(it).parse().ok()) {
            harness.put_on(armours.index_of_number(number));
        }
        let build = Build {
            hit_points: row.number(hp)?,
            protection: harness.protection(armours),
            strength: row.number(strength)?,
            attack: row.number(attack)?,
            defence: row.number(defence)?,
            invulnerability: row.number(invulnerability)?,
            weapons: weapons.iter().filter(|&&it| row.is_set(it)).count() as u8,
        };
        let mut unit = Unit {
            id: UnitId(row.number(id)?),
            name: row.name(name)?,
            build,
            harness,
            leadership: row.number(leadership)?,
            mount: Mount::numbered(row.number(mount)?),
            habitat: if row.is_set(aquatic) {
                Habitat::Aquatic
            } else if row.is_set(amphibian) || row.is_set(poor_amphibian) {
                Habitat::Amphibious
            } else {
                Habitat::Land
            },
            slots: Slots {
                hands: row.number(hands)?,
                bow: row.number(bow)?,
                head: row.number(head)?,
                body: row.number(body)?,
                feet: row.number(feet)?,
                misc: row.number(misc)?,
            },
            size: row.number(size)?,
            leads_undead: row.is_set(leads_undead),
            leads_magic_beings: row.is_set(leads_magic),
            traits: row.marked(&traits).collect(),
            diet: Diet {
                appetite: row.signed(appetite)?,
                supply_bonus: row.signed(supply_bonus)?,
            },
            chassis: read_chassis(&row)?,
            ..Unit::default()
        };
        // Where the game works a price out, only the built-in tables know what it comes to.
        if let Some(built_in) = known.unit(unit.id).filter(|it| it.name == unit.name) {
            unit.chassis.price = unit.chassis.price.or(built_in.chassis.price);
        }
        // An empty cell means the usual two.
        if row.text(eyes) == "0" {
            unit.traits |= Traits::EYELESS;
        }
        for [mask, percent] in random_paths {
            let path = RandomPath::of_mask(row.number(mask)?, row.number(percent)?, known.game());
            unit.random_paths.extend(path);
        }
        unit.traits.set(
            Traits::MINDLESS,
            row.number::<u32>(morale)? == Unit::MINDLESS_MORALE,
        );
        for (column, path) in paths {
            unit.magic.set(path, row.number(column)?);
        }
        units.push(Some(unit.id.0), unit);
    }
    mount_riders(&mut units);
    Ok(units)
}

/// Finds the columns that say what a unit is as a god's body, and gives what reads them in a row.
fn chassis_reader(table: &DataTable) -> impl Fn(&DataRow) -> Result<Chassis, Message> {
    let column = |name| table.column(name);
    let [dominion, path_cost] = ["startdom", "pathcost"].map(column);
    let [price, changes_to] = ["basecost", "shapechange"].map(column);
    let realms = ["realm1", "realm2", "realm3"].map(column);
    let shifts = Scale::ALL.map(|it| column(it.shift_name()));
    let unscriptable = ["minprison", "triplegod"].map(column);
    move |row| {
        let realms = realms.iter().filter(|&&it| row.is_set(it));
        let mut chassis = Chassis {
            dominion: row.number(dominion)?,
            path_cost: row.number(path_cost)?,
            realms: realms.map(|&it| row.number(it)).collect::<Result<_, _>>()?,
            unscriptable: unscriptable.iter().any(|&it| row.is_set(it)),
            ..Chassis::default()
        };
        // Other units have costs and shapes too, which say nothing of a god.
        if chassis.dominion == 0 {
            return Ok(chassis);
        }
        if row.is_set(price) {
            chassis.price = Chassis::fixed_price(row.number(price)?);
        }
        if row.is_set(changes_to) {
            chassis.changes_to = Some(UnitId(row.number(changes_to)?));
        }
        for (scale, column) in Scale::ALL.into_iter().zip(shifts) {
            chassis.shifts.set(scale, row.signed(column)?);
        }
        Ok(chassis)
    }
}
