//! The scripts that the host insists on, with `--place` and `--require`.

use std::sync::Arc;

use super::board::Board;
use super::choose::Filling;
use super::each::Copies;
use super::piece::{Hold, ScriptId};
use super::{Exclusion, Refusal};
use crate::base::diagnostic::suggestion;
use crate::base::rng::Seed;
use crate::base::words::counted;
use crate::gan::{Role, Script};
use crate::library::Library;
use crate::options::Options;

/// A realm may roll more outposts than there is room for.
const ROLLS: u64 = 8;

#[derive(Clone, Debug)]
pub(crate) struct Demand {
    pub script: Arc<Script>,
    /// Counted over all planes. `None` for anywhere.
    province: Option<i64>,
    /// As it was typed.
    flag: String,
}

impl Demand {
    /// Those with a province first. The error gives the cause and the remedy.
    pub(crate) fn all(options: &Options, library: &Library) -> Result<Vec<Self>, String> {
        let demand = |name: &str, province, flag: String| match library.script_named(name.trim()) {
            Some(script) if matches!(script.role, Role::God(_)) => Err(format!(
                "{flag}: this is a god; name a nation with --ai to use it"
            )),
            Some(script) if library.rejected.iter().any(|it| Arc::ptr_eq(it, script)) => Err(
                format!("{flag}: this script has an error; `semirandom check` shows it"),
            ),
            Some(script) => Ok(Self {
                script: Arc::clone(script),
                province,
                flag,
            }),
            None => {
                let remedy = suggestion(
                    name,
                    library.scripts.iter().map(|it| it.label()),
                    "give its folder with --gan",
                );
                Err(format!("{flag}: there is no script of this name; {remedy}"))
            }
        };
        let placed = options.place.iter().map(|text| {
            let pair = text
                .split_once('=')
                .and_then(|(province, name)| Some((province.trim().parse().ok()?, name)));
            let (province, name) = pair.ok_or(format!(
                "--place {text}: give a province's number and a script, as in 17=Troll_Den"
            ))?;
            demand(name, Some(province), format!("--place {text}"))
        });
        placed
            .chain(
                options
                    .require
                    .iter()
                    .map(|name| demand(name, None, format!("--require {name}"))),
            )
            .collect()
    }

    /// Gives what the host should know of it.
    pub(super) fn meet(&self, board: &mut Board, seed: Seed) -> Result<Option<String>, String> {
        let script = board
            .id_of_script(&self.script)
            .expect("the supplies hold what is demanded");
        let outcome = match self.province {
            Some(_) if self.script.header.each => {
                Err("this script has @EACH, which chooses its own provinces; use --require".into())
            }
            Some(province) => self.pin(board, script, province, seed).map(|()| None),
            None if board.uses(script) > 0 => Ok(None),
            None => self.seat(board, script, seed),
        };
        outcome.map_err(|cause| format!("{}: {cause}", self.flag))
    }

    fn pin(
        &self,
        board: &mut Board,
        script: ScriptId,
        number: i64,
        seed: Seed,
    ) -> Result<(), String> {
        let (map, other) = (board.map, "choose another province");
        let province = map.get(number).ok_or(format!(
            "the map has only {}; {other}",
            counted(map.provinces.len(), "province")
        ))?;
        let Some(seat) = board.id_of(province.number) else {
            let why = Exclusion::of(map, province)
                .map_or("the twin of a province that gets no script".into(), |it| {
                    it.to_string()
                });
            return Err(format!("this province is {why}; {other}"));
        };
        if let Some(refusal) = board
            .sides(seat)
            .find_map(|it| it.suits(&self.script, map.game).err())
        {
            return Err(format!(
                "the script {refusal}; {other}, or see `semirandom explain`"
            ));
        }
        if board.uses(script) >= self.script.max_uses() {
            return Err("this script may not lie on a map so often; add M to its file's name, or raise its @MAX".into());
        }
        if !board.is_free(seat) {
            return Err(format!(
                "an earlier --place has taken this province; {other}"
            ));
        }
        let piece =
            (0..ROLLS).find_map(|turn| board.roll(script, seat, Hold::Pinned, seed.nth(turn)));
        piece
            .map(|it| board.put(seat, it))
            .ok_or(format!("{}; {other}", self.obstacle()))
    }

    fn seat(
        &self,
        board: &mut Board,
        script: ScriptId,
        seed: Seed,
    ) -> Result<Option<String>, String> {
        let remedy = "try another seed or map, or give the script fewer flags";
        if let Some(refusal) = Refusal::of_all(&board.candidates, &self.script, board.map.game) {
            return Err(format!(
                "no province fits, as the script {refusal}; {remedy}"
            ));
        }
        if self.script.header.each {
            let copies = Copies::find(board, script, seed);
            // Which they are would give hidden starts away.
            let lacking = copies.lacking.len() * board.provinces_per_piece();
            let note = (lacking > 0).then(|| {
                format!(
                    "{} found no place for {} as far out as for the others, so this map is uneven",
                    self.script.label(),
                    counted(lacking, "start")
                )
            });
            return (!copies.put(board, Hold::Pinned).is_empty())
                .then_some(note)
                .ok_or(format!(
                    "no start has a province of its own that fits; {remedy}"
                ));
        }
        let mut filling = Filling::new(board, usize::MAX, seed);
        let is_placed = filling.place(script, Hold::Required, |it| it.welcomes(&self.script))
            || filling.place(script, Hold::Required, |_| true);
        is_placed
            .then_some(None)
            .ok_or(format!("{}; {remedy}", self.obstacle()))
    }

    fn obstacle(&self) -> &'static str {
        if self.script.header.realm {
            "its @AROUND finds too few free neighbours that fit"
        } else {
            "no province that fits is free, or on a mirrored map its artifact or unique site has no equal"
        }
    }
}
