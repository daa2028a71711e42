//! A stand-in for the game's events, written from what its manuals say of them. It shares no code with the program.
//!
//! It knows only the commands that our mods may use, and fails on any other.

use std::collections::{BTreeMap, BTreeSet};

pub type Province = u32;
pub type Nation = u32;

#[derive(Clone, Debug, Default)]
pub struct Block {
    pub commands: Vec<(String, String)>,
}

impl Block {
    pub fn get(&self, name: &str) -> Option<&str> {
        let found = self.commands.iter().find(|(it, _)| it == name);
        found.map(|(_, argument)| argument.as_str())
    }

    fn number(&self, name: &str) -> Option<i64> {
        self.get(name).map(|it| it.parse().unwrap())
    }

    /// The message, and the name in brackets at its end.
    fn message(&self) -> (&str, Option<&str>) {
        let text = self.get("msg").unwrap();
        let bracket = text.strip_suffix(']').and_then(|it| it.rsplit_once(" ["));
        bracket.map_or((text, None), |(text, name)| (text, Some(name)))
    }
}

pub struct Mod {
    pub header: Block,
    pub sites: Vec<Block>,
    pub events: Vec<Block>,
}

impl Mod {
    /// As in the game, `--` begins a comment even between quotes, and a `#` anywhere else begins a command.
    pub fn read(text: &str) -> Self {
        assert!(text.ends_with('\n') && !text.contains('$'), "{text}");
        let lines = text.lines().map(|it| it.split("--").next().unwrap());
        let code = Vec::from_iter(lines).join("\n");
        let (mut sites, mut events) = (Vec::new(), Vec::new());
        let (mut header, mut open) = (Block::default(), None);
        for command in code.split('#').skip(1).map(str::trim) {
            let (name, argument) = command.split_once(' ').unwrap_or((command, ""));
            let argument = match argument.strip_prefix('"') {
                Some(rest) => rest.strip_suffix('"').expect(command),
                None => argument,
            };
            assert!(!argument.contains('"'), "{command}");
            match (name, &mut open) {
                ("newsite" | "newevent", None) => open = Some((name, Block::default())),
                ("end", Some(("newsite", _))) => sites.push(open.take().unwrap().1),
                ("end", Some(_)) => events.push(open.take().unwrap().1),
                (_, Some((_, block))) => block.commands.push((name.into(), argument.into())),
                ("modname" | "description" | "version" | "domversion", None) => {
                    header.commands.push((name.into(), argument.into()))
                }
                _ => panic!("#{command} is outside a block"),
            }
        }
        assert!(open.is_none());
        Self {
            header,
            sites,
            events,
        }
    }
}

/// What one event did.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fired {
    pub event: usize,
    pub turn: u32,
    pub province: Province,
    pub nation: Nation,
    /// `None` if the event is silent.
    pub text: Option<String>,
    /// Gold, gems and units for the owner, as their commands.
    pub gains: Vec<String>,
    pub attackers: Vec<String>,
}

pub struct Game {
    version: u32,
    pub events: Vec<Block>,
    sites: BTreeMap<Province, Vec<String>>,
    /// A province that is not here is independent.
    pub owners: BTreeMap<Province, Nation>,
    pub capitals: BTreeMap<Province, Nation>,
    /// The provinces that have no way to a lab or a fort.
    pub cut_off: BTreeSet<Province>,
    turn: u32,
    codes: BTreeMap<Province, i64>,
    variables: BTreeSet<i64>,
    /// Each delayed event, with its turn and province.
    pending: Vec<(u32, usize, Province)>,
    pub log: Vec<Fired>,
}

impl Game {
    /// `map` is the text of a map's first plane.
    pub fn new(version: u32, map: &str, mod_text: &str) -> Self {
        let Mod {
            sites: own, events, ..
        } = Mod::read(mod_text);
        let (mut sites, mut here) = (BTreeMap::<_, Vec<_>>::new(), 0);
        for (command, argument) in map.lines().filter_map(|it| it.split_once(' ')) {
            match command {
                "#land" | "#setland" => here = argument.parse().unwrap(),
                "#killfeatures" => drop(sites.remove(&here)),
                "#feature" | "#knownfeature" => {
                    let name = argument.split('"').nth(1).unwrap_or(argument);
                    sites.entry(here).or_default().push(name.to_owned());
                }
                _ => {}
            }
        }
        sites.values_mut().for_each(|it| it.truncate(8));
        for site in &own {
            let name = site.get("name").unwrap();
            assert!(name.len() <= 35 && !name.contains('%') && site.get("rarity") == Some("5"));
            assert_eq!(
                sites.values().flatten().filter(|it| *it == name).count(),
                1,
                "{name}"
            );
        }
        for event in &events {
            let needs = event
                .commands
                .iter()
                .filter(|(it, _)| it.starts_with("req_"))
                .count();
            assert!(
                needs <= 12 && event.commands.len() - needs <= 22,
                "{event:?}"
            );
            assert!(event.get("msg").unwrap().len() <= if version == 6 { 2399 } else { 1199 });
            assert_eq!(
                (event.get("rarity"), event.get("req_pop0ok")),
                (Some("5"), Some(""))
            );
        }
        assert!(events.last().is_none_or(|it| it.get("delay").is_none()));
        Self {
            version,
            events,
            sites,
            owners: BTreeMap::new(),
            capitals: BTreeMap::new(),
            cut_off: BTreeSet::new(),
            turn: 0,
            codes: BTreeMap::new(),
            variables: BTreeSet::new(),
            pending: Vec::new(),
            log: Vec::new(),
        }
    }

    /// Hosts a turn, after its battles have settled the owners, and gives what happened in it.
    pub fn host(&mut self) -> Vec<Fired> {
        self.turn += 1;
        let (turn, before) = (self.turn, self.log.len());
        for index in 0..self.events.len() {
            let provinces = match index
                .checked_sub(1)
                .and_then(|it| self.events[it].get("delay"))
            {
                // What follows a delay never comes by itself.
                Some(_) => {
                    let due = self
                        .pending
                        .iter()
                        .filter(|it| (it.0, it.1) == (turn, index));
                    Vec::from_iter(due.map(|&(.., province)| province))
                }
                None => Vec::from_iter(self.owners.keys().copied()),
            };
            for province in provinces {
                if self.owners.contains_key(&province) && self.qualifies(index, province) {
                    self.fire(index, province);
                }
            }
        }
        self.log[before..].to_vec()
    }

    fn qualifies(&self, index: usize, province: Province) -> bool {
        let event = &self.events[index];
        event.commands.iter().all(|(name, argument)| {
            let number = || argument.parse::<i64>().unwrap();
            match (name.as_str(), self.version) {
                ("req_provnbr", 6) => number() == i64::from(province),
                ("req_site", _) => {
                    let mut sites = self.sites.get(&province).into_iter().flatten();
                    sites.any(|it| Some(it.as_str()) == event.message().1)
                }
                ("req_unique", _) => {
                    (self.log.iter().filter(|it| it.event == index).count() as i64) < number()
                }
                ("req_anycode", _) => self.codes.values().any(|&it| it == number()),
                ("req_varpos", 6) => self.variables.contains(&number()),
                ("req_turn", 5 | 6) => i64::from(self.turn) >= number(),
                ("req_maxturn", _) => i64::from(self.turn) <= number(),
                ("req_owncapital", _) => self.capitals.get(&province) == self.owners.get(&province),
                ("req_pop0ok", _) => true,
                (name, _) if name.starts_with("req_") => panic!("#{name} is not known"),
                (name, _) if is_treasure(name) && !name.starts_with("force") => {
                    !self.cut_off.contains(&province)
                }
                _ => true,
            }
        })
    }

    fn fire(&mut self, index: usize, province: Province) {
        let event = &self.events[index];
        let mut fired = Fired {
            event: index,
            turn: self.turn,
            province,
            nation: self.owners[&province],
            text: Some(event.message().0.to_owned()),
            ..Fired::default()
        };
        let mut is_for_owner = false;
        for (name, argument) in event
            .commands
            .iter()
            .filter(|(it, _)| !it.starts_with("req_"))
        {
            let command = format!("{} {argument}", name.trim_start_matches("force"));
            match (name.as_str(), self.version) {
                ("rarity" | "msg" | "nolog", _) => {}
                ("header", 6) => assert!(event.message().0.contains("\n\n")),
                ("notext", _) => fired.text = None,
                ("nation", _) => is_for_owner = argument == "-2",
                ("code", _) => drop(self.codes.insert(province, event.number(name).unwrap())),
                ("incvar", 6) => drop(self.variables.insert(event.number(name).unwrap())),
                ("delay", _) => self.pending.push((
                    self.turn + argument.parse::<u32>().unwrap(),
                    index + 1,
                    province,
                )),
                ("exactgold", 4) => panic!("Dominions 4 may lack #exactgold"),
                (name, 4 | 5) if name.starts_with("force") => {
                    panic!("#{name} is new in Dominions 6")
                }
                (name, _) if is_treasure(name) => fired.gains.push(command),
                (name, _) if ["com", "1unit"].contains(&name) || name.ends_with("units") => {
                    match is_for_owner {
                        true => fired.gains.push(command),
                        false => fired.attackers.push(command),
                    }
                }
                (name, _) => panic!("#{name} is not known"),
            }
        }
        self.log.push(fired);
    }
}

fn is_treasure(command: &str) -> bool {
    command.ends_with("gold") || command.ends_with("vis")
}

/// The mean worth of a command in gems, at 25 gold or 25 of `might` each.
pub fn worth(command: &str, might: impl Fn(&str) -> f64) -> f64 {
    let (name, argument) = command.split_once(' ').unwrap();
    let dice = name.trim_end_matches(char::is_alphabetic).split_once('d');
    let number = |it: &str| it.parse::<f64>().unwrap();
    let mean = dice.map_or(1.0, |(count, sides)| {
        number(count) * (number(sides) + 1.0) / 2.0
    });
    match name {
        "gold" | "exactgold" => number(argument) / 25.0,
        _ if name.ends_with("vis") => mean,
        _ => mean * might(argument) / 25.0,
    }
}
