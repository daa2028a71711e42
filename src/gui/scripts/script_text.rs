//! A script as the editor has it.

use serde::{Deserialize, Serialize};

use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::library::Library;

#[derive(Serialize, Deserialize)]
pub(crate) struct ScriptText {
    /// The file's name, which holds the script's flags.
    pub name: String,
    pub text: String,
}

/// This also keeps a name from leading into another folder.
pub(super) fn insist_on_kind(name: &str) -> Result<(), Error> {
    if Library::wants(name) && !name.contains(['/', '\\', ':']) {
        return Ok(());
    }
    let kinds = Library::KINDS;
    Err(Error::new(
        ErrorKind::Script,
        message!(
            "bad-script-name",
            "`{name}` is not a name for a script; give one without a folder, that ends in {kinds}",
            name,
            kinds
        ),
    ))
}
