//! Goes down a list and tells its headings and remarks from what may be seats. No nation is chosen yet.

use std::sync::LazyLock;

use regex::Regex;

use super::entry::{Heading, Reading};
use super::fields::{Fields, PartRole, SeatPart, Separator, is_undecided};
use super::heading::{ListSection, author, is_setting, names_nation};
use super::markup::{
    LineMark, Numbering, PlainLine, has_content, shown, trimmed, with_short_names,
};
use super::problem::Ambiguity;
use super::table::SignUpTable;
use super::vocabulary::{TITLES, is_sentence, pattern};
use crate::game::{NameMatch, Tables};

/// The most lines and entries in a list, and the most characters in a line. Forty players need far fewer.
pub(super) const LIMIT: usize = 1000;

static AND: LazyLock<Regex> = LazyLock::new(|| pattern(" (?:and|&|\\+) "));

pub(super) struct OutlineItem {
    pub line: usize,
    pub text: String,
    pub content: Content,
}

pub(super) enum Content {
    Read(Reading),
    PossibleSeat(Box<PossibleSeat>),
}

/// A line, or a piece of one, that may be a seat.
#[derive(Clone)]
pub(super) struct PossibleSeat {
    pub fields: Fields,
    pub mark: LineMark,
    pub is_struck: bool,
    /// The line is set as a title, or stands apart above the rest.
    pub is_title: bool,
    /// The seat shares its line with others.
    pub is_one_of_many: bool,
}

struct Outliner<'a> {
    tables: &'a Tables,
    items: Vec<OutlineItem>,
    numbering: Numbering,
    section: ListSection,
    /// Whether the section's heading has an empty line under it, so that such lines do not end it.
    is_spaced: bool,
    /// Whether an empty line may have ended a section of reserves or computers.
    is_after_section: bool,
    table: Option<SignUpTable>,
    /// Who wrote the next line, in a copied chat.
    author: Option<String>,
    /// Whether a line has named a nation yet.
    has_begun: bool,
    is_one_line: bool,
    /// Whether a comma separates a name from a nation, as in `Anna, Ulm`, rather than two seats.
    has_comma_columns: bool,
}

struct ListLine<'a> {
    number: usize,
    written: &'a str,
    plain: &'a PlainLine,
    is_before_blank: bool,
}

/// Stops at the line that passes [`LIMIT`].
pub(super) fn outline(lines: &[&str], is_one_line: bool, tables: &Tables) -> Vec<OutlineItem> {
    let plain = Vec::from_iter(lines.iter().map(|it| PlainLine::of(it)));
    let mut outline = Outliner {
        tables,
        items: Vec::new(),
        numbering: Numbering::default(),
        section: ListSection::default(),
        is_spaced: false,
        is_after_section: false,
        table: None,
        author: None,
        has_begun: false,
        is_one_line,
        has_comma_columns: has_comma_columns(&plain, tables),
    };
    for (at, written) in lines.iter().enumerate() {
        outline.read(&ListLine {
            number: at + 1,
            written,
            plain: &plain[at],
            is_before_blank: plain.get(at + 1).is_some_and(|it| !has_content(&it.text)),
        });
        if outline.items.len() > LIMIT {
            break;
        }
    }
    outline.items
}

impl Outliner<'_> {
    fn read(&mut self, line: &ListLine) {
        let (tables, plain) = (self.tables, line.plain);
        if !has_content(&plain.text) {
            if plain.is_struck {
                self.add(line, Reading::LeftOut);
            } else if line.written.contains("://") {
                self.add(line, Reading::Remark);
            }
            return;
        }
        if let Some(table) = self.table_headed(&plain.text) {
            self.table = Some(table);
            return self.add(line, Reading::Heading(Heading::default()));
        }
        if let Some(name) = author(trimmed(&plain.text)).filter(|it| !tables.is_nation_name(it)) {
            self.author = Some(name.into());
            return self.add(line, Reading::Heading(Heading::default()));
        }
        let author = self.author.take();
        let text = with_short_names(&plain.text, tables);
        let (mark, text) = self.numbering.split(&text);
        if mark != LineMark::Number
            && !self.is_short_name(text)
            && self.read_heading(line, mark, text)
        {
            return;
        }
        if let Some(fields) = self
            .row(&plain.text)
            .filter(|_| ListSection::before_colon(text).is_none())
        {
            let section = self.section.clone();
            let seat = possible_seat(fields, LineMark::Number, line);
            return self.add_seat(line, line.written, seat, &section);
        }
        self.read_seats(line, mark, text, author);
    }

    /// Without "Nation", a first row must not be mistaken for a seat, or for a heading such as "Players, MA".
    fn table_headed(&self, line: &str) -> Option<SignUpTable> {
        let table = SignUpTable::headed(line, self.tables).filter(|_| !self.is_one_line)?;
        let is_header = table.has_nation_column()
            || !self.has_begun
                && !line.contains(char::is_numeric)
                && Heading::within(line).era.is_none()
                && !self.may_name_nation(line);
        is_header.then_some(table)
    }

    /// A line with too few or too many cells is read as any other, unless that would make a nation of its player.
    fn row(&self, line: &str) -> Option<Fields> {
        let table = self.table.as_ref()?;
        let has_players = self.section != ListSection::Computers;
        (table.fits(line) || has_players && table.has_name_like_nation(line, self.tables))
            .then(|| table.row(line, self.tables))
    }

    /// `text` is what follows the line's `mark`.
    fn read_seats(&mut self, line: &ListLine, mark: LineMark, text: &str, author: Option<String>) {
        let own = ListSection::before_colon(text).filter(|_| mark != LineMark::Number);
        // The computer has no name, so the commas of "AI: Man, Ulm" separate seats in any list.
        let is_one_seat = mark != LineMark::None && !self.is_one_line && own.is_none()
            || self.has_comma_columns && !matches!(own, Some((ListSection::Computers, _)));
        let (section, text) = match own {
            Some((ListSection::Players, rest)) => (self.section.clone(), rest),
            own => own.unwrap_or((self.section.clone(), text)),
        };
        let pieces = match is_one_seat || section == ListSection::LeftOut {
            true => vec![text.to_owned()],
            false => self.pieces(text),
        };
        if let [only] = &pieces[..] {
            let mut fields = self.fields_of(only);
            if let Some(author) = author.filter(|_| !fields.has_name()) {
                fields.push(&author, Separator::Other, PartRole::Player);
            }
            let seat = possible_seat(fields, mark, line);
            return self.add_seat(line, line.written, seat, &section);
        }
        for piece in pieces {
            let (mark, rest) = self.numbering.split(&piece);
            match Heading::whole(rest)
                .filter(|_| mark == LineMark::None && !self.is_short_name(rest))
            {
                Some(heading) => self.push(line, &piece, Content::Read(Reading::Heading(heading))),
                None => {
                    let seat = PossibleSeat {
                        is_one_of_many: true,
                        ..possible_seat(self.fields_of(rest), mark, line)
                    };
                    self.add_seat(line, &piece, seat, &section);
                }
            }
        }
    }

    /// Gives `false` if the line may be a seat.
    fn read_heading(&mut self, line: &ListLine, mark: LineMark, text: &str) -> bool {
        let (key, value) = text.split_once(':').unwrap_or((text, ""));
        let section =
            ListSection::of(trimmed(key)).filter(|_| !has_content(value) && !line.plain.is_struck);
        // A bare "AI" or "open" among the seats is one of them, but "Reserves" and "Waitlist" are not.
        let is_heading = |it: &ListSection| match it {
            ListSection::Players | ListSection::Team(_) => true,
            ListSection::Computers => line.plain.is_title,
            ListSection::LeftOut => {
                line.plain.is_title
                    || mark == LineMark::None && ["s", "list"].iter().any(|it| text.ends_with(it))
            }
        };
        // A bulleted "taken" is a seat.
        let is_no_seat = |it: &Heading| {
            mark == LineMark::None
                || line.plain.is_title
                || it.era.is_some()
                || it.players.is_some()
        };
        let is_title = !self.has_begun
            && (line.plain.is_title || TITLES.has_any_word(text))
            && !self.may_name_nation(text);
        if let Some(section) = section.filter(is_heading) {
            self.begin(section, line);
            self.add(line, Reading::Heading(Heading::default()));
        } else if let Some(heading) = Heading::whole(text).filter(is_no_seat) {
            if heading.era.is_none() {
                self.begin(ListSection::Players, line);
            }
            self.add(line, Reading::Heading(heading));
        } else if self.is_one_line {
            return false;
        } else if is_title {
            self.add(line, Reading::Heading(Heading::within(text)));
            self.add(line, Reading::Remark);
        } else if has_content(value) && is_setting(key, value, self.tables) {
            self.add(line, Reading::Remark);
        } else {
            return false;
        }
        true
    }

    fn begin(&mut self, section: ListSection, line: &ListLine) {
        (self.section, self.is_spaced, self.is_after_section) =
            (section, line.is_before_blank, false);
    }

    /// "Ban" and "The" by themselves are short for nations, whatever they mean beside other words.
    fn is_short_name(&self, text: &str) -> bool {
        let is_word = text.chars().all(char::is_alphabetic) && (self.is_one_line || text.len() > 2);
        is_word && self.tables.name_match(text, None) == NameMatch::Short
    }

    fn fields_of(&self, text: &str) -> Fields {
        let mut fields = Fields::default();
        match self.is_short_name(text) {
            true => fields.push(text, Separator::Other, PartRole::Unknown),
            false => fields.extend(text, self.tables),
        }
        fields
    }

    fn may_name_nation(&self, text: &str) -> bool {
        let is_like =
            |it: &str| self.tables.name_match(it, None) > NameMatch::None || is_undecided(it);
        let fields = Fields::of(text, self.tables);
        let is_word = |it: &str| it.parse::<u32>().is_err();
        let mut parts = fields.parts.iter().map(|it| &it.text);
        names_nation(text, self.tables) || parts.any(|it| is_word(it) && is_like(it))
    }

    /// The seats of a line that may have several.
    fn pieces(&self, text: &str) -> Vec<String> {
        let tables = self.tables;
        let fields = |text: &str| Fields::of(text, tables);
        let mut pieces: Vec<String> = Vec::new();
        for piece in between_commas(text)
            .into_iter()
            .filter(|it| has_content(it))
        {
            let own = fields(piece);
            // In "Ulm - Anna, new player" the comma begins a remark.
            let is_remark = own.parts.len() < 2
                && own.computer.is_none()
                && trimmed(piece).starts_with(char::is_lowercase)
                && trimmed(piece).contains(' ')
                && !self.may_name_nation(piece);
            let halves = Vec::from_iter(AND.split(piece));
            let is_seat = |it: &&str| {
                let parts = fields(it).parts;
                parts.iter().any(|it| tables.is_nation_name(&it.text))
                    || own.parts.len() == 1 && tables.name_match(it, None) == NameMatch::Short
            };
            match pieces.last_mut() {
                Some(last) if is_remark && fields(last).has_name() => *last += &format!(",{piece}"),
                _ if halves.len() > 1 && halves.iter().all(is_seat) => {
                    pieces.extend(halves.into_iter().map(String::from));
                }
                _ => pieces.push(trimmed(piece).trim_start_matches("and ").into()),
            }
        }
        // "Anna: Ulm, Man" lists Anna's choices, and in "Man, what a game" the comma is only talk.
        let is_bare = |it: &String| {
            let own = fields(it);
            !own.has_name() && own.computer.is_none() && Heading::whole(it).is_none()
        };
        let has_choices =
            pieces.first().is_some_and(|it| fields(it).has_name()) && pieces.iter().any(is_bare);
        let is_talk = |it: &SeatPart| {
            it.role == PartRole::Unknown
                && is_sentence(&it.text)
                && !tables.is_nation_name(&it.text)
        };
        let has_talk = pieces.iter().any(|it| fields(it).parts.iter().any(is_talk));
        if pieces.is_empty() || (has_choices || has_talk) && !self.is_one_line {
            return vec![text.into()];
        }
        pieces
    }

    fn add_seat(
        &mut self,
        line: &ListLine,
        text: &str,
        mut seat: PossibleSeat,
        section: &ListSection,
    ) {
        let fields = &mut seat.fields;
        let is_ambiguous = self.is_after_section && *section == self.section;
        let may_end = matches!(self.section, ListSection::LeftOut | ListSection::Computers)
            && !self.is_spaced;
        self.is_after_section |= may_end && line.is_before_blank && !seat.is_one_of_many;
        match section {
            _ if is_ambiguous => fields.ambiguity = Some(Ambiguity::Heading),
            ListSection::LeftOut => return self.add(line, Reading::LeftOut),
            ListSection::Team(name) => fields.team = fields.team.take().or(Some(name.clone())),
            ListSection::Computers => fields.computer = fields.computer.or(Some(Separator::Other)),
            ListSection::Players => {}
        }
        seat.is_title = line.plain.is_title || !self.has_begun && line.is_before_blank;
        self.has_begun =
            self.has_begun || seat.mark == LineMark::Number || self.may_name_nation(text);
        self.push(line, text, Content::PossibleSeat(seat.into()));
    }

    fn add(&mut self, line: &ListLine, reading: Reading) {
        self.push(line, line.written, Content::Read(reading));
    }

    fn push(&mut self, line: &ListLine, text: &str, content: Content) {
        self.items.push(OutlineItem {
            line: line.number,
            text: shown(text),
            content,
        });
    }
}

fn possible_seat(fields: Fields, mark: LineMark, line: &ListLine) -> PossibleSeat {
    PossibleSeat {
        fields,
        mark,
        is_struck: line.plain.is_struck,
        is_title: false,
        is_one_of_many: false,
    }
}

/// A comma between brackets separates nothing.
fn between_commas(text: &str) -> Vec<&str> {
    let mut depth = 0u32;
    let separates = move |it: char| {
        match it {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && ",;".contains(it)
    };
    text.split(separates).collect()
}

/// Whether most lines with a comma have one nation beside what is nothing like a nation.
fn has_comma_columns(lines: &[PlainLine], tables: &Tables) -> bool {
    let (mut with_commas, mut with_names) = (0, 0);
    for line in lines.iter().filter(|it| it.text.contains([',', ';'])) {
        let text = with_short_names(&line.text, tables);
        let cells = between_commas(&text);
        let parts = Fields::of(&text, tables).parts;
        let name_matches = Vec::from_iter(parts.iter().map(|it| tables.name_match(&it.text, None)));
        let count = |wanted| name_matches.iter().filter(|&&it| it == wanted).count();
        with_commas += usize::from(cells.len() > 1 && count(NameMatch::None) < parts.len());
        with_names += usize::from(
            cells.iter().all(|it| !Fields::of(it, tables).has_name())
                && cells.len() > 1
                && count(NameMatch::Whole) == 1
                && parts.len() > 1
                && count(NameMatch::None) + 1 == parts.len(),
        );
    }
    with_names >= 2 && with_names * 2 >= with_commas
}
