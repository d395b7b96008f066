//! The designer's commands that take an id or a number.

use eldritch_engine::content::{AbilityId, CampaignId, Id, Tone};
use eldritch_engine::game::stage::{HERO, Side};
use eldritch_store::printable;
use eldritch_terminal::cli::{Failure, draws, ids};
use eldritch_ui::input::{Input, KeyCode};
use eldritch_ui::palette::{self, KEY, QUIET};
use eldritch_ui::widgets::{
    blank, draw_lines, draw_window, key_line, line, plain, raw, span, wrap_all,
};
use eldritch_ui::{Context, Flow, Screen};
use ratatui::buffer::Buffer;

use super::designer::change;

const MOST_TYPED: usize = 400;
/// More ids than this do not fit on a screen.
const MOST_LISTED: usize = 1000;

#[derive(Clone, Copy)]
pub enum Question {
    Floor,
    Summon,
    Give,
    Teach,
    Experience,
}

impl Question {
    pub const ALL: [Self; 5] =
        [Self::Floor, Self::Summon, Self::Give, Self::Teach, Self::Experience];

    pub fn title(self) -> &'static str {
        match self {
            Self::Floor => "Go to a floor",
            Self::Summon => "Summon a monster",
            Self::Give => "Give the hero an item",
            Self::Teach => "Teach the hero a spell",
            Self::Experience => "Give the hero experience",
        }
    }

    fn help(self, campaign: CampaignId) -> String {
        match self {
            Self::Floor => format!("Type a number from 1 to {}.", campaign.floors),
            Self::Summon | Self::Give => {
                "Type an id, and if you like +TEMPLATE and :COUNT after it.".into()
            }
            Self::Teach => "Type an id.".into(),
            Self::Experience => "Type how many points.".into(),
        }
    }

    fn ids(self, campaign: CampaignId) -> Vec<&'static str> {
        let index = &campaign.get().index;
        match self {
            Self::Summon => index.monsters.iter().map(|id| id.key()).collect(),
            Self::Give => index.items.iter().map(|id| id.key()).collect(),
            Self::Teach => {
                index.abilities.iter().filter(|id| id.is_spell).map(|id| id.key()).collect()
            }
            Self::Floor | Self::Experience => Vec::new(),
        }
    }

    fn answer(
        self,
        text: &str,
        campaign: CampaignId,
        context: &mut Context,
    ) -> Result<(), Failure> {
        let number = || {
            let number = text.parse().ok().filter(|&number: &i32| number > 0);
            number.ok_or_else(|| Failure::usage(self.help(campaign)))
        };
        match self {
            Self::Floor => {
                let depth = ids::depth(campaign, number()?)?;
                change(context, |stage| {
                    stage.go_to_floor(depth);
                    format!("You are on floor {depth}.")
                });
            }
            Self::Summon => {
                let monsters = draws::monsters(campaign, text)?;
                change(context, |stage| {
                    let placed = monsters.iter().filter_map(|monster| {
                        let pos = stage.room_near_hero()?;
                        stage.summon(pos, monster, Side::Foe, false)
                    });
                    match placed.count() {
                        count if count == monsters.len() => format!("Summoned: {text}."),
                        count => format!("There is room for only {count} of {text}."),
                    }
                });
            }
            Self::Give => {
                let items = draws::items(campaign, text)?;
                change(context, |stage| {
                    items.iter().for_each(|item| stage.give(HERO, item, false));
                    format!("Given: {text}.")
                });
            }
            Self::Teach => {
                let spell: AbilityId = ids::find(campaign, "spell", text)?;
                change(context, |stage| {
                    stage.teach(spell);
                    format!("Taught: {text}.")
                });
            }
            Self::Experience => {
                let points = number()?;
                change(context, |stage| {
                    stage.add_experience(points);
                    format!("Given: {points} experience.")
                });
            }
        }
        Ok(())
    }
}

/// A line to type on, over the ids that fit what has been typed.
pub struct Prompt {
    question: Question,
    typed: String,
    /// Why the last answer was refused.
    refusal: String,
}

impl Prompt {
    pub fn new(question: Question) -> Self {
        Self { question, typed: String::new(), refusal: String::new() }
    }

    /// Those that begin with what is typed come first.
    fn matches(&self, campaign: CampaignId) -> Vec<&'static str> {
        let typed = self.typed.trim().to_lowercase();
        let word = typed.split(['+', ':', ' ']).next().unwrap_or_default();
        let mut ids = self.question.ids(campaign);
        ids.retain(|id| id.contains(word));
        ids.sort_by_key(|id| !id.starts_with(word));
        ids
    }

    fn type_in(&mut self, text: &str) {
        let room = MOST_TYPED.saturating_sub(self.typed.chars().count());
        self.typed += &printable(&text.chars().take(room).collect::<String>());
    }
}

impl Screen for Prompt {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow {
        let Some(campaign) = context.session().map(|session| session.view().campaign()) else {
            return Flow::Close;
        };
        match input {
            Input::Paste(text) => self.type_in(text),
            Input::Key(key) => match key.code {
                KeyCode::Esc => return Flow::Close,
                KeyCode::Backspace => _ = self.typed.pop(),
                KeyCode::Tab => {
                    if let Some(id) = self.matches(campaign).first() {
                        self.typed = (*id).into();
                    }
                }
                KeyCode::Enter => {
                    match self.question.answer(self.typed.trim(), campaign, context) {
                        Ok(()) => return Flow::Close,
                        Err(failure) => self.refusal = printable(failure.message()),
                    }
                }
                _ => self.type_in(&String::from_iter(key.character())),
            },
            Input::Mouse(_) | Input::Resize | Input::Leave => {}
        }
        Flow::Stay
    }

    fn draw(&mut self, buffer: &mut Buffer, context: &Context) {
        let Some(campaign) = context.session().map(|session| session.view().campaign()) else {
            return;
        };
        let (area, mut matches) = (buffer.area, self.matches(campaign));
        matches.truncate(MOST_LISTED);
        let mut keys = vec![("Esc", "back"), ("Enter", "do it")];
        keys.extend(matches.first().map(|_| ("Tab", "take the first id")));
        let body = draw_window(buffer, area, self.question.title(), &key_line(&keys, area.width));
        let lines = [
            line(self.question.help(campaign), QUIET),
            blank(),
            vec![span("> ", KEY), raw(format!("{}_", self.typed))].into(),
            line(self.refusal.clone(), palette::tone(Tone::Bad)),
            plain(matches.join("  ")),
        ];
        draw_lines(buffer, body, &wrap_all(&lines, body.width));
    }
}
