//! What the HTML pages share: their frame, and the only ways in which outside text enters them.

use std::fmt;

/// Text that stays text, in an element or in a quoted attribute.
pub(crate) struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' | '<' | '>' | '"' | '\'' => write!(f, "&#{};", u32::from(character)),
            _ => write!(f, "{character}"),
        })
    }
}

/// JSON that cannot close the `<script>` element around it.
pub(crate) fn embedded_json(value: &serde_json::Value) -> String {
    value.to_string().replace('<', "\\u003c")
}

/// What a figure means, in a few words.
pub(crate) fn meaning(figure: &str) -> &'static str {
    match figure {
        "rival_min" => "Steps between the closest two starts",
        "rival_spread" => "Range of steps to the nearest rival",
        "ring_min" => "Fewest neighbours of a capital",
        "ring_max" => "Most neighbours of a capital",
        "two_step" => "Provinces within two steps, best over worst",
        "wealth" => "The same, weighted by terrain and size",
        "share" => "Provinces nearest to a start, best over worst",
        "dry_share" => "The same with rivers, passes and coasts closed",
        "throne_min" => "Fewest steps to a throne",
        "throne_spread" => "Range of steps to the nearest throne",
        "threat" => "Guardians' strength per province, most over least",
        "gift_spread" => "Range of unguarded rewards",
        _ => "",
    }
}

pub(crate) struct Page<'a> {
    pub title: &'a str,
    /// Where pictures may come from, in the words of a content security policy. Nothing else may be fetched.
    pub pictures: &'static str,
    pub style: &'static str,
    pub body: &'a str,
    pub script: &'static str,
}

impl fmt::Display for Page<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            title,
            pictures,
            style,
            body,
            script,
        } = self;
        let (title, common) = (Escaped(title), include_str!("markup.css"));
        write!(
            f,
            "<!doctype html>\n<html lang=\"en-GB\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src {pictures}; \
             style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n\
             <title>{title}</title>\n<style>\n{common}{style}</style>\n{body}\n<script>\n{script}</script>\n</html>\n"
        )
    }
}
