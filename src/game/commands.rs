//! The map commands: where each may stand, what it takes, and which games have it.

use super::Game;
use crate::base::diagnostic::nearest;

pub(crate) const MAX_POPULATION: i64 = 50_000;

/// What a command acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Map,
    /// The province chosen by `#land` or `#setland`.
    Province,
    /// The last `#commander` or `#god`.
    Commander,
    /// The nation that its first argument names.
    God,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Param {
    /// A whole number, with its least and greatest value.
    Amount(i64, i64),
    /// A dominion scale, whose range depends on the game.
    Scale,
    Province,
    Nation,
    Unit,
    Item,
    Site,
    Fort,
    Poptype,
    /// Any quoted text.
    Name,
    /// The rest of the line, unchecked.
    Free,
}

impl Param {
    pub(crate) fn takes_name(self) -> bool {
        matches!(
            self,
            Self::Unit | Self::Item | Self::Site | Self::Fort | Self::Poptype | Self::Name
        )
    }

    pub(crate) fn takes_number(self) -> bool {
        !matches!(self, Self::Item | Self::Name)
    }

    pub(crate) fn takes_range(self) -> bool {
        matches!(self, Self::Amount(..) | Self::Scale)
    }

    /// How the parameter is shown in a message.
    pub(crate) fn placeholder(self) -> &'static str {
        match self {
            Self::Amount(..) | Self::Scale => "NUMBER",
            Self::Province => "PROVINCE",
            Self::Nation => "NATION",
            Self::Unit => "UNIT",
            Self::Item => "\"ITEM\"",
            Self::Site => "\"SITE\"",
            Self::Fort => "FORT",
            Self::Poptype => "POPTYPE",
            Self::Name => "\"NAME\"",
            Self::Free => "...",
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct CommandSpec {
    /// The name without its `#`.
    pub name: &'static str,
    pub scope: Scope,
    pub params: &'static [Param],
    first: Game,
    last: Game,
}

impl CommandSpec {
    /// Finds a command in any letter case.
    pub(crate) fn find(name: &str) -> Option<&'static Self> {
        COMMANDS
            .iter()
            .find(|spec| spec.name.eq_ignore_ascii_case(name))
    }

    /// The command that an unknown `name` was probably meant to be.
    pub(crate) fn meant_by(name: &str) -> Option<&'static Self> {
        let name = name.to_ascii_lowercase();
        Self::find(
            other_word_for(&name)
                .or_else(|| nearest(&name, COMMANDS.iter().map(|spec| spec.name)))?,
        )
    }

    /// Whether `name` can be meant for nothing else: it is another word for this command, or one slip from it alone.
    pub(crate) fn is_surely(&self, name: &str) -> bool {
        let name = name.to_ascii_lowercase();
        let mut near = COMMANDS
            .iter()
            .filter(|spec| strsim::osa_distance(&name, spec.name) == 1);
        other_word_for(&name) == Some(self.name)
            || near.next() == Some(self) && near.next().is_none()
    }

    pub(crate) fn exists_in(&self, game: Game) -> bool {
        (self.first..=self.last).contains(&game)
    }

    /// How to write it with these of its parameters.
    pub(crate) fn usage(&self, params: &[Param]) -> String {
        let words = params.iter().map(|it| format!(" {}", it.placeholder()));
        format!("write `#{}{}`", self.name, String::from_iter(words))
    }

    /// Whether later commander commands act on what this one makes.
    pub(crate) fn makes_commander(&self) -> bool {
        matches!(self.name, "commander" | "god")
    }

    const fn new(name: &'static str, scope: Scope, params: &'static [Param]) -> Self {
        Self {
            name,
            scope,
            params,
            first: Game::Dom3,
            last: Game::Dom6,
        }
    }

    const fn since(self, first: Game) -> Self {
        Self { first, ..self }
    }

    const fn until(self, last: Game) -> Self {
        Self { last, ..self }
    }
}

fn other_word_for(name: &str) -> Option<&'static str> {
    Some(match name {
        "knownsite" => "knownfeature",
        "site" => "feature",
        "killsites" => "killfeatures",
        "item" => "additem",
        "mag_holy" => "mag_priest",
        _ => return None,
    })
}

const fn map(name: &'static str, params: &'static [Param]) -> CommandSpec {
    CommandSpec::new(name, Scope::Map, params)
}

const fn province(name: &'static str, params: &'static [Param]) -> CommandSpec {
    CommandSpec::new(name, Scope::Province, params)
}

const fn commander(name: &'static str, params: &'static [Param]) -> CommandSpec {
    CommandSpec::new(name, Scope::Commander, params)
}

const fn god(name: &'static str, params: &'static [Param]) -> CommandSpec {
    CommandSpec::new(name, Scope::God, params)
}

const ANY: Param = Param::Amount(0, i64::MAX);
/// No limit is documented; this one only catches slips of the finger.
const COUNT: Param = Param::Amount(1, 10_000);
const LEVEL: &[Param] = &[Param::Amount(0, 10)];
const COLOUR: &[Param] = &[Param::Amount(0, 255); 3];
const SCALE: &[Param] = &[Param::Nation, Param::Scale];
const FREE: &[Param] = &[Param::Free];

/// The commands that scripts use most come first, since lookup is in order.
static COMMANDS: &[CommandSpec] = &[
    commander("units", &[COUNT, Param::Unit]),
    province("commander", &[Param::Unit]),
    commander("additem", &[Param::Item]),
    commander("comname", &[Param::Name]),
    commander("bodyguards", &[COUNT, Param::Unit]),
    province("knownfeature", &[Param::Site]),
    province("feature", &[Param::Site]),
    map("landname", &[Param::Province, Param::Name]),
    map("pb", &[ANY, ANY, ANY, Param::Province]).since(Game::Dom5),
    commander("xp", &[Param::Amount(0, 900)]),
    commander("randomequip", &[Param::Amount(0, 4)]),
    commander("clearmagic", &[]),
    commander("mag_fire", LEVEL),
    commander("mag_air", LEVEL),
    commander("mag_water", LEVEL),
    commander("mag_earth", LEVEL),
    commander("mag_astral", LEVEL),
    commander("mag_death", LEVEL),
    commander("mag_nature", LEVEL),
    commander("mag_glamour", LEVEL).since(Game::Dom6),
    commander("mag_blood", LEVEL),
    commander("mag_priest", LEVEL),
    province("poptype", &[Param::Poptype]),
    province("owner", &[Param::Nation]),
    province("killfeatures", &[]),
    province("fort", &[Param::Fort]),
    province("temple", &[]),
    province("lab", &[]),
    province("unrest", &[Param::Amount(0, 500)]),
    province("population", &[Param::Amount(0, MAX_POPULATION)]),
    province("defence", &[Param::Amount(0, 125)]),
    province("skybox", &[Param::Name]),
    province("batmap", &[Param::Name]),
    province("groundcol", COLOUR),
    province("rockcol", COLOUR),
    province("fogcol", COLOUR),
    god("god", &[Param::Nation, Param::Unit]),
    god("dominionstr", &[Param::Nation, Param::Amount(1, 10)]),
    god("scale_chaos", SCALE),
    god("scale_lazy", SCALE),
    god("scale_cold", SCALE),
    god("scale_death", SCALE),
    god("scale_unluck", SCALE),
    god("scale_unmagic", SCALE),
    map("land", &[Param::Province]),
    map("setland", &[Param::Province]),
    map("terrain", &[Param::Province, ANY]),
    map("neighbour", &[Param::Province, Param::Province]),
    map("neighbourspec", &[Param::Province, Param::Province, ANY]).since(Game::Dom4),
    map("gate", &[Param::Province, ANY]).since(Game::Dom6),
    map("start", &[Param::Province]),
    map("nostart", &[Param::Province]),
    map("specstart", &[Param::Nation, Param::Province]),
    map("teamstart", &[Param::Province, ANY]).since(Game::Dom4),
    map("allowedplayer", &[Param::Nation]),
    map("computerplayer", &[Param::Nation, Param::Amount(1, 5)]),
    map("allies", &[Param::Nation, Param::Nation]),
    map("cannotwin", &[Param::Nation]),
    map("victorycondition", &[ANY, ANY]),
    map("victorypoints", &[Param::Province, Param::Amount(1, 7)]).until(Game::Dom5),
    map("features", &[Param::Amount(0, 100)]),
    map("saildist", &[Param::Amount(1, 10)]).since(Game::Dom5),
    map("nohomelandnames", &[]),
    map("nonamefilter", &[]),
    map("dom2title", FREE),
    map("imagefile", FREE),
    map("winterimagefile", FREE).since(Game::Dom5),
    map("mapsize", &[ANY, ANY]).since(Game::Dom5),
    map("domversion", &[ANY]),
    map("description", FREE),
    map("scenario", &[]),
    map("wraparound", &[]),
    map("hwraparound", &[]),
    map("vwraparound", &[]),
    map("defaultmapzoom", FREE),
    map("maptextcol", FREE),
    map("mapdomcol", FREE).since(Game::Dom5),
    map("planename", FREE).since(Game::Dom6),
    map("mapnohide", &[]).since(Game::Dom6),
    map("nodeepcaves", &[]).since(Game::Dom6),
    map("nodeepchoice", &[]).since(Game::Dom6),
];
