//! The one-line languages: amounts, conditions, selectors, draws and the like. An error points at its word.

mod amount;
mod condition;
mod draw;
mod mark;
mod scenario;
mod selector;
mod small;
mod tactic;
mod text;

use arrayvec::ArrayVec;

use crate::diagnostic::{Code, Span, did_you_mean, nearest, one_of, quoted};
use crate::model::Role;
use crate::schema::{Reader, Ref, Tabled, Words};
use crate::syntax::{self, Node, Token, limits};

/// A cursor over the tokens of one phrase.
struct Phrase<'p, 'r> {
    reader: &'p mut Reader<'r>,
    tokens: ArrayVec<Token<'p>, { limits::PHRASE_WORDS }>,
    at: usize,
    /// An empty token, just past the last.
    end: Token<'p>,
    /// What the phrase should be, with an example.
    wanted: &'static str,
    /// Whether the amount being read has had a `%` with no `of` after it.
    bare_percent: bool,
}

/// Reads the whole of a scalar with `parse`.
fn phrase<T>(
    node: &Node,
    reader: &mut Reader,
    wanted: &'static str,
    parse: impl FnOnce(&mut Phrase) -> Option<T>,
) -> Option<T> {
    reader.scalar(node, wanted)?;
    reader.tried.clear();
    let end = Token { text: "", span: node.span, glued: false };
    let mut phrase =
        Phrase { reader, tokens: ArrayVec::new(), at: 0, end, wanted, bare_percent: false };
    if !syntax::tokens(node).all(|token| phrase.tokens.try_push(token).is_ok()) {
        let message = format!("this phrase has more than {} words and signs", limits::PHRASE_WORDS);
        return phrase.reader.fail(
            Code::OverLimit,
            node.span,
            message,
            "move a part of it into a stat, or make it a list",
        );
    }
    let last = phrase.tokens.last()?.span;
    phrase.end.span = Span { start: last.end, ..last };
    let value = parse(&mut phrase)?;
    if phrase.at < phrase.tokens.len() { phrase.unexpected("the end") } else { Some(value) }
}

impl<'p> Phrase<'p, '_> {
    fn ahead(&self, distance: usize) -> Token<'p> {
        *self.tokens.get(self.at + distance).unwrap_or(&self.end)
    }

    fn peek(&self) -> Token<'p> {
        self.ahead(0)
    }

    fn next(&mut self) -> Token<'p> {
        let token = self.peek();
        self.at += 1;
        token
    }

    /// From a token that was taken to the last one taken.
    fn since(&self, first: Token) -> Span {
        first.span.to(self.tokens[self.at.clamp(1, self.tokens.len()) - 1].span)
    }

    /// Takes the next token if it is this word or sign.
    #[inline]
    fn eat(&mut self, word: &'static str) -> bool {
        let token = self.peek();
        let found = token.is(word);
        if found {
            self.reader.check_case(token.text, word, token.span);
            self.at += 1;
        } else if token.text.len() > 2 {
            self.reader.tried.push((self.at, word));
        }
        found
    }

    /// Takes the next token, which must be one of these.
    fn expect(&mut self, words: &[&'static str]) -> Option<&'static str> {
        if let Some(word) = words.iter().find(|word| self.eat(word)) {
            return Some(word);
        }
        let token = self.peek();
        match nearest(token.text, words.iter().copied()).filter(|_| token.is_word()) {
            Some(meant) => self.reader.fail(
                Code::UnknownWord,
                token.span,
                format!("unknown word {}", quoted(token.text)),
                did_you_mean(meant),
            ),
            None => self.unexpected(&one_of(words.iter().copied())),
        }
    }

    fn unexpected<T>(&mut self, expected: &str) -> Option<T> {
        let token = self.peek();
        let found = if token.text.is_empty() { "nothing more".into() } else { quoted(token.text) };
        let meant = nearest(
            token.text,
            self.reader.tried.iter().filter(|(at, _)| *at == self.at).map(|&(_, word)| word),
        );
        let help = meant.map_or_else(|| format!("write {}", self.wanted), did_you_mean);
        self.reader.fail(
            Code::BadPhrase,
            token.span,
            format!("expected {expected}, found {found}"),
            help,
        )
    }

    fn word(&mut self, expected: &str) -> Option<Token<'p>> {
        if self.peek().is_word() { Some(self.next()) } else { self.unexpected(expected) }
    }

    fn reference<T: Tabled>(&mut self) -> Option<Ref<T>> {
        let token = self.word("an id")?;
        self.reader.reference(token.text, token.span)
    }

    /// Takes the next token if it is a `W`.
    fn eat_word<W: Words>(&mut self) -> Option<W> {
        W::from_word(self.peek().text).filter(|word| self.eat(word.word()))
    }

    fn role(&mut self) -> Option<Role> {
        if self.eat("damage") {
            return Some(Role::Event);
        }
        let token = self.word("a role")?;
        self.reader.word_at(token.text, token.span)
    }

    fn integer(&mut self) -> Option<i32> {
        let token = self.word("a number")?;
        self.reader.integer(token.text, token.span)
    }
}

fn is_role(token: Token) -> bool {
    token.is("damage") || Role::from_word(token.text).is_some()
}
