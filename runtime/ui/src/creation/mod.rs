//! Making a hero, by the steps that the campaign lists.
//!
//! Each step is a screen that holds the choices made before it and opens the next step over
//! itself, so Esc goes back a step.

mod name;
mod preview;
mod purchase;

use eldritch_engine::content::{ClassId, CreationStep, Id, RaceId};
use eldritch_engine::game::log::indefinite;
use eldritch_engine::game::{Game, Setup};
use eldritch_store::{Name, Run};
use name::NameScreen;
use preview::{described, outfit, preview};
use purchase::PurchaseScreen;

use crate::palette::QUIET;
use crate::widgets::{Menu, MenuRow, blank, heading, line, plain};
use crate::{Context, Flow, MenuScreen};

pub use name::free_name;

/// What has been chosen for a new hero so far.
#[derive(Clone)]
pub struct CreationOptions {
    pub setup: Setup,
    pub name: Option<Name>,
}

/// A hero that is being made, and the steps that are left.
#[derive(Clone)]
struct Draft {
    setup: Setup,
    name: Option<Name>,
    steps: Vec<CreationStep>,
}

impl CreationOptions {
    /// Opens the screens that ask for what is not chosen yet. The last of them starts the run.
    pub fn ask_the_rest(self, context: &mut Context) {
        if self.setup.race.is_some() || self.setup.class.is_some() {
            return self.draft().next_step(context);
        }
        let menu = self.ready_made(context);
        context.push(MenuScreen::new(menu, move |hero, context: &mut Context| {
            match hero {
                Some((name, setup)) => context.start(name, setup),
                None => self.clone().draft().next_step(context),
            }
            Flow::Stay
        }));
    }

    /// Ready-made heroes, and `None` for making one.
    fn ready_made(&self, context: &Context) -> Menu<Option<(Name, Setup)>> {
        let (setup, campaign) = (self.setup, self.setup.campaign);
        let ready = |label: &str, setup: Setup, name: Option<Name>| {
            let name =
                self.name.clone().or(name).unwrap_or_else(|| free_name(&context.home, setup));
            let mut detail = vec![heading(name.to_string())];
            detail.extend(preview(setup));
            MenuRow::new(plain(label.to_owned()), Some((name, setup))).detail(detail)
        };
        let usual = Setup { race: campaign.creation.race, class: campaign.creation.class, ..setup };
        let mut rows = vec![ready("Recommended hero", usual, None).key('r')];
        if let Some(last) =
            context.profile.last_hero.as_ref().filter(|last| last.campaign == campaign.key())
        {
            let race = last.race.as_ref().and_then(|race| RaceId::find(campaign, race));
            let class = last.class.as_ref().and_then(|class| ClassId::find(campaign, class));
            let name = Some(last.name.clone()).filter(|name| !Run::exists(&context.home, name));
            rows.push(ready("Last hero again", Setup { race, class, ..setup }, name).key('l'));
        }
        let about = vec![plain("Choose everything yourself, step by step.")];
        rows.push(MenuRow::new(plain("Make your own"), None).key('m').detail(about));
        rows.extend(
            (!campaign.index.classes.is_empty())
                .then(|| ready("Leave it to chance", setup, None).key('c')),
        );
        Menu::new(format!("{}: who goes down?", campaign.name), "begin", rows)
    }

    fn draft(self) -> Draft {
        let Self { setup, name } = self;
        let is_open = |step: &CreationStep| match step {
            CreationStep::Race => setup.race.or(setup.class.and_then(|class| class.race)).is_none(),
            CreationStep::Class => setup.class.is_none(),
            CreationStep::Roll => setup.campaign.creation.roll.is_some(),
            CreationStep::Buy => true,
            CreationStep::Name => name.is_none(),
        };
        let steps = setup.campaign.get().creation.steps.iter().copied().filter(is_open).collect();
        Draft { setup, name, steps }
    }
}

impl Draft {
    /// Opens the next step, or after the last, starts the run.
    fn next_step(mut self, context: &mut Context) {
        if self.steps.is_empty() {
            let name = self.name.unwrap_or_else(|| free_name(&context.home, self.setup));
            return context.start(name, self.setup);
        }
        match self.steps.remove(0) {
            CreationStep::Race => self.ask_race(context),
            CreationStep::Class => self.ask_class(context),
            CreationStep::Roll => self.ask_roll(context),
            CreationStep::Buy => context.push(PurchaseScreen::new(self)),
            CreationStep::Name => context.push(NameScreen::new(self, &context.home)),
        }
    }

    /// Goes on with a changed setup. The screen of this step stays below, for Esc to return to.
    fn go_on(&self, setup: Setup, context: &mut Context) -> Flow {
        Self { setup, ..self.clone() }.next_step(context);
        Flow::Stay
    }

    fn ask_race(self, context: &mut Context) {
        let campaign = self.setup.campaign.get();
        let rows = campaign.index.races.iter().map(|&id| {
            let race = id.get();
            MenuRow::new(plain(race.name), id).detail(described(
                race.name,
                race.flavor,
                &race.rule_set,
                race.aptitude,
            ))
        });
        let menu = Menu::new("Choose a race", "choose", rows.collect()).lettered();
        let menu = menu.starting_at(|&race| Some(race) == campaign.creation.race);
        context.push(MenuScreen::new(menu, move |race, context: &mut Context| {
            let class = self.setup.class.filter(|class| class.race.is_none());
            self.go_on(Setup { race: Some(race), class, ..self.setup }, context)
        }));
    }

    fn ask_class(self, context: &mut Context) {
        let campaign = self.setup.campaign.get();
        let rows = self.setup.classes().into_iter().map(|id| {
            let class = id.get();
            let mut detail = described(class.name, class.flavor, &class.rule_set, class.aptitude);
            detail.push(blank());
            detail.extend(outfit(&Game::new(Setup { class: Some(id), ..self.setup })));
            MenuRow::new(plain(class.name), id).detail(detail)
        });
        let title = format!("Choose {}", indefinite(campaign.creation.class_word));
        let menu = Menu::new(title, "choose", rows.collect()).lettered();
        let menu = menu.starting_at(|&class| Some(class) == campaign.creation.class);
        context.push(MenuScreen::new(menu, move |class, context: &mut Context| {
            self.go_on(Setup { class: Some(class), bought: None, ..self.setup }, context)
        }));
    }

    fn ask_roll(self, context: &mut Context) {
        let roll = self.setup.campaign.creation.roll.expect("the step is left out without one");
        let rule = format!(
            "Each attribute is {}d{} without the lowest {}, plus race and class. A set under {} in all, or with any under {}, is rolled again.",
            roll.dice, roll.sides, roll.drop, roll.min_total, roll.min_each
        );
        let rows = vec![
            MenuRow::new(plain("Keep these"), true).key('y'),
            MenuRow::new(plain("Roll again"), false).key('r'),
        ];
        let intro = [vec![line(rule, QUIET), blank()], preview(self.setup), vec![blank()]].concat();
        let menu = Menu::new("Roll your attributes", "choose", rows).intro(intro);
        context.push(MenuScreen::new(menu, move |keep, context: &mut Context| {
            if keep {
                return self.go_on(self.setup, context);
            }
            let mut again = self.clone();
            again.setup.rerolls = again.setup.rerolls.wrapping_add(1);
            again.ask_roll(context);
            Flow::Close
        }));
    }
}
