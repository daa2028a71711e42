//! More sites than a province holds.

use std::collections::BTreeSet;

use super::Lint;
use super::flow::{Rule, follow};
use super::plan::{Deed, Plan};
use crate::gan::MAX_SITES;
use crate::lint::codes::TOO_MANY_SITES;

/// The lines that come too late on some path.
struct Surplus(BTreeSet<usize>);

impl Rule for Surplus {
    /// Sites so far.
    type State = usize;

    fn step(&mut self, sites: usize, deed: &Deed, next: &mut Vec<usize>) {
        let is_site = deed.is("feature") || deed.is("knownfeature");
        if is_site && sites == MAX_SITES {
            self.0.insert(deed.id);
        }
        next.push(MAX_SITES.min(sites + usize::from(is_site)));
    }
}

pub(super) fn check(lint: &mut Lint, plan: &Plan) {
    let mut surplus = Surplus(BTreeSet::new());
    follow(lint, plan, &mut surplus, 0);
    if let Some(&id) = surplus.0.first() {
        let deed = &plan.deeds[id];
        let cause =
            format!("a province holds {MAX_SITES} sites, so from here on some are left out");
        let fault = deed.warning(TOO_MANY_SITES, cause);
        lint.report(TOO_MANY_SITES, deed, || {
            fault.help("remove some, or choose between them with `@n`")
        });
    }
}
