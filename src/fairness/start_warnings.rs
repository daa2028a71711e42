//! Warnings about starts that cannot be played from.

use super::Homelands;
use super::homelands::is_stranded;
use crate::base::message::{Message, message};
use crate::base::words::{plural, some_of};
use crate::map::Map;
use crate::mapfile::ProvinceNumber;

/// The warnings, each with its remedy.
pub(super) fn start_warnings(
    map: &Map,
    homelands: &Homelands,
    cut_off: &[ProvinceNumber],
) -> Vec<Message> {
    let starts = || map.starts.iter().map(|it| it.province);
    let stranded = Vec::from_iter(starts().filter(|&it| is_stranded(map, it, homelands)));
    let on_thrones = Vec::from_iter(starts().filter(|&it| map[it].has_throne_site));
    let warnings = [
        listed(&on_thrones).map(|starts| message!("start-on-throne", "the start in {starts} has a throne, which stops the game; use {change:remove-throne} or {command:apply} with {option:new-starts}", starts)),
        listed(cut_off).map(|starts| message!("start-cut-off", "no army can get from the start in {starts} to the other starts; link it to the rest, or use {command:apply} with {option:new-starts}", starts)),
        listed(&stranded).map(|starts| message!("start-stranded", "the start in {starts} cannot expand, as a coast lies all round it; move it, or choose another nation or map", starts)),
    ];
    warnings.into_iter().flatten().collect()
}

fn listed(provinces: &[ProvinceNumber]) -> Option<String> {
    let noun = plural("province", provinces.len() > 1);
    (!provinces.is_empty()).then(|| format!("{noun} {}", some_of(provinces)))
}
