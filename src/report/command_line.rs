//! A command, written so that each shell passes on the same words.

use serde::{Deserialize, Serialize};

use crate::base::words::joined;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CommandLine {
    cmd: String,
    powershell: String,
    sh: String,
}

/// What to type into one shell.
#[derive(Serialize)]
pub(crate) struct ShellCommand {
    /// The shell's name, which is empty where one text serves all the shells of this system.
    pub shell: &'static str,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    Cmd,
    PowerShell,
    Sh,
}

/// PowerShell takes each of these for `'`.
const APOSTROPHES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];

impl CommandLine {
    pub(crate) fn new(program: &str, words: &[String]) -> Self {
        let line = |shell: Dialect| {
            let words = words.iter().map(|word| shell.quoted(word));
            joined(std::iter::once(shell.calling(program)).chain(words), " ")
        };
        Self {
            cmd: line(Dialect::Cmd),
            powershell: line(Dialect::PowerShell),
            sh: line(Dialect::Sh),
        }
    }

    /// The command for the shell that the program is most likely run from.
    pub(crate) fn usual(&self) -> &str {
        if cfg!(windows) {
            &self.powershell
        } else {
            &self.sh
        }
    }

    /// The command for the shells of this system only, since its paths mean nothing on another.
    pub(super) fn spellings(&self) -> Vec<ShellCommand> {
        let spelling = |shell, text: &str| ShellCommand {
            shell,
            text: text.into(),
        };
        if cfg!(windows) && self.cmd != self.powershell {
            vec![
                spelling("PowerShell", &self.powershell),
                spelling("cmd", &self.cmd),
            ]
        } else {
            vec![spelling("", self.usual())]
        }
    }

    /// The [`Self::spellings`] of several commands, one a line.
    pub(crate) fn scripts(lines: &[Self]) -> Vec<ShellCommand> {
        let all = |line: fn(&Self) -> &str| joined(lines.iter().map(line), "\n");
        let whole = Self {
            cmd: all(|it| &it.cmd),
            powershell: all(|it| &it.powershell),
            sh: all(|it| &it.sh),
        };
        whole.spellings()
    }
}

impl Dialect {
    fn calling(self, program: &str) -> String {
        let on_windows = program.replace('/', "\\");
        match self {
            Self::Sh => self.quoted(program),
            _ if on_windows.split('\\').all(is_plain) => on_windows,
            Self::Cmd => self.quoted(&on_windows),
            // PowerShell would only print a quoted name.
            Self::PowerShell => format!("& {}", self.quoted(&on_windows)),
        }
    }

    /// Uses plain double quotes wherever they will do, as all three shells read them alike.
    fn quoted(self, word: &str) -> String {
        let is_tame = !word.contains(['"', '“', '”', '„', '$', '`', '%', '!'])
            && !word.contains("\\\\")
            && !word.ends_with('\\');
        match self {
            _ if is_plain(word) => word.into(),
            _ if is_tame => format!("\"{word}\""),
            Self::Sh => format!("'{}'", word.replace('\'', r"'\''")),
            Self::PowerShell => {
                let doubled =
                    |it| std::iter::repeat_n(it, 1 + usize::from(APOSTROPHES.contains(&it)));
                let word = safe_in_old_powershell(word);
                format!("'{}'", String::from_iter(word.chars().flat_map(doubled)))
            }
            // Quotes do not stop a variable, so each % is escaped outside them.
            Self::Cmd => joined(word.split('%').map(in_windows_quotes), "^%"),
        }
    }
}

/// PowerShell 5.1 puts a word with a space in quotes for the program, and escapes nothing within them.
///
/// So a last backslash is doubled, which names the same folder in later versions. A quote is curled, as no escape serves
/// all versions: no Windows path has one, and in a name or title both kinds become the same apostrophe.
fn safe_in_old_powershell(word: &str) -> String {
    let word = word.replace('"', "”");
    if word.contains(char::is_whitespace) {
        with_last_backslashes_doubled(&word)
    } else {
        word
    }
}

/// A program on Windows halves the backslashes before a quote.
fn with_last_backslashes_doubled(text: &str) -> String {
    format!("{text}{}", &text[text.trim_end_matches('\\').len()..])
}

fn is_plain(word: &str) -> bool {
    let is_safe = |it: char| it.is_ascii_alphanumeric() || "-_./:=".contains(it);
    !word.is_empty() && word.chars().all(is_safe)
}

fn in_windows_quotes(text: &str) -> String {
    let parts = Vec::from_iter(text.split('"').map(with_last_backslashes_doubled));
    if text.is_empty() {
        String::new()
    } else {
        format!("\"{}\"", parts.join("\"\""))
    }
}

#[cfg(test)]
mod tests {
    use super::CommandLine;

    #[test]
    fn one_spelling_serves_all_shells_where_it_can() {
        let words = ["--gan", r"C:\My scripts", "Ulm,T'ien Ch'i"].map(String::from);
        let line = CommandLine::new("semirandom", &words);
        let expected = r#"semirandom --gan "C:\My scripts" "Ulm,T'ien Ch'i""#;
        assert_eq!([line.cmd, line.powershell, line.sh], [expected; 3]);
        let line = CommandLine::new("./semirandom.exe", &[]);
        assert_eq!([line.cmd, line.powershell], [r".\semirandom.exe"; 2]);
    }

    #[test]
    fn powershell_5_passes_on_a_last_backslash_and_a_quote() {
        let words = [r"C:\My maps\", "7=The \"Old\""].map(String::from);
        let line = CommandLine::new("sr", &words);
        assert_eq!(line.powershell, r"sr 'C:\My maps\\' '7=The ”Old”'");
        assert_eq!(line.cmd, r#"sr "C:\My maps\\" "7=The ""Old""""#);
        assert_eq!(line.sh, r#"sr 'C:\My maps\' '7=The "Old"'"#);
    }

    #[test]
    fn each_shell_is_kept_from_reading_what_is_special_to_it() {
        let words = ["Bob's $5 100%", r"gan\"].map(String::from);
        let line = CommandLine::new("./my tools/sr", &words);
        assert_eq!(line.cmd, r#"".\my tools\sr" "Bob's $5 100"^% "gan\\""#);
        assert_eq!(
            line.powershell,
            r#"& ".\my tools\sr" 'Bob''s $5 100%' 'gan\'"#
        );
        assert_eq!(line.sh, r#""./my tools/sr" 'Bob'\''s $5 100%' 'gan\'"#);
    }
}
