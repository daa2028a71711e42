//! The games' full tables and the mod inspector's files.

use std::io;
use std::path::Path;

use crate::row::{Lookup, Row};

/// The attributes of a nation that name a site of its capital.
const CAPITAL_SITE: [u32; 4] = [25, 52, 100, 631];

/// Each list holds the rows of every game that has the file, oldest first.
pub struct Inputs {
    pub units: Lookup,
    pub items: Vec<Row>,
    pub sites: Vec<Row>,
    pub site_worth: Lookup,
    pub nations: Lookup,
    pub homelands: Vec<Row>,
    pub forts: Vec<Row>,
    pub poptypes: Vec<Row>,
    pub pretenders: Vec<Row>,
    pub chassis_prices: Lookup,
    pub god_limits: Lookup,
    pub inspector_units: Lookup,
    pub armours: Lookup,
    pub protections: Vec<Row>,
    pub inspector_items: Lookup,
    pub inspector_sites: Lookup,
    pub attributes: Vec<Attribute>,
}

/// One of the facts that the inspector records of a nation.
pub struct Attribute {
    pub game: u8,
    pub nation: String,
    pub number: u32,
    pub value: String,
}

impl Inputs {
    pub fn read(games: &Path, inspector: &Path) -> io::Result<Self> {
        let all = |file| read(games, &[3, 4, 5, 6], file);
        let by_id = |rows| Lookup::by("id", rows);
        Ok(Self {
            units: by_id(all("units.tsv")?),
            items: all("items.tsv")?,
            sites: all("sites.tsv")?,
            site_worth: by_id(all("site_worth.tsv")?),
            nations: by_id(all("nations.tsv")?),
            homelands: all("homelands.tsv")?,
            forts: read(games, &[3, 5, 6], "forts.tsv")?,
            poptypes: all("poptypes.tsv")?,
            pretenders: read(games, &[4, 5, 6], "pretenders.tsv")?,
            chassis_prices: by_id(read(games, &[6], "chassis_prices.tsv")?),
            god_limits: Lookup::by("nation", read(games, &[6], "god_limits.tsv")?),
            inspector_units: by_id(read(inspector, &[4, 5, 6], "BaseU.csv")?),
            armours: by_id(read(inspector, &[4, 5, 6], "armors.csv")?),
            protections: read(inspector, &[4, 5, 6], "protections_by_armor.csv")?,
            inspector_items: Lookup::by("name", read(inspector, &[5, 6], "BaseI.csv")?),
            inspector_sites: by_id(read(inspector, &[4, 5, 6], "MagicSites.csv")?),
            attributes: read_attributes(inspector)?,
        })
    }

    /// The sites that the nations of Dominions 5 and 6 start with, each beside the attribute that names it.
    pub fn capital_sites(&self) -> impl Iterator<Item = (&Attribute, &Row)> {
        (self.attributes.iter())
            .filter(|it| it.game >= 5 && CAPITAL_SITE.contains(&it.number))
            .filter_map(|it| Some((it, self.inspector_sites.get(it.game, &it.value)?)))
    }
}

fn read(folder: &Path, games: &[u8], file: &str) -> io::Result<Vec<Row>> {
    let mut rows = Vec::new();
    for &game in games {
        let path = folder.join(format!("dom{game}")).join(file);
        rows.extend(Row::read_all(game, &path)?);
    }
    Ok(rows)
}

fn read_attributes(inspector: &Path) -> io::Result<Vec<Attribute>> {
    let records = Lookup::by("record_id", read(inspector, &[4], "attributes.csv")?);
    let attribute = |row: &Row| {
        let (record, column) = match row.game {
            4 => (
                records.row(4, &row["attribute_record_id"]),
                "attribute_number",
            ),
            _ => (row, "attribute"),
        };
        Attribute {
            game: row.game,
            nation: row["nation_number"].into(),
            number: record.number(column),
            value: record["raw_value"].into(),
        }
    };
    let rows = read(inspector, &[4, 5, 6], "attributes_by_nation.csv")?;
    Ok(rows.iter().map(attribute).collect())
}
