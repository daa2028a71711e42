//! The codes and variables that a mod's events use, which all mods share.

use super::blocks::ModBlock;
use crate::game::Tables;
use crate::game::table_data::TableData;

impl TableData {
    /// Every command with `code` or `var` in its name is taken for one, since keeping clear of too many costs nothing.
    pub(super) fn mod_event(&mut self, block: &ModBlock) {
        let commands = block.body.iter();
        let remembering = commands.filter(|it| it.name.contains("code") || it.name.contains("var"));
        let numbers = remembering
            .flat_map(|it| &it.arguments)
            .filter_map(|it| it.number());
        self.event_memories.extend(numbers);
    }
}

impl Tables {
    /// The middle of the longest run of numbers that no mod uses. Those after it stay clear even if the mods are not given again.
    pub(crate) fn first_free_memory(&self) -> i64 {
        let all = self.game().event_memories();
        let used = self.0.event_memories.range(all.clone()).copied();
        let ends = Vec::from_iter(
            [all.start() - 1]
                .into_iter()
                .chain(used)
                .chain([all.end() + 1]),
        );
        let longest = ends.windows(2).max_by_key(|it| it[1] - it[0]);
        longest.map_or(*all.start(), |it| i64::midpoint(it[0], it[1]))
    }

    /// The numbers that no mod uses, from `first` on and then round again.
    pub(crate) fn free_memories(&self, first: i64) -> impl Iterator<Item = i64> {
        let all = self.game().event_memories();
        let first = if all.contains(&first) {
            first
        } else {
            self.first_free_memory()
        };
        let in_turn = (first..=*all.end()).chain(*all.start()..first);
        in_turn.filter(|it| !self.0.event_memories.contains(it))
    }
}
