//! The teams that the host asks for.

use super::MAX_PLAYERS;
use super::values::{Word, numbers};
use crate::base::message::{Text, text};
use crate::base::words::joined;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Teams {
    /// The number of teams, where 0 means none.
    Equal(usize),
    /// The size of each team.
    Sized(Vec<usize>),
}

impl Teams {
    /// The game's editor offers this many teams.
    pub(crate) const MOST: usize = 8;

    /// The number of players, if the teams have sizes.
    pub(crate) fn players(&self) -> Option<usize> {
        match self {
            Self::Equal(_) => None,
            Self::Sized(sizes) => Some(sizes.iter().sum()),
        }
    }
}

impl Word for Teams {
    fn read(word: &str) -> Result<Self, Text> {
        let numbers: Vec<u32> = numbers(&word.to_lowercase().replace("vs", "v"), &['v']);
        let sizes = Vec::from_iter(numbers.into_iter().map(|it| it as usize));
        match sizes[..] {
            [] => Err("give the number of teams, or their sizes, such as 3v2".into()),
            [count] => Ok(Self::Equal(count)),
            _ if sizes.contains(&0) => Err("every team needs a player".into()),
            _ if sizes.len() > Self::MOST => {
                Err(text!("give at most {most} teams", most = Self::MOST))
            }
            _ if sizes.iter().copied().fold(0, usize::saturating_add) > MAX_PLAYERS => Err(text!(
                "give at most {MAX_PLAYERS} players in all",
                MAX_PLAYERS
            )),
            _ => Ok(Self::Sized(sizes)),
        }
    }

    fn word(&self) -> String {
        match self {
            Self::Equal(count) => count.to_string(),
            Self::Sized(sizes) => joined(sizes, "v"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Teams, Word};
    use crate::options::Options;

    #[test]
    fn teams_are_a_count_or_sizes() {
        let read = |word| Teams::read(word).map(|it| (it.word(), it.players()));
        assert_eq!(read("2"), Ok(("2".into(), None)));
        assert_eq!(read("2v2v1"), Ok(("2v2v1".into(), Some(5))));
        assert_eq!(read("3 VS 2"), Ok(("3v2".into(), Some(5))));
        for (word, remedy) in [
            ("3v", "such as 3v2"),
            ("3v0", "needs a player"),
            ("1v1v1v1v1v1v1v1v1", "at most 8 teams"),
            ("21v20", "at most 40 players"),
        ] {
            assert!(
                read(word).unwrap_err().with_flags().contains(remedy),
                "{word}"
            );
        }
    }

    #[test]
    fn a_count_stays_a_number_in_json() {
        let json =
            |word| serde_json::to_value(Options::default().set("teams", word).unwrap()).unwrap();
        assert_eq!(json("2")["teams"], 2);
        assert_eq!(json("3v2")["teams"], "3v2");
    }
}
