//! Things that are found by number or by name.

use rustc_hash::FxHashMap;

pub(super) trait HasName {
    fn name(&self) -> &str;
}

/// Keeps the order in which things were added. The maps are only ever looked into.
#[derive(Clone, Debug)]
pub(super) struct Catalogue<T> {
    things: Vec<T>,
    /// The number of each of `things`.
    numbers: Vec<Option<u32>>,
    by_number: FxHashMap<u32, usize>,
    /// The thing that each name stands for, by the name in lower case. Of several, the game takes the lowest-numbered.
    by_name: FxHashMap<Vec<u8>, usize>,
}

impl<T> Default for Catalogue<T> {
    fn default() -> Self {
        Self {
            things: Vec::new(),
            numbers: Vec::new(),
            by_number: FxHashMap::default(),
            by_name: FxHashMap::default(),
        }
    }
}

impl<T: HasName> Catalogue<T> {
    pub(super) fn all(&self) -> &[T] {
        &self.things
    }

    pub(super) fn with_numbers(&self) -> impl Iterator<Item = (Option<u32>, &T)> {
        self.numbers.iter().copied().zip(&self.things)
    }

    pub(super) fn numbered(&self, number: u32) -> Option<&T> {
        self.things.get(self.index_of_number(number)?)
    }

    pub(super) fn named(&self, name: &str) -> Option<&T> {
        self.things.get(self.index_of_name(name)?)
    }

    pub(super) fn index_of_number(&self, number: u32) -> Option<usize> {
        self.by_number.get(&number).copied()
    }

    pub(super) fn index_of_name(&self, name: &str) -> Option<usize> {
        // Loot looks up dozens of names a roll, so the usual short ASCII name is folded without allocating.
        let mut buffer = [0; 48];
        match buffer.get_mut(..name.len()).filter(|_| name.is_ascii()) {
            Some(folded) => {
                folded.copy_from_slice(name.as_bytes());
                folded.make_ascii_lowercase();
                self.by_name.get(&*folded)
            }
            None => self.by_name.get(&key(name)),
        }
        .copied()
    }

    pub(super) fn push(&mut self, number: Option<u32>, thing: T) {
        let index = self.things.len();
        self.by_number.extend(number.map(|number| (number, index)));
        self.things.push(thing);
        self.numbers.push(number);
        self.claim_name(index);
    }

    fn claim_name(&mut self, index: usize) {
        let name = key(self.things[index].name());
        let holder = self.by_name.get(&name).copied().unwrap_or(index);
        let first = std::cmp::min_by_key(holder, index, |&it| self.rank(it));
        self.by_name.insert(name, first);
    }

    /// The game numbers a thing that has no number above those that have one.
    fn rank(&self, index: usize) -> (u32, usize) {
        (self.numbers[index].unwrap_or(u32::MAX), index)
    }

    /// The one that the name stands for comes first.
    pub(super) fn all_named(&self, name: &str) -> Vec<&T> {
        let indices = self.indices_of_name(name).into_iter();
        indices.map(|it| &self.things[it]).collect()
    }

    fn indices_of_name(&self, name: &str) -> Vec<usize> {
        let count = self.index_of_name(name).map_or(0, |_| self.things.len());
        let mut all =
            Vec::from_iter((0..count).filter(|&it| same_name(self.things[it].name(), name)));
        all.sort_by_key(|&it| self.rank(it));
        all
    }

    /// The things that are `wanted`, in the same order and under the same numbers.
    pub(super) fn only(&self, wanted: impl Fn(&T) -> bool) -> Self
    where
        T: Clone,
    {
        let mut kept = Self::default();
        for (number, thing) in self.with_numbers().filter(|(_, thing)| wanted(thing)) {
            kept.push(number, thing.clone());
        }
        kept
    }

    pub(super) fn replace(&mut self, index: usize, thing: T) {
        let old = std::mem::replace(&mut self.things[index], thing);
        let name = self.things[index].name();
        if same_name(old.name(), name) {
            return;
        }
        self.claim_name(index);
        let old_name = key(old.name());
        match self.indices_of_name(old.name()).first() {
            Some(&heir) => self.by_name.insert(old_name, heir),
            None => self.by_name.remove(&old_name),
        };
    }
}

fn key(name: &str) -> Vec<u8> {
    name.to_lowercase().into_bytes()
}

pub(super) fn same_name(one: &str, other: &str) -> bool {
    if one.is_ascii() && other.is_ascii() {
        one.eq_ignore_ascii_case(other)
    } else {
        one.to_lowercase() == other.to_lowercase()
    }
}
