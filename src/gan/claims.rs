//! What may be on a map only once: province names, artifacts and each nation's god.

use std::collections::BTreeSet;

use crate::game::NationId;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Claim {
    /// A province's name, in lower case.
    Name(String),
    Artifact(String),
    God(NationId),
}

impl Claim {
    pub(crate) fn name(name: &str) -> Self {
        Self::Name(name.to_lowercase())
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Claims(BTreeSet<Claim>);

impl Claims {
    pub(crate) fn holds(&self, claim: &Claim) -> bool {
        self.0.contains(claim)
    }

    /// Returns false if the claim was taken already.
    pub(crate) fn enter(&mut self, claim: Claim) -> bool {
        self.0.insert(claim)
    }

    pub(crate) fn enter_all(&mut self, claims: &[Claim]) {
        self.0.extend(claims.iter().cloned());
    }

    pub(crate) fn release_all(&mut self, claims: &[Claim]) {
        for claim in claims {
            self.0.remove(claim);
        }
    }
}
