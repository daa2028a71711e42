//! The words, quoted names and comment of one line, as maps and scripts both write them.

use crate::base::source::{Span, is_blank};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
    Word,
    Quoted,
    /// A quote that the line never closes.
    Unclosed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Token<'a> {
    pub kind: TokenKind,
    /// The token without its quotes.
    pub text: &'a str,
    /// The span includes the quotes.
    pub span: Span,
}

impl Token<'_> {
    pub(crate) fn number(&self) -> Option<i64> {
        (self.kind == TokenKind::Word).then(|| self.text.parse().ok())?
    }
}

/// Word processors curl quotes, and players paste from them.
pub(crate) fn is_quote(character: char) -> bool {
    matches!(character, '"' | '“' | '”' | '„')
}

/// Word processors also turn `--` into a dash.
fn after_dashes(text: &str) -> Option<&str> {
    text.strip_prefix("--")
        .or_else(|| text.strip_prefix(['–', '—']))
}

pub(crate) fn starts_comment(text: &str) -> bool {
    after_dashes(text).is_some()
}

pub(crate) struct Tokens<'a> {
    rest: &'a str,
    at: usize,
}

impl<'a> Tokens<'a> {
    /// `start` is where `text` lies in its file.
    pub(crate) fn new(text: &'a str, start: usize) -> Self {
        Self {
            rest: text,
            at: start,
        }
    }

    /// The comment after the tokens, without its dashes. Call this once the tokens have run out.
    pub(crate) fn comment(&self) -> Option<&'a str> {
        after_dashes(self.rest).map(str::trim)
    }

    fn take_bytes(&mut self, length: usize) -> Span {
        self.rest = &self.rest[length..];
        self.at += length;
        Span::new(self.at - length, self.at)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.take_bytes(self.rest.len() - self.rest.trim_start_matches(is_blank).len());
        let line = self.rest;
        if line.is_empty() || starts_comment(line) {
            return None;
        }
        let (kind, text, length) = if let Some(inside) = line.strip_prefix(is_quote) {
            let opening = line.len() - inside.len();
            // Curly quotes are plain text between straight ones.
            let straight = inside.match_indices('"').filter(|_| line.starts_with('"'));
            match straight.chain(inside.match_indices(is_quote)).next() {
                Some((at, closing)) => (
                    TokenKind::Quoted,
                    &inside[..at],
                    opening + at + closing.len(),
                ),
                None => (TokenKind::Unclosed, inside, line.len()),
            }
        } else {
            let ends_word = |&(at, next): &(usize, char)| {
                is_blank(next) || is_quote(next) || (next == '-' && line[at..].starts_with("--"))
            };
            let length = line
                .char_indices()
                .find(ends_word)
                .map_or(line.len(), |(at, _)| at);
            (TokenKind::Word, &line[..length], length)
        };
        Some(Token {
            kind,
            text,
            span: self.take_bytes(length),
        })
    }
}

/// Some shells pass on the quotes round a name. Quotes that are part of the name stay, as in `"Old" and "New"`.
pub(crate) fn unquoted(text: &str) -> String {
    let text = text.trim();
    let inner = text
        .strip_prefix(is_quote)
        .and_then(|it| it.strip_suffix(is_quote));
    let is_enclosed = |inner: &&str| {
        let before_quote = inner.split_once(is_quote).map(|(before, _)| before);
        before_quote.is_none_or(|it| it.is_empty() || it.ends_with(' '))
    };
    inner.filter(is_enclosed).unwrap_or(text).trim().into()
}

/// [`plain_text`] for a description, where square brackets enclose our own words.
pub(crate) fn unbracketed_text(text: &str) -> String {
    plain_text(text).replace('[', "(").replace(']', ")")
}

/// `text` made safe to stand in a map, in quotes or in a comment: it can end neither, nor begin a line.
pub(crate) fn plain_text(text: &str) -> String {
    let is_safe = |byte: u8| matches!(byte, b' '..=b'~') & (byte != b'"') & (byte != b'-');
    // A fold has no early exit, and so is done many bytes at a time.
    if text.bytes().fold(true, |all, it| all & is_safe(it)) {
        return text.trim().to_owned();
    }
    let mut plain = String::with_capacity(text.len());
    for character in text.trim().chars() {
        match character {
            '-' if plain.ends_with('-') => {}
            '’' | '‘' => plain.push('\''),
            _ if is_quote(character) => plain.push('\''),
            _ if character.is_control() || is_blank(character) => plain.push(' '),
            _ => plain.push(character),
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::{TokenKind, Tokens, plain_text};

    #[test]
    fn a_comment_may_touch_the_last_word_but_not_sit_in_quotes() {
        let mut tokens = Tokens::new("#units\t-3 “A -- b” 17--note", 0);
        assert_eq!(
            tokens.by_ref().map(|token| token.text).collect::<Vec<_>>(),
            ["#units", "-3", "A -- b", "17"]
        );
        assert_eq!(tokens.comment(), Some("note"));
    }

    #[test]
    fn an_open_quote_runs_to_the_end() {
        let token = Tokens::new("\"Fire Sword -- hot", 5).next().unwrap();
        assert_eq!(
            (token.kind, token.span.start, token.span.end),
            (TokenKind::Unclosed, 5, 23)
        );
    }

    #[test]
    fn text_cannot_escape() {
        assert_eq!(plain_text("a\" ---\r\n#land\u{2028}1"), "a' -  #land 1");
    }
}
