//! A drawn floor with a bot on it.

use eldritch_bot::Bot;
use eldritch_engine::base::Pos;
use eldritch_engine::content::{
    CampaignId, CoreMeter, Draw, DrawSource, Family, Id, Policy, TerrainId,
};
use eldritch_engine::game::stage::{FloorBuilder, HERO, Side, Stage, draw_of};
use eldritch_engine::game::{ActorView, Command, Event, Setup, View};

const LEGEND: [(char, &str); 8] = [
    ('#', "wall"),
    ('\'', "open_door"),
    ('<', "stairs_up"),
    ('>', "stairs_down"),
    ('!', "sparks"),
    ('%', "smog"),
    ('&', "miasma"),
    (':', "chasm"),
];

pub struct Arena {
    pub stage: Stage,
    bot: Bot,
    /// Every event since the bot's first command.
    pub events: Vec<Event>,
}

impl Arena {
    /// A lit second floor, where `@` is a careful hero and each digit is that one of the `foes`.
    pub fn new(rows: &[&str], foes: &[&str]) -> Self {
        Self::played_by(Policy::Careful, rows, foes)
    }

    pub fn played_by(policy: Policy, rows: &[&str], foes: &[&str]) -> Self {
        eldritch_loader::install_fixture(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/fixtures/staged"
        ));
        let setup = Setup::seeded(CampaignId::named("arena").unwrap(), 1);
        let mut builder =
            FloorBuilder::new(setup.campaign, 2, rows[0].len() as i32, rows.len() as i32);
        let signs = (1..)
            .zip(rows)
            .flat_map(|(y, row)| (1..).map(move |x| Pos::new(x, y)).zip(row.chars()));
        for (pos, sign) in signs.clone() {
            builder.set_terrain(pos, builder.built_of().floor);
            if let Some((_, key)) = LEGEND.iter().find(|(drawn, _)| *drawn == sign) {
                builder.set_terrain(pos, TerrainId::find(setup.campaign, key).unwrap());
            }
            builder.set_lit_and_indoors(pos, true, true);
            if sign == '@' {
                builder.hero = pos;
            }
        }
        let stage = Stage::typical(setup, builder);
        let mut arena = Self { stage, bot: Bot::new(setup, policy, None), events: Vec::new() };
        arena.stage.rigging().hits = Some(true);
        arena.stage.reveal_floor();
        for (pos, sign) in signs {
            if let Some(number) = sign.to_digit(10) {
                let draw =
                    draw_of(Family::Monsters, DrawSource::Monster(arena.id(foes[number as usize])));
                arena.stage.summon(pos, &draw, Side::Foe, false).unwrap();
            }
        }
        arena.stage.resolve();
        arena
    }

    pub fn id<I: Id>(&self, key: &str) -> I {
        I::find(self.view().campaign(), key).unwrap()
    }

    pub fn view(&self) -> View<'_> {
        self.stage.game().view()
    }

    pub fn item(&self, key: &str) -> Draw {
        draw_of(Family::Items, DrawSource::Item(self.id(key)))
    }

    pub fn knowing(mut self, spells: &[&str]) -> Self {
        spells.iter().for_each(|spell| self.stage.teach(self.id(spell)));
        self
    }

    pub fn carrying(mut self, items: &[&str]) -> Self {
        items.iter().for_each(|item| self.stage.give(HERO, &self.item(item), false));
        self
    }

    pub fn wearing(mut self, items: &[&str]) -> Self {
        items.iter().for_each(|item| self.stage.give(HERO, &self.item(item), true));
        self
    }

    pub fn with_health(mut self, health: i32) -> Self {
        self.stage.set_meter(HERO, self.view().core_meter(CoreMeter::Hp).meter, health);
        self
    }

    /// Lets the hero wait until a foe is winding up.
    pub fn once_warned(mut self) -> Self {
        for _ in 0..3 {
            if self.view().foes().all(|foe| foe.windup.is_none()) {
                self.stage.step(Command::Wait).unwrap();
            }
        }
        assert!(self.view().foes().any(|foe| foe.windup.is_some()));
        self
    }

    /// Lets the bot give one command, and says what it was: `move`, `cast daze`, `throw acid`.
    pub fn act(&mut self) -> String {
        let game = self.stage.game();
        let command = self.bot.decide(game.view(), game.events());
        let item =
            |letter| game.view().carried(letter).and_then(|item| item.kind).map_or("", Id::key);
        let words = match command {
            Command::Invoke(ability, _) => format!("cast {}", ability.key()),
            Command::Use(letter, _) => format!("use {}", item(letter)),
            Command::Throw(letter, _) => format!("throw {}", item(letter)),
            other => format!("{other:?}").split('(').next().unwrap().to_lowercase(),
        };
        if self.stage.step(command).is_err() {
            return "refused".into();
        }
        self.events.extend(self.stage.game().events());
        words
    }

    /// Lets the bot play until something holds, which must be within so many commands.
    #[track_caller]
    pub fn play_until(&mut self, most: usize, holds: impl Fn(View) -> bool) -> Vec<String> {
        let mut commands = Vec::new();
        while !holds(self.view()) {
            assert!(commands.len() < most, "not within {most} commands: {commands:?}");
            commands.push(self.act());
        }
        commands
    }

    #[track_caller]
    pub fn kill(&mut self, foes: u32, most: usize) -> Vec<String> {
        self.play_until(most, |view| view.kills() >= foes)
    }

    /// The damage that the hero has taken from anything but blows.
    pub fn blasted(&self) -> i32 {
        let amount = |event: &Event| match *event {
            Event::Damaged { target: ActorView::You, amount, .. } => amount,
            _ => 0,
        };
        self.events.iter().map(amount).sum()
    }

    pub fn has_broken_windup(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::WindUpBroken(..)))
    }

    /// The ids of what the hero carries, or of only what it has equipped, in alphabetical order.
    pub fn pack(&self, only_equipped: bool) -> Vec<&'static str> {
        let held = self.view().pack().filter(|item| item.equipped || !only_equipped);
        let mut keys: Vec<_> = held.filter_map(|item| item.kind).map(Id::key).collect();
        keys.sort_unstable();
        keys
    }
}
