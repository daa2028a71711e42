//! Tells a mistake for a known name from a real name that the tables lack.

/// Real units whose names are one letter from another's.
const LOOKALIKES: [&str; 12] = [
    "* Behemoth",
    "Asara",
    "Devala",
    "Drakon",
    "Gala",
    "Gudu",
    "Morrigna",
    "Seren",
    "Shedu",
    "Sirin",
    "Strategis",
    "Vedun",
];

/// Whether `name` can only be a slip for `meant`, and not another real name that happens to be close to it.
pub(super) fn is_misspelling(name: &str, meant: &str, known: &[&str]) -> bool {
    if LOOKALIKES.iter().any(|it| it.eq_ignore_ascii_case(name)) {
        return false;
    }
    let others = known.iter().filter(|it| !it.eq_ignore_ascii_case(meant));
    let (name, meant) = (name.to_lowercase(), meant.to_lowercase());
    let distance = strsim::osa_distance(&name, &meant);
    let as_near = |other: &&str| {
        other.len().abs_diff(name.len()) <= distance
            && strsim::osa_distance(&name, &other.to_lowercase()) <= distance
    };
    if others.into_iter().any(as_near) {
        return false;
    }
    let letters = |text: &str| text.replace(|it: char| !it.is_alphanumeric(), "");
    if letters(&name) == letters(&meant) {
        return true;
    }
    let (words, right): (Vec<_>, Vec<_>) = (name.split(' ').collect(), meant.split(' ').collect());
    let is_known_word = |word: &str| {
        let mut all = known.iter().flat_map(|it| it.split(' '));
        all.any(|it| it.eq_ignore_ascii_case(word))
    };
    let is_slip = |(word, right): (&&str, &&str)| {
        let allowed = if right.len() < 9 || words.len() == 1 {
            1
        } else {
            2
        };
        word == right
            || word.chars().next() == right.chars().next()
                && strsim::osa_distance(word, right) <= allowed
                && !is_known_word(word)
    };
    words.len() == right.len() && words.iter().zip(&right).all(is_slip)
}

/// The known name that has the same words, in another order or cut short: "Stone Boots" for "Boots of Stone".
pub(super) fn misremembered<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    fn words(name: &str) -> Vec<String> {
        let words = name.split(' ').map(str::to_lowercase);
        let mut words: Vec<_> = words
            .filter(|it| !["of", "the", ""].contains(&it.as_str()))
            .collect();
        words.sort();
        words
    }
    let written = words(name);
    let is_short_for = |(word, full): (&String, &String)| {
        word == full || word.len() >= 4 && full.starts_with(word) && full.len() <= word.len() + 2
    };
    known.iter().copied().find(|candidate| {
        let right = words(candidate);
        written.len() > 1
            && written.len() == right.len()
            && written.iter().zip(&right).all(is_short_for)
    })
}
