//! The text that the parser reads.

use saphyr_parser::input::SkipTabs;
use saphyr_parser::{Input, StrInput};

/// [`StrInput`] with a shorter buffer. The parser gives each plain scalar 32 bytes and then reserves a buffer's length
/// more, so with the usual 128 it moves every word to a new allocation.
pub(super) struct Text<'s>(StrInput<'s>);

impl<'s> Text<'s> {
    pub fn new(text: &'s str) -> Self {
        Self(StrInput::new(text))
    }
}

macro_rules! pass_on {
    ($receiver:ty { $($name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)* }) => {
        $(#[inline]
        fn $name(self: $receiver, $($argument: $type),*) $(-> $result)? {
            self.0.$name($($argument),*)
        })*
    };
}

impl Input for Text<'_> {
    fn bufmaxlen(&self) -> usize {
        16
    }

    /// It is asked of nearly every character, and a letter needs no look at the next.
    #[inline(always)]
    fn next_can_be_plain_scalar(&self, in_flow: bool) -> bool {
        self.0.next_is_alpha() || self.0.next_can_be_plain_scalar(in_flow)
    }

    pass_on!(&Self {
        buflen() -> usize;
        peek() -> char;
        peek_nth(n: usize) -> char;
        peek_opt() -> Option<char>;
        next_2_are(first: char, second: char) -> bool;
        next_3_are(first: char, second: char, third: char) -> bool;
        next_is_document_indicator() -> bool;
        next_is_document_start() -> bool;
        next_is_document_end() -> bool;
        next_is_blank_or_break() -> bool;
        next_is_blank_or_breakz() -> bool;
        next_is_blank() -> bool;
        next_is_break() -> bool;
        next_is_breakz() -> bool;
        next_is_z() -> bool;
        next_is_flow() -> bool;
        next_is_digit() -> bool;
        next_is_alpha() -> bool;
    });

    pass_on!(&mut Self {
        lookahead(count: usize);
        raw_read_ch() -> char;
        raw_read_non_breakz_ch() -> Option<char>;
        skip();
        skip_n(count: usize);
        skip_ws_to_eol(tabs: SkipTabs) -> (usize, Result<SkipTabs, &'static str>);
        skip_while_non_breakz() -> usize;
        skip_while_blank() -> usize;
        fetch_while_is_alpha(out: &mut String) -> usize;
        fetch_while_is_yaml_non_space(out: &mut String) -> usize;
    });
}
