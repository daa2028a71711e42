//! Rolls a script into map commands.
//!
//! Random gear comes last: it depends on how strong the guardians turned out, and must not take the slots of named items.

mod command;
mod gear;
mod god;
mod realm;
mod story;

use super::script_line::safe_name;
use super::story::Cue;
use super::tree::{Branch, Fork, Node, Script, ValueSource, WrittenValue};
use super::values::DrawnValues;
use super::{
    ArgValue, Around, Expansion, Flag, Flags, KnownFlags, RollContext, ScriptLine, Unique,
    ValueName, description_in,
};
use crate::base::rng::{Seed, Stream};
use crate::base::tokens::plain_text;
use crate::game::{CommandSpec, MAX_NAME_BYTES, Outfit};
use crate::lists::{Culture, List};
use crate::treasure::Loot;

const USUAL_LINES: usize = 16;
const NAME_TRIES: usize = 12;

impl Script {
    /// The script must have passed [`super::Resources::check`], which bounds its size and finds all that it uses.
    pub(crate) fn expand(&self, context: RollContext, rng: &mut Stream) -> Expansion {
        let values = DrawnValues::default();
        let throne = self.header.throne.as_ref().map(|it| it.name.as_str());
        let mut out =
            self.expand_part(&self.body, self.known_flags(), throne, values, context, rng);
        if let Some(description) = &self.header.description {
            out.describe(description);
        }
        out
    }

    /// Rolls one outpost, in the `context` of the outpost's own province.
    pub(super) fn expand_outpost(
        &self,
        block: &Around,
        values: DrawnValues,
        context: RollContext,
        rng: &mut Stream,
    ) -> Expansion {
        let context = RollContext {
            orphans: false,
            ..context
        };
        let mut out =
            self.expand_part(&block.body, block.known_flags(), None, values, context, rng);
        let comments = out.lines.iter().filter_map(ScriptLine::comment);
        if let Some(description) = description_in(comments).map(String::from) {
            out.describe(&description);
        }
        out
    }

    /// A script keeps its own culture wherever it lies.
    pub(super) fn culture_in(&self, region: Option<Culture>) -> Option<Culture> {
        let own = &self.header.cultures;
        let shared = region.filter(|it| own.contains(it));
        shared.or(own.first().copied()).or(region)
    }

    /// The lines of one province.
    fn expand_part(
        &self,
        body: &[Node],
        known_flags: KnownFlags,
        throne: Option<&str>,
        values: DrawnValues,
        context: RollContext,
        rng: &mut Stream,
    ) -> Expansion {
        let (tables, resources) = (context.tables, context.resources);
        let item_lists = |name: &str| resources.items(name, tables);
        let culture = self.culture_in(context.culture);
        let mut roll = Expander {
            script: self,
            known_flags,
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
                lines: Vec::with_capacity(USUAL_LINES),
                ..Expansion::default()
            },
            outfits: vec![Outfit::new(None)],
            has_commander: context.orphans,
            wanted: Vec::new(),
            unknown_items: Vec::new(),
            sites: usize::from(throne.is_some()),
            cue: None,
        };
        if known_flags.asked().has(Flag::REPLACE) {
            roll.out.garrison.other("land", None);
        }
        roll.nodes(body);
        roll.roll_outposts();
        if roll.out.lacks_room {
            return roll.out;
        }
        roll.roll_pending_gear();
        // The throne comes last, where no `#killfeatures` can take it away. Its slot has been kept.
        throne.into_iter().for_each(|it| roll.throne(it));
        roll.out
    }
}

struct Expander<'a, 'r> {
    script: &'a Script,
    /// A stand-in for the province's flags, in a script shown by itself.
    known_flags: KnownFlags,
    planned: Vec<realm::PendingOutposts<'a>>,
    context: RollContext<'a>,
    loot: Loot<'a>,
    rng: &'r mut Stream,
    out: Expansion,
    /// A stand-in for lines before any commander, then each commander's.
    outfits: Vec<Outfit>,
    /// Whether the last of `outfits` belongs to an active commander.
    has_commander: bool,
    wanted: Vec<gear::PendingGear<'a>>,
    /// Each bearer's items that the tables lack.
    unknown_items: Vec<(usize, &'a str)>,
    sites: usize,
    /// When the lines at hand happen, inside an event.
    cue: Option<Cue>,
}

impl<'a> Expander<'a, '_> {
    fn nodes(&mut self, nodes: &'a [Node]) {
        for node in nodes {
            match node {
                Node::Comment(_) if self.cue.is_some() => {}
                Node::Event(event) => self.event(event),
                Node::Act { act, .. } => drop(self.act(act)),
                Node::Comment(text) => self.out.lines.push(ScriptLine::Comment(text.clone())),
                Node::Statement(statement) => {
                    let args = statement
                        .args
                        .iter()
                        .map(|arg| self.value(&arg.value))
                        .collect();
                    self.command(statement.command, args, statement.comment.clone());
                }
                Node::Fork(fork) => self.fork(fork),
                Node::Random { command, list } if command.name == "additem" => {
                    self.defer_gear(&list.name, None)
                }
                Node::Random { command, list } => self.random(command, &list.name),
                Node::Treasure { list, quality } => self.defer_gear(&list.name, Some(*quality)),
                Node::Set { name, from } => self.set(name, from),
                Node::Design { request, .. } => drop(self.design(request)),
                Node::Landmark { .. } if self.context.options.no_landmarks => {}
                Node::Landmark { kind, .. } => self.out.landmark = Some(*kind),
                Node::Around(block) => self.plan_outposts(block),
                Node::Include(name) => {
                    let fragment = self.context.resources.fragment(&name.name);
                    self.nodes(fragment.map_or(&[], |it| &it.body));
                }
            }
        }
    }

    fn value(&mut self, written: &WrittenValue) -> ArgValue {
        match *written {
            WrittenValue::Number(number) => ArgValue::Number(number),
            WrittenValue::Range(low, high) => ArgValue::Number(self.rng.between(low, high)),
            WrittenValue::Name(ref name) => ArgValue::Name(name.clone()),
        }
    }

    fn set(&mut self, name: &ValueName, from: &ValueSource) {
        let text = match from {
            ValueSource::Text { text, .. } => Some(text.clone()),
            ValueSource::List(list) => self.context.resources.lists.get(&list.name).map(|it| {
                let rng = &mut self.wording_seed().stream();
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
        let outcomes = self.known_flags.outcomes(condition);
        let wanted = self.rng.percent(50);
        let mut liked = outcomes.clone();
        liked.retain(|&(holds, _)| holds == wanted);
        let outcome = self.rng.pick(&liked).or(outcomes.first());
        let holds;
        (holds, self.known_flags) = outcome.copied().unwrap_or((false, self.known_flags));
        holds
    }

    fn branch_of(&mut self, fork: &Fork) -> Option<usize> {
        if let Some(condition) = fork.condition {
            return Some(usize::from(!self.holds(condition)));
        }
        // A choice of names passes over those that the map already has.
        let is_taken_name = |body: &[Node]| match body {
            [Node::Statement(it)] if it.command.name == "landname" => {
                matches!(&it.args[0].value, WrittenValue::Name(name) if self.is_taken(&Unique::name(&self.out.values.fill(name))))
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
            self.has_commander = false;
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
        let rng = &mut self.wording_seed().stream();
        let mut entry = self.entry(list, rng);
        for _ in 0..NAME_TRIES {
            let name = self.out.values.fill(&entry);
            if command.name != "landname"
                || name.len() <= MAX_NAME_BYTES && !self.is_taken(&Unique::name(&name))
            {
                break;
            }
            entry = self.entry(list, rng);
        }
        let value = match (entry.parse(), command.params.last()) {
            (Ok(number), Some(param)) if param.takes_number() => ArgValue::Number(number),
            _ => ArgValue::named(&entry),
        };
        self.command(command, vec![value], None);
    }

    /// Words have a stream of their own, so that another culture or a taken name leaves the rest of the roll as it is.
    fn wording_seed(&mut self) -> Seed {
        Seed(self.rng.word() ^ self.context.wording.0)
    }

    fn is_taken(&self, unique: &Unique) -> bool {
        self.context.uniques.holds(unique) || self.out.uniques.contains(unique)
    }
}
