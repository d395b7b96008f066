//! Colours and messages.

use super::Role;
use crate::diagnostic::Span;
use crate::schema::Model;

/// A colour by name. The player's palette decides how it looks.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Color {
    White,
    Silver,
    Gray,
    Slate,
    Red,
    Crimson,
    Orange,
    Brown,
    Tan,
    Gold,
    Yellow,
    Lime,
    Green,
    Olive,
    Teal,
    Cyan,
    Sky,
    Blue,
    Navy,
    Violet,
    Purple,
    Magenta,
    Pink,
}

/// Whether a message or a status is good or bad news, which decides its colour.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Tone {
    /// Neither good nor bad.
    Plain,
    /// Welcome.
    Good,
    /// Unwelcome.
    Bad,
    /// Needs attention now.
    Danger,
    /// Uncanny.
    Eerie,
}

/// Text for the log. `{self}`, `{other}`, `{it}`, `{item}` and `{god}` name a role, `{amount}` is the
/// event's number, and `{rises|rise}` agrees with the last creature named: the second form follows "you".
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct Message {
    pub span: Span,
    pub parts: Vec<Part>,
}

/// A piece of a message.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub enum Part {
    Text(String),
    Name(Role),
    Amount,
    Agree(String, String),
}

/// Rule text in the designer's words. A word in braces stands for the number written beside it in the
/// rule, without its sign: `{every}`, `{chance}`, `{damage}`, `{for}`, `{power}`, `{count}`, `{within}`,
/// `{vs}` (which keeps its sign), `{limit}`, `{per}`, `{range}`, `{radius}`, `{jumps}`, `{cost}`, `{time}`, `{cooldown}`, `{protect}`, `{favor}`,
/// `{anger}`, an effect such as `{push}` or `{improve}`, a stat or meter such as `{hp}`, or `{if}` for the right side of a
/// comparison. `{for 2}` is the second of its kind, and `{hp.1}` is the first constant in the formula for `{hp}`. A number
/// or a damage type that contradicts the rule is an error.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct Wording {
    pub span: Span,
    pub text: String,
}
