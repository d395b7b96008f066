//! Choosing what the signs of a vault become: its `shuffle`, `vary` and `scatter`.

use crate::base::Random;
use crate::content::Vault;

pub struct Variation<'a> {
    vault: &'static Vault,
    random: &'a Random,
    /// The option that a scenario has chosen for every choice.
    rigged: Option<usize>,
    /// What each sign of the drawing is, once shuffled and varied.
    signs: [u8; 128],
}

impl<'a> Variation<'a> {
    pub fn new(vault: &'static Vault, random: &'a Random, rigged: Option<usize>) -> Self {
        let mut variation =
            Self { vault, random, rigged, signs: std::array::from_fn(|sign| sign as u8) };
        for group in vault.shuffle {
            let mut order = group.as_bytes().to_vec();
            match rigged {
                Some(choice) => order.rotate_left(choice % group.len()),
                None => random.shuffle(&mut order),
            }
            group.bytes().zip(order).for_each(|(old, new)| variation.signs[usize::from(old)] = new);
        }
        let shuffled = variation.signs;
        for &(old, options) in vault.vary {
            let new = variation.choose(options);
            let signs = variation.signs.iter_mut().zip(shuffled);
            signs.filter(|(_, it)| char::from(*it) == old).for_each(|(sign, _)| *sign = new);
        }
        variation
    }

    fn choose(&self, options: &str) -> u8 {
        let index = self.rigged.unwrap_or_else(|| self.random.below(options.len()));
        options.as_bytes()[index.min(options.len() - 1)]
    }

    /// The sign of one tile.
    pub fn sign(&self, drawn: u8) -> char {
        let sign = char::from(self.signs[usize::from(drawn)]);
        let scattered = self.vault.scatter.iter().find(|(it, _)| *it == sign);
        scattered.map_or(sign, |(_, options)| self.choose(options).into())
    }
}
