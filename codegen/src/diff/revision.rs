//! The content folder as a git revision has it.
//!
//! A checkout of that folder alone would break every link that leaves it. So the files are fetched one
//! by one with `git cat-file --follow-symlinks`, which follows links within the revision.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::process::{Child, ChildStdout, Stdio};
use std::{fs, iter};

use eldritch_compiler::diagnostic::{printable, quoted};
use eldritch_compiler::syntax::is_passed_over;
use walkdir::WalkDir;

use crate::git::{cannot_run, first_line, git};
use crate::{Failure, chatter};

/// Makes `copy` a copy of `folder` as of `revision`. It is not made if the folder did not exist then.
pub(super) fn copy_folder(folder: &Path, revision: &str, copy: &Path) -> Result<(), Failure> {
    let ask = |question: &[&str]| first_line(git(folder).arg("rev-parse").args(question));
    let tree = match ask(&["--verify", "--end-of-options", &format!("{revision}^{{tree}}")])? {
        Ok(tree) => tree,
        Err(cause) => {
            let mut message = format!(
                "{} is neither a folder nor a git revision; git says: {cause}",
                quoted(revision)
            );
            if ask(&["--is-shallow-repository"])?.is_ok_and(|answer| answer == "true") {
                message += &format!("; this clone is shallow, so run `{}`", fetch(revision));
            }
            return Err(Failure::Usage(message));
        }
    };
    let top = fs::canonicalize(ask(&["--show-toplevel"])?.map_err(io::Error::other)?)?;
    let prefix = ask(&["--show-prefix"])?.map_err(io::Error::other)?;

    let mut command = git(&top);
    command.args(["cat-file", "--batch", "--follow-symlinks"]);
    let mut process =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().map_err(cannot_run)?;
    let answers = BufReader::new(process.stdout.take().expect("it is piped"));
    let mut reader = Reader { process, answers, tree, top, open: Vec::new() };
    let copied = reader.copy(prefix.trim_end_matches('/'), copy);
    // Waiting closes git's input, which ends it.
    drop(reader.answers);
    reader.process.wait()?;
    copied.map_err(|error| {
        io::Error::other(format!("cannot read the revision {}: {error}", quoted(revision))).into()
    })
}

/// The command that brings a revision into a shallow clone.
fn fetch(revision: &str) -> String {
    match revision.strip_prefix("origin/").filter(|branch| !branch.contains(['~', '^'])) {
        Some(branch) => format!("git fetch --depth=1 origin {branch}:refs/remotes/{revision}"),
        None => "git fetch --unshallow".into(),
    }
}

enum Object {
    File(Vec<u8>),
    Folder {
        id: String,
        names: Vec<String>,
    },
    /// A link that is absolute or leaves the repository, with its target as seen from the top.
    OutwardLink(PathBuf),
    /// A submodule, or a link to something that git does not track.
    Untracked,
    Absent,
}

struct Reader {
    process: Child,
    answers: BufReader<ChildStdout>,
    /// The id of the revision's tree.
    tree: String,
    /// The top folder of the working copy.
    top: PathBuf,
    /// The ids of the folders, and the paths of the links, that are being copied. Only a loop of links
    /// leads to one of them again.
    open: Vec<String>,
}

impl Reader {
    /// Copies what the revision has at a path from the top.
    fn copy(&mut self, path: &str, copy: &Path) -> io::Result<()> {
        match self.object(path)? {
            Object::File(bytes) => fs::write(copy, bytes),
            Object::Folder { id, names } => self.within(&id, |reader| {
                fs::create_dir(copy)?;
                names.iter().filter(|name| is_read(Path::new(name))).try_for_each(|name| {
                    reader.copy(format!("{path}/{name}").trim_start_matches('/'), &copy.join(name))
                })
            }),
            Object::OutwardLink(target) => {
                let Ok(target) = self.top.join(target).canonicalize() else { return Ok(()) };
                match target.strip_prefix(&self.top) {
                    Ok(inside) => self.within(path, |reader| {
                        reader.copy(&inside.to_string_lossy().replace('\\', "/"), copy)
                    }),
                    Err(_) => copy_as_it_is_now(path, &target, copy),
                }
            }
            Object::Untracked => copy_as_it_is_now(path, &self.top.join(path), copy),
            Object::Absent => Ok(()),
        }
    }

    fn within(
        &mut self,
        key: &str,
        copy: impl FnOnce(&mut Self) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.open.iter().any(|open| open == key) {
            return Err(io::Error::other("its links form a loop"));
        }
        self.open.push(key.into());
        copy(self)?;
        self.open.pop();
        Ok(())
    }

    fn object(&mut self, path: &str) -> io::Result<Object> {
        if path.contains('\n') {
            return Err(io::Error::other(format!("{} has a line break in it", quoted(path))));
        }
        writeln!(self.process.stdin.as_ref().expect("it is piped"), "{}:{path}", self.tree)?;
        let mut heading = String::new();
        self.answers.read_line(&mut heading)?;
        let words: Vec<_> = heading.split_whitespace().collect();
        Ok(match words[..] {
            // A folder that was listed has this name, so the name is that of a submodule.
            [.., "missing" | "submodule"] if !self.open.is_empty() => Object::Untracked,
            [.., "missing" | "submodule"] => Object::Absent,
            [_, "blob", size] => Object::File(self.body(size)?),
            [id, "tree", size] => {
                Object::Folder { id: id.into(), names: names(&self.body(size)?, id.len() / 2) }
            }
            ["symlink", size] => {
                Object::OutwardLink(String::from_utf8_lossy(&self.body(size)?).as_ref().into())
            }
            [.., size] => self.body(size).map(|_| Object::Untracked)?,
            [] => return Err(io::Error::other("git stopped early")),
        })
    }

    /// The bytes after a heading. A line break follows them.
    fn body(&mut self, size: &str) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; size.parse().map_err(io::Error::other)?];
        self.answers.read_exact(&mut bytes)?;
        self.answers.read_exact(&mut [0])?;
        Ok(bytes)
    }
}

/// The names in a tree object. Each of its rows is a mode, a space, a name, a zero and an id.
fn names(mut tree: &[u8], id_bytes: usize) -> Vec<String> {
    iter::from_fn(|| {
        let end = tree.iter().position(|&byte| byte == 0)?;
        let name = String::from_utf8_lossy(&tree[..end]).split_once(' ')?.1.to_owned();
        tree = tree.get(end + 1 + id_bytes..)?;
        Some(name)
    })
    .collect()
}

/// Whether the compiler would look at this name, and it cannot lead out of the copy.
fn is_read(name: &Path) -> bool {
    name.components().eq([Component::Normal(name.as_os_str())]) && !is_passed_over(name)
}

/// The revision has no record of these files, so no change in them can be shown.
fn copy_as_it_is_now(path: &str, source: &Path, copy: &Path) -> io::Result<()> {
    if !source.exists() {
        return Ok(());
    }
    chatter(&printable(format!(
        "note: the files of {path} are not in this repository, so they are taken as they are now"
    )));
    if source.is_file() {
        return fs::copy(source, copy).map(drop);
    }
    let walk = WalkDir::new(source).follow_links(true).into_iter();
    // A path that cannot be read is reported for the present content.
    for entry in walk.filter_entry(|it| it.depth() == 0 || !is_passed_over(it.path())).flatten() {
        let to = copy.join(entry.path().strip_prefix(source).expect("the walk began there"));
        if entry.file_type().is_dir() {
            fs::create_dir_all(to)?;
        } else if entry.file_type().is_file() {
            fs::copy(entry.path(), to)?;
        }
    }
    Ok(())
}
