//! Whether the reader may know where the starts are.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StartView {
    Shown,
    /// For a host who also plays.
    Hidden,
}

impl StartView {
    pub(crate) fn is_hidden(self) -> bool {
        self == Self::Hidden
    }

    /// For anything that would tell where a start is.
    pub(crate) fn reveal<T>(self, secret: T) -> Option<T> {
        (!self.is_hidden()).then_some(secret)
    }
}
