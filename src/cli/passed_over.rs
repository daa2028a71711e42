//! The seeds of a batch that have no room for what the host asks.

use std::sync::{Mutex, PoisonError};

use super::console;
use crate::base::error::{Error, ErrorKind};
use crate::base::rng::Seed;
use crate::make::{Draft, Maker};

#[derive(Default)]
pub(super) struct PassedOver(Mutex<Option<Unsuited>>);

struct Unsuited {
    count: u64,
    /// The lowest, so that the message does not depend on the threads.
    seed: Seed,
    cause: Error,
}

impl PassedOver {
    /// `None` for a seed that does not suit, which is counted.
    pub(super) fn draft(&self, maker: &dyn Maker, seed: Seed) -> anyhow::Result<Option<Draft>> {
        let cause = match maker.draft(seed, &Default::default()) {
            Err(cause) if cause.kind() == ErrorKind::NoRoom => cause,
            other => return Ok(Some(other?)),
        };
        let mut unsuited = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let count = 1 + unsuited.as_ref().map_or(0, |it| it.count);
        *unsuited = Some(match unsuited.take() {
            Some(lower) if lower.seed < seed => Unsuited { count, ..lower },
            _ => Unsuited { count, seed, cause },
        });
        Ok(None)
    }

    /// Warns of them. If they are all of the `total`, that is an error.
    pub(super) fn tell(self, total: u64) -> anyhow::Result<()> {
        match self.0.into_inner().unwrap_or_else(PoisonError::into_inner) {
            None => {}
            Some(Unsuited { cause, .. }) if total == 1 => return Err(cause.into()),
            Some(Unsuited { count, seed, cause }) if count == total => {
                let all = format!("none of the {total} seeds suits; seed {seed}");
                return Err(anyhow::Error::from(cause).context(all));
            }
            Some(Unsuited { count, seed, cause }) => console::warn(format_args!(
                "passed over {count} of {total} seeds, such as seed {seed}: {cause}"
            )),
        }
        Ok(())
    }
}
