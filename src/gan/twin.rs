//! Copies a rolled script for the other side of a mirrored map: as strong and as rich, but with nothing doubled that the map may have only once.

use super::expansion::Outpost;
use super::story::Act;
use super::{ArgValue, Expansion, RollContext, Script, ScriptLine, Unique};
use crate::base::rng::Stream;
use crate::game::{Item, MAX_NAME_BYTES, Outfit, Site, SiteTerrain, Tables, Terrain, Traits, Unit};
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
        let mut uniques = context.uniques.clone();
        uniques.enter_all(&first.uniques);
        let seat = RollContext {
            uniques: &uniques,
            ..context
        };
        let another = |rng: &mut Stream| self.expand(seat, rng);
        let mut twin = self.twin_part(first, another, seat, terrain, rng)?;
        for outpost in &first.outposts {
            uniques.enter_all(&twin.uniques);
            let place = match context.around {
                Some(around) => Some(*around.get(outpost.neighbour)?),
                None => None,
            };
            let context = RollContext {
                uniques: &uniques,
                province: place.map_or(outpost.province, |it| it.province),
                flags: place.map(|it| it.flags),
                ..context
            };
            let another = |rng: &mut Stream| {
                self.expand_outpost(&outpost.block, twin.values.clone(), context, rng)
            };
            let terrain = place.map_or(terrain, |it| it.terrain);
            let mut roll = self.twin_part(&outpost.roll, another, context, terrain, rng)?;
            twin.uniques.append(&mut roll.uniques);
            twin.outposts.push(Outpost {
                province: context.province,
                roll,
                ..outpost.clone()
            });
        }
        Some(twin)
    }

    /// The twin of one province. `another` rolls the same lines again.
    fn twin_part(
        &self,
        first: &Expansion,
        another: impl Fn(&mut Stream) -> Expansion,
        context: RollContext,
        terrain: Terrain,
        rng: &mut Stream,
    ) -> Option<Expansion> {
        let mut twin = Expansion {
            uniques: Vec::new(),
            outposts: Vec::new(),
            ..first.clone()
        };
        exchange_sites(&mut twin, context.tables, terrain, rng)?;
        exchange_artifacts(&mut twin, context, rng)?;
        // The author's own names come first, and another roll finds them.
        let mut other = another(rng);
        let shared = |roll: &Expansion| roll.values.shared_with(&first.values);
        for _ in 0..NAME_TRIES {
            if shared(&other) > 0 {
                other = std::cmp::min_by_key(other, another(rng), shared);
            }
        }
        twin.values.adopt(&other.values);
        refill_texts(&mut twin);
        rename_province(&mut twin, &other, context);
        self.rename_commanders(&mut twin, &other, context, rng);
        Some(twin)
    }

    fn rename_commanders(
        &self,
        twin: &mut Expansion,
        other: &Expansion,
        context: RollContext,
        rng: &mut Stream,
    ) {
        let (own, spare) = (
            commander_names(twin, context.tables),
            commander_names(other, context.tables),
        );
        let mut used = Vec::from_iter(own.iter().map(|it| it.name.clone()));
        let culture = self
            .culture_in(context.culture)
            .unwrap_or_else(|| Culture::draw_people(rng));
        for old in own {
            // A name made of values must agree with the rest of the story, even if it is then the same.
            if let Some(name) = twin.values.refill(&old.name) {
                twin.lines[old.position] = ScriptLine::naming("comname", &name);
                continue;
            }
            let unit = old.unit.map(|it| it.id);
            let authors = spare.iter().filter(|it| it.unit.map(|it| it.id) == unit);
            let made_up = (0..NAME_TRIES).map(|_| old.twin_name(culture, rng));
            let mut names = authors.map(|it| it.name.clone()).chain(made_up);
            if let Some(name) = names.find(|name| !used.contains(name)) {
                twin.lines[old.position] = ScriptLine::naming("comname", &name);
                used.push(name);
            }
        }
    }
}

/// Tells the description, the comments and the story with the twin's own values.
fn refill_texts(twin: &mut Expansion) {
    let comments = twin.lines.iter_mut().filter_map(|line| match line {
        ScriptLine::Comment(text) => Some(text),
        _ => None,
    });
    let told = twin
        .story
        .iter_mut()
        .filter_map(|beat| match &mut beat.act {
            Act::Tell(text) => Some(text),
            _ => None,
        });
    for text in (twin.description.iter_mut().chain(&mut twin.called))
        .chain(comments)
        .chain(told)
    {
        if let Some(refilled) = twin.values.refill(text) {
            *text = refilled;
        }
    }
}

struct CommanderName<'a> {
    /// The index of the name among the roll's lines.
    position: usize,
    unit: Option<&'a Unit>,
    name: String,
}

impl CommanderName<'_> {
    /// Keeps a title, so that "Anfortas the Fisher King" is mirrored by another Fisher King.
    fn twin_name(&self, culture: Culture, rng: &mut Stream) -> String {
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
    let mut found = Vec::new();
    for (unit, names) in given_to_commanders(roll, "comname", tables) {
        found.extend(names.into_iter().map(|(position, name)| CommanderName {
            position,
            unit,
            name,
        }));
    }
    found
}

/// A commander's unit, and the names that its lines give, with the position of each line.
type Given<'a> = (Option<&'a Unit>, Vec<(usize, String)>);

fn given_to_commanders<'a>(roll: &Expansion, command: &str, tables: &'a Tables) -> Vec<Given<'a>> {
    let mut found: Vec<Given> = Vec::new();
    for (position, line) in roll.lines.iter().enumerate() {
        if let Some([unit]) = line.args_of("commander") {
            found.push((unit.unit(tables), Vec::new()));
        } else if let Some([ArgValue::Name(name), ..]) = line.args_of(command)
            && let Some((_, names)) = found.last_mut()
        {
            names.push((position, name.clone()));
        }
    }
    found
}

/// Renames the twin's province. If there is no other name to give, the province keeps the map's.
fn rename_province(twin: &mut Expansion, other: &Expansion, context: RollContext) {
    let is_name = |line: &ScriptLine| line.args_of("landname").is_some();
    let Some(position) = twin.lines.iter().position(is_name) else {
        return;
    };
    let refilled = twin.land_name().and_then(|it| twin.values.refill(it));
    let refilled = refilled
        .as_deref()
        .map(|it| it[..it.floor_char_boundary(MAX_NAME_BYTES)].trim_end());
    let refilled = refilled.filter(|it| !context.uniques.holds(&Unique::name(it)));
    twin.lines.retain(|line| !is_name(line));
    if let Some(name) = refilled.or(other.land_name()) {
        let province = ArgValue::Number(context.province.0.into());
        let line = ScriptLine::Command {
            name: "landname",
            args: vec![province, ArgValue::named(name)],
            comment: None,
        };
        twin.lines.insert(position, line);
        twin.uniques.push(Unique::name(name));
    }
}

fn exchange_artifacts(twin: &mut Expansion, context: RollContext, rng: &mut Stream) -> Option<()> {
    let tables = context.tables;
    for (unit, names) in given_to_commanders(twin, "additem", tables) {
        let item = |(position, name): &(usize, String)| Some((*position, tables.item(name)?));
        let mut gear = Vec::from_iter(names.iter().filter_map(item));
        for index in 0..gear.len() {
            let (position, old) = gear[index];
            if !old.artifact {
                continue;
            }
            let mut outfit = Outfit::new(unit);
            let rest = gear.iter().filter(|&&(other, _)| other != position);
            rest.for_each(|(_, item)| outfit.wear(item));
            let taken = |item: &Item| {
                let unique = Unique::Artifact(item.name.clone());
                context.uniques.holds(&unique) || twin.uniques.contains(&unique)
            };
            let new = artifact_like(tables, old, &outfit, &taken, rng)?;
            gear[index] = (position, new);
            twin.lines[position] = ScriptLine::naming("additem", &new.name);
            twin.uniques.push(Unique::Artifact(new.name.clone()));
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
    let site = |(position, line): (usize, &ScriptLine)| {
        let mut commands = ["feature", "knownfeature"].into_iter();
        let (command, args) = commands.find_map(|it| Some((it, line.args_of(it)?)))?;
        let site = args.first()?;
        Some((
            position,
            command,
            tables.site_given(site.number(), site.name())?,
        ))
    };
    let sites = Vec::from_iter(twin.lines.iter().enumerate().filter_map(site));
    let mut present: Vec<&Site> = sites.iter().map(|&(.., site)| site).collect();
    for (position, command, old) in sites.into_iter().filter(|(.., site)| site.unique) {
        let equals = Vec::from_iter(tables.sites().iter().filter(|&it| {
            it.can_stand_in_for(old)
                && (command == "knownfeature" || it.discovery == old.discovery)
                && it.ground.intersects(SiteTerrain::of(terrain))
                && !present.contains(&it)
                && tables.site_named(&it.name) == Some(it)
        }));
        let new = *rng.pick(&equals)?;
        twin.lines[position] = ScriptLine::naming(command, &new.name);
        present.push(new);
    }
    Some(())
}
