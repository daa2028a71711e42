//! The words that have a meaning in a sign-up list.

use regex::Regex;

/// The word in a list of nations for a player who has not chosen one.
pub(crate) const UNDECIDED_SEAT: &str = "random";

/// Words or phrases in lower case, separated by `|`.
#[derive(Clone, Copy)]
pub(super) struct Vocabulary(pub &'static str);

pub(super) const UNDECIDED: Vocabulary = Vocabulary(
    "random|random nation|rand|rng|tbd|tba|tbc|undecided|unknown|any|any nation|anything|whatever|no preference|\
     not sure|not sure yet|deciding|still deciding|to be decided|secret|hidden",
);
pub(super) const VACANT: Vocabulary = Vocabulary(
    "open|free|empty|vacant|available|unclaimed|nobody|none|open slot|open seat|open spot|free slot|free seat|free spot|\
     empty slot|you|your name here",
);
/// Words that say that a player or a nation is not in the game.
pub(super) const OUT: Vocabulary = Vocabulary(
    "dropped|dropping|drop|dropout|dropouts|out|withdrew|withdrawn|left|quit|removed|kicked|cancelled|banned|ban|bans|\
     reserve|reserves|sub|subs|substitute|substitutes|backup|backups|standby|waitlist|waitlisted|waiting list|wait list|\
     spectator|spectators|observer|observers|dropped out|on standby",
);
/// Headings over nations or people who have no seat.
pub(super) const NOT_SEATED: Vocabulary = Vocabulary(
    "available|free|open|remaining|unclaimed|unpicked|still available|still free|not taken|not allowed|maybe|maybes|interested",
);
/// Words that make it doubtful that the nation beside them plays.
pub(super) const HEDGES: Vocabulary = Vocabulary(
    "maybe|perhaps|probably|possibly|might|tentative|tentatively|unsure|unconfirmed|not|no|never|or|if|unless|but|except|\
     instead|else|otherwise|was|swap|swapped|switch|switched|switching|changed|replaced|vs|versus|closed|open|free|available",
);
/// A part of a line that has only these words says nothing about who plays what.
pub(super) const STATUS: Vocabulary = Vocabulary(
    "taken|confirmed|claimed|picked|reserved|locked|in|ready|joined|signed|up|pretender|god|submitted|uploaded|sent|\
     received|waiting|for|pending|done|ok|yes|x|human|player|new|newbie|noob|beginner|veteran|host|admin|me|please|pls|thanks|edited",
);
/// Words that, after "not", tell only how far a player is with the pretender.
pub(super) const PROGRESS: Vocabulary = Vocabulary("submitted|uploaded|sent|received|ready|done");
/// A line that has only these words is talk, however short it is.
pub(super) const SMALL_TALK: Vocabulary = Vocabulary(
    "thanks|thank|you|see|soon|gl|hf|glhf|good|luck|have|fun|all|everyone|guys|cheers|hi|hello|hey|bump|lol|vs|versus",
);
pub(super) const COMPUTER: Vocabulary = Vocabulary("ai|a.i|ais|cpu|computer|computers|bot|bots");
/// Spellings of a word for the computer that may as well be a player's name.
pub(super) const NAMES_LIKE_COMPUTER: [&str; 3] = ["Ai", "Bot", "bot"];
/// The game's names for the computer's levels, from the lowest.
pub(super) const LEVELS: [Vocabulary; 5] = [
    Vocabulary("easy"),
    Vocabulary("normal|standard"),
    Vocabulary("difficult"),
    Vocabulary("mighty"),
    Vocabulary("impossible"),
];
/// Words that make a line above the seats a title.
pub(super) const TITLES: Vocabulary = Vocabulary(
    "game|signup|signups|ups|roster|lineup|players|participants|nations|lobby|era|age|blitz|ffa|teams|dominions",
);
/// A line that has only these words, eras and numbers is a heading.
pub(super) const HEADINGS: Vocabulary = Vocabulary(
    "game|sign|up|ups|signup|signups|signed|roster|lineup|list|player|players|participants|humans|human|nation|nations|\
     era|age|ffa|team|teams|current|confirmed|final|updated|taken|picks|the|so|far|and|for|of|name|status|slots|seats",
);
/// Keys whose value names something else, even if a nation has the same name.
pub(super) const NAMING_KEYS: Vocabulary =
    Vocabulary("game|game name|name|title|map|map name|mod|mods|password|server|lobby|channel");
/// A key that has only these words gives a setting of the game.
pub(super) const SETTING_KEYS: Vocabulary = Vocabulary(
    "host|hosted|by|admin|timer|turn|turns|time|hosting|interval|thrones|throne|points|research|settings|rules|port|ip|\
     address|start|starts|date|deadline|story|events|diplomacy|diplo|renaming|indies|independents|strength|magic|sites|\
     score|graphs|victory|cataclysm|version|note|notes|discord|type|size|team",
);

impl Vocabulary {
    pub(super) fn has(self, phrase: &str) -> bool {
        self.0.split('|').any(|it| it.eq_ignore_ascii_case(phrase))
    }

    pub(super) fn has_any_word(self, text: &str) -> bool {
        words(text).any(|it| self.has(it))
    }

    pub(super) fn has_every_word(self, text: &str) -> bool {
        words(text).next().is_some() && words(text).all(|it| self.has(it))
    }
}

/// An underscore joins, so that `bot_slayer` is not the word "bot".
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && !"'’_".contains(it))
        .filter(|it| it.contains(char::is_alphanumeric))
}

/// Whether `text` reads as talk. A name of several words, such as Man of Steel, has mostly capitals.
pub(super) fn is_sentence(text: &str) -> bool {
    let small = words(text).filter(|it| it.starts_with(char::is_lowercase));
    let count = words(text).count();
    count >= 3 && small.count() * 2 > count
}

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

/// What the game calls each level of the computer, from the lowest.
pub(crate) fn level_names() -> [&'static str; 5] {
    LEVELS.map(|Vocabulary(names)| names.split('|').next().unwrap_or(names))
}

pub(crate) fn speaks_of_computer(text: &str) -> bool {
    words(text).any(|it| COMPUTER.has(it) && !NAMES_LIKE_COMPUTER.contains(&it))
}
