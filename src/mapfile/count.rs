//! How many provinces a plane has.

use std::collections::BTreeSet;

use super::MapFile;

impl MapFile {
    /// Counts up to the highest `#terrain`, and beyond it for as long as the picture, or else an unbroken run of links, goes on.
    /// So a slip such as `#neighbour 17 1800` invents none.
    pub(crate) fn province_count(&self, pictured: Option<usize>) -> i64 {
        let described = self
            .numbered("terrain")
            .map(|(_, [province, _])| province)
            .fold(0, i64::max);
        let linked: BTreeSet<_> = self
            .numbered::<2>("neighbour")
            .flat_map(|(_, ends)| ends)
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
