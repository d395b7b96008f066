//! Checks that everything that players could miss can appear in a run, and warns of unused entries.
//!
//! `reach` has already found what can appear. One mistake often cuts off several entries, such as a
//! monster that lives too deep and the item that only it drops, and it should give one error. So for
//! each missing entry, the check follows the graph backwards through other missing entries to the
//! first cause, and reports that. It then resumes the search as if the cause had been fixed. Whatever
//! the search now finds is listed in the same error, and is not reported again. A waiver works the
//! same way, which is why it also excuses what only the waived entry brings.

use foldhash::{HashMap, HashSet};

use super::Reporter;
use super::analysis::Analysis;
use super::reach::{Edge, EdgeKind, Graph, Reachability};
use super::types::Census;
use crate::diagnostic::Code;
use crate::model::{
    Ability, CoreMeter, CoreStat, Ending, Group, Item, Meter, Monster, RuleSet, Shown, Stat,
    Status, Talent, Trait, ValueRange, Vault, Vendor,
};
use crate::schema::{Link, Tabled, Words};

/// A list of causes or of consequences is cut short after this many.
const MOST_NOTES: usize = 6;

struct Checker<'c> {
    analysis: &'c Analysis<'c>,
    reach: Reachability<'c>,
    /// For each entry, the edges that name it, each with the entry that it starts from.
    incoming: HashMap<Link, Vec<(Link, &'c Edge<'c>)>>,
}

/// Returns what can appear once the errors that it has reported are mended.
pub fn check<'c>(
    graph: &'c Graph<'c>,
    census: &Census,
    reach: Reachability<'c>,
    reporter: &mut Reporter,
) -> Reachability<'c> {
    let analysis = graph.analysis;
    let mut checker = Checker { analysis, reach, incoming: HashMap::default() };
    for (owner, edge) in graph.all_edges() {
        if let Some(target) = edge.target() {
            checker.incoming.entry(target).or_default().push((owner, edge));
            if reporter.is_excused(owner) && checker.reach.has(owner) && checker.is_missing(target)
            {
                checker.reach.search_from(target);
            }
        }
    }
    let links = analysis.entries.iter().map(|entry| entry.link);
    let mut missing: Vec<_> =
        links.filter(|&link| checker.must_appear(link) && checker.is_missing(link)).collect();
    // Waived entries go first, so that what they bring is excused. Spells go last, because a missing
    // item may hold a spell without naming it, and then no edge leads back from the spell to the item.
    missing.sort_by_cached_key(|&link| {
        (!reporter.is_waived(link, Code::Unreachable), checker.is_spell(link))
    });
    for link in missing {
        if checker.is_missing(link) {
            checker.report_missing(link, reporter);
        }
    }
    checker.warn_of_unused(census, reporter);
    checker.reach
}

impl<'c> Checker<'c> {
    /// Whether it is an error for an entry never to appear. Other entries are only parts of these.
    fn must_appear(&self, link: Link) -> bool {
        [
            Monster::KIND,
            Group::KIND,
            Talent::KIND,
            Item::KIND,
            Vault::KIND,
            Vendor::KIND,
            Ending::KIND,
        ]
        .contains(&link.kind)
            || self.is_spell(link)
    }

    fn is_spell(&self, link: Link) -> bool {
        self.analysis.get::<Ability>(link).is_some_and(|ability| ability.is_spell)
    }

    /// A spell that only monsters cast counts as missing.
    fn is_missing(&self, link: Link) -> bool {
        !self.reach.has(link) || self.is_spell(link) && !self.reach.reached(link).is_learned
    }

    fn incoming(&self, link: Link) -> &[(Link, &'c Edge<'c>)] {
        self.incoming.get(&link).map_or(&[], Vec::as_slice)
    }

    fn report_missing(&mut self, missing: Link, reporter: &mut Reporter) {
        let chain = self.trace_back(missing);
        let cause = chain[chain.len() - 1];
        let (why, help) = self.why_nothing_brings(cause);
        let is_in_dead_row = (self.incoming(cause).iter())
            .any(|(owner, edge)| edge.kind == EdgeKind::Listed && self.reach.has(*owner));

        let already_reached = self.reach.order.len();
        chain.iter().rev().for_each(|&link| self.reach.search_from(link));
        if is_in_dead_row {
            // `draws` has reported the row.
            return;
        }

        // The error goes on the entry nearest to the cause that must appear.
        let position = chain.iter().rposition(|&link| self.must_appear(link)).unwrap_or(0);
        let culprit = chain[position];
        let causes = chain[position..].windows(2).map(|pair| self.brings(pair[1], pair[0]));
        let consequences = (self.reach.order[already_reached..].iter())
            .filter(|&&link| link != culprit && self.must_appear(link))
            .take(MOST_NOTES)
            .filter_map(|&link| self.lost_too(link));
        let notes = causes.take(MOST_NOTES).chain([why]).chain(consequences);
        let message = format!("{} {}", self.analysis.name(culprit), self.never_appears(culprit));
        if let Some(error) =
            reporter.unless_waived(culprit, Code::Unreachable, culprit.span, message)
        {
            error.help(help).notes.splice(..0, notes);
        }
    }

    /// The entry, then a missing entry that it depends on, and so on back to the cause.
    fn trace_back(&self, missing: Link) -> Vec<Link> {
        let mut visited = HashSet::from_iter([missing]);
        let step_back = |&link: &Link| {
            let edges = (self.incoming(link).iter()).filter(|(_, edge)| {
                !edge.guard.floors.is_empty() && edge.kind != EdgeKind::Illusion
            });
            let mut blockers = edges.filter_map(|(owner, edge)| {
                std::iter::once(*owner).chain(edge.prerequisites()).find(|&it| !self.reach.has(it))
            });
            blockers.find(|&blocker| visited.insert(blocker))
        };
        std::iter::successors(Some(missing), step_back).collect()
    }

    fn never_appears(&self, link: Link) -> &'static str {
        match link.kind {
            _ if self.is_spell(link) => "can never be learned",
            kind if kind == Item::KIND => "can never be obtained",
            kind if kind == Ending::KIND => "can never be reached",
            _ => "never appears",
        }
    }

    /// A note such as "only `wyrm` drops `fang`".
    fn brings(&self, from: Link, to: Link) -> String {
        let edges = self.incoming(to);
        let edge = edges.iter().find(|(owner, _)| *owner == from);
        let verb = edge.map_or("brings", |(_, edge)| edge.kind.verb());
        let only = if edges.iter().all(|(owner, _)| *owner == from) { "only " } else { "" };
        format!("{only}{} {verb} {}", self.analysis.name(from), self.analysis.name(to))
    }

    fn lost_too(&self, link: Link) -> Option<String> {
        let from = self.reach.reached(link).first_brought_by?;
        let (name, how) = (self.analysis.name(link), self.brings(from, link));
        Some(format!(
            "so {name} is lost too: {how}, and {} is out of reach",
            self.analysis.name(from)
        ))
    }

    /// The note and the help for the cause at the end of a chain.
    fn why_nothing_brings(&self, link: Link) -> (String, String) {
        let analysis = self.analysis;
        let (name, last) = (analysis.name(link), analysis.campaign.floors);
        let depth = (analysis.get::<Monster>(link).map(|monster| monster.depth))
            .or(analysis.get::<Group>(link).map(|group| group.depth))
            .or(analysis.get::<Vault>(link).map(|vault| vault.depth));
        if let Some(depth) = depth.filter(|depth| depth.min > last) {
            let why = format!("{name} starts on floor {}, and the last floor is {last}", depth.min);
            return (why, format!("give it a `depth` within 1..{last}"));
        }
        if self.is_spell(link) {
            let why =
                format!("no class starts with {name}, and no item that can be found teaches it");
            let help = "list it in a class's `spells`, or give it the tag that a scroll `holds`; \
                if only monsters use it, move it under `abilities`";
            return (why, help.into());
        }
        let Some(&(owner, edge)) = self.incoming(link).first() else {
            return self.why_nothing_draws(link);
        };
        let (owner_name, verb) = (analysis.name(owner), edge.kind.verb());
        if self.reach.has(owner) {
            let why = format!(
                "{owner_name} {verb} {name}, but on no floor where it can: its `if` never holds \
                 there, or its count is 0"
            );
            (why, "loosen that condition".into())
        } else {
            let why = format!("{owner_name} {verb} {name}, but only {name} brings {owner_name}");
            (why, "let something else bring one of them".into())
        }
    }

    /// The same for an entry that nothing names.
    fn why_nothing_draws(&self, link: Link) -> (String, String) {
        let analysis = self.analysis;
        let (name, item) = (analysis.name(link), analysis.get::<Item>(link));
        let frequency = (item.map(|item| item.frequency))
            .or(analysis.get::<Monster>(link).map(|monster| monster.frequency))
            .or(analysis.get::<Group>(link).map(|group| group.frequency))
            .or(analysis.get::<Vault>(link).map(|vault| vault.frequency));
        match (frequency, item.map(|item| ValueRange::from(item.tier))) {
            (Some(0), _) => (
                format!("{name} has `frequency: 0`, so it is never drawn, and nothing names it"),
                "raise its `frequency`, or name it in a table, drop, kit, shop or rule".into(),
            ),
            (_, Some(tier)) => (
                format!("nothing names {name}, and no draw asks for its kind or tags at tier {tier}"),
                "name it in a table, drop, kit or shop, or give it a `tier` that some draw asks for".into(),
            ),
            (Some(_), None) => (
                format!("nothing names {name}, and no draw on its floors takes it in"),
                "name it in a region or a table, or give it a tag that one draws".into(),
            ),
            (None, None) if link.kind == Ending::KIND => (
                format!("no rule or ability has `finish` with {name}"),
                "add that step where the run should end".into(),
            ),
            (None, None) => (
                format!("nothing uses {name}"),
                format!("refer to {name} from something that is in the game"),
            ),
        }
    }

    fn warn_of_unused(&self, census: &Census, reporter: &mut Reporter) {
        let entries = &self.analysis.entries;
        let named_by_others: HashSet<Link> = (entries.iter())
            .flat_map(|entry| entry.links.iter().copied().filter(|&link| link != entry.link))
            .collect();
        for link in entries.iter().map(|entry| entry.link) {
            if named_by_others.contains(&link) || self.is_used_unnamed(link) {
                self.warn_of_unread(link, census, reporter);
                continue;
            }
            let message = format!("{} is declared and never used", self.analysis.name(link));
            if let Some(warning) = reporter.unless_waived(link, Code::Unused, link.span, message) {
                warning.help("use it, or remove it");
            }
        }
    }

    /// Warns of a stat, meter, status or trait that is changed or given, though it neither shows nor does anything.
    fn warn_of_unread(&self, link: Link, census: &Census, reporter: &mut Reporter) {
        let analysis = self.analysis;
        let is_idle = |it: &RuleSet| {
            it.tags.is_empty()
                && it.traits.is_empty()
                && it.mods.is_empty()
                && it.rules.is_empty()
                && it.grant.is_empty()
                && it.immune.is_empty()
                && it.tactics.is_empty()
                && it.blows.is_empty()
                && it.light_color.is_none()
        };
        let does_nothing = if let Some(meter) = analysis.get::<Meter>(link) {
            !self.is_used_unnamed(link) && meter.bands.is_empty()
        } else if link.kind == Stat::KIND {
            !self.is_used_unnamed(link) && !census.is_listed_stat(analysis, link)
        } else {
            [Status::KIND, Trait::KIND].contains(&link.kind)
                && analysis.entry(link).rule_sets.iter().all(|it| is_idle(it))
        };
        if does_nothing && !census.read.contains(&link) && !reporter.is_from_library(link.span) {
            let message = format!("{} does nothing, and nothing reads it", analysis.name(link));
            if let Some(warning) = reporter.unless_waived(link, Code::NeverRead, link.span, message)
            {
                warning.help("read it in a formula or a condition, or remove it");
            }
        }
    }

    /// Whether an entry matters though nothing names it: it is drawn, shown, or read by the engine.
    fn is_used_unnamed(&self, link: Link) -> bool {
        if let Some(stat) = self.analysis.get::<Stat>(link) {
            stat.slot < CoreStat::ALL.len() || stat.shown
        } else if let Some(meter) = self.analysis.get::<Meter>(link) {
            meter.slot < CoreMeter::ALL.len() || meter.shown != Shown::Hidden
        } else {
            self.reach.has(link)
        }
    }
}
