//! Making a hero, by the steps that the campaign lists.

use crate::input::KeyCode;

use super::cards;
use super::console::{Console, Leave, Screen};
use super::palette::{self, KEY, QUIET};
use super::title::Start;
use super::widgets::*;
use crate::input::Input;
use eldritch_engine::content::*;
use eldritch_engine::game::{Game, Setup};
use eldritch_store::{Home, Name, Run, printable};

const MAX_TYPED: usize = 60;

/// What has been settled about a new hero. The rest is asked.
#[derive(Clone)]
pub struct CreationOptions {
    pub setup: Setup,
    pub name: Option<Name>,
}

/// One of the campaign's names, drawn from the seed, that no run in progress has.
pub fn free_name(home: &Home, setup: Setup) -> Name {
    let listed = setup.campaign.get().creation.names;
    let mut names: Vec<_> = listed.iter().copied().filter(|name| Name::new(name).is_ok()).collect();
    if names.is_empty() {
        names.push("Stranger");
    }
    let first = (setup.seed % names.len() as u64) as usize;
    names.rotate_left(first);
    let numbered = (2..).map(|number| format!("Stranger {number}"));
    let mut all =
        names.iter().map(|&name| name.to_owned()).chain(numbered).flat_map(|name| Name::new(&name));
    all.find(|name| !Run::exists(home, name)).expect("the numbers do not run out")
}

impl CreationOptions {
    /// `None` if the player backs out.
    pub fn settle(self, console: &mut Console) -> Option<Start> {
        self.ask(console).ok().flatten()
    }

    pub(super) fn ask(self, console: &mut Console) -> Result<Option<Start>, Leave> {
        if self.setup.race.is_some() || self.setup.class.is_some() {
            return self.step_through(console);
        }
        loop {
            let start = match console.choose(self.shortcuts(console))? {
                None => return Ok(None),
                Some(Some(start)) => Some(start),
                Some(None) => self.clone().step_through(console)?,
            };
            if start.is_some() {
                return Ok(start);
            }
        }
    }

    /// Ready-made heroes, and `None` for making one.
    fn shortcuts(&self, console: &Console) -> Menu<Option<Start>> {
        let (setup, campaign) = (self.setup, self.setup.campaign);
        let ready = |label: &str, setup: Setup, name: Option<Name>| {
            let name =
                self.name.clone().or(name).unwrap_or_else(|| free_name(&console.home, setup));
            let mut detail = vec![heading(name.to_string())];
            detail.extend(preview(setup));
            MenuRow::new(plain(label.to_owned()), Some(Start::New(name, setup))).detail(detail)
        };
        let usual = Setup { race: campaign.creation.race, class: campaign.creation.class, ..setup };
        let mut rows = vec![ready("Recommended hero", usual, None).key('r')];
        if let Some(last) =
            console.profile.last_hero.as_ref().filter(|last| last.campaign == campaign.key())
        {
            let race = last.race.as_ref().and_then(|race| RaceId::find(campaign, race));
            let class = last.class.as_ref().and_then(|class| ClassId::find(campaign, class));
            let name = Some(last.name.clone()).filter(|name| !Run::exists(&console.home, name));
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

    /// Esc goes back a step.
    fn step_through(mut self, console: &mut Console) -> Result<Option<Start>, Leave> {
        let open = |step: &&CreationStep| match step {
            CreationStep::Race => {
                self.setup.race.or(self.setup.class.and_then(|class| class.race)).is_none()
            }
            CreationStep::Class => self.setup.class.is_none(),
            CreationStep::Roll | CreationStep::Buy => true,
            CreationStep::Name => self.name.is_none(),
        };
        let steps: Vec<_> = self.setup.campaign.get().creation.steps.iter().filter(open).collect();
        let mut place = 0;
        while let Some(step) = steps.get(place) {
            let answered = match step {
                CreationStep::Race => self.ask_race(console)?,
                CreationStep::Class => self.ask_class(console)?,
                CreationStep::Roll => self.ask_roll(console)?,
                CreationStep::Buy => self.ask_purchases(console)?,
                CreationStep::Name => self.ask_name(console)?,
            };
            match (answered, place) {
                (true, _) => place += 1,
                (false, 0) => return Ok(None),
                (false, _) => place -= 1,
            }
        }
        let name = self.name.unwrap_or_else(|| free_name(&console.home, self.setup));
        Ok(Some(Start::New(name, self.setup)))
    }

    fn ask_race(&mut self, console: &mut Console) -> Result<bool, Leave> {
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
        let usual = self.setup.race.or(campaign.creation.race);
        let menu = Menu::new("Choose a race", "choose", rows.collect()).lettered();
        self.setup.race = console.choose(menu.starting_at(|&race| Some(race) == usual))?;
        self.setup.class = self.setup.class.filter(|class| class.race.is_none());
        Ok(self.setup.race.is_some())
    }

    fn ask_class(&mut self, console: &mut Console) -> Result<bool, Leave> {
        let campaign = self.setup.campaign.get();
        let rows = self.setup.classes().into_iter().map(|id| {
            let class = id.get();
            let mut detail = described(class.name, class.flavor, &class.rule_set, class.aptitude);
            detail.push(blank());
            detail.extend(outfit(&Game::new(Setup { class: Some(id), ..self.setup })));
            MenuRow::new(plain(class.name), id).detail(detail)
        });
        let usual = self.setup.class.or(campaign.creation.class);
        let title = format!(
            "Choose {}",
            eldritch_engine::game::log::indefinite(campaign.creation.class_word)
        );
        let menu = Menu::new(title, "choose", rows.collect()).lettered();
        self.setup.bought = None;
        self.setup.class = console.choose(menu.starting_at(|&class| Some(class) == usual))?;
        Ok(self.setup.class.is_some())
    }

    fn ask_roll(&mut self, console: &mut Console) -> Result<bool, Leave> {
        let Some(roll) = self.setup.campaign.creation.roll else { return Ok(true) };
        let rule = format!(
            "Each attribute is {}d{} without the lowest {}, plus race and class. A set under {} in all, or with any under {}, is rolled again.",
            roll.dice, roll.sides, roll.drop, roll.min_total, roll.min_each
        );
        loop {
            let rows = vec![
                MenuRow::new(plain("Keep these"), true).key('y'),
                MenuRow::new(plain("Roll again"), false).key('r'),
            ];
            let intro =
                [vec![line(rule.clone(), QUIET), blank()], preview(self.setup), vec![blank()]]
                    .concat();
            match console.choose(Menu::new("Roll your attributes", "choose", rows).intro(intro))? {
                Some(false) => self.setup.rerolls = self.setup.rerolls.wrapping_add(1),
                kept => return Ok(kept.is_some()),
            }
        }
    }

    fn ask_purchases(&mut self, console: &mut Console) -> Result<bool, Leave> {
        let bought = super::purchase::ask(console, self.setup)?;
        self.setup.bought = bought.or(self.setup.bought);
        Ok(bought.is_some())
    }

    fn ask_name(&mut self, console: &mut Console) -> Result<bool, Leave> {
        let usual = free_name(&console.home, self.setup);
        let (mut typed, mut trouble) = (String::new(), String::new());
        loop {
            let mut canvas = console.backdrop();
            let area = canvas.area;
            let body = frame(
                &mut canvas,
                area,
                "Name your hero",
                &key_line(&[("Esc", "back"), ("Enter", "begin")], area.width),
            );
            let lines = [
                blank(),
                vec![span("Name: ", KEY), raw(format!("{typed}_"))].into(),
                blank(),
                line(format!("Leave it empty to be {usual}."), QUIET),
                line(printable(&trouble), palette::tone(Tone::Bad)),
            ];
            put(&mut canvas, body, &wrap_all(&lines, body.width));
            match console.ask(canvas)? {
                Input::Paste(text) => typed += &printable(&text),
                Input::Key(key) if key.code == KeyCode::Esc => return Ok(false),
                Input::Key(key) if key.code == KeyCode::Backspace => _ = typed.pop(),
                Input::Key(key) if key.code == KeyCode::Enter => {
                    match if typed.trim().is_empty() {
                        Ok(usual.clone())
                    } else {
                        Name::new(&typed)
                    } {
                        Ok(name) if Run::exists(&console.home, &name) => {
                            trouble = format!("{name} is down there already. Choose another name.")
                        }
                        Ok(name) => {
                            self.name = Some(name);
                            return Ok(true);
                        }
                        Err(why) => trouble = why,
                    }
                }
                Input::Key(key) => typed += &printable(&String::from_iter(key.character())),
                _ => {}
            }
            typed = typed.chars().take(MAX_TYPED).collect();
        }
    }
}

fn described(
    name: &'static str,
    flavor: &'static str,
    rule_set: &'static RuleSet,
    aptitude: &[(StatId, i32)],
) -> Vec<Line> {
    [heading(name), cards::flavor(flavor), blank()]
        .into_iter()
        .chain(cards::rules(rule_set))
        .chain(cards::aptitudes(aptitude))
        .collect()
}

/// The hero as the run would begin.
fn preview(setup: Setup) -> Vec<Line> {
    let game = Game::new(setup);
    let view = game.view();
    let pairs = |pairs: Vec<(&'static str, i32)>| {
        joined(
            pairs
                .into_iter()
                .map(|(name, value)| vec![span(name, QUIET), raw(format!(" {value}"))]),
            ", ",
        )
    };
    let campaign = setup.campaign.get();
    let mut lines = vec![
        plain(eldritch_engine::game::log::capitalized(&super::calling(view))),
        blank(),
        pairs(campaign.attributes.iter().map(|&stat| (stat.get().name, view.stat(stat))).collect()),
        pairs(
            campaign
                .hud
                .iter()
                .filter_map(|&meter| Some((meter.get().name, view.value(meter)?)))
                .collect(),
        ),
        blank(),
    ];
    lines.extend(outfit(&game));
    lines
}

fn outfit(game: &Game) -> Vec<Line> {
    let view = game.view();
    let is_money =
        |meter| view.campaign().index.items.iter().any(|item| item.currency == Some(meter));
    let purse = view.meters().filter(|held| held.value > 0 && is_money(held.meter));
    let purse = purse.map(|held| format!("{} {}", held.value, held.meter.name));
    let kit: Vec<_> = view.pack().map(|goods| goods.label()).chain(purse).collect();
    let powers: Vec<_> = view.powers().map(|power| power.ability.get().name.to_owned()).collect();
    let lists =
        [("Carries:", kit), ("Knows:", powers)].into_iter().filter(|(_, list)| !list.is_empty());
    lists.map(|(label, list)| fact(label, list.join(", "))).collect()
}
