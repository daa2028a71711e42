//! What an item may ask its bearer to be, or not to be.

use super::{Limits, Traits};

pub(super) struct Condition {
    /// The mod command that sets it.
    pub command: &'static str,
    pub limit: Limits,
    traits: Traits,
    /// Whether the bearer must have `traits`, or must lack them.
    wanted: bool,
    /// The words for a bearer who fails the condition.
    pub failure: &'static str,
}

/// The first of an item's `limits` that a bearer with these traits fails.
pub(super) fn failed_condition(limits: Limits, bearer: Traits) -> Option<&'static Condition> {
    let mut set = CONDITIONS.iter().filter(|it| limits.contains(it.limit));
    set.find(|it| bearer.contains(it.traits) != it.wanted)
}

const fn bars(
    command: &'static str,
    limit: Limits,
    traits: Traits,
    failure: &'static str,
) -> Condition {
    Condition {
        command,
        limit,
        traits,
        wanted: false,
        failure,
    }
}

const fn needs(
    command: &'static str,
    limit: Limits,
    traits: Traits,
    failure: &'static str,
) -> Condition {
    Condition {
        wanted: true,
        ..bars(command, limit, traits, failure)
    }
}

#[rustfmt::skip]
pub(super) const CONDITIONS: [Condition; 16] = [
    bars("nomounted", Limits::NOT_MOUNTED, Traits::MOUNTED, "is mounted, and a rider cannot use it"),
    bars("noinanim", Limits::NOT_INANIMATE, Traits::INANIMATE, "is not alive"),
    bars("nomindless", Limits::NOT_MINDLESS, Traits::MINDLESS, "is mindless"),
    bars("noundead", Limits::NOT_UNDEAD, Traits::UNDEAD, "is undead"),
    bars("nodemon", Limits::NOT_DEMON, Traits::DEMON, "is a demon"),
    bars("nocoldblood", Limits::NOT_COLD_BLOODED, Traits::COLD_BLOODED, "is cold-blooded"),
    bars("noimmobile", Limits::NOT_IMMOBILE, Traits::IMMOBILE, "is immobile"),
    bars("nofemale", Limits::NOT_FEMALE, Traits::FEMALE, "is female"),
    bars("reqeyes", Limits::NOT_EYELESS, Traits::EYELESS, "has no eyes"),
    needs("onlycoldblood", Limits::COLD_BLOODED, Traits::COLD_BLOODED, "is not cold-blooded"),
    needs("onlymounted", Limits::MOUNTED, Traits::MOUNTED, "is not mounted"),
    needs("onlyundead", Limits::UNDEAD, Traits::UNDEAD, "is not undead"),
    needs("onlydemon", Limits::DEMON, Traits::DEMON, "is not a demon"),
    needs("onlyinanim", Limits::INANIMATE, Traits::INANIMATE, "is alive"),
    needs("onlyimmobile", Limits::IMMOBILE, Traits::IMMOBILE, "is not immobile"),
    needs("onlyfemale", Limits::FEMALE, Traits::FEMALE, "is not female"),
];
