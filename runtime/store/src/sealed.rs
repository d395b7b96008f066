//! A JSON file that states its format, its version and the checksum of its body.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use xxhash_rust::xxh3::xxh3_64;

use super::{Error, read_limited};

/// A kind of file, and the version of it that this release writes.
#[derive(Clone, Copy)]
pub struct Format {
    pub name: &'static str,
    pub version: u64,
}

/// How every file of every version begins.
#[derive(Deserialize)]
struct Label<'a> {
    format: String,
    version: u64,
    #[serde(default)]
    checksum: Option<String>,
    #[serde(default, borrow)]
    body: Option<&'a RawValue>,
}

fn checksum(body: &[u8]) -> String {
    format!("{:016x}", xxh3_64(body))
}

impl Format {
    pub fn seal(self, body: &impl Serialize) -> Vec<u8> {
        let Self { name, version } = self;
        let mut bytes =
            format!(r#"{{"format":"{name}","version":{version},"checksum":""#).into_bytes();
        let blank = bytes.len()..bytes.len() + 16;
        bytes.extend(br#"0000000000000000","body":"#);
        let start = bytes.len();
        serde_json::to_writer(&mut bytes, body).expect("stored types are plain data");
        let sum = checksum(&bytes[start..]);
        bytes[blank].copy_from_slice(sum.as_bytes());
        bytes.extend(b"}\n");
        bytes
    }

    /// Checks the file, and hands its body to `decode`.
    pub fn open<T>(
        self,
        path: &Path,
        limit: u64,
        decode: impl FnOnce(&str) -> serde_json::Result<T>,
    ) -> Result<T, Error> {
        let bytes = read_limited(path, limit)?;
        let label = self.label(path, &bytes)?;
        match (label.checksum, label.body.map(RawValue::get)) {
            (Some(stated), Some(body)) if stated == checksum(body.as_bytes()) => {
                decode(body).map_err(|error| Error::damaged(path, error))
            }
            _ => Err(Error::damaged(path, "it is damaged (the checksum does not match)")),
        }
    }

    /// Refuses JSON of another format or of a later version.
    pub fn admit(self, path: &Path, json: &[u8]) -> Result<(), Error> {
        self.label(path, json).map(drop)
    }

    fn label<'a>(self, path: &Path, json: &'a [u8]) -> Result<Label<'a>, Error> {
        let label: Label = serde_json::from_slice(json).map_err(|error| match error.is_eof() {
            true => Error::damaged(path, "it is damaged (cut short)"),
            false => Error::damaged(path, format_args!("it is damaged ({error})")),
        })?;
        if label.format != self.name || label.version == 0 {
            Err(Error::damaged(path, format_args!("it is not in the format `{}`", self.name)))
        } else if label.version > self.version {
            Err(Error::Newer(path.into(), label.version))
        } else {
            Ok(label)
        }
    }
}
