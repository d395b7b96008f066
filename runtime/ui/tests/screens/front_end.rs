//! What any front end may do to the screens.

use eldritch_engine::base::Random;
use eldritch_store::Memory;
use eldritch_ui::input::{Button, Input, Mouse};
use eldritch_ui::{Context, Flow, Layer, Screen};
use ratatui::buffer::Buffer;
use ratatui::style::Style;

use crate::player::Player;
use crate::staging::{beside_a_shop, facing};

struct Notice;

impl Screen for Notice {
    fn handle(&mut self, _: &Input, _: &mut Context) -> Flow {
        Flow::Stay
    }

    fn draw(&mut self, buffer: &mut Buffer, _: &Context) {
        buffer.set_string(0, 0, "From outside", Style::new());
    }

    fn layer(&self) -> Layer {
        Layer::Overlay
    }
}

#[test]
fn a_front_end_can_open_and_close_a_screen_of_its_own() {
    let mut player = Player::on(facing("knight", &[]));
    player.app.with_context(|context| context.push(Notice));
    player.press(".").sees("From outside").sees("Turn 0");
    player.app.close_all::<Notice>();
    player.press(".").does_not_see("From outside").sees("Turn 1");
}

#[test]
fn no_mix_of_inputs_ticks_and_sizes_causes_a_panic() {
    let keys: Vec<_> =
        (' '..='~').chain("\r\r\r\r\t\x1b\x1b\x1b\x1b\x1b\x08↑↓←→é漢".chars()).collect();
    let buttons = [Button::Left, Button::Right, Button::WheelUp, Button::WheelDown];
    let sizes = [(1, 1), (0, 0), (79, 24), (80, 24), (80, 24), (80, 25), (81, 26), (120, 40)];
    let mut inputs_in_play = 0;
    for seed in 0..6 {
        let open = || match seed % 3 {
            0 => Player::at_title(Memory::default()),
            1 => Player::on(facing("witch", &[(4, "dummy"), (6, "rat")])),
            _ => Player::on(beside_a_shop()),
        };
        let (mut player, dice) = (open(), Random::new(seed, 0));
        for _ in 0..400 {
            match dice.below(40) {
                0 => {
                    let (width, height) = *dice.pick(&sizes).unwrap();
                    player.resize(width, height);
                    player.type_ahead(".");
                    player.resize(width.max(80), height.max(24));
                }
                1 => player.send(Input::Paste("a\x1b漢\n".into())),
                2 => player.memory.fail_writes(dice.below(2) == 0),
                3..8 => _ = player.tick(),
                8..12 => {
                    let (x, y) = (dice.below(90) as u16, dice.below(30) as u16);
                    player.send(Input::Mouse(Mouse {
                        button: *dice.pick(&buttons).unwrap(),
                        x,
                        y,
                    }));
                }
                _ => player.type_ahead(&dice.pick(&keys).unwrap().to_string()),
            }
            inputs_in_play += usize::from(player.app.context().session().is_some());
            if player.app.is_finished() {
                player = open();
            }
        }
    }
    assert!(inputs_in_play > 1600, "{inputs_in_play}");
}
