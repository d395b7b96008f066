//! `ship`. A real build takes minutes, so a script stands in for cargo. `.ci/run` makes a real one.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::SystemTime;

use eldritch_compiler::stamp;

use crate::folder::{Folder, stderr, stdout, tiny, tool};

/// Makes a program that prints the manifest and the content folder that it was built from.
const FAKE_CARGO: &str = r#"#!/bin/sh
[ "$1" = --version ] && exit 0
for manifest; do :; done
mkdir -p "$CARGO_TARGET_DIR"
program=$CARGO_TARGET_DIR/program
printf '#!/bin/sh\necho "%s"\necho "%s"\n' "$manifest" "$ELDRITCH_CONTENT" > "$program"
chmod +x "$program"
echo '{"reason": "compiler-artifact", "executable": null}'
echo "{\"reason\": \"compiler-artifact\", \"executable\": \"$program\"}"
[ ! -e "$ELDRITCH_CONTENT/../fail" ]
"#;

/// Says that the WebAssembly target is in the project's folder `wasm`, so it is installed if that is there.
const FAKE_RUSTC: &str = "#!/bin/sh\necho wasm\n";

/// A folder to put on `PATH`, with the stand-ins for cargo and rustc.
pub fn fake_cargo() -> Folder {
    let folder = Folder::empty().file("cargo", FAKE_CARGO).file("rustc", FAKE_RUSTC);
    for program in ["cargo", "rustc"] {
        fs::set_permissions(folder.path().join(program), Permissions::from_mode(0o755)).unwrap();
    }
    folder
}

fn project() -> Folder {
    Folder::empty().campaign("content/tiny", &tiny()).file("content/game.yaml", "id: cave")
}

fn ship(project: &Folder, options: &[&str]) -> Output {
    let cargo = fake_cargo();
    let path = format!("{}:{}", cargo.path().display(), std::env::var("PATH").unwrap());
    let mut ship = tool();
    ship.args(["ship", "--out", "dist"]).args(options).current_dir(project.path());
    ship.env("PATH", path).env_remove("RUSTC").env("CARGO_TARGET_DIR", "cache").output().unwrap()
}

/// The top of the engine's source and the content folder of the program that was shipped.
fn built_from(project: &Folder) -> (PathBuf, PathBuf) {
    let printed = stdout(Command::new(project.path().join("dist/cave")).output().unwrap());
    let (manifest, content) = printed.trim_end().split_once('\n').unwrap();
    (Path::new(manifest).parent().unwrap().into(), content.into())
}

#[test]
fn the_program_is_named_by_the_game_and_built_from_a_whole_workspace() {
    let project = project();
    stdout(ship(&project, &[]));
    let (source, content) = built_from(&project);
    assert_eq!(content, project.path().canonicalize().unwrap().join("content"));
    assert!(!source.join("content").exists());

    // The real cargo accepts every manifest, and finds that the lock file fits them.
    let mut tree = Command::new(env!("CARGO"));
    tree.args(["tree", "--locked", "--offline", "--edges", "no-dev"]).current_dir(&source);
    let tree = stdout(tree.output().unwrap());
    assert!(tree.contains("eldritch-terminal") && !tree.contains("eldritch-loader"), "{tree}");
}

#[test]
fn a_second_run_repairs_the_source_and_leaves_the_rest_for_cargo_to_reuse() {
    let project = project();
    stdout(ship(&project, &[]));
    let source = built_from(&project).0;
    let [kept, changed, extra] =
        ["build.rs", "runtime/main.rs", "old.rs"].map(|it| source.join(it));
    let original = fs::read(&changed).unwrap();
    File::options().write(true).open(&kept).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    fs::write(&changed, "from another version").unwrap();
    fs::write(&extra, "from another version").unwrap();

    stdout(ship(&project, &[]));
    assert_eq!(fs::metadata(kept).unwrap().modified().unwrap(), SystemTime::UNIX_EPOCH);
    assert_eq!(fs::read(changed).unwrap(), original);
    assert!(!extra.exists());
}

#[test]
fn changed_content_is_built_again() {
    let project = project();
    stdout(ship(&project, &[]));
    let (source, content) = built_from(&project);
    let stamp = stamp::write(&source.with_file_name("target"), Path::new("out"), &content).unwrap();
    stdout(ship(&project, &[]));
    assert!(stamp.exists());
    project.write("content/game.yaml", "id: cave\ntitle: The Cave");
    stdout(ship(&project, &[]));
    assert!(!stamp.exists());
}

#[test]
fn another_engine_can_be_a_checkout_or_a_git_url() {
    let (project, engine) = (project(), Folder::empty().file("Cargo.toml", "# first"));
    for command in ["init", "add .", "commit -m first", "tag first"] {
        engine.git(command);
    }
    engine.write("Cargo.toml", "# second");
    engine.git("commit -am second");
    engine.write("Cargo.toml", "# not committed");
    let path = engine.path().display();
    for (given, manifest) in [
        (format!("{path}"), "# not committed"),
        (format!("file://{path}"), "# second"),
        (format!("file://{path}#first"), "# first"),
    ] {
        stdout(ship(&project, &["--engine", &given]));
        assert_eq!(
            fs::read_to_string(built_from(&project).0.join("Cargo.toml")).unwrap(),
            manifest
        );
    }
    assert_eq!(ship(&project, &["--engine", "content"]).status.code(), Some(2));
    let missing = ship(&project, &["--engine", &format!("file://{path}#third")]);
    assert!(missing.status.code() == Some(1) && stderr(&missing).contains("cannot fetch"));
}

#[test]
fn broken_content_or_a_failed_build_ships_nothing() {
    let broken = project().file("content/tiny/orc.yaml", "monsters: {orc: {extends: ratt}}");
    for (project, message) in [(broken, "E0204"), (project().file("fail", ""), "could not build")] {
        let output = ship(&project, &[]);
        assert!(output.status.code() == Some(1) && stderr(&output).contains(message));
        assert!(!project.path().join("dist/cave").exists());
    }
}

#[test]
fn a_site_has_a_page_one_release_and_a_codex_and_keeps_what_else_is_there() {
    let project = project().file("wasm/std", "").file("dist/game-notes/game.wasm", "mine");
    let old = "dist/game-0123456789abcdef";
    project.write(format!("{old}/game.wasm"), "from an earlier release");
    project.write("content/game.yaml", "id: cave\ntitle: </title><script>");
    stdout(ship(&project, &["--web"]));

    let page = project.read("dist/index.html");
    assert!(page.contains(r#"data-folder="cave""#) && !page.contains("</title><script>"));
    let release = &page[page.find("game-").unwrap()..][.."game-".len() + 16];
    for file in ["game.wasm", "main.js", "dejavu-sans-mono.woff2", "font-license.txt"] {
        assert!(project.path().join("dist").join(release).join(file).is_file(), "{file}");
        assert!(project.read("dist/service-worker.js").contains(file));
    }
    assert!(project.path().join("dist/codex/index.html").is_file());
    assert!(!project.path().join(old).exists());
    assert_eq!(project.read("dist/game-notes/game.wasm"), "mine");
}

#[test]
fn without_the_webassembly_target_it_says_which_command_installs_it() {
    let project = project();
    let output = ship(&project, &["--web"]);
    assert_eq!(output.status.code(), Some(1));
    assert!(stderr(&output).contains("`rustup target add wasm32-unknown-unknown`"));
    assert!(!project.path().join("dist").exists());
}

#[test]
fn without_cargo_it_says_what_to_install() {
    let (project, mut ship) = (project(), tool());
    ship.args(["ship", "--out", "dist"]).current_dir(project.path()).env("PATH", project.path());
    let output = ship.output().unwrap();
    assert!(output.status.code() == Some(1) && stderr(&output).contains("https://rustup.rs"));
}
