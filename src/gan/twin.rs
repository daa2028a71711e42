//! Copies a rolled script for the other side of a mirrored map: as strong and as rich, but with nothing doubled that the map may have only once.

use super::{Claim, Expansion, Order, RollContext, Script, Value};
use crate::base::rng::Stream;
use crate::game::{Item, Outfit, Site, SiteId, SiteTerrain, Tables, Terrain, Traits, Unit};
use crate::lists::{Culture, Gender};
use crate::treasure::artifact_like;

const NAME_TRIES: usize = 12;

impl Script {
    /// `context` and `terrain` are those of the twin's province. `None` if an artifact or a unique site has no equal.
    pub(crate) fn twin_of(
        &self,
        first: &Expansion,
        context: RollContext,
        terrain: Terrain,
        rng: &mut Stream,
    ) -> Option<Expansion> {
        let mut claims = context.claims.clone();
        claims.enter_all(&first.claims);
        let context = RollContext {
            claims: &claims,
            ..context
        };
        let mut twin = Expansion {
            claims: Vec::new(),
            ..first.clone()
        };
        exchange_sites(&mut twin, context.tables, terrain, rng)?;
        exchange_artifacts(&mut twin, context, rng)?;
        // The author's own names come first, and another roll finds them.
        let other = self.expand(context, rng);
        rename_province(&mut twin, &other, context);
        self.rename_commanders(&mut twin, &other, context.tables, rng);
        Some(twin)
    }

    fn rename_commanders(
        &self,
        twin: &mut Expansion,
        other: &Expansion,
        tables: &Tables,
        rng: &mut Stream,
    ) {
        let (own, spare) = (
            commander_names(twin, tables),
            commander_names(other, tables),
        );
        let mut used = Vec::from_iter(own.iter().map(|it| it.name.clone()));
        let culture = self.culture(rng);
        for old in own {
            let unit = old.unit.map(|it| it.id);
            let authors = spare.iter().filter(|it| it.unit.map(|it| it.id) == unit);
            let made_up = (0..NAME_TRIES).map(|_| old.namesake(culture, rng));
            let mut names = authors.map(|it| it.name.clone()).chain(made_up);
            if let Some(name) = names.find(|name| !used.contains(name)) {
                twin.orders[old.position] = Order::naming("comname", &name);
                used.push(name);
            }
        }
    }

    /// That of its first theme that has one.
    fn culture(&self, rng: &mut Stream) -> Culture {
        let mut themes = self.header.themes.iter();
        themes
            .find_map(|it| Culture::named(it).or(Culture::named(it.trim_end_matches('s'))))
            .unwrap_or_else(|| Culture::HUMAN[rng.below(Culture::HUMAN.len())])
    }
}

struct CommanderName<'a> {
    /// Among the orders.
    position: usize,
    unit: Option<&'a Unit>,
    name: String,
}

impl CommanderName<'_> {
    /// Keeps a title, so that "Anfortas the Fisher King" is mirrored by another Fisher King.
    fn namesake(&self, culture: Culture, rng: &mut Stream) -> String {
        let gender = match self.unit {
            Some(unit) if unit.traits.contains(Traits::FEMALE) => Gender::Female,
            _ => Gender::Male,
        };
        let person = culture.person(gender, rng);
        let title = [" the ", " of "]
            .iter()
            .filter_map(|it| self.name.find(it))
            .min();
        match self.name.strip_prefix("The ") {
            Some(title) => format!("{person} the {title}"),
            None => person + title.map_or("", |at| &self.name[at..]),
        }
    }
}

fn commander_names<'a>(roll: &Expansion, tables: &'a Tables) -> Vec<CommanderName<'a>> {
    let named = |(unit, orders): (_, Vec<(usize, &Order)>)| {
        let name = |(position, order): (usize, &Order)| {
            let name = order.args_of("comname")?.first()?.name()?.to_owned();
            Some(CommanderName {
                position,
                unit,
                name,
            })
        };
        Vec::from_iter(orders.into_iter().filter_map(name))
    };
    commanders(roll, tables)
        .into_iter()
        .flat_map(named)
        .collect()
}

type Commander<'a, 'r> = (Option<&'a Unit>, Vec<(usize, &'r Order)>);

/// Each commander's unit, and the orders up to the next commander with their positions.
fn commanders<'a, 'r>(roll: &'r Expansion, tables: &'a Tables) -> Vec<Commander<'a, 'r>> {
    let mut found: Vec<Commander> = Vec::new();
    for (position, order) in roll.orders.iter().enumerate() {
        match (order.args_of("commander"), found.last_mut()) {
            (Some([unit]), _) => found.push((unit.unit(tables), Vec::new())),
            (_, Some((_, orders))) => orders.push((position, order)),
            _ => {}
        }
    }
    found
}

/// With no other name to give, the province keeps the one that it has.
fn rename_province(twin: &mut Expansion, other: &Expansion, context: RollContext) {
    let is_name = |order: &Order| order.args_of("landname").is_some();
    let Some(position) = twin.orders.iter().position(is_name) else {
        return;
    };
    twin.orders.retain(|order| !is_name(order));
    if let Some(name) = other.land_name() {
        let province = Value::Number(context.province.0.into());
        let order = Order::Command {
            name: "landname",
            args: vec![province, Value::named(name)],
            comment: None,
        };
        twin.orders.insert(position, order);
        twin.claims.push(Claim::name(name));
    }
}

fn exchange_artifacts(twin: &mut Expansion, context: RollContext, rng: &mut Stream) -> Option<()> {
    let tables = context.tables;
    let item = |(position, order): (usize, &Order)| {
        let name = order.args_of("additem")?.first()?.name()?;
        Some((position, tables.item(name)?))
    };
    let bearers = Vec::from_iter(
        commanders(twin, tables)
            .into_iter()
            .map(|(unit, orders)| (unit, Vec::from_iter(orders.into_iter().filter_map(item)))),
    );
    for (unit, mut gear) in bearers {
        for index in 0..gear.len() {
            let (position, old) = gear[index];
            if !old.artifact {
                continue;
            }
            let mut outfit = Outfit::new(unit);
            let rest = gear.iter().filter(|it| it.0 != position);
            rest.for_each(|(_, item)| outfit.wear(item));
            let taken = |item: &Item| {
                let claim = Claim::Artifact(item.name.clone());
                context.claims.holds(&claim) || twin.claims.contains(&claim)
            };
            let new = artifact_like(tables, old, &outfit, &taken, rng)?;
            gear[index].1 = new;
            twin.orders[position] = Order::naming("additem", &new.name);
            twin.claims.push(Claim::Artifact(new.name.clone()));
        }
    }
    Some(())
}

fn exchange_sites(
    twin: &mut Expansion,
    tables: &Tables,
    terrain: Terrain,
    rng: &mut Stream,
) -> Option<()> {
    let site = |(position, order): (usize, &Order)| {
        let mut commands = ["feature", "knownfeature"].into_iter();
        let (command, args) = commands.find_map(|it| Some((it, order.args_of(it)?)))?;
        let site = match args.first()? {
            Value::Number(number) => tables.site(SiteId((*number).try_into().ok()?)),
            Value::Name(name) => tables.site_named(name),
        };
        Some((position, command, site?))
    };
    let sites = Vec::from_iter(twin.orders.iter().enumerate().filter_map(site));
    let mut present: Vec<&Site> = sites.iter().map(|it| it.2).collect();
    for (position, command, old) in sites.into_iter().filter(|it| it.2.unique) {
        let equals = Vec::from_iter(tables.sites().iter().filter(|&it| {
            it.can_stand_in_for(old)
                && it.ground.intersects(SiteTerrain::of(terrain))
                && !present.contains(&it)
                && tables.site_named(&it.name) == Some(it)
        }));
        let new = *rng.pick(&equals)?;
        twin.orders[position] = Order::naming(command, &new.name);
        present.push(new);
    }
    Some(())
}
