//! What a session tells its door while it works.

use std::sync::{Mutex, PoisonError};

use crate::base::diagnostic::Severity;
use crate::base::message::Message;
use crate::base::stop::Stop;

pub(crate) trait Listener: Sync {
    fn tell(&self, notice: Notice);

    fn progress(&self, _: Progress) {}

    /// The flag by which the door ends the work.
    fn stop(&self) -> Stop {
        Stop::default()
    }

    /// Whether a program reads the notices, so that none may be left out.
    fn is_program(&self) -> bool {
        false
    }

    fn warn(&self, message: Message) {
        let severity = Severity::Warning;
        self.tell(Notice { severity, message });
    }

    fn note(&self, message: Message) {
        let severity = Severity::Note;
        self.tell(Notice { severity, message });
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Notice {
    pub severity: Severity,
    pub message: Message,
}

#[derive(Clone, Copy)]
pub(crate) enum Progress {
    /// A run through `total` seeds begins. The verb is such as "Ranking".
    Begun {
        verb: &'static str,
        total: u64,
    },
    SeedDone,
    Ended,
}

/// Hears nothing, for reading whose faults are not this request's concern.
pub(crate) struct Silent;

impl Listener for Silent {
    fn tell(&self, _: Notice) {}
}

/// Keeps the notices, for a door that gives them with its answer.
#[derive(Default)]
pub(crate) struct Collector {
    notices: Mutex<Vec<Notice>>,
    stop: Stop,
    is_program: bool,
}

impl Collector {
    pub(crate) fn new(stop: Stop) -> Self {
        Self {
            stop,
            ..Self::default()
        }
    }

    /// Holds notices back for a `listener`.
    pub(super) fn like(listener: &dyn Listener) -> Self {
        Self {
            is_program: listener.is_program(),
            ..Self::new(listener.stop())
        }
    }

    pub(crate) fn into_notices(self) -> Vec<Notice> {
        let notices = self.notices.into_inner();
        notices.unwrap_or_else(PoisonError::into_inner)
    }
}

impl Listener for Collector {
    fn tell(&self, notice: Notice) {
        let notices = self.notices.lock();
        notices.unwrap_or_else(PoisonError::into_inner).push(notice);
    }

    fn stop(&self) -> Stop {
        self.stop.clone()
    }

    fn is_program(&self) -> bool {
        self.is_program
    }
}
