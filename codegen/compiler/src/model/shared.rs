//! The parts of the rule language on which the compiler and the engine must agree: the operators,
//! the walk over nested steps, and how terrain and a vault's legend are read.
//!
//! This file is compiled twice: once here, and once in the engine, where `emit::types` copies it
//! beside the generated types. That way the game does not link the compiler. A list is a `Vec` in
//! the compiler and a slice in the engine, so the code must suit both, and it must not allocate.

use std::cmp::Ordering;

use super::{Comparison, Effect, Merit, Operator, Step, Terrain, Vault, VaultSign};

impl Merit {
    /// The percent that a point of `temper` is taken to be worth, and of a `plus` whose own worth is not known.
    pub const USUAL_PER_PLUS: i32 = 8;
}

impl Operator {
    /// The result as the game computes it. It stops at the limits of `i32` instead of overflowing.
    pub fn apply(self, left: i32, right: i32) -> i32 {
        let result = self.apply_wide(left.into(), right.into());
        result.clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }

    /// The result in 64 bits, which is exact for any two `i32`s, so the compiler can see an overflow.
    ///
    /// Division rounds down, so `-7 / 2` is -4. Dividing by 0 gives 0.
    pub fn apply_wide(self, left: i64, right: i64) -> i64 {
        match self {
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
            // `div_euclid` rounds down only for a positive divisor, so the sign moves to the left.
            Self::Divide => left
                .saturating_mul(right.signum())
                .checked_div_euclid(right.saturating_abs())
                .unwrap_or(0),
            Self::Min => left.min(right),
            Self::Max => left.max(right),
        }
    }
}

impl Comparison {
    /// Whether the comparison is true of two numbers.
    pub fn holds(self, left: i32, right: i32) -> bool {
        self.accepts(left.cmp(&right))
    }

    /// Whether the comparison is true when its left side stands in this order to its right side.
    pub fn accepts(self, order: Ordering) -> bool {
        match self {
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::AtLeast => order.is_ge(),
            Self::More => order.is_gt(),
        }
    }
}

impl Effect {
    /// The steps that are written directly inside this effect.
    pub fn inner_steps(&self) -> &[Step] {
        match self {
            Self::Do { steps }
            | Self::OneOf { steps }
            | Self::Launch { steps, .. }
            | Self::Push { blocked: steps, .. } => steps,
            Self::Damage { .. }
            | Self::Adjust { .. }
            | Self::Transfer { .. }
            | Self::Raise { .. }
            | Self::Regard { .. }
            | Self::Apply { .. }
            | Self::Cure { .. }
            | Self::Paint { .. }
            | Self::Tunnel { .. }
            | Self::Spawn { .. }
            | Self::Create { .. }
            | Self::Drop { .. }
            | Self::Spend { .. }
            | Self::Seize
            | Self::Imbue { .. }
            | Self::Improve { .. }
            | Self::Tally { .. }
            | Self::Gain { .. }
            | Self::Scene { .. }
            | Self::Temper { .. }
            | Self::Recharge { .. }
            | Self::Illuminate
            | Self::Darken
            | Self::Swap
            | Self::Advance { .. }
            | Self::Rouse { .. }
            | Self::Animate { .. }
            | Self::Remove
            | Self::Slay
            | Self::Strike
            | Self::Cast { .. }
            | Self::Learn { .. }
            | Self::Reveal { .. }
            | Self::Teleport { .. }
            | Self::Morph { .. }
            | Self::Noise { .. }
            | Self::Illusion { .. }
            | Self::Mirage { .. }
            | Self::Say { .. }
            | Self::Signal { .. }
            | Self::Travel { .. }
            | Self::Restock
            | Self::Rewind
            | Self::Finish { .. } => &[],
        }
    }
}

impl Step {
    /// Whether `is_wanted` is true of one of these steps or of a step nested in them at any depth.
    ///
    /// It visits each step, then the steps inside its effect, then those under its `else`, and stops
    /// at the first that is wanted. It does not follow `cast` into another entry.
    pub fn any<'a>(steps: &'a [Step], mut is_wanted: impl FnMut(&'a Step) -> bool) -> bool {
        fn search<'a>(steps: &'a [Step], is_wanted: &mut impl FnMut(&'a Step) -> bool) -> bool {
            steps.iter().any(|step @ Step { effect, otherwise, .. }| {
                is_wanted(step)
                    || search(effect.inner_steps(), is_wanted)
                    || search(otherwise, is_wanted)
            })
        }
        search(steps, &mut is_wanted)
    }

    /// Visits these steps and all that are nested in them, in the order of [`Step::any`].
    pub fn for_each<'a>(steps: &'a [Step], mut visit: impl FnMut(&'a Step)) {
        Self::any(steps, |step| {
            visit(step);
            false
        });
    }
}

impl Terrain {
    /// Whether it can be walked on, at once or after opening it.
    pub fn is_crossable(&self) -> bool {
        !self.solid || self.opens.is_some()
    }

    /// Whether it can be walked on without falling or being carried off.
    pub fn is_firm(&self) -> bool {
        self.is_crossable() && !self.falls && self.flows.is_none()
    }
}

impl Vault {
    /// What the legend says of a sign.
    pub fn meaning(&self, sign: char) -> Option<&VaultSign> {
        self.legend.iter().find(|(known, _)| *known == sign).map(|(_, meaning)| meaning)
    }

    /// Whether working some sign changes the tiles of this one.
    pub fn changes(&self, sign: char) -> bool {
        let mut changes = self.legend.iter().flat_map(|(_, meaning)| meaning.changes.iter());
        changes.any(|(changed, _)| *changed == sign)
    }

    /// The columns and rows of its map.
    pub fn size(&self) -> (i32, i32) {
        let width = self.map.rows.iter().map(|row| row.len()).max().unwrap_or(0);
        (width as i32, self.map.rows.len() as i32)
    }
}
