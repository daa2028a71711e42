//! The scripts that the host insists on, with `--place` and `--require`.

use std::sync::Arc;

use crate::base::diagnostic::suggestion;
use crate::gan::Script;
use crate::library::Library;
use crate::options::Options;

#[derive(Clone, Debug)]
pub(crate) struct Demand {
    pub script: Arc<Script>,
    /// Counted over all planes. `None` for anywhere.
    pub(super) province: Option<i64>,
    /// As it was typed.
    pub(super) flag: String,
}

impl Demand {
    /// Those with a province first. The error gives the cause and the remedy.
    pub(crate) fn all(options: &Options, library: &Library) -> Result<Vec<Self>, String> {
        let demand = |name: &str, province, flag: String| match library.script_named(name.trim()) {
            Some(script) if script.is_god() => Err(format!(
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
}
