//! The scripts that the host insists on, with `--place` and `--require`.

use std::sync::Arc;

use crate::base::diagnostic::suggestion;
use crate::base::message::{Message, Text, message, text};
use crate::gan::Script;
use crate::library::Library;
use crate::options::Options;

#[derive(Clone, Debug)]
pub(crate) struct Demand {
    pub script: Arc<Script>,
    /// The province's number over all planes, or `None` for anywhere.
    pub(super) province: Option<i64>,
    /// The option and value that ask for the script, if an option does.
    pub(super) origin: Option<Text>,
}

impl Demand {
    pub(crate) fn new(
        name: &str,
        province: Option<i64>,
        library: &Library,
    ) -> Result<Self, Message> {
        match library.script_named(name.trim()) {
            Some(script) if script.is_god() => Err(message!(
                "script-is-god",
                "this is a god; name a nation with {option:ai} to use it"
            )),
            Some(script) if script.is_garrison() => Err(message!(
                "script-is-garrison",
                "this is an ordinary garrison, and no place; {option:independents} even puts those round the capitals"
            )),
            Some(script) => match library.unusable().find(|(it, _)| Arc::ptr_eq(it, script)) {
                Some((_, why)) => Err(why.reworded(|why| text!("this script {why}", why))),
                None => Ok(Self {
                    script: Arc::clone(script),
                    province,
                    origin: None,
                }),
            },
            None => {
                let labels = library.scripts.iter().map(|it| it.label());
                let remedy = suggestion(name, labels, text!("give its folder with {option:gan}"));
                Err(message!(
                    "unknown-script",
                    "there is no script of this name; {remedy}",
                    remedy
                ))
            }
        }
    }

    /// The demands that name a province come first.
    pub(crate) fn all(options: &Options, library: &Library) -> Result<Vec<Self>, Message> {
        let placed = options.place.iter().map(|value| {
            let pair = value
                .split_once('=')
                .and_then(|(province, name)| Some((province.trim().parse().ok()?, name)));
            let pair = pair.ok_or(message!(
                "bad-value",
                "give a province's number and a script, as in 17=Troll_Den"
            ));
            let demand = pair.and_then(|(province, name)| Self::new(name, Some(province), library));
            (text!("{option:place} {value}", value), demand)
        });
        let required = options.require.iter().map(|name| {
            (
                text!("{option:require} {name}", name),
                Self::new(name, None, library),
            )
        });
        let with_origin = |(origin, demand): (Text, Result<Self, Message>)| {
            let origin = Some(origin);
            let demand = demand.map_err(|cause| Self::blame(origin.as_ref(), cause))?;
            Ok(Self { origin, ..demand })
        };
        placed.chain(required).map(with_origin).collect()
    }

    pub(super) fn blame(origin: Option<&Text>, cause: Message) -> Message {
        cause.reworded(|cause| Text::joined(origin.cloned().into_iter().chain([cause]), ": "))
    }
}
