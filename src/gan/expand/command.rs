//! Writes one command, made right for the game and the province.

use super::Expander;
use crate::game::{
    ByName, CommandSpec, MAX_NAME_BYTES, MAX_SITES, NationId, Outfit, Param, Scope, Unit,
};
use crate::gan::script_line::safe_name;
use crate::gan::{ArgValue, ScriptLine, Unique};

impl<'a> Expander<'a, '_> {
    pub(super) fn command(
        &mut self,
        command: &'static CommandSpec,
        mut args: Vec<ArgValue>,
        comment: Option<String>,
    ) {
        let usable = command.exists_in(self.context.tables.game())
            && (command.scope != Scope::Commander || self.has_commander);
        if let ("landname", [ArgValue::Name(name)]) = (command.name, &args[..]) {
            self.out.called = Some(self.out.values.fill_and_remember(name));
        }
        // Units, items and sites take no values, or `check` could not vouch for them.
        let written = match (command.params.last(), args.last_mut()) {
            (Some(Param::Name), Some(ArgValue::Name(name))) if self.out.values.is_used_in(name) => {
                let filled = safe_name(&self.out.values.fill(name));
                Some(std::mem::replace(name, filled))
            }
            _ => None,
        };
        if usable && self.adapt_arguments(command, &mut args).is_some() {
            if let (Some(written), Some(ArgValue::Name(name))) = (written, args.last()) {
                self.out.values.remember(name, written);
            }
            self.out
                .garrison
                .other(command.name, args.first().and_then(ArgValue::number));
            self.out.lines.push(ScriptLine::Command {
                name: command.name,
                args,
                comment,
            });
        }
    }

    /// Makes the arguments right for this game and province; `None` leaves the line out.
    fn adapt_arguments(&mut self, command: &CommandSpec, args: &mut Vec<ArgValue>) -> Option<()> {
        let tables = self.context.tables;
        match (command.name, args.as_mut_slice()) {
            ("commander" | "god", [unit]) => {
                let unit = self.unit(unit);
                self.out.garrison.commander(unit, tables.game());
                self.outfits.push(Outfit::new(unit));
                self.has_commander = true;
            }
            ("units" | "bodyguards", [ArgValue::Number(count), unit]) => {
                *count = ((*count as f64 * self.context.options.strength.factor()).round() as i64)
                    .max(1);
                let unit = self.unit(unit);
                self.out.garrison.troops(*count, unit, tables.game());
            }
            ("additem", [ArgValue::Name(name)]) => self.named_item(name)?,
            ("feature" | "knownfeature", [site]) => {
                self.count_site()?;
                self.out
                    .garrison
                    .site(command.name, tables.site_given(site.number(), site.name()));
            }
            ("xp", _) if self.context.options.no_xp => return None,
            ("landname", [ArgValue::Name(name)]) => {
                name.truncate(name.floor_char_boundary(MAX_NAME_BYTES));
                let unique = Some(Unique::name(name))
                    .filter(|unique| !self.context.options.no_names && !self.is_taken(unique))?;
                self.out.uniques.push(unique);
                args.insert(0, ArgValue::Number(self.context.province.0.into()));
            }
            ("fort" | "poptype", [value @ ArgValue::Name(_)]) => {
                let name = value.name()?;
                let found = if command.name == "fort" {
                    tables.fort(name)
                } else {
                    tables.poptype(name)
                };
                let ByName::Number(number) = found else {
                    return None;
                };
                *value = ArgValue::Number(number.into());
            }
            ("allies", nations) => {
                let numbers = nations.iter().filter_map(ArgValue::number);
                let mut nations = numbers.map(|number| NationId(number as u32));
                let computers = self.context.computers;
                if let Some(other) = computers.and_then(|all| nations.find(|it| !all.contains(it)))
                {
                    self.out.lost_allies.push(other);
                    return None;
                }
            }
            (_, [ArgValue::Number(level)]) if command.params.contains(&Param::Scale) => {
                *level = (*level).clamp(-tables.game().max_scale(), tables.game().max_scale());
            }
            _ => {}
        }
        if command.scope == Scope::God {
            args.insert(0, ArgValue::Number(self.context.nation?.0.into()));
        }
        Some(())
    }

    /// The unit that `value` means. A mod's new one is put by name, as the game cannot place it by number.
    fn unit(&self, value: &mut ArgValue) -> Option<&'a Unit> {
        let unit = value.unit(self.context.tables)?;
        if unit.is_new {
            *value = ArgValue::named(&unit.name);
        }
        Some(unit)
    }

    /// A roll whose throne is on the map already cannot be used.
    pub(super) fn throne(&mut self, name: &str) {
        let site = self.context.tables.site_named(name);
        let name = site.map_or(name, |it| &it.name);
        let unique = Unique::Throne(name.into());
        self.out.lacks_room |= self.is_taken(&unique);
        self.out.uniques.push(unique);
        self.out.garrison.site("feature", site);
        self.out.garrison.other("feature", None);
        self.out.lines.push(ScriptLine::naming("feature", name));
    }

    pub(super) fn count_site(&mut self) -> Option<()> {
        self.sites += 1;
        (self.sites <= MAX_SITES).then_some(())
    }
}
