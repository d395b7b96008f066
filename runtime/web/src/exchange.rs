//! Passing messages through the module's memory. Each is JSON, followed by any bytes that go with it.
//!
//! Every buffer belongs to this side. The page reads or writes one only between two calls, at the
//! address that the last call gave it.

use std::cell::RefCell;

use crate::FrontEnd;

thread_local! {
    static FRONT_END: RefCell<FrontEnd> = RefCell::default();
    static REQUEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static REPLY: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static PANIC: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Makes room for the next request.
pub fn reserve(length: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        *request = vec![0; length];
        request.as_mut_ptr()
    })
}

pub fn respond(json_length: usize) -> *const u8 {
    let mut json = REQUEST.take();
    let attached = json.split_off(json_length);
    let (json, attached) =
        FRONT_END.with_borrow_mut(|front_end| front_end.respond(&json, attached));
    reply(&json, &attached)
}

/// A panic stops the module at once and prints nothing, so its message is kept for the page to ask for.
pub(crate) fn keep_panics() {
    std::panic::set_hook(Box::new(|panic| PANIC.set(panic.to_string())));
}

/// A reply whose text is the message of the last panic, and not JSON.
pub fn last_panic() -> *const u8 {
    reply(PANIC.take().as_bytes(), &[])
}

/// A reply begins with the lengths of its two parts, as 32-bit numbers.
fn reply(text: &[u8], attached: &[u8]) -> *const u8 {
    let [text_length, attached_length] =
        [text, attached].map(|part| (part.len() as u32).to_le_bytes());
    REPLY.with_borrow_mut(|reply| {
        *reply = [&text_length, &attached_length, text, attached].concat();
        reply.as_ptr()
    })
}
