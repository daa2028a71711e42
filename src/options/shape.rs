//! The shape that the host asks for.

use super::values::Word;
use crate::base::message::Text;

/// The largest percentage of sea that a world may have.
pub(crate) const MOST_SEA: u32 = 60;

/// A file that an option names. Whoever calls the core reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FileName(pub String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ShapeName {
    Bundled(String),
    /// The seed chooses one of the bundled shapes.
    Any,
    Own(FileName),
}

impl FileName {
    /// The folder is nobody's business but the host's.
    pub(crate) fn without_folder(&self) -> Self {
        Self(self.0.rsplit(['/', '\\']).next().unwrap_or_default().into())
    }
}

impl Word for FileName {
    const QUOTED: bool = true;

    fn read(word: &str) -> Result<Self, Text> {
        (!word.is_empty())
            .then(|| Self(word.into()))
            .ok_or("give a file".into())
    }

    fn word(&self) -> String {
        self.0.clone()
    }
}

impl Word for ShapeName {
    fn read(word: &str) -> Result<Self, Text> {
        let name = word.trim().to_lowercase().replace(['_', ' '], "-");
        Ok(match name.as_str() {
            "any" => Self::Any,
            _ if name.contains(['/', '\\', '.']) => Self::Own(FileName(word.into())),
            _ => Self::Bundled(name),
        })
    }

    fn word(&self) -> String {
        match self {
            Self::Bundled(name) => name.clone(),
            Self::Any => "any".into(),
            Self::Own(file) => file.word(),
        }
    }
}
