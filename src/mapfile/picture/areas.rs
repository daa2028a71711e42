//! The areas that a map's `#pb` lines give its provinces.

use super::{Owners, checked_size};
use crate::base::geometry::{Grid, Size};
use crate::mapfile::MapFile;

impl MapFile {
    /// The size of `#mapsize`, or else as far as the runs reach. `None` if no picture could be that size.
    pub(crate) fn areas_size(&self) -> Option<Size> {
        let size = self.size().or_else(|| {
            let reach = self
                .runs()
                .map(|[x, y, length, _]| (x.saturating_add(length), y.saturating_add(1)));
            let (width, height) =
                reach.reduce(|(width, height), (x, y)| (width.max(x), height.max(y)))?;
            Some(Size { width, height })
        })?;
        checked_size(size.width, size.height).ok()
    }

    /// Runs are cut to `size`, and those of no province are passed over. `None` if nothing is left.
    pub(crate) fn areas(&self, size: Size, provinces: usize) -> Option<Owners> {
        let mut owners = None;
        for [x, y, length, province] in self.runs() {
            let end = x.saturating_add(length).min(size.width);
            if x < end && y < size.height && (1..=provinces).contains(&(province as usize)) {
                let owners: &mut Owners = owners.get_or_insert_with(|| Grid::filled(size, 0));
                let row = &mut owners.cells[y as usize * size.width as usize..];
                row[x as usize..end as usize].fill(province as u16);
            }
        }
        owners
    }

    fn runs(&self) -> impl Iterator<Item = [u32; 4]> {
        self.named("pb").filter_map(|command| {
            let [x, y, length, province] =
                command.numbers()?.map(|number| u32::try_from(number).ok());
            Some([x?, y?, length?, province?])
        })
    }
}
