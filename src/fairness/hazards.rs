//! Warnings about starts that cannot be played from.

use super::Homelands;
use super::homelands::is_stranded;
use crate::base::words::{plural, some_of};
use crate::map::Map;
use crate::mapfile::ProvinceNumber;

/// Each with its remedy.
pub(super) fn hazards(map: &Map, homelands: &Homelands, cut_off: &[ProvinceNumber]) -> Vec<String> {
    let starts = || map.starts.iter().map(|it| it.province);
    let stranded = Vec::from_iter(starts().filter(|&it| is_stranded(map, it, homelands)));
    let on_thrones = Vec::from_iter(starts().filter(|&it| map[it].has_throne_site));
    let warnings = [
        listed(&on_thrones).map(|starts| format!(
            "the start in {starts} has a throne, which stops the game; use `edit --remove-throne` or `apply --new-starts`"
        )),
        listed(cut_off).map(|starts| format!(
            "no army can get from the start in {starts} to the other starts; link it to the rest, or use `apply --new-starts`"
        )),
        listed(&stranded).map(|starts| format!(
            "the start in {starts} cannot expand, as a coast lies all round it; move it, or choose another nation or map"
        )),
    ];
    warnings.into_iter().flatten().collect()
}

fn listed(provinces: &[ProvinceNumber]) -> Option<String> {
    let noun = plural("province", provinces.len() > 1);
    (!provinces.is_empty()).then(|| format!("{noun} {}", some_of(provinces)))
}
