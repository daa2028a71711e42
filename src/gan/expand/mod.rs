//! Rolls a script into map commands.
//!
//! Random gear comes last: it depends on how strong the guardians turned out, and must not take the slots of named items.

mod gear;

use super::tree::{Arg, Branch, Fork, Node, Script, Written};
use super::{Claim, Flag, Order, RollContext, Value};
use crate::base::rng::Stream;
use crate::base::tokens::plain_text;
use crate::game::{
    ByName, CommandSpec, MAX_NAME_BYTES, MAX_SITES, NationId, Outfit, Param, Scope, Unit,
};
use crate::lists::List;
use crate::map::Garrison;
use crate::treasure::{Loot, Quality};

const NAME_TRIES: usize = 12;

#[derive(Clone, Debug, Default)]
pub(crate) struct Expansion {
    pub orders: Vec<Order>,
    pub garrison: Garrison,
    /// To be entered in the map's claims if this roll is used.
    pub claims: Vec<Claim>,
}

impl Expansion {
    pub(crate) fn lines(&self) -> Vec<String> {
        self.orders.iter().map(Order::to_string).collect()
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
        let (tables, resources) = (context.tables, context.resources);
        let item_lists = |name: &str| resources.entries(name);
        // A script keeps its own tongue wherever it lies.
        let own = &self.header.cultures;
        let shared = context.culture.filter(|it| own.contains(it));
        let culture = shared.or(own.first().copied()).or(context.culture);
        let mut roll = Roll {
            context: RollContext { culture, ..context },
            loot: Loot {
                treasury: &resources.treasury,
                tables,
                item_lists: &item_lists,
            },
            rng,
            out: Expansion::default(),
            outfits: vec![Outfit::new(None)],
            commanded: context.orphans,
            wanted: Vec::new(),
            trusted: Vec::new(),
            sites: 0,
        };
        if self.flags().has(Flag::REPLACE) {
            roll.out.garrison.other("land", None);
        }
        roll.nodes(&self.body);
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

    fn fork(&mut self, fork: &'a Fork) {
        // A choice of names passes over those that the map already has.
        let is_taken_name = |body: &[Node]| match body {
            [Node::Statement(it)] if it.command.name == "landname" => {
                matches!(&it.args[0].value, Written::Name(name) if self.is_taken(&Claim::name(name)))
            }
            _ => false,
        };
        let weight = |it: &Branch| it.weight * u32::from(!is_taken_name(&it.body));
        let weights: Vec<_> = fork.branches.iter().map(weight).collect();
        let Some(chosen) = self.rng.weighted(weights.into_iter()) else {
            return;
        };
        let commanders = self.outfits.len();
        self.nodes(&fork.branches[chosen].body);
        // `lint::script::flow` follows the same rule on every branch at once.
        if self.outfits.len() == commanders && self.context.resources.can_make_commander(fork) {
            self.commanded = false;
        }
    }

    fn entry(&mut self, list: &List) -> String {
        plain_text(&match self.context.culture {
            Some(culture) => list.draw_in(culture, self.rng),
            None => list.draw(self.rng),
        })
    }

    fn random(&mut self, command: &'static CommandSpec, list: &str) {
        let Some(list) = self.context.resources.lists.get(list) else {
            return;
        };
        let mut entry = self.entry(list);
        for _ in 0..NAME_TRIES {
            if command.name != "landname"
                || entry.len() <= MAX_NAME_BYTES && !self.is_taken(&Claim::name(&entry))
            {
                break;
            }
            entry = self.entry(list);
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
        if usable && self.settle(command, &mut args).is_some() {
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
            ("feature" | "knownfeature", _) => self.count_site()?,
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
