//! `MagicSites.csv`

use super::table::{DataColumn, DataRow, DataTable};
use crate::base::message::Message;
use crate::game::catalogue::Catalogue;
use crate::game::{
    Discovery, MagicPath, Site, SiteId, SiteTerrain, SiteYield, Tables, ThroneLevel, Unit,
};

pub(super) const NEEDED: [&str; 4] = ["id", "name", "rarity", "loc"];

/// The file does not say which sites are capitals'. They are those in `known`, and any other with a home's recruits.
pub(super) fn read(
    table: &DataTable,
    units: &Catalogue<Unit>,
    known: &Tables,
) -> Result<Catalogue<Site>, Message> {
    let [id, name, rarity, ground] = NEEDED.map(|name| table.column(name));
    let [level, disease, home_unit, home_commander] =
        ["level", "disease", "hmon1", "hcom1"].map(|name| table.column(name));
    let [lab, fort] = ["lab", "fort"].map(|name| table.column(name));
    let read_yield = yield_reader(table, units);
    let mut sites = Catalogue::default();
    for row in table.rows() {
        let (name, rarity) = (row.name(name)?, row.number(rarity)?);
        let is_a_home = known.site_named(&name).is_some_and(|site| site.capital)
            || row.is_set(home_unit)
            || row.is_set(home_commander);
        let site = Site {
            id: SiteId(row.number(id)?),
            name,
            throne: ThroneLevel::of_rarity(rarity),
            capital: rarity == Site::NEVER_RANDOM && is_a_home,
            diseases: row.is_set(disease),
            ground: SiteTerrain::from_bits_truncate(row.number(ground)?),
            unique: Site::is_unique_at(row.number(ground)?),
            level: row.number(level)?,
            gives: read_yield(&row)?,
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

/// Finds the columns that say what a site gives, and gives what reads them in a row.
fn yield_reader(
    table: &DataTable,
    units: &Catalogue<Unit>,
) -> impl Fn(&DataRow) -> Result<SiteYield, Message> {
    let column = |name| table.column(name);
    let numbered = |name| [1, 2, 3, 4, 5].map(|it| table.column(&format!("{name}{it}")));
    let gems = MagicPath::ALL.map(|path| (path, table.column(&path.letter().to_string())));
    // Mines have a column of their own for gold and for resources, and a site's tax has a third.
    let gold = ["gold", "bringgold", "provinc"].map(column);
    let resources = ["res", "bringres"].map(column);
    let [commanders, troops, summons] = ["com", "mon", "sum"].map(numbered);
    let discounts = ["conj", "alter", "evo", "const", "ench", "thau", "blood"].map(column);
    move |row| {
        let sum = |columns: &[DataColumn]| {
            let each = columns.iter().map(|&it| row.signed::<i16>(it));
            each.map(|it| it.map(i32::from)).sum::<Result<_, _>>()
        };
        let set = |columns: [DataColumn; 5]| columns.into_iter().filter(|&it| row.is_set(it));
        let mut site_yield = SiteYield {
            gold: sum(&gold)?,
            resources: sum(&resources)?,
            recruits: set(troops).count() as u8,
            summons: set(summons).count() as u8,
            ..SiteYield::default()
        };
        for (path, column) in gems {
            site_yield.gems.set(path, row.number(column)?);
        }
        for column in set(commanders) {
            site_yield.add_commander(units.numbered(row.number(column)?));
        }
        for column in discounts {
            site_yield.add_discount(row.percent(column)?);
        }
        Ok(site_yield)
    }
}
