//! Answering a scene with what is worth most.

use std::cmp::Reverse;

use eldritch_engine::content::{Action, DrawSource, Effect, Id, SceneId};
use eldritch_engine::game::view::Answer;
use eldritch_engine::game::{At, Command};

use crate::actions::find_step;
use crate::item_value::desire;
use crate::view::View;
use crate::worth::{RUIN, worth};
use crate::{Bot, allowed};

/// How many scenes ahead the bot reads.
const FORESIGHT: u32 = 2;
/// What an answer loses each time that it is given again, so that scenes which lead to each other end.
const WEARINESS: i32 = 20;
/// What a pick among talents is worth, before it is known which are offered.
const TALENT: i32 = 10;

impl Bot {
    /// The answer to the scene that is shown, if one is.
    pub(crate) fn answer_scene(&mut self, view: View) -> Option<Command> {
        let Some(scene) = view.scene().map(|shown| shown.scene) else {
            self.answers.clear();
            return None;
        };
        let open = view.choices().filter(|choice| choice.refusal.is_none());
        let rated = open.filter_map(|choice| {
            let index = choice.index;
            let (command, worth) = match choice.answer {
                Answer::GoOn => (Command::Choose(index, At::Nothing), 0),
                Answer::Talent(talent) => {
                    (Command::Choose(index, At::Nothing), talent.rule_set.merit.overall)
                }
                Answer::Option(option) => {
                    let given = self.answers.get(&(scene, index)).copied().unwrap_or(0);
                    // A scene may well be shown a few times in a row without having led to itself.
                    let repeats =
                        if option.action.hints.scene.is_some() { given } else { given / 4 };
                    let worth = self.worth_of_option(view, &option.action, FORESIGHT);
                    (self.point(view, index, &option.action)?, worth - WEARINESS * repeats)
                }
            };
            Some((worth, index, command))
        });
        let (_, index, command) = rated.min_by_key(|&(worth, ..)| Reverse(worth))?;
        *self.answers.entry((scene, index)).or_default() += 1;
        Some(command)
    }

    /// Points an answer that asks for an item: a gain at the best equipment, and all else at junk.
    fn point(&self, view: View, index: u8, action: &Action) -> Option<Command> {
        allowed(view, Command::Choose(index, At::Nothing)).or_else(|| {
            let is_gain = action.hints.gain > 0 && action.hints.gifts >= 0;
            let fitting = view.pack().filter_map(|item| {
                let command = allowed(view, Command::Choose(index, At::Item(item.letter?)))?;
                let desire = desire(view, &item) + if item.equipped { 100 } else { 0 };
                let loss = desire + if self.must_keep(&item) { RUIN } else { 0 };
                Some((if is_gain { -desire } else { loss }, command))
            });
            fitting.min_by_key(|&(loss, _)| loss).map(|(_, command)| command)
        })
    }

    fn worth_of_option(&self, view: View, action: &Action, foresight: u32) -> i32 {
        let does = |picks: &dyn Fn(&Effect) -> bool| find_step(action.steps, &picks).is_some();
        let ends_run = does(&|effect| matches!(effect, Effect::Finish { .. }));
        if ends_run {
            return if self.quest.is_finished_by(action) { RUIN } else { -RUIN };
        }
        let is_needed = |item| self.quest.needs_kind(item);
        let lacks = |item| view.pack().all(|held| held.kind != Some(item));
        let brings_need = does(
            &|effect| matches!(effect, Effect::Create { draw } if matches!(draw.source, DrawSource::Item(item) if is_needed(item) && lacks(item))),
        );
        let spends_need =
            does(&|effect| matches!(*effect, Effect::Spend { item } if is_needed(item)));
        let courted = self.quest.courts(view);
        let is_courted = |god: Option<_>| courted.is_some() && (god.is_none() || god == courted);
        let courts = does(
            &|effect| matches!(effect, Effect::Regard { god, favor: Some(favor), .. } if is_courted(*god) && view.mean(favor) > 0),
        );
        let next = action.hints.scene.filter(|_| foresight > 0);
        worth(view, action)
            + next.map_or(0, |next| self.worth_of_scene(view, next, foresight - 1))
            + RUIN / 5 * (i32::from(brings_need || courts) - i32::from(spends_need))
    }

    fn worth_of_scene(&self, view: View, scene: SceneId, foresight: u32) -> i32 {
        let options = scene.get().options.iter();
        let worths = options.map(|option| self.worth_of_option(view, &option.action, foresight));
        worths.chain(scene.offers.is_some().then_some(TALENT)).max().unwrap_or(0)
    }
}
