//! The `generate` or `apply` command that the page's settings stand for.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::bail;
use serde::Deserialize;

use super::settings::Settings;
use crate::cli::call::{Call, path_word};
use crate::cli::delivery::Delivery;
use crate::cli::{self, Command, apply, generate};
use crate::make::Generator;

#[derive(Clone, PartialEq, Deserialize)]
pub(super) struct Job {
    /// The map to fill; `None` for a new world.
    pub map: Option<PathBuf>,
    pub settings: Settings,
}

pub(super) enum AnyMaker {
    Worlds(Box<Generator>),
    Filling(Box<apply::Filling>),
}

/// `words` begin with the subcommand.
pub(super) fn parse(words: &[String]) -> Result<(Option<Command>, Call), clap::Error> {
    let args = std::iter::once("semirandom").chain(words.iter().map(String::as_str));
    cli::parse(&Vec::from_iter(args.map(OsString::from)))
}

impl Job {
    /// The subcommand, and the map if there is one.
    pub(super) fn opening(&self) -> Vec<String> {
        match &self.map {
            Some(map) => vec!["apply".into(), path_word(map.display().to_string())],
            None => vec!["generate".into()],
        }
    }

    pub(super) fn words(&self, more: Vec<String>) -> Vec<String> {
        [self.opening(), self.settings.words(), more].concat()
    }
}

impl AnyMaker {
    pub(super) fn new(words: &[String]) -> anyhow::Result<Self> {
        Ok(match parse(words)?.0 {
            Some(Command::Generate(args)) => Self::Worlds(generate::maker(&args)?.into()),
            Some(Command::Apply(args)) => Self::Filling(apply::maker(&args)?.into()),
            _ => bail!("only generate and apply make maps"),
        })
    }

    /// `words` may differ from those that it was made from in where the map goes and what is told of it.
    pub(super) fn with_delivery<T>(
        &self,
        words: &[String],
        work: impl FnOnce(&Delivery) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        match (parse(words)?, self) {
            ((Some(Command::Generate(args)), call), Self::Worlds(maker)) => {
                work(&generate::delivery(&args, &call, maker)?)
            }
            ((Some(Command::Apply(args)), call), Self::Filling(maker)) => {
                work(&apply::delivery(&args, &call, maker)?)
            }
            _ => bail!("this is not the command that the maker is for"),
        }
    }
}
