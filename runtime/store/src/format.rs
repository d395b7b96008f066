//! A JSON file that states its format, its version and the checksum of its body.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use xxhash_rust::xxh3::xxh3_64;

use crate::storage::read_text;
use crate::{Error, Files};

/// A kind of file, and the version of it that this release writes.
#[derive(Clone, Copy)]
pub struct Format {
    pub name: &'static str,
    pub version: u64,
}

/// The fields that every version of every file has.
#[derive(Deserialize)]
struct Envelope<'a> {
    format: String,
    version: u64,
    #[serde(default)]
    checksum: Option<String>,
    #[serde(default, borrow)]
    body: Option<&'a RawValue>,
}

pub fn checksum(body: &str) -> String {
    format!("{:016x}", xxh3_64(body.as_bytes()))
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types are plain data")
}

impl Format {
    /// The bytes of a file with this body.
    pub fn encode(self, body: &impl Serialize) -> Vec<u8> {
        let (Self { name, version }, body) = (self, to_json(body));
        let checksum = checksum(&body);
        let file = format!(
            r#"{{"format":"{name}","version":{version},"checksum":"{checksum}","body":{body}}}"#
        );
        (file + "\n").into_bytes()
    }

    /// Checks a file, and gives the JSON of its body.
    pub fn read_body(self, files: &dyn Files, path: &Path, limit: u64) -> Result<String, Error> {
        let bytes = read_text(files, path, limit)?;
        let envelope = self.envelope(path, &bytes)?;
        match (envelope.checksum, envelope.body.map(RawValue::get)) {
            (Some(stated), Some(body)) if stated == checksum(body) => Ok(body.into()),
            _ => Err(Error::damaged(path, "it is damaged (the checksum does not match)")),
        }
    }

    /// Refuses JSON of another format or of a later version.
    pub fn check(self, path: &Path, json: &[u8]) -> Result<(), Error> {
        self.envelope(path, json).map(drop)
    }

    fn envelope<'a>(self, path: &Path, json: &'a [u8]) -> Result<Envelope<'a>, Error> {
        let parsed = serde_json::from_slice(json);
        let envelope: Envelope = parsed.map_err(|error| match error.is_eof() {
            true => Error::damaged(path, "it is damaged (cut short)"),
            false => Error::damaged(path, format_args!("it is damaged ({error})")),
        })?;
        if envelope.format != self.name || envelope.version == 0 {
            Err(Error::damaged(path, format_args!("it is not in the format `{}`", self.name)))
        } else if envelope.version > self.version {
            Err(Error::Newer(path.into(), envelope.version))
        } else {
            Ok(envelope)
        }
    }
}
