//! What to say of a province's command that gives less than it seems to, in a script or a map.

use crate::game::Site;

pub(super) const NO_DEFENCE: &str =
    "`#defence` has no effect, as independents have no province defence";
pub(super) const NO_DEFENCE_REMEDY: &str =
    "give the province a nation with `#owner`, or guard it with `#commander` and `#units`";

/// `building` is `lab` or `fort`.
pub(super) fn no_building(site: &Site, building: &str) -> String {
    format!(
        "{} gives a {building} only when it is found, and here it is known from the start",
        site.name
    )
}

pub(super) fn no_building_remedy(building: &str) -> String {
    format!(
        "add a `#{building}` line, hide the site with `#feature`, or write `-- no {building}` after it if that is meant"
    )
}

/// Whether the comment beside a site says that the author wants it without its `building`.
pub(super) fn is_waived(comment: Option<&str>, building: &str) -> bool {
    comment.is_some_and(|it| it.to_lowercase().contains(&format!("no {building}")))
}
