//! How many provinces a plane has.

use std::collections::BTreeSet;

use super::MapFile;

impl MapFile {
    /// Up to the highest `#terrain`, and beyond it for as long as the picture, or else an unbroken run of links, goes on.
    /// So a slip such as `#neighbour 17 1800` invents none.
    pub(crate) fn province_count(&self, pictured: Option<usize>) -> i64 {
        let terrains = self
            .named("terrain")
            .filter_map(|command| command.numbers());
        let described = terrains
            .map(|[province, _]| province)
            .max()
            .unwrap_or(0)
            .max(0);
        let linked: BTreeSet<_> = self
            .named("neighbour")
            .filter_map(|command| command.numbers::<2>())
            .flatten()
            .collect();
        match pictured.map(|count| count as i64) {
            Some(pictured) if pictured >= described => linked
                .range(..=pictured)
                .next_back()
                .map_or(described, |&last| last.max(described)),
            _ => (described..)
                .find(|count| !linked.contains(&(count + 1)))
                .unwrap_or(described),
        }
    }
}
