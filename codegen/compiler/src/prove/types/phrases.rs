//! The types of roles, amounts, selectors, draws and messages.

use super::signatures::{Occasion, property_type};
use super::typer::{Cause, Place};
use super::{Has, Kinds, Scope, Typer};
use crate::diagnostic::{Code, Span, quoted};
use crate::model::{
    Amount, ConditionalDraw, Crowd, Draw, DrawSource, Expr, Family, God, Message, Part, Pick,
    Property, Reach, Role, Selector, System, Trigger, Variable, Who,
};
use crate::prove::reach::named_entry;
use crate::schema::{Tabled, Words};

impl Typer<'_> {
    /// What a role can be, unless it is missing here.
    pub fn role(&mut self, role: Role, scope: &Scope, span: Span) -> Option<Kinds> {
        let kinds = scope.role(role);
        if kinds.exists() {
            return Some(kinds);
        }
        let comes_with: fn(Occasion) -> bool = match role {
            Role::Other => |occasion| occasion.other.exists(),
            Role::Item => |occasion| occasion.item.exists(),
            Role::Event => |occasion| occasion.event.exists(),
            Role::Me | Role::Player | Role::Tile | Role::It | Role::Bond | Role::God => |_| false,
        };
        let help = match role {
            Role::Other => "say who is meant, as in `to: foes within 1`",
            Role::Item => "say which is meant, as in `to: items in pack`",
            Role::It => "`it` is the target of a step or of a `where`; name another role",
            Role::Bond => {
                "only a summon or a group's follower has one; make this monster one, or name another role"
            }
            Role::God => {
                "write this in a god's rules, or give the campaign gods and a `temple` vault"
            }
            Role::Event | Role::Me | Role::Player | Role::Tile => "ask about `tile` or `self`",
        };
        self.missing(role.word(), span, help, comes_with, matches!(role, Role::God | Role::Bond));
        None
    }

    fn missing(
        &mut self,
        word: &str,
        span: Span,
        help: &str,
        comes_with: fn(Occasion) -> bool,
        depends_on_campaign: bool,
    ) {
        let place = match self.place {
            Place::Rule(trigger) => format!("a rule with `when: {}`", trigger.word()),
            Place::Modifier(stat) => format!("a modifier of {}", self.analysis.name(stat.0)),
            Place::Other(words) => words.into(),
        };
        let suitable = Trigger::ALL.iter().filter(|&&trigger| comes_with(Occasion::of(trigger)));
        let suitable: Vec<_> = suitable.map(|trigger| trigger.word()).collect();
        let (note, help) = match self.place {
            _ if suitable.is_empty() => (None, help.into()),
            Place::Rule(_) => (
                Some(format!("`{word}` comes with {}", suitable.join(", "))),
                format!("choose one of those triggers, or {help}"),
            ),
            Place::Modifier(_) => (
                Some("the game does not know it when it works out that stat".into()),
                "let a rule `apply` a status that has this modifier".into(),
            ),
            Place::Other(_) => (None, help.into()),
        };
        let message = format!("there is no `{word}` in {place}");
        let fault = self.fault(Code::MissingRole, span, message, help);
        fault.note = note;
        fault.because(if depends_on_campaign { Cause::Campaign } else { Cause::Itself });
    }

    /// Checks that a role can be one of the kinds that `word` is said of.
    pub fn role_with(
        &mut self,
        role: Role,
        wanted: Kinds,
        word: &str,
        scope: &Scope,
        span: Span,
    ) -> Option<()> {
        let kinds = self.role(role, scope, span)?;
        if kinds.intersects(wanted) {
            return Some(());
        }
        let message =
            format!("`{}` is {} here, which has no {}", role.word(), kinds.noun(), quoted(word));
        let help = format!("ask it of {}", wanted.noun());
        let cause = if kinds.roughly().intersects(wanted) { Cause::Guard } else { Cause::Itself };
        self.fault(Code::NotOfThis, span, message, help).because(cause);
        None
    }

    pub fn amount(&mut self, amount: &Amount, scope: &Scope) {
        self.expr(&amount.expr, scope, amount.span);
    }

    pub fn amounts<'a>(&mut self, amounts: impl IntoIterator<Item = &'a Amount>, scope: &Scope) {
        amounts.into_iter().for_each(|amount| self.amount(amount, scope));
    }

    pub fn expr(&mut self, expr: &Expr, scope: &Scope, span: Span) -> Option<()> {
        let content = self.analysis.content;
        match expr {
            Expr::Number(_) => Some(()),
            Expr::Dice(..) => self.rolls(scope, span),
            Expr::Between(low, high) => {
                self.rolls(scope, span)?;
                self.expr(low, scope, span).and_then(|()| self.expr(high, scope, span))
            }
            Expr::Binary(_, left, right) => {
                self.expr(left, scope, span).and_then(|()| self.expr(right, scope, span))
            }
            Expr::Stat(role, stat) | Expr::Natural(role, stat) => {
                self.role_with(*role, Kinds::CREATURE, &content[*stat].id, scope, span)
            }
            Expr::Meter(role, meter) => {
                self.role_with(*role, Kinds::CREATURE, &content[*meter].id, scope, span)
            }
            Expr::Property(role, property) => self.property(*role, *property, scope, span),
            Expr::Variable(variable) => self.variable(*variable, scope, span),
            Expr::Count(selector) => self.selector(selector, scope).map(drop),
        }
    }

    pub fn rolls(&mut self, scope: &Scope, span: Span) -> Option<()> {
        if scope.has.contains(Has::DICE) {
            return Some(());
        }
        let help =
            "write a plain number, or roll in a rule that applies a status or adjusts a meter";
        self.fault(Code::NoDice, span, "dice are not rolled here", help)
            .note("the game works this out again whenever it needs it, so it must not vary");
        None
    }

    fn property(&mut self, role: Role, of: Property, scope: &Scope, span: Span) -> Option<()> {
        let campaign = self.analysis.campaign;
        self.role_with(role, property_type(of), of.word(), scope, span)?;
        if of == Property::Brightness {
            let lack = "`brightness` is counted only under that system";
            let is_counted = campaign.systems.contains(System::Brightness);
            self.needs(is_counted, span, lack, "add `systems: [brightness]`, or ask `is dark`")?;
        }
        let is_heard = of != Property::Earshot || campaign.stealth.is_some();
        self.needs(is_heard, span, "`earshot` is counted only under `stealth`", "use `distance`")
    }

    fn variable(&mut self, variable: Variable, scope: &Scope, span: Span) -> Option<()> {
        let has = |has| scope.has.contains(has);
        let (is_known, help) = match variable {
            Variable::Depth | Variable::Turn | Variable::Explored | Variable::Kills => (true, ""),
            Variable::Favor | Variable::Anger => {
                return self.role(Role::God, scope, span).map(drop);
            }
            Variable::Amount => (has(Has::AMOUNT), "write the number that is meant"),
            Variable::Difficulty => (has(Has::DIFFICULTY), "only the campaign's `check` has one"),
            Variable::Power => (
                has(Has::POWER),
                "only a trait, a status or an item has one; write the number that is meant",
            ),
            Variable::Distance => (
                scope.it.contains(Kinds::APART) || scope.other.exists() || has(Has::TILE),
                "it is measured to `it`, `other` or `tile`; use `count(foes within 3)` or the like",
            ),
            Variable::Flight => (has(Has::TILE), "give the action an `aim`, or use `distance`"),
        };
        if !is_known {
            let comes_with: fn(Occasion) -> bool = match variable == Variable::Amount {
                true => |occasion| occasion.has.contains(Has::AMOUNT),
                false => |_| false,
            };
            self.missing(variable.word(), span, help, comes_with, false);
        }
        is_known.then_some(())
    }

    /// What a selector can find, unless it can find nothing.
    pub fn selector(&mut self, selector: &Selector, scope: &Scope) -> Option<Kinds> {
        let span = selector.span;
        let centre = match selector.around {
            Some(role) => Some(self.thing(role, scope, span)?),
            None => None,
        };
        let is_off_centre = centre
            .map_or(scope.has.contains(Has::AREA), |it| it.intersects(Kinds::APART | Kinds::ITEM));
        let kinds = match (&selector.who, &selector.reach) {
            (Who::One(role), _) => return self.thing(*role, scope, span),
            (Who::Items, Reach::Pack) => {
                Kinds::OWN_ITEM | Kinds::OTHERS_ITEM.only_if(is_off_centre) | Kinds::APART
            }
            (_, Reach::Pack) => {
                let help = "write `items in pack`, or look `within` some tiles";
                return self.fail(Code::DeadRule, span, "a pack holds only items", help);
            }
            (Who::Items, _) => Kinds::LYING_ITEM | Kinds::APART,
            (Who::Tiles, _) => Kinds::TILE | Kinds::ELSEWHERE,
            (Who::Creatures(crowd), _) => crowd_type(*crowd, scope.me),
        };
        self.reach(selector, is_off_centre, scope)?;
        if let Some(Pick::Random(count) | Pick::Nearest(count)) = &selector.pick {
            self.expr(count, scope, span)?;
            if self.analysis.bounds(count).max <= 0 {
                return self.fail(Code::DeadRule, span, "this picks nothing", "pick at least 1");
            }
        }
        match &selector.filter {
            Some(filter) => Some(self.test(filter, &Scope { it: kinds, ..*scope }, span)?.it),
            None => Some(kinds),
        }
    }

    /// A role that must have a place on the floor.
    fn thing(&mut self, role: Role, scope: &Scope, span: Span) -> Option<Kinds> {
        if matches!(role, Role::Event | Role::God) {
            let message =
                format!("`{}` is nowhere on the floor, so nothing can act on it", role.word());
            return self.fail(
                Code::WrongTarget,
                span,
                message,
                "name a creature, an item or a tile",
            );
        }
        self.role(role, scope, span)
    }

    fn reach(&mut self, selector: &Selector, is_off_centre: bool, scope: &Scope) -> Option<()> {
        let span = selector.span;
        let is_one_tile = match &selector.reach {
            Reach::Area => true,
            Reach::Within(radius) | Reach::Near(radius) => {
                self.expr(radius, scope, span)?;
                self.analysis.bounds(radius).max <= 0
            }
            Reach::Floor | Reach::View
                if selector.around.is_some()
                    && !matches!(selector.pick, Some(Pick::Nearest(_))) =>
            {
                let help = "take `around` out, or look `within` some tiles of it";
                let message = "`around` changes nothing on the whole floor or in view";
                return self.fail(Code::Unread, span, message, help);
            }
            Reach::Pool => {
                let help = "make some terrain `liquid`, or look `within` some tiles";
                return self.needs(self.census.has_liquid, span, "no terrain is `liquid`", help);
            }
            Reach::Floor | Reach::View | Reach::Room | Reach::Behind | Reach::Pack => false,
        };
        let skips_self =
            matches!(selector.who, Who::Creatures(Crowd::Foes | Crowd::Allies | Crowd::Others));
        if is_one_tile && !is_off_centre && skips_self {
            let help = "say where to look, as in `foes within 3` or `foes in view`";
            self.fault(Code::DeadRule, span, "this finds nobody", help)
                .note("it looks only at the tile of `self`");
            return None;
        }
        Some(())
    }

    pub fn lots<'a>(&mut self, lots: impl IntoIterator<Item = &'a ConditionalDraw>, scope: &Scope) {
        for ConditionalDraw { draw, condition } in lots {
            self.begin(draw.span, self.place);
            if let Some(scope) = self.condition(condition.as_deref(), scope) {
                self.draw(draw, &scope);
            }
        }
    }

    pub fn draw(&mut self, draw: &Draw, scope: &Scope) -> Option<()> {
        let most = self.analysis.bounds(&draw.count).max;
        if most <= 0 {
            let help = "draw at least 1; to take something away, use `spend` or `adjust`";
            self.fault(Code::EmptyDraw, draw.span, "this draws nothing", help)
                .note(format!("its count is at most {most}"));
            return None;
        }
        self.draw_parts(draw, scope)
    }

    /// All of a draw but whether its count can be above 0.
    pub fn draw_parts(&mut self, draw: &Draw, scope: &Scope) -> Option<()> {
        let tiers = draw.tiers.iter().flat_map(|tiers| [&tiers.min, &tiers.max]);
        tiers.chain([&draw.count]).try_for_each(|expr| self.expr(expr, scope, draw.span))?;
        self.draw_source(draw, scope)?;
        if let Some(message) = unread_part(draw) {
            return self.fail(Code::Unread, draw.span, message, "take it out of the draw");
        }
        if draw.plus.is_some() {
            self.warn_if_plus_is_unread(draw.span);
        }
        let holding = match (draw.family, &draw.source) {
            (Family::Monsters, _) => self.monster_holding(None),
            (_, DrawSource::Item(item)) => self.item_holding(Some(*item)),
            _ => self.item_holding(None),
        };
        draw.templates.iter().for_each(|template| self.put_to_use(template.0, holding));
        Some(())
    }

    pub fn warn_if_plus_is_unread(&mut self, span: Span) {
        if !self.census.has_plus {
            let message = "no item reads its plus, so this changes only its name";
            let help = "give an item a modifier that does, as in `mods: [add: {accuracy: power}]`";
            self.fault(Code::NeverRead, span, message, help).because(Cause::Campaign);
        }
    }

    fn draw_source(&mut self, draw: &Draw, scope: &Scope) -> Option<()> {
        let (pool, field) = match draw.source {
            DrawSource::Loved | DrawSource::Champion => (Has::LOVED, "loves"),
            DrawSource::Relic => (Has::RELIC, "relic"),
            DrawSource::It => {
                let wanted = match draw.family {
                    Family::Monsters => Kinds::MONSTER | Kinds::ITEM,
                    Family::Items => Kinds::ITEM,
                    Family::Terrain | Family::Vaults => Kinds::NONE,
                };
                let it = self.role(Role::It, scope, draw.span)?;
                if it.intersects(wanted) {
                    return Some(());
                }
                let message = format!("`it` is {} here, which this cannot copy", it.noun());
                return self.fail(Code::WrongTarget, draw.span, message, "name what is drawn");
            }
            _ => return Some(()),
        };
        self.role(Role::God, scope, draw.span)?;
        // In a god's own rules, which other gods may inherit, `draws` reports it for that god.
        if scope.has.contains(pool) || self.entry.kind == God::KIND {
            return Some(());
        }
        let (message, help) =
            (format!("the god here has no `{field}` to draw from"), "give it one");
        self.fault(Code::EmptyDraw, draw.span, message, help).because(Cause::Campaign);
        None
    }

    pub fn message(&mut self, message: &Message, scope: &Scope) -> Option<()> {
        let span = message.span;
        message.parts.iter().try_for_each(|part| match *part {
            Part::Text(_) | Part::Agree(..) => Some(()),
            Part::Amount => self.variable(Variable::Amount, scope, span),
            Part::Name(Role::Item) if scope.it.intersects(Kinds::ITEM) => Some(()),
            Part::Name(role @ (Role::Me | Role::Other | Role::Player | Role::Item | Role::God)) => {
                self.role(role, scope, span).map(drop)
            }
            Part::Name(Role::It) if self.role(Role::It, scope, span)?.intersects(Kinds::CREATURE) => {
                Some(())
            }
            Part::Name(role @ (Role::It | Role::Tile | Role::Event | Role::Bond)) => {
                let message = format!("`{{{}}}` has no name to show here", role.word());
                let help = "a message can name `{self}`, `{other}`, `{item}`, `{god}`, and a creature that is `{it}`";
                self.fail(Code::NotOfThis, span, message, help)
            }
        })
    }
}

pub fn crowd_type(crowd: Crowd, me: Kinds) -> Kinds {
    match crowd {
        Crowd::Foes | Crowd::Allies | Crowd::Others => me.others(),
        Crowd::Monsters => Kinds::MONSTER | Kinds::ELSEWHERE,
        Crowd::All => Kinds::SOMEONE,
    }
}

/// The part of a draw that has no bearing on what it yields.
fn unread_part(draw: &Draw) -> Option<&'static str> {
    let has_tiers = matches!(draw.family, Family::Monsters | Family::Items);
    let chooses = match draw.source {
        DrawSource::Table(_) => true,
        DrawSource::Champion | DrawSource::Relic | DrawSource::LastKill | DrawSource::It => false,
        ref source => named_entry(source).is_none(),
    };
    if draw.tiers.is_some() && !(has_tiers && chooses) {
        Some("`tier` narrows only a random choice of monsters or items")
    } else if draw.spell.is_some() && draw.family != Family::Items {
        Some("only an item can hold a spell with `of`")
    } else if !draw.templates.is_empty() && !has_tiers {
        Some("only a monster or an item can have a template by `with`")
    } else {
        None
    }
}
