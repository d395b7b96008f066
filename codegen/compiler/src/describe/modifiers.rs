//! Modifiers in words.

use super::Describer;
use super::conditions::Conjuncts;
use super::english::{joined, list};
use crate::model::{Amount, CoreStat, Expr, Flag, Mod, Role, Stat, Test};
use crate::schema::{Pairs, Ref};

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Add,
    Scale,
    Sap,
}

impl Describer<'_> {
    pub fn modifier(&self, modifier: &Mod) -> String {
        let mut conjuncts = Conjuncts::in_condition(&modifier.condition);
        if !self.take_constants(&mut conjuncts) {
            return String::new();
        }
        let changes = [
            (Change::Add, &modifier.add),
            (Change::Sap, &modifier.sap),
            (Change::Scale, &modifier.scale),
        ];
        let is_of_damage = |(stat, _): &(Ref<Stat>, Amount)| {
            matches!(self.core(*stat), Some(CoreStat::DamageDealt | CoreStat::DamageTaken))
        };
        let only_damage = modifier.flag.is_empty() && modifier.changes().all(is_of_damage);
        let noun = if only_damage { "damage" } else { "attacks" };
        let kinds = self.take_kinds(&mut conjuncts, true, noun);
        let except =
            self.take_kinds(&mut conjuncts, false, noun).map(|kinds| format!("except {kinds}"));
        let (damage, with) = match kinds {
            Some(kinds) if only_damage && (kinds.starts_with("a ") || kinds.starts_with("an ")) => {
                (format!("damage from {kinds}"), String::new())
            }
            Some(kinds) if only_damage => (kinds, String::new()),
            kinds => {
                ("damage".into(), kinds.map_or(String::new(), |kinds| format!("with {kinds}")))
            }
        };

        let mut parts = Vec::new();
        for (change, stats) in changes {
            self.changes(change, stats, &damage, &mut parts);
        }
        for (stat, by) in modifier.divide.iter() {
            let name = if self.core(*stat) == Some(CoreStat::DamageTaken) {
                format!("{damage} taken")
            } else {
                self.stat(*stat)
            };
            parts.push(match self.fold(&by.expr) {
                Expr::Number(2) => format!("halves {name}"),
                by => format!("divides {name} by {}", self.words(&by)),
            });
        }
        parts.extend(
            modifier
                .protect
                .iter()
                .map(|dice| format!("stops {}", self.quantity(&dice.expr).of(&damage))),
        );
        let behaviours: Vec<_> =
            modifier.flag.iter().map(|set| self.me.does(flag(set).1)).collect();
        let subject = format!("{} ", self.me.words);
        let shorter = |(at, behaviour): (usize, &String)| {
            behaviour[if at == 0 { 0 } else { subject.len() }..].to_owned()
        };
        let behaviours: Vec<_> = behaviours.iter().enumerate().map(shorter).collect();
        parts.extend((!behaviours.is_empty()).then(|| list(&behaviours, "and")));

        let separator =
            if parts.iter().any(|part| part.contains(',') || !part.starts_with(['+', '-'])) {
                "; "
            } else {
                ", "
            };
        let effect = joined([&*parts.join(separator), &with], " ");
        let conjunction =
            if conjuncts.0.iter().any(|test| mentions_other(test)) { "if" } else { "while" };
        joined(
            [
                &*effect,
                &except.unwrap_or_default(),
                &self.condition_clause(conjunction, &conjuncts),
            ],
            ", ",
        )
    }

    fn changes(
        &self,
        change: Change,
        stats: &Pairs<Ref<Stat>, Amount>,
        damage: &str,
        parts: &mut Vec<String>,
    ) {
        let attributes = &self.campaign.attributes;
        let on_attributes: Vec<_> =
            stats.iter().filter(|(stat, _)| attributes.contains(stat)).collect();
        let size = |amount: &Amount| self.words(&amount.expr);
        let all_alike = attributes.len() > 1
            && on_attributes.len() == attributes.len()
            && on_attributes.iter().all(|(_, amount)| size(amount) == size(&on_attributes[0].1));
        if all_alike {
            parts.push(self.signed_change(change, &on_attributes[0].1, "to all attributes", false));
        }
        for (stat, amount) in
            stats.iter().filter(|(stat, _)| !all_alike || !attributes.contains(stat))
        {
            parts.push(self.stat_change(change, *stat, amount, damage));
        }
    }

    fn stat_change(
        &self,
        change: Change,
        stat: Ref<Stat>,
        amount: &Amount,
        damage: &str,
    ) -> String {
        let (is_negative, size) = self.signed(&amount.expr);
        let is_loss = is_negative != (change == Change::Sap);
        let more = if is_loss { "less" } else { "more" };
        let timing = |what: &str| {
            format!(
                "{what} {} {}",
                self.duration(&amount.expr),
                if is_loss { "less" } else { "longer" }
            )
        };
        let share = |verb: &str| match (change, size.percent().as_str()) {
            (Change::Scale, "100%") if is_loss => self.me.does(&format!("{verb} no {damage}")),
            (Change::Scale, "100%") => self.me.does(&format!("{verb} double {damage}")),
            (Change::Scale, percent) => self.me.does(&format!("{verb} {percent} {more} {damage}")),
            _ => self.me.does(&format!("{verb} {}", size.of(&format!("{more} {damage}")))),
        };
        let is_added = change != Change::Scale;
        match self.core(stat) {
            Some(CoreStat::DamageDealt) => share("deal"),
            Some(CoreStat::DamageTaken) => share("take"),
            Some(CoreStat::MoveTime) if is_added => timing("a step takes"),
            Some(CoreStat::AttackTime) if is_added => timing("an attack takes"),
            Some(CoreStat::ReloadTime) if is_added => timing("reloading takes"),
            Some(CoreStat::SwapTime) if is_added => timing("changing weapons takes"),
            Some(CoreStat::Misfire) if is_added && !is_loss => {
                format!("{} of shots are wasted", size.percent())
            }
            Some(CoreStat::Confusion) if is_added && !is_loss => {
                format!("{} of {} go astray", size.percent(), self.me.owns("actions"))
            }
            Some(CoreStat::Pierce) if is_added && !is_loss => {
                format!("ignores {}", size.of("armor"))
            }
            Some(CoreStat::CritRange) if is_added && !is_loss => {
                format!("critical hits come on {}", size.counting("more roll"))
            }
            Some(CoreStat::Elusion) if is_added && !is_loss => {
                format!("{} of hits pass through {}", size.percent(), self.me.object())
            }
            Some(CoreStat::DamageDice) if is_added && size.bare() == "1" => {
                self.signed_change(change, amount, "damage die", false)
            }
            Some(CoreStat::DamageSides) if is_added && size.bare() == "1" => {
                self.signed_change(change, amount, "damage side", false)
            }
            Some(CoreStat::Light) => self.signed_change(change, amount, "light radius", false),
            Some(CoreStat::Search) => {
                self.signed_change(change, amount, "chance each turn to find what is hidden", true)
            }
            core => self.signed_change(
                change,
                amount,
                &self.stat(stat),
                core == Some(CoreStat::Stealth) && self.campaign.stealth.is_none(),
            ),
        }
    }

    /// The usual form of a change, such as "+2 defense".
    fn signed_change(
        &self,
        change: Change,
        amount: &Amount,
        name: &str,
        in_percent: bool,
    ) -> String {
        let (is_negative, size) = self.signed(&amount.expr);
        let is_loss = is_negative != (change == Change::Sap);
        let unit = if in_percent || change == Change::Scale { "%" } else { "" };
        // A minus sign would seem to cover only the first term of a sum.
        let words = match size.figure.as_ref().filter(|_| !(is_loss && size.rest.starts_with(',')))
        {
            Some(figure) if is_loss => format!("-{figure}{unit} {name}{}", size.rest),
            Some(figure) if figure.starts_with('-') => {
                format!("{figure}{unit} {name}{}", size.rest)
            }
            Some(figure) => format!("+{figure}{unit} {name}{}", size.rest),
            None => {
                let by = if unit.is_empty() { "by" } else { "by a percentage equal to" };
                let name = name.trim_start_matches("to ");
                format!("{} {name} {by} {}", if is_loss { "lowers" } else { "raises" }, size.bare())
            }
        };
        size.standing_for(words, format!("{}{{}}{unit} {name}", if is_loss { '-' } else { '+' }))
    }
}

fn mentions_other(test: &Test) -> bool {
    use crate::schema::Walk;
    test.find_all::<Role>().iter().any(|role| matches!(role, Role::Other | Role::Event))
}

/// A flag in two forms: as it follows "is", and as what its holder does.
pub fn flag(flag: Flag) -> (&'static str, &'static str) {
    match flag {
        Flag::Flying => ("flying", "stay in the air"),
        Flag::Burrowing => ("able to burrow", "move through walls"),
        Flag::Phasing => ("phasing", "can cross a whole wall in one step"),
        Flag::Handless => ("without hands", "cannot open doors"),
        Flag::Invisible => ("invisible", "cannot be seen unless adjacent"),
        Flag::SeesInvisible => ("able to see the invisible", "see the invisible"),
        Flag::Darkvision => ("able to see in the dark", "see in the dark"),
        Flag::Telepathic => ("telepathic", "sense every creature on the floor"),
        Flag::Scholarly => ("a scholar", "can read a creature's exact numbers"),
        Flag::Helpless => ("helpless", "cannot act"),
        Flag::Rooted => ("rooted", "cannot move"),
        Flag::Silenced => ("silenced", "cannot use magic"),
        Flag::Disarmed => ("disarmed", "cannot attack"),
        Flag::Fleeing => ("fleeing", "can only flee"),
        Flag::Maddened => ("maddened", "attack friend and foe alike"),
        Flag::Charmed => ("charmed", "fight for you"),
        Flag::Controlled => ("under your control", "take your commands"),
        Flag::Truce => ("under a truce", "be left alone by foes that you have not harmed"),
        Flag::Lure => ("a lure", "draw attacks meant for you"),
        Flag::Hunting => ("hunting", "know where you are"),
        Flag::Following => ("following", "follow you between floors"),
        Flag::Dormant => ("dormant", "sleep until harmed or woken on purpose"),
        Flag::Spread => ("shooting in a cone", "shoot in a cone"),
        Flag::Stuck => ("stuck", "cannot take it off or drop it once it is equipped"),
        Flag::Sensed => ("sensed", "can be sensed though out of sight"),
        Flag::Vanished => ("vanished", "cannot be seen at all"),
        Flag::Terrified => ("terrified", "can only back away from the cause"),
        Flag::Enthralled => ("enthralled", "serve whoever caused this"),
        Flag::Shy => ("shy", "slip away from you and from noise"),
        Flag::Escorting => ("an escort", "stay near the summoner until a foe appears"),
    }
}
