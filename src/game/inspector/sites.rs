//! `MagicSites.csv`

use super::table::{Column, Row, Table};
use crate::base::message::Message;
use crate::game::catalogue::Catalogue;
use crate::game::{Bounty, Discovery, MagicPath, Site, SiteId, SiteTerrain, Tables, Unit};

pub(super) const NEEDED: [&str; 4] = ["id", "name", "rarity", "loc"];

/// The file does not say which sites are capitals'. They are those in `known`, and any other with a home's recruits.
pub(super) fn read(
    table: &Table,
    units: &Catalogue<Unit>,
    known: &Tables,
) -> Result<Catalogue<Site>, Message> {
    let [id, name, rarity, ground] = NEEDED.map(|name| table.column(name));
    let [level, disease, home_unit, home_commander] =
        ["level", "disease", "hmon1", "hcom1"].map(|name| table.column(name));
    let [lab, fort] = ["lab", "fort"].map(|name| table.column(name));
    let bounty = BountyColumns::of(table);
    let mut sites = Catalogue::default();
    for row in table.rows() {
        let (name, rarity) = (row.name(name)?, row.number(rarity)?);
        let is_a_home = known.site_named(&name).is_some_and(|site| site.capital)
            || row.is_set(home_unit)
            || row.is_set(home_commander);
        let site = Site {
            id: SiteId(row.number(id)?),
            name,
            throne: Site::THRONE_RARITIES.contains(&rarity),
            capital: rarity == Site::NEVER_RANDOM && is_a_home,
            diseases: row.is_set(disease),
            ground: SiteTerrain::from_bits_truncate(row.number(ground)?),
            unique: Site::is_unique_at(row.number(ground)?),
            level: row.number(level)?,
            gives: bounty.read(&row, units)?,
            discovery: Discovery {
                lab: row.is_set(lab),
                fort: Some(row.number(fort)?).filter(|&it| it > 0),
            },
            uncertain: false,
        };
        sites.push(Some(site.id.0), site);
    }
    Ok(sites)
}

/// The columns that say what a site gives.
struct BountyColumns {
    gems: [(MagicPath, Column); MagicPath::ALL.len()],
    /// Mines have a column of their own for gold and for resources, and a site's tax has a third.
    gold: [Column; 3],
    resources: [Column; 2],
    commanders: [Column; 5],
    troops: [Column; 5],
    summons: [Column; 5],
    discounts: [Column; 7],
}

impl BountyColumns {
    fn of(table: &Table) -> Self {
        let column = |name| table.column(name);
        let numbered = |name| [1, 2, 3, 4, 5].map(|it| table.column(&format!("{name}{it}")));
        Self {
            gems: MagicPath::ALL.map(|path| (path, table.column(&path.letter().to_string()))),
            gold: ["gold", "bringgold", "provinc"].map(column),
            resources: ["res", "bringres"].map(column),
            commanders: numbered("com"),
            troops: numbered("mon"),
            summons: numbered("sum"),
            discounts: ["conj", "alter", "evo", "const", "ench", "thau", "blood"].map(column),
        }
    }

    fn read(&self, row: &Row, units: &Catalogue<Unit>) -> Result<Bounty, Message> {
        let sum = |columns: &[Column]| {
            let each = columns.iter().map(|&it| row.signed::<i16>(it));
            each.map(|it| it.map(i32::from)).sum::<Result<_, _>>()
        };
        let set = |columns: [Column; 5]| columns.into_iter().filter(|&it| row.is_set(it));
        let mut bounty = Bounty {
            gold: sum(&self.gold)?,
            resources: sum(&self.resources)?,
            recruits: set(self.troops).count() as u8,
            summons: set(self.summons).count() as u8,
            ..Bounty::default()
        };
        for (path, column) in self.gems {
            bounty.gems.set(path, row.number(column)?);
        }
        for column in set(self.commanders) {
            bounty.add_commander(units.numbered(row.number(column)?));
        }
        for column in self.discounts {
            bounty.add_discount(row.percent(column)?);
        }
        Ok(bounty)
    }
}
