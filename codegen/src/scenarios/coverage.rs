//! Which rules and actions no scenario fires.

use std::collections::HashSet;

use eldritch_compiler::diagnostic::SourceMap;
use eldritch_compiler::model::{Action, Rule, Tactic};
use eldritch_compiler::resolve::Resolved;
use eldritch_compiler::schema::Walk;
use eldritch_engine::content::{CampaignId, Id};
use eldritch_loader::scenario::Citation;

use super::{Case, snake_case};

/// The rules and actions that one campaign's scenarios must fire. A mod answers only for those that it adds.
pub struct Coverage {
    pub campaign: CampaignId,
    rules: Vec<WrittenRule>,
}

/// A rule, an action or a tactic. It counts once, however many entries inherit it.
pub struct WrittenRule {
    key: u64,
    /// The first entry that has it, such as "monster goblin".
    pub owner: String,
    pub citation: Citation,
}

impl Coverage {
    pub(super) fn new(resolved: &Resolved, map: &SourceMap, campaign: CampaignId) -> Self {
        let (content, provenance) = (&resolved.content, &resolved.provenance[campaign.index()]);
        let (mut seen, mut rules) = (HashSet::new(), Vec::new());
        for entry in content.entries().filter(|entry| entry.campaign == campaign.index()) {
            entry.value.walk(|value| {
                let rule = value.downcast_ref::<Rule>().map(|rule| (rule.span, rule.key));
                // An answer that only closes its scene has nothing to test.
                let action = value.downcast_ref::<Action>().filter(|action| {
                    !action.steps.is_empty() || action.cost.iter().next().is_some()
                });
                let action = action.map(|action| (action.span, action.key));
                let tactic = value.downcast_ref::<Tactic>().map(|tactic| (tactic.span, tactic.key));
                if let Some((span, key)) = rule.or(action).or(tactic)
                    && provenance.is_own(span)
                    && seen.insert(key)
                {
                    let owner = format!("{} {}", entry.link.kind.noun, entry.id);
                    rules.push(WrittenRule { key, owner, citation: Citation::new(span, map) });
                }
            });
        }
        rules.sort_by_key(|rule| (rule.citation.file, rule.citation.line, rule.citation.column));
        Self { campaign, rules }
    }

    /// Its name as a test.
    pub fn path(&self) -> String {
        format!("{}::coverage", snake_case(self.campaign.key()))
    }

    /// Plays the campaign's scenarios. Only one that passes counts.
    pub fn unfired(&self, cases: &[Case]) -> Vec<&WrittenRule> {
        let own = cases.iter().filter(|case| case.campaign == self.campaign);
        let fired: HashSet<&u64> =
            own.filter_map(|case| case.outcome().as_ref().ok()).flatten().collect();
        self.rules.iter().filter(|rule| !fired.contains(&rule.key)).collect()
    }

    /// The list of what no scenario fires, unless it is empty.
    pub fn failure(&self, cases: &[Case]) -> Option<String> {
        let unfired = self.unfired(cases);
        let line = |rule: &&WrittenRule| {
            format!("  {}  ({})  {}\n", rule.citation, rule.owner, rule.citation.text)
        };
        (!unfired.is_empty()).then(|| {
            format!(
                "no passing scenario fires {} of the {} rules and actions of {}:\n{}",
                unfired.len(),
                self.rules.len(),
                self.campaign.key(),
                unfired.iter().map(line).collect::<String>()
            )
        })
    }
}
