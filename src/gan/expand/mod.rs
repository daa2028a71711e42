//! Rolls a script into map commands.
//!
//! Random gear comes last: it depends on how strong the guardians turned out, and must not take the slots of named items.

mod gear;
mod god;
mod realm;

use std::sync::Arc;

use super::order::safe_name;
use super::tree::{Arg, Branch, Drawn, Fork, Node, Role, Script, Written};
use super::values::Values;
use super::{Around, Claim, Flag, Flags, Guess, Order, RollContext, Value, ValueName};
use crate::base::rng::{Seed, Stream};
use crate::base::tokens::plain_text;
use crate::game::{
    ByName, CommandSpec, MAX_NAME_BYTES, MAX_SITES, NationId, Outfit, Param, Scope, Unit,
};
use crate::lists::{Culture, List};
use crate::map::Garrison;
use crate::mapfile::LocalNumber;
use crate::treasure::{Loot, Quality};

const NAME_TRIES: usize = 12;

#[derive(Clone, Debug, Default)]
pub(crate) struct Expansion {
    pub orders: Vec<Order>,
    pub garrison: Garrison,
    /// To be entered in the map's claims if this roll is used.
    pub claims: Vec<Claim>,
    /// What `@AROUND` put in neighbouring provinces. Their claims are among those above.
    pub outposts: Vec<Outpost>,
    /// An `@AROUND` found too few provinces, so this roll must not be used.
    pub lacks_room: bool,
    /// The script's, with its values filled in. An outpost has none.
    pub description: Option<String>,
    pub values: Values,
}

#[derive(Clone, Debug)]
pub(crate) struct Outpost {
    /// An index into [`RollContext::around`].
    pub neighbour: usize,
    pub province: LocalNumber,
    pub block: Arc<Around>,
    /// Whether the usual defenders go, as with the flag `R`.
    pub replaces: bool,
    pub roll: Expansion,
}

impl Expansion {
    pub(crate) fn lines(&self) -> Vec<String> {
        self.orders.iter().map(Order::to_string).collect()
    }

    /// Its own lines, and then each outpost's under the command that selects its province.
    pub(crate) fn lines_with_outposts(&self) -> Vec<String> {
        let mut lines = self.lines();
        for outpost in &self.outposts {
            let command = if outpost.replaces { "land" } else { "setland" };
            lines.push(format!("#{command} {} -- an outpost", outpost.province.0));
            lines.extend(outpost.roll.lines());
        }
        lines
    }

    /// The description stands at the top, so it takes the values as they are at the end.
    fn describe(&mut self, written: &str) {
        self.description = Some(self.values.fill(written));
        if !self.values.is_used_in(written) {
            return;
        }
        for order in &mut self.orders {
            if let Order::Comment(text) = order
                && text.ends_with(written)
            {
                let filled = self.values.fill(text);
                let written = std::mem::replace(text, filled);
                self.values.remember(text, written);
            }
        }
    }

    pub(crate) fn land_name(&self) -> Option<&str> {
        self.orders
            .iter()
            .rev()
            .find_map(|order| order.args_of("landname")?.last()?.name())
    }
}

impl Script {
    /// The script must have passed [`super::Resources::check`], which bounds its size and finds all that it uses.
    pub(crate) fn expand(&self, context: RollContext, rng: &mut Stream) -> Expansion {
        let mut out = self.expand_part(&self.body, self.flags(), Values::default(), context, rng);
        if let Some(description) = &self.header.description {
            out.describe(description);
        }
        out
    }

    /// `context` is that of the outpost's own province.
    pub(super) fn expand_outpost(
        &self,
        block: &Around,
        values: Values,
        context: RollContext,
        rng: &mut Stream,
    ) -> Expansion {
        let context = RollContext {
            orphans: false,
            ..context
        };
        self.expand_part(&block.body, block.flags, values, context, rng)
    }

    /// A script keeps its own tongue wherever it lies.
    pub(super) fn tongue(&self, region: Option<Culture>) -> Option<Culture> {
        let own = &self.header.cultures;
        let shared = region.filter(|it| own.contains(it));
        shared.or(own.first().copied()).or(region)
    }

    /// The lines of one province, which was chosen by `flags`.
    fn expand_part(
        &self,
        body: &[Node],
        flags: Flags,
        values: Values,
        context: RollContext,
        rng: &mut Stream,
    ) -> Expansion {
        let (tables, resources) = (context.tables, context.resources);
        let item_lists = |name: &str| resources.entries(name);
        let culture = self.tongue(context.culture);
        let mut roll = Roll {
            script: self,
            guess: match self.role {
                Role::Province(_) => Guess::fitting(flags),
                _ => Guess::default(),
            },
            planned: Vec::new(),
            context: RollContext { culture, ..context },
            loot: Loot {
                treasury: &resources.treasury,
                tables,
                item_lists: &item_lists,
            },
            rng,
            out: Expansion {
                values,
                ..Expansion::default()
            },
            outfits: vec![Outfit::new(None)],
            commanded: context.orphans,
            wanted: Vec::new(),
            trusted: Vec::new(),
            sites: 0,
        };
        if flags.has(Flag::REPLACE) {
            roll.out.garrison.other("land", None);
        }
        roll.nodes(body);
        roll.roll_outposts();
        roll.hand_out_gear();
        roll.out
    }
}

/// Random gear that waits for the end of the roll.
struct Wanted<'a> {
    /// Where its lines belong among the orders.
    position: usize,
    bearer: usize,
    list: &'a str,
    /// Set for a treasure list, and not for an item list.
    quality: Option<Quality>,
}

struct Roll<'a, 'r> {
    script: &'a Script,
    /// Stands in for the province's flags, in a script shown by itself.
    guess: Guess,
    planned: Vec<realm::Planned<'a>>,
    context: RollContext<'a>,
    loot: Loot<'a>,
    rng: &'r mut Stream,
    out: Expansion,
    /// A stand-in for lines before any commander, then each commander's.
    outfits: Vec<Outfit>,
    /// Whether the last of `outfits` belongs to an active commander.
    commanded: bool,
    wanted: Vec<Wanted<'a>>,
    /// Each bearer's items that the tables lack.
    trusted: Vec<(usize, &'a str)>,
    sites: usize,
}

impl<'a> Roll<'a, '_> {
    fn nodes(&mut self, nodes: &'a [Node]) {
        for node in nodes {
            match node {
                Node::Comment(text) => self.out.orders.push(Order::Comment(text.clone())),
                Node::Statement(statement) => {
                    let args = statement.args.iter().map(|arg| self.value(arg)).collect();
                    self.command(statement.command, args, statement.comment.clone());
                }
                Node::Fork(fork) => self.fork(fork),
                Node::Random { command, list } if command.name == "additem" => {
                    self.want(&list.name, None)
                }
                Node::Random { command, list } => self.random(command, &list.name),
                Node::Treasure { list, quality } => self.want(&list.name, Some(*quality)),
                Node::Set { name, from } => self.set(name, from),
                Node::Design { archetype, .. } => drop(self.design(archetype)),
                Node::Around(block) => self.plan_outposts(block),
                Node::Include(name) => self.nodes(
                    self.context
                        .resources
                        .fragment(&name.name)
                        .map_or(&[], |it| &it.body),
                ),
            }
        }
    }

    fn value(&mut self, arg: &Arg) -> Value {
        match arg.value {
            Written::Number(number) => Value::Number(number),
            Written::Range(low, high) => Value::Number(self.rng.between(low, high)),
            Written::Name(ref name) => Value::Name(name.clone()),
        }
    }

    fn set(&mut self, name: &ValueName, from: &Drawn) {
        let text = match from {
            Drawn::Text { text, .. } => Some(text.clone()),
            Drawn::List(list) => self.context.resources.lists.get(&list.name).map(|it| {
                let rng = &mut Seed(self.rng.word()).stream();
                self.entry(it, rng)
            }),
        };
        if let Some(text) = text {
            let value = safe_name(&self.out.values.fill(&text));
            self.out.values.set(name, value);
        }
    }

    fn holds(&mut self, condition: Flags) -> bool {
        if let Some(flags) = self.context.flags {
            return condition.hold_in(flags);
        }
        let outcomes = self.guess.outcomes(condition);
        let wanted = self.rng.percent(50);
        let liked = Vec::from_iter(outcomes.iter().copied().filter(|it| it.0 == wanted));
        let outcome = self.rng.pick(&liked).or(outcomes.first());
        let holds;
        (holds, self.guess) = outcome.copied().unwrap_or((false, self.guess));
        holds
    }

    fn branch_of(&mut self, fork: &Fork) -> Option<usize> {
        if let Some(condition) = fork.condition {
            return Some(usize::from(!self.holds(condition)));
        }
        // A choice of names passes over those that the map already has.
        let is_taken_name = |body: &[Node]| match body {
            [Node::Statement(it)] if it.command.name == "landname" => {
                matches!(&it.args[0].value, Written::Name(name) if self.is_taken(&Claim::name(&self.out.values.fill(name))))
            }
            _ => false,
        };
        let weight = |it: &Branch| {
            it.weight * u32::from(!is_taken_name(&it.body) && self.can_serve(&it.body))
        };
        let weights: Vec<_> = fork.branches.iter().map(weight).collect();
        self.rng.weighted(weights.into_iter())
    }

    fn fork(&mut self, fork: &'a Fork) {
        let Some(chosen) = self.branch_of(fork) else {
            return;
        };
        let commanders = self.outfits.len();
        self.nodes(&fork.branches[chosen].body);
        // `lint::script::flow` follows the same rule on every branch at once.
        if self.outfits.len() == commanders && self.context.resources.can_make_commander(fork) {
            self.commanded = false;
        }
    }

    fn entry(&self, list: &List, rng: &mut Stream) -> String {
        plain_text(&match self.context.culture {
            Some(culture) => list.draw_in(culture, rng),
            None => list.draw(rng),
        })
    }

    fn random(&mut self, command: &'static CommandSpec, list: &str) {
        let Some(list) = self.context.resources.lists.get(list) else {
            return;
        };
        // A stream of its own, so that another tongue or a taken name leaves the rest of the roll as it is.
        let rng = &mut Seed(self.rng.word()).stream();
        let mut entry = self.entry(list, rng);
        for _ in 0..NAME_TRIES {
            let name = self.out.values.fill(&entry);
            if command.name != "landname"
                || name.len() <= MAX_NAME_BYTES && !self.is_taken(&Claim::name(&name))
            {
                break;
            }
            entry = self.entry(list, rng);
        }
        let number = entry.parse().ok().filter(|_| {
            command
                .params
                .last()
                .is_some_and(|param| param.takes_number())
        });
        self.command(
            command,
            vec![number.map_or_else(|| Value::named(&entry), Value::Number)],
            None,
        );
    }

    fn want(&mut self, list: &'a str, quality: Option<Quality>) {
        if self.commanded {
            self.wanted.push(Wanted {
                position: self.out.orders.len(),
                bearer: self.outfits.len() - 1,
                list,
                quality,
            });
        }
    }

    fn is_taken(&self, claim: &Claim) -> bool {
        self.context.claims.holds(claim) || self.out.claims.contains(claim)
    }

    fn command(
        &mut self,
        command: &'static CommandSpec,
        mut args: Vec<Value>,
        comment: Option<String>,
    ) {
        let usable = command.exists_in(self.context.tables.game())
            && (command.scope != Scope::Commander || self.commanded);
        // Units, items and sites take no values, or `check` could not vouch for them.
        let written = match (command.params.last(), args.last_mut()) {
            (Some(Param::Name), Some(Value::Name(name))) if self.out.values.is_used_in(name) => {
                let filled = safe_name(&self.out.values.fill(name));
                Some(std::mem::replace(name, filled))
            }
            _ => None,
        };
        if usable && self.settle(command, &mut args).is_some() {
            if let (Some(written), Some(Value::Name(name))) = (written, args.last()) {
                self.out.values.remember(name, written);
            }
            self.out
                .garrison
                .other(command.name, args.first().and_then(Value::number));
            self.out.orders.push(Order::Command {
                name: command.name,
                args,
                comment,
            });
        }
    }

    /// Makes the arguments right for this game and province; `None` leaves the line out.
    fn settle(&mut self, command: &CommandSpec, args: &mut Vec<Value>) -> Option<()> {
        let tables = self.context.tables;
        match (command.name, args.as_mut_slice()) {
            ("commander" | "god", [unit]) => {
                let unit = self.unit(unit);
                self.out.garrison.commander(unit, tables.game());
                self.outfits.push(Outfit::new(unit));
                self.commanded = true;
            }
            ("units" | "bodyguards", [Value::Number(count), unit]) => {
                *count = ((*count as f64 * self.context.options.strength.factor()).round() as i64)
                    .max(1);
                let unit = self.unit(unit);
                self.out.garrison.troops(*count, unit, tables.game());
            }
            ("additem", [Value::Name(name)]) => self.named_item(name)?,
            ("feature" | "knownfeature", [site]) => {
                self.count_site()?;
                self.out
                    .garrison
                    .site(command.name, tables.site_given(site.number(), site.name()));
            }
            ("xp", _) if self.context.options.no_xp => return None,
            ("landname", [Value::Name(name)]) => {
                name.truncate(name.floor_char_boundary(MAX_NAME_BYTES));
                let claim = Some(Claim::name(name))
                    .filter(|claim| !self.context.options.no_names && !self.is_taken(claim))?;
                self.out.claims.push(claim);
                args.insert(0, Value::Number(self.context.province.0.into()));
            }
            ("fort" | "poptype", [value @ Value::Name(_)]) => {
                let name = value.name()?;
                let found = if command.name == "fort" {
                    tables.fort(name)
                } else {
                    tables.poptype(name)
                };
                let ByName::Number(number) = found else {
                    return None;
                };
                *value = Value::Number(number.into());
            }
            ("allies", nations) => {
                let plays = |nation: &Value| {
                    let nation = nation.number().map(|number| NationId(number as u32));
                    self.context
                        .computers
                        .is_none_or(|computers| nation.is_some_and(|it| computers.contains(&it)))
                };
                nations.iter().all(plays).then_some(())?;
            }
            (_, [Value::Number(level)]) if command.params.contains(&Param::Scale) => {
                *level = (*level).clamp(-tables.game().max_scale(), tables.game().max_scale());
            }
            _ => {}
        }
        if command.scope == Scope::God {
            args.insert(0, Value::Number(self.context.nation?.0.into()));
        }
        Some(())
    }

    /// The unit that `value` means. A mod's new one is put by name, as the game cannot place it by number.
    fn unit(&self, value: &mut Value) -> Option<&'a Unit> {
        let unit = value.unit(self.context.tables)?;
        if unit.is_new {
            *value = Value::named(&unit.name);
        }
        Some(unit)
    }

    fn count_site(&mut self) -> Option<()> {
        self.sites += 1;
        (self.sites <= MAX_SITES).then_some(())
    }
}
