//! The bytes that follow a reply's JSON, since JSON has no good way to hold a file.

/// Where some bytes start and end in the attachment.
pub type Extent = [usize; 2];

#[derive(Default)]
pub struct Attachment(pub Vec<u8>);

impl Attachment {
    pub fn add(&mut self, bytes: &[u8]) -> Extent {
        let start = self.0.len();
        self.0.extend(bytes);
        [start, self.0.len()]
    }
}
