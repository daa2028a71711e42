//! Whether the reader may know where the starts are.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StartView {
    Shown,
    /// The view of a host who also plays.
    Hidden,
}

impl StartView {
    pub(crate) fn is_hidden(self) -> bool {
        self == Self::Hidden
    }

    /// Gives `secret`, which would tell where a start is, unless the starts are hidden.
    pub(crate) fn reveal<T>(self, secret: T) -> Option<T> {
        (!self.is_hidden()).then_some(secret)
    }
}
