//! The maps that `shuffle` and `vary` can make of a vault's drawing. The proofs try each of them.

use crate::model::Vault;

/// A column and a row, counted from 0.
pub type Place = (usize, usize);

/// One of a vault's maps, before `scatter`.
pub struct Variation {
    signs: Vec<char>,
    width: usize,
    /// What tells it from the drawing, as the end of a sentence. It is empty for the drawing itself.
    pub when: String,
}

pub fn place((x, y): Place) -> String {
    format!("row {}, column {}", y + 1, x + 1)
}

fn distinct(options: &str) -> Vec<char> {
    let is_first = |&(at, sign): &(usize, char)| options.find(sign) == Some(at);
    options.char_indices().filter(is_first).map(|(_, sign)| sign).collect()
}

/// How many variations a vault has.
pub fn count(vault: &Vault) -> usize {
    let orders = vault.shuffle.iter().flat_map(|group| 1..=group.len());
    let choices = vault.vary.iter().map(|(_, options)| distinct(options).len());
    orders.chain(choices).fold(1, usize::saturating_mul)
}

/// The drawing must be a rectangle.
pub fn variations(vault: &Vault) -> impl Iterator<Item = Variation> {
    (0..count(vault)).map(|number| variation(vault, number))
}

/// Each choice is one digit of `number`, in the base of its options.
fn variation(vault: &Vault, mut number: usize) -> Variation {
    let mut choose = |options: &mut Vec<char>| {
        let chosen = number % options.len();
        number /= options.len();
        options.remove(chosen)
    };
    let mut becomes: Vec<char> = (0..128).map(char::from).collect();
    for group in &vault.shuffle {
        let mut left = distinct(group);
        group.chars().for_each(|sign| becomes[sign as usize] = choose(&mut left));
    }
    let varied: Vec<_> =
        vault.vary.iter().map(|(sign, options)| (*sign, choose(&mut distinct(options)))).collect();
    for sign in &mut becomes {
        *sign = varied.iter().find(|(old, _)| old == sign).map_or(*sign, |&(_, new)| new);
    }
    let changed = (0..128).map(char::from).zip(&becomes).filter(|(old, new)| old != *new);
    let changed: Vec<_> = changed.map(|(old, new)| format!("`{old}` is `{new}`")).collect();
    let drawn = vault.map.rows.iter().flat_map(|row| row.bytes());
    Variation {
        signs: drawn.map(|sign| becomes[usize::from(sign)]).collect(),
        width: vault.size().0 as usize,
        when: match changed.is_empty() {
            true => String::new(),
            false => format!(" when {}", changed.join(" and ")),
        },
    }
}

impl Variation {
    pub fn area(&self) -> usize {
        self.signs.len()
    }

    fn height(&self) -> usize {
        self.area() / self.width
    }

    pub fn index(&self, (x, y): Place) -> usize {
        y * self.width + x
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Place, char)> {
        self.signs.iter().enumerate().map(|(at, &sign)| ((at % self.width, at / self.width), sign))
    }

    pub fn count(&self, wanted: char) -> usize {
        self.signs.iter().filter(|&&sign| sign == wanted).count()
    }

    pub fn is_edge(&self, (x, y): Place) -> bool {
        x == 0 || y == 0 || x + 1 == self.width || y + 1 == self.height()
    }

    pub fn is_corner(&self, (x, y): Place) -> bool {
        (x == 0 || x + 1 == self.width) && (y == 0 || y + 1 == self.height())
    }

    /// A tile and its neighbours.
    pub fn around(&self, (x, y): Place) -> impl Iterator<Item = Place> + use<> {
        let (width, height) = (self.width, self.height());
        let span = |at: usize, end: usize| at.saturating_sub(1)..(at + 2).min(end);
        span(y, height).flat_map(move |y| span(x, width).map(move |x| (x, y)))
    }

    /// The doors in the edge, or the stairs up of a whole floor.
    pub fn entrances(&self, vault: &Vault) -> impl Iterator<Item = Place> {
        let is_entrance = |&(at, sign): &(Place, char)| match vault.whole_floor {
            true => sign == '<',
            false => sign == '+' && self.is_edge(at),
        };
        self.tiles().filter(is_entrance).map(|(at, _)| at)
    }
}

impl std::ops::Index<Place> for Variation {
    type Output = char;

    fn index(&self, at: Place) -> &char {
        &self.signs[Self::index(self, at)]
    }
}
