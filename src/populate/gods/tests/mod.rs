//! The bundled gods of every nation, without a world round them.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::script_gods;
use crate::base::rng::Seed;
use crate::base::source::Source;
use crate::game::{
    AiLevel, Game, GodBuild, Home, Magic, MagicPath, Nation, NationId, Scale, Scales, Tables, Unit,
};
use crate::gan::{ScriptLine, TakenUniques};
use crate::map::Map;
use crate::mapfile::ProvinceNumber;
use crate::options::Options;
use crate::players::{Player, Seat};
use crate::populate::FillInputs;
use crate::tests::{LIBRARY, real_data};

struct Rolled(Vec<ScriptLine>);

impl Rolled {
    fn new(nation: &Nation, level: u32, seed: u64, tables: &Tables) -> Self {
        let map = Map::from_text("#neighbour 1 2\n#terrain 2 4\n", tables.game());
        let seat = Seat {
            player: Player {
                computer: true,
                level: AiLevel::new(level),
                ..Player::of(nation)
            },
            province: ProvinceNumber(1 + u32::from(nation.home == Home::Sea)),
        };
        let inputs = FillInputs {
            stock: &Default::default(),
            targets: crate::fairness::Targets::ANY_MAP,
            stop: &Default::default(),
            scripts: &[],
            gods: &LIBRARY.gods,
            demands: &[],
            resources: &LIBRARY.resources,
            tables,
            options: &Options::default(),
        };
        let mut gods = script_gods(
            &map,
            &[seat],
            &mut TakenUniques::default(),
            inputs,
            Seed(seed),
        );
        let god = gods.remove(0).placement;
        let mut god = god.unwrap_or_else(|| panic!("{nation} has no god in {}", tables.game()));
        Self(god.parts.remove(0).roll.lines)
    }

    fn last(&self, command: &str) -> Option<&crate::gan::ArgValue> {
        self.0.iter().find_map(|it| it.args_of(command)?.last())
    }

    fn number(&self, command: &str) -> i64 {
        self.last(command).map_or(0, |it| it.number().unwrap())
    }

    fn unit<'a>(&self, tables: &'a Tables) -> &'a Unit {
        let god = self.last("god").unwrap();
        let named = god.name().and_then(|it| tables.unit_named(it));
        named
            .or_else(|| tables.unit_numbered(god.number()?))
            .unwrap()
    }

    fn magic(&self) -> Magic {
        let mut magic = Magic::default();
        for path in MagicPath::ALL {
            magic.set(path, self.number(&format!("mag_{}", path.word())) as u8);
        }
        magic
    }

    fn cost(&self, nation: &Nation, tables: &Tables) -> i32 {
        let terms = tables.god_terms(self.unit(tables), Some(nation));
        let mut scales = Scales::default();
        for scale in Scale::ALL {
            scales[scale] = -self.number(scale.command()) as i8;
            assert!(terms.limits(scale).contains(&scales[scale]), "{nation}");
        }
        terms.cost(&GodBuild {
            magic: self.magic(),
            dominion: self.number("dominionstr") as u8,
            scales,
        })
    }
}

#[test]
fn every_nation_gets_gods_of_its_own_within_the_budget() {
    for tables in Game::ALL.map(Tables::built_in) {
        for nation in tables.nations() {
            let rules = tables.god_rules(nation.id).unwrap();
            let mut bodies = BTreeSet::new();
            for (level, budget) in [(1, 375), (2, 450), (3, 525), (4, 600), (5, 675)] {
                let budget = budget - if tables.game() == Game::Dom5 { 25 } else { 0 };
                for seed in 1..=if level == 2 { 5 } else { 1 } {
                    let god = Rolled::new(nation, level, seed * 10 + u64::from(level), &tables);
                    let shown = || format!("{nation}, {}: {:#?}", tables.game(), god.0);
                    assert!(
                        (0..40).contains(&(budget - god.cost(nation, &tables))),
                        "{}",
                        shown()
                    );
                    assert_eq!(god.number("scale_cold"), i64::from(nation.ideal_cold));
                    assert!(!rules.kills_people || god.number("scale_death") >= 0);
                    let serves = rules.paths().iter().any(|&it| god.magic().level(it) >= 4);
                    assert!(serves && god.last("comname").is_some(), "{}", shown());
                    assert!(god.number("dominionstr") >= 5, "{}", shown());
                    bodies.extend((level == 2).then(|| god.unit(&tables).id));
                }
            }
            assert!(bodies.len() >= 2, "{nation}, {}", tables.game());
        }
    }
}

#[test]
fn a_mods_nation_gets_the_gods_that_the_mod_allows() {
    let text = "#selectnation 170\n#name \"Eels\"\n#era 2\n#idealcold 2\n#domkill 2\n#addgod \"Eel King\"\n#addreccom 7001\n#end\n\
        #selectnation 171\n#name \"Heirs\"\n#era 2\n#homerealm 10\n#delgod 251\n#end\n\
        #selectnation 60\n#clearnation\n#addgod 251\n#end\n\
        #newmonster 7000\n#name \"Eel King\"\n#gcost 50\n#pathcost 30\n#startdom 2\n#end\n\
        #newmonster 7001\n#name \"Eel Witch\"\n#magicskill 2 3\n#end\n";
    let (tables, _) =
        Tables::built_in(Game::Dom6).with_mod(&Source::decode("a.dm", text.as_bytes()));
    let nation = |id| tables.nation(NationId(id)).unwrap();
    let allowed = |id| Vec::from_iter(tables.pretenders(nation(id)).iter().map(|it| it.id.0));
    assert_eq!(allowed(60), [251]);
    assert!(allowed(171).contains(&249) && !allowed(171).contains(&251));
    let god = Rolled::new(nation(170), 2, 1, &tables);
    let unit = god.unit(&tables);
    assert_eq!(god.last("god").unwrap().name(), Some("Eel King"));
    let terms = tables.god_terms(unit, None);
    assert_eq!(terms.cost_without_scales(unit.magic, 3), 50 + 7);
    assert_eq!(
        [god.number("scale_cold"), god.number("scale_death")],
        [2, 2]
    );
    assert!(
        god.magic().level(MagicPath::Water) >= 4
            && (411..=450).contains(&god.cost(nation(170), &tables))
    );
}

#[test]
#[ignore = "needs ../shared"]
fn no_nation_is_offered_a_god_that_it_could_not_pick() {
    for game in [Game::Dom4, Game::Dom5, Game::Dom6] {
        let read = |path: String| std::fs::read(real_data(&path)).ok();
        let file = |name| {
            Some(Source::decode(
                name,
                &read(format!("inspector/dom{}/{name}", game.number()))?,
            ))
        };
        let files: Vec<Arc<Source>> = Tables::game_data_files().filter_map(file).collect();
        let built_in = Tables::built_in(game);
        let full = built_in.with_game_data(&files).unwrap();
        let lists = read(format!("game/dom{}/pretenders.tsv", game.number())).unwrap();
        for line in String::from_utf8(lists).unwrap().lines().skip(1) {
            let cells = Vec::from_iter(line.split('\t'));
            let nation = built_in
                .nation(NationId(cells[0].parse().unwrap()))
                .unwrap();
            let allowed =
                BTreeSet::from_iter(cells[2].split(',').map(|it| it.parse::<u32>().unwrap()));
            for tables in [&built_in, &full] {
                let rolled = (1..=5).map(|seed| Rolled::new(nation, 2, seed, tables).unit(tables));
                for unit in rolled.chain(tables.pretenders(nation)) {
                    assert!(
                        allowed.contains(&unit.id.0),
                        "{nation}, {game}: {}",
                        unit.name
                    );
                }
            }
        }
    }
}
