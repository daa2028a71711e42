//! Runs the game within a time limit, and ends it together with whatever it has started.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::base::error::Error;
use crate::base::message::message;
use crate::base::stop::Stop;

pub(super) const MAX_OUTPUT_BYTES: u64 = 16 << 20;
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
pub(super) enum Ending {
    Exited(ExitStatus),
    /// It was ended after this long.
    CutOff(Duration),
    /// It was ended, as it printed more than [`MAX_OUTPUT_BYTES`].
    Flooded,
}

struct Running(Box<dyn ChildWrapper>);

impl Drop for Running {
    fn drop(&mut self) {
        // This fails only if nothing is left to end.
        let _ = self.0.kill();
    }
}

/// All that the game prints goes to the file `output`, so that no full pipe can hold it up.
pub(super) fn run(
    command: Command,
    output: &Path,
    limit: Duration,
    stop: &Stop,
) -> Result<Ending, Error> {
    let program = PathBuf::from(command.get_program());
    let ending = watch(command, output, limit, stop).map_err(|cause| {
        let cause = message!(
            "game-not-started",
            "cannot be run: {cause}; give {option:game-path} the folder that Dominions 6 is installed in",
            cause
        );
        Error::of_file(&program, cause)
    });
    stop.check().and(ending)
}

fn watch(mut command: Command, output: &Path, limit: Duration, stop: &Stop) -> io::Result<Ending> {
    let output = File::create(output)?;
    command
        .stdin(Stdio::null())
        .stdout(output.try_clone()?)
        .stderr(output.try_clone()?);
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let (mut game, start) = (Running(command.spawn()?), Instant::now());
    loop {
        // The game itself, since on Windows the wrapper would wait for all that it has started.
        let status = game.0.inner_mut().try_wait()?;
        // This comes first, as an error in the part that is not read would go unseen.
        if output.metadata()?.len() > MAX_OUTPUT_BYTES {
            return Ok(Ending::Flooded);
        }
        if let Some(status) = status {
            return Ok(Ending::Exited(status));
        }
        if stop.is_requested() || start.elapsed() > limit {
            return Ok(Ending::CutOff(start.elapsed()));
        }
        std::thread::sleep(BETWEEN_LOOKS);
    }
}
