//! What may be on a map only once: province names, artifacts, thrones and each nation's god.

use std::collections::BTreeSet;

use crate::game::NationId;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Unique {
    /// A province's name, in lower case.
    Name(String),
    Artifact(String),
    Throne(String),
    God(NationId),
}

impl Unique {
    pub(crate) fn name(name: &str) -> Self {
        Self::Name(name.to_lowercase())
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct TakenUniques(BTreeSet<Unique>);

impl TakenUniques {
    pub(crate) fn holds(&self, unique: &Unique) -> bool {
        self.0.contains(unique)
    }

    /// Returns false if `unique` was taken already.
    pub(crate) fn enter(&mut self, unique: Unique) -> bool {
        self.0.insert(unique)
    }

    pub(crate) fn enter_all(&mut self, uniques: &[Unique]) {
        self.0.extend(uniques.iter().cloned());
    }

    pub(crate) fn release_all(&mut self, uniques: &[Unique]) {
        for unique in uniques {
            self.0.remove(unique);
        }
    }
}
