//! A script's events against the limits of the game, on every branch.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::resolved::ResolvedScript;
use super::{Lint, habitat, leadership, values};
use crate::base::codes::{
    Code, GIFTS_TRIMMED, MISPLACED_IN_STORY, NO_EFFECT, STORY_LIMIT, UNKNOWN_MARK, UNTOLD,
};
use crate::base::diagnostic::{Diagnostic, Severity, suggestion};
use crate::base::message::Text;
use crate::base::source::{Source, Span};
use crate::game::{MAX_ACTS_AT_ONCE, MAX_NAME_BYTES};
use crate::gan::story::{Act, Band, Cue, Effect, MOST_GEMS_OF_A_PLACE, Trigger};
use crate::gan::{
    ArgValue, Event, KnownFlags, Node, Opening, Resources, Role, ValueName, WrittenAct,
    WrittenValue, description_in,
};

/// A line of the script, or of a fragment.
#[derive(Clone, Copy)]
struct Line<'a> {
    source: &'a Arc<Source>,
    span: Span,
}

/// The most that one scene has on any path so far.
#[derive(Clone, Copy, Default)]
struct SceneSize {
    bytes: usize,
    acts: usize,
}

/// The most that a province's story has on any path so far.
#[derive(Clone, Default)]
struct StorySize<'a> {
    scenes: BTreeMap<Cue, SceneSize>,
    marks: BTreeSet<&'a ValueName>,
    /// The gems that the whole place gives.
    gifts: f64,
}

impl StorySize<'_> {
    fn opening_with(description: Option<&str>) -> Self {
        let bytes = description.map_or(0, |it| filled_length(it) + "\n\n".len());
        let opening = SceneSize { bytes, acts: 0 };
        Self {
            scenes: BTreeMap::from([(Cue::on(Trigger::Conquest), opening)]),
            ..Self::default()
        }
    }

    fn widen(&mut self, other: Self) {
        for (cue, size) in other.scenes {
            let own = self.scenes.entry(cue).or_default();
            (own.bytes, own.acts) = (own.bytes.max(size.bytes), own.acts.max(size.acts));
        }
        self.marks.extend(other.marks);
        self.gifts = self.gifts.max(other.gifts);
    }
}

/// A value counts as a long name.
fn filled_length(text: &str) -> usize {
    let growth = ValueName::all_in(text).map(|(at, _)| MAX_NAME_BYTES.saturating_sub(at.len()));
    text.len() + growth.sum::<usize>()
}

struct StoryWalk<'a, 'l> {
    lint: &'l mut Lint<'a>,
    resources: &'a Resources,
    province: KnownFlags,
    /// The most provinces that the lines at hand can go to.
    copies: u32,
    size: StorySize<'a>,
    cue: Option<Cue>,
    has_events: bool,
    set: BTreeMap<&'a ValueName, Line<'a>>,
    awaited: Vec<(&'a ValueName, Line<'a>)>,
    /// Each mark that is set, with what brings its event about.
    causes: BTreeSet<(&'a ValueName, Trigger)>,
}

/// Gives whether the script has any event.
pub(super) fn check<'a>(lint: &mut Lint<'a>, resources: &'a Resources) -> bool {
    let script = lint.script;
    let mut walk = StoryWalk {
        lint,
        resources,
        province: script.known_flags(),
        copies: 1,
        size: StorySize::opening_with(script.header.description.as_deref()),
        cue: None,
        has_events: false,
        set: BTreeMap::new(),
        awaited: Vec::new(),
        causes: BTreeSet::new(),
    };
    walk.nodes(&script.source, &script.body);
    // A fragment does not know the other marks, and in a broken script one may be on the faulty line.
    if script.role != Role::Fragment && !script.broken {
        walk.pair_marks();
    }
    walk.has_events
}

impl<'a> StoryWalk<'a, '_> {
    fn report(
        &mut self,
        severity: Severity,
        code: Code,
        line: Line,
        cause: impl Into<String>,
        remedy: impl Into<Text>,
    ) {
        let fault = Diagnostic::error(code, line.source, cause).at(line.span);
        (self.lint.findings).push(Diagnostic { severity, ..fault }.help(remedy));
    }

    fn nodes(&mut self, source: &'a Arc<Source>, nodes: &'a [Node]) {
        for node in nodes {
            match node {
                Node::Event(event) => self.event(source, event),
                &Node::Act { ref act, span } => self.act(Line { source, span }, act),
                Node::Include(name) => {
                    if let Some(fragment) = self.resources.fragment(&name.name) {
                        self.nodes(&fragment.source, &fragment.body);
                    }
                }
                Node::Fork(fork) => {
                    let (before, mut widest) = (self.size.clone(), StorySize::default());
                    for branch in fork.branches.iter().filter(|it| it.weight > 0) {
                        self.nodes(source, &branch.body);
                        widest.widen(std::mem::replace(&mut self.size, before.clone()));
                    }
                    self.size.widen(widest);
                }
                Node::Around(around) => {
                    let own = description_in(around.body.iter().filter_map(Node::comment));
                    let seats = self.lint.script.header.description.as_deref();
                    let fresh = StorySize {
                        gifts: self.size.gifts,
                        ..StorySize::opening_with(own.or(seats))
                    };
                    let seat = std::mem::replace(&mut self.size, fresh);
                    let flags = std::mem::replace(&mut self.province, around.known_flags());
                    let copies = std::mem::replace(&mut self.copies, *around.count.end());
                    self.nodes(source, &around.body);
                    self.copies = copies;
                    let gifts = self.size.gifts;
                    (self.size, self.province) = (StorySize { gifts, ..seat }, flags);
                }
                _ => {}
            }
        }
    }

    /// Reports a story in a script that can have none.
    fn has_no_place(&mut self, line: Line) -> bool {
        let script = self.lint.script;
        let kind = match () {
            () if script.is_god() => "a god script",
            () if script.is_garrison() => "a garrison",
            () => return false,
        };
        let cause = format!("{kind} is no place, and can tell no story");
        self.report(
            Severity::Error,
            MISPLACED_IN_STORY,
            line,
            cause,
            "move this to a place's script",
        );
        true
    }

    fn event(&mut self, source: &'a Arc<Source>, event: &'a Event) {
        let line = Line {
            source,
            span: event.span,
        };
        if self.has_no_place(line) {
            return;
        }
        if event.body.iter().all(|it| it.comment().is_some()) && !self.lint.script.broken {
            let remedy = "give it a `@TELL`, or delete it";
            self.report(
                Severity::Warning,
                NO_EFFECT,
                line,
                "nothing happens in this event",
                remedy,
            );
        }
        // A script for several games is in order: its author knows that the oldest has no events.
        if self.lint.script.games().all(|it| !it.has_events()) {
            let cause = "Dominions 3 has no events, so this does nothing";
            self.report(
                Severity::Note,
                UNTOLD,
                line,
                cause,
                "give `@GAMES` a later game",
            );
        }
        let cue = match &event.opening {
            Opening::On(trigger) => {
                if let Trigger::Mark(name) = trigger {
                    self.awaited.push((name, line));
                }
                Some(Cue::on(trigger.clone()))
            }
            Opening::After(turns) => self.cue.clone().map(|cue| Cue {
                delay: cue.delay + turns.start(),
                ..cue
            }),
        };
        self.has_events = true;
        let outer = std::mem::replace(&mut self.cue, cue);
        self.nodes(source, &event.body);
        self.cue = outer;
    }

    fn act(&mut self, line: Line<'a>, act: &'a WrittenAct) {
        let game = self.lint.tables.game();
        if let WrittenAct::Mark(name) = act {
            self.set.insert(name, line);
            self.causes
                .extend(self.cue.clone().map(|it| (name, it.trigger)));
        }
        if self.has_no_place(line) || !game.has_events() {
            return;
        }
        match act {
            WrittenAct::Rumour(_) if !game.has_event_turns() => {
                let cause = "an event cannot wait for a turn, so no rumour is told";
                self.report(
                    Severity::Note,
                    UNTOLD,
                    line,
                    cause,
                    "nothing need be done; the later games tell it",
                );
            }
            WrittenAct::Gems(_, path) if game.gem_number(*path).is_none() => {
                let cause = format!("there are no {} gems, so none are given", path.word());
                self.report(
                    Severity::Note,
                    UNTOLD,
                    line,
                    cause,
                    "choose another path, or add `@GAMES 6`",
                );
            }
            WrittenAct::Rumour(text) => self.text(line, Cue::on(Trigger::Rumour), text),
            WrittenAct::Tell(text) => {
                (self.cue.clone().into_iter()).for_each(|cue| self.text(line, cue, text))
            }
            WrittenAct::Mark(name) => self.mark(line, name),
            WrittenAct::Band { lines, .. } => self.band(line, lines),
            WrittenAct::Gold(_) | WrittenAct::Gems(..) => {}
        }
        if !matches!(act, WrittenAct::Tell(_) | WrittenAct::Rumour(_)) {
            self.count(line, act);
        }
    }

    fn text(&mut self, line: Line, cue: Cue, text: &str) {
        let (room, scene) = (
            self.lint.tables.game().message_room(),
            self.size.scenes.entry(cue).or_default(),
        );
        let bytes = scene.bytes + filled_length(text);
        scene.bytes = bytes + " ".len();
        if bytes > room {
            let cause = format!(
                "with this text the message can have {bytes} bytes, and there is room for {room}"
            );
            let remedy = "shorten it, or tell the rest in `@AFTER 1`; at a conquest the description counts too";
            self.report(Severity::Error, STORY_LIMIT, line, cause, remedy);
        }
    }

    fn mark(&mut self, line: Line, name: &'a ValueName) {
        let other = self.size.marks.iter().find(|&&it| it != name).copied();
        self.size.marks.insert(name);
        if let Some(other) = other.filter(|_| !self.lint.tables.game().has_event_variables()) {
            let cause = format!(
                "a province remembers only one mark, and this one can have set `{}`",
                other.as_str()
            );
            let remedy = "use one name in each province, or add `@GAMES 6`";
            self.report(Severity::Error, STORY_LIMIT, line, cause, remedy);
        }
    }

    /// Those who join or attack must be able to live in the province and be led, as its guardians must.
    fn band(&mut self, line: Line<'a>, lines: &'a [Node]) {
        let lint = &mut *self.lint;
        let band = ResolvedScript::new(line.source, lines, self.province, None, lint.tables);
        values::check(lint, &band);
        if lint.script.role != Role::Fragment {
            habitat::check(lint, &band);
            leadership::check(lint, &band);
        }
        // Each band's lines are numbered afresh.
        lint.reported.clear();
    }

    /// Counts an act towards its scene's effects and its place's gifts.
    fn count(&mut self, line: Line, act: &WrittenAct) {
        let Some(cue) = self.cue.clone() else { return };
        let scene = self.size.scenes.entry(cue).or_default();
        scene.acts += 1;
        if scene.acts == MAX_ACTS_AT_ONCE + 1 {
            let cause = format!(
                "an event has room for {MAX_ACTS_AT_ONCE} prizes, attacks and marks, and this is one more"
            );
            self.report(
                Severity::Error,
                STORY_LIMIT,
                line,
                cause,
                "remove some, or move some into `@AFTER 1`",
            );
        }
        let effect = greatest(act).and_then(|it| Effect::of(&it, self.lint.tables));
        let before = self.size.gifts;
        self.size.gifts += effect.map_or(0.0, |it| it.worth().max(0.0)) * f64::from(self.copies);
        if before <= MOST_GEMS_OF_A_PLACE && self.size.gifts > MOST_GEMS_OF_A_PLACE {
            let cause = format!(
                "with this the place's gifts can be worth {:.1} gems, and on a map they are trimmed to {MOST_GEMS_OF_A_PLACE}",
                self.size.gifts
            );
            let remedy = "give less; 25 gold, or 25 of a recruit's might, counts as a gem";
            self.report(Severity::Warning, GIFTS_TRIMMED, line, cause, remedy);
        }
    }

    /// The marks that some conquest leads to.
    fn possible_marks(&self) -> BTreeSet<&'a ValueName> {
        let mut possible = BTreeSet::new();
        loop {
            let follows = |(name, trigger): &&(&ValueName, Trigger)| {
                !possible.contains(name)
                    && !matches!(trigger, Trigger::Mark(it) if !possible.contains(it))
            };
            let next = Vec::from_iter(self.causes.iter().filter(follows).map(|&(name, _)| name));
            if next.is_empty() {
                return possible;
            }
            possible.extend(next);
        }
    }

    fn pair_marks(&mut self) {
        let (set, awaited) = (
            std::mem::take(&mut self.set),
            std::mem::take(&mut self.awaited),
        );
        for &(name, line) in awaited.iter().filter(|(name, _)| !set.contains_key(name)) {
            let name = name.as_str();
            let remedy = suggestion(
                name,
                set.keys().map(|it| it.as_str()),
                format!("put `@MARK {name}` in another event of this script"),
            );
            let cause = format!("nothing sets the mark `{name}`, so this never happens");
            self.report(Severity::Error, UNKNOWN_MARK, line, cause, remedy);
        }
        let possible = self.possible_marks();
        for &(name, line) in awaited
            .iter()
            .filter(|(it, _)| set.contains_key(it) && !possible.contains(it))
        {
            let cause = format!(
                "only events that never happen set the mark `{}`, so this never does",
                name.as_str()
            );
            self.report(
                Severity::Error,
                UNKNOWN_MARK,
                line,
                cause,
                "set the first mark of the chain in an `@ON CONQUEST`",
            );
        }
        for (name, line) in set {
            if awaited.iter().all(|&(it, _)| it != name) {
                let cause = format!("no event waits for the mark `{}`", name.as_str());
                let remedy = format!("add an `@ON MARK {}`, or delete the line", name.as_str());
                self.report(Severity::Warning, NO_EFFECT, line, cause, remedy);
            }
        }
    }
}

/// The most that a line can give.
fn greatest(act: &WrittenAct) -> Option<Act> {
    Some(match act {
        WrittenAct::Gold(gold) => Act::Gold(*gold.end()),
        WrittenAct::Gems(gems, path) => Act::Gems(*gems.end(), *path),
        WrittenAct::Band { intent, lines } => {
            Act::Band(Band::of(*intent, lines, |value| match value {
                WrittenValue::Name(name) => ArgValue::Name(name.clone()),
                WrittenValue::Number(most) | WrittenValue::Range(_, most) => {
                    ArgValue::Number(*most)
                }
            })?)
        }
        _ => return None,
    })
}
