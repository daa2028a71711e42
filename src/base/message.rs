//! What the core has to tell its user, as data that each door puts into its own words.

use std::fmt::Display;
use std::iter::once;

use serde::{Serialize, Serializer};

use super::codes::Code;

/// Makes a [`Text`] from a template and its values, as in `text!("the map has {count} starts; add {option:new-starts}", count)`.
///
/// A value is given as `name` or `name = expression`. The other placeholders are those of [`Mention`].
macro_rules! text {
    ($template:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        const { $crate::base::message::assert_filled($template, &[$(stringify!($name)),*]) };
        let values = vec![$((stringify!($name), $crate::base::message::text!(@value $name $($value)?))),*];
        $crate::base::message::Text::new($template, values)
    }};
    (@value $name:ident) => { $crate::base::message::text!(@value $name $name) };
    (@value $name:ident $value:expr) => {{
        use $crate::base::message::ToValue;
        ($value).to_value()
    }};
}

/// Makes a [`Message`] from its code, and then what [`text`] takes.
macro_rules! message {
    ($code:literal, $($rest:tt)*) => {
        $crate::base::message::Message::new(
            $crate::base::codes::Code($code),
            $crate::base::message::text!($($rest)*),
        )
    };
}

pub(crate) use {message, text};

/// A part of the program that a text speaks of, and that each door has its own name for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mention<'a> {
    /// `{option:players}`
    Option(&'a str),
    /// `{change:remove-throne}`
    Change(&'a str),
    /// `{command:check}`
    Command(&'a str),
}

impl Mention<'_> {
    /// The name in a terminal, which is also that of the JSON and the API.
    pub(crate) fn as_flag(self) -> String {
        match self {
            Self::Option(name) => format!("--{name}"),
            Self::Change(name) => format!("`edit --{name}`"),
            Self::Command(name) => format!("`semirandom {name}`"),
        }
    }
}

/// Words with their values kept apart, so that no door mistakes the user's text for ours.
///
/// It has no `Display` on purpose: put into a `String`, it could no longer be worded for another door.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Text {
    template: &'static str,
    values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Value {
    Plain(String),
    /// An option whose name is not known until the program runs.
    Option(String),

    Joined(Vec<Text>, &'static str),
}

pub(crate) trait ToValue {
    fn to_value(&self) -> Value;
}

impl<T: Display + ?Sized> ToValue for T {
    fn to_value(&self) -> Value {
        Value::Plain(self.to_string())
    }
}

impl ToValue for Text {
    fn to_value(&self) -> Value {
        Value::Joined(vec![self.clone()], "")
    }
}

impl Text {
    pub(crate) fn new(template: &'static str, values: Vec<(&'static str, Value)>) -> Self {
        Self { template, values }
    }

    pub(crate) fn option(name: impl Into<String>) -> Self {
        Self::new("{name}", vec![("name", Value::Option(name.into()))])
    }

    pub(crate) fn joined(parts: impl IntoIterator<Item: Into<Self>>, gap: &'static str) -> Self {
        let parts = parts.into_iter().map(Into::into).collect();
        Self::new("{parts}", vec![("parts", Value::Joined(parts, gap))])
    }

    /// `name` gives the door's word for each [`Mention`].
    pub(crate) fn worded(&self, name: &mut dyn FnMut(Mention) -> String) -> String {
        let mut pieces = self.template.split('{');
        let mut words = String::from(pieces.next().unwrap_or_default());
        for (key, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            let value = self.values.iter().find(|(own, _)| *own == key);
            words += &match (value, key.split_once(':')) {
                (Some((_, Value::Plain(text))), _) => text.clone(),
                (Some((_, Value::Option(option))), _) => name(Mention::Option(option)),

                (Some((_, Value::Joined(parts, gap))), _) => {
                    Vec::from_iter(parts.iter().map(|part| part.worded(name))).join(gap)
                }
                (None, Some(("change", change))) => name(Mention::Change(change)),
                (None, Some(("command", command))) => name(Mention::Command(command)),
                (None, other) => name(Mention::Option(other.map_or(key, |(_, option)| option))),
            };
            words += rest;
        }
        words
    }

    /// The words for a terminal, which are also those of the JSON and the API.
    pub(crate) fn with_flags(&self) -> String {
        self.worded(&mut |mention| mention.as_flag())
    }

    /// The options that the text speaks of, in its order.
    pub(crate) fn options(&self) -> Vec<String> {
        let mut options = Vec::new();
        self.worded(&mut |mention| {
            if let Mention::Option(name) = mention {
                options.push(name.to_owned());
            }
            String::new()
        });
        options
    }
}

/// Text that names no option, such as the user's own.
impl From<String> for Text {
    fn from(text: String) -> Self {
        Self::new("{text}", vec![("text", Value::Plain(text))])
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.with_flags())
    }
}

/// Stops the build if a template has a placeholder that is neither one of the `names` nor a [`Mention`].
pub(crate) const fn assert_filled(template: &str, names: &[&str]) {
    const fn opens_with(bytes: &[u8], word: &str, then: u8) -> bool {
        let mut at = 0;
        while at < word.len() && at < bytes.len() && bytes[at] == word.as_bytes()[at] {
            at += 1;
        }
        at == word.len() && at < bytes.len() && bytes[at] == then
    }
    let mut rest = template.as_bytes();
    while let [first, after @ ..] = rest {
        rest = after;
        let mut is_known = *first != b'{'
            || opens_with(rest, "option", b':')
            || opens_with(rest, "change", b':')
            || opens_with(rest, "command", b':');
        let mut left = names;
        while let ([name, others @ ..], false) = (left, is_known) {
            (is_known, left) = (opens_with(rest, name, b'}'), others);
        }
        assert!(is_known, "a placeholder of this template has no value");
    }
}

/// An error, a warning or a note. Its text gives the cause, and after a semicolon the remedy.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Message {
    pub code: Code,
    pub text: Text,
    pub file: Option<String>,
    pub line: Option<usize>,
}

impl Message {
    pub(crate) fn new(code: Code, text: impl Into<Text>) -> Self {
        Self {
            code,
            text: text.into(),
            file: None,
            line: None,
        }
    }

    pub(crate) fn in_file(self, file: impl Display) -> Self {
        let file = Some(file.to_string());
        Self { file, ..self }
    }

    pub(crate) fn on_line(self, line: impl Into<Option<usize>>) -> Self {
        let line = line.into();
        Self { line, ..self }
    }

    /// Keeps the code and the place, and says more round the text.
    pub(crate) fn reworded(self, with: impl FnOnce(Text) -> Text) -> Self {
        let text = with(self.text);
        Self { text, ..self }
    }

    /// One message for several, with the code and the place of the first.
    pub(crate) fn joined(all: impl IntoIterator<Item = Self>, gap: &'static str) -> Option<Self> {
        let mut all = all.into_iter();
        let first = all.next()?;
        Some(first.reworded(|text| Text::joined(once(text).chain(all.map(Text::from)), gap)))
    }

    /// The text with the file and line before it.
    pub(crate) fn whole(&self) -> Text {
        let text = &self.text;
        match (&self.file, self.line) {
            (Some(file), Some(line)) => text!("{file}:{line}: {text}", file, line, text),
            (Some(file), None) => text!("{file}: {text}", file, text),
            (None, _) => text.clone(),
        }
    }

    pub(crate) fn with_flags(&self) -> String {
        self.whole().with_flags()
    }
}

impl ToValue for Message {
    fn to_value(&self) -> Value {
        self.whole().to_value()
    }
}

impl From<Message> for Text {
    fn from(message: Message) -> Self {
        message.whole()
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.whole().serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::{Mention, Text};

    #[test]
    fn each_door_names_the_options_in_its_own_way_and_values_stay_as_they_are() {
        let remedy = text!("add {option:new-starts}, or {change:clear} it");
        let told = message!(
            "too-few",
            "{name} has {count} starts; {remedy}, lower {other} or see {command:check}",
            name = "--players {count}",
            count = 2,
            remedy,
            other = Text::option("percent"),
        )
        .in_file("Isle.map")
        .on_line(7);
        assert_eq!(
            told.with_flags(),
            "Isle.map:7: --players {count} has 2 starts; add --new-starts, or `edit --clear` it, lower --percent or see `semirandom check`"
        );
        let mut shouted = |mention: Mention| {
            let (Mention::Option(name) | Mention::Change(name) | Mention::Command(name)) = mention;
            name.to_uppercase()
        };
        assert_eq!(
            told.text.worded(&mut shouted),
            "--players {count} has 2 starts; add NEW-STARTS, or CLEAR it, lower PERCENT or see CHECK"
        );
        assert_eq!(told.text.options(), ["new-starts", "percent"]);
    }

    #[test]
    #[should_panic(expected = "has no value")]
    fn a_placeholder_needs_a_value() {
        super::assert_filled("{count} of {counted}", &["count"]);
    }
}
