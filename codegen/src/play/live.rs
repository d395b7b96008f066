//! `play --watch` and `arena --watch`: the game, beside a thread that checks the content at each save.
//!
//! While the content has errors, the game goes on with the tables that it has. Once the content is
//! sound, the run is saved and the tool starts itself again, and the new process opens that save.

use std::sync::mpsc::{self, Receiver};
use std::thread;

use eldritch_compiler::diagnostic::Level;
use eldritch_engine::content::{self, Tone};
use eldritch_store::Settings;
use eldritch_terminal::cli::Failure;
use eldritch_terminal::cli::play::{prepare, take_terminal};
use eldritch_terminal::main_loop::{self, Extension};
use eldritch_terminal::tty::{Terminal, Waker};
use eldritch_ui::input::{Input, Key, KeyCode};
use eldritch_ui::{App, Exit};
use ratatui::buffer::Buffer;

use super::designer::{self, DesignerMenu, Next, Request};
use super::error_box::{ErrorBox, Errors};
use super::opening::Mode;
use super::reload::Launch;
use crate::folder::report;
use crate::watch::Watcher;
use crate::{Folder, chatter, command};

pub(super) fn run(folder: &Folder, mode: &Mode) -> Result<(), Failure> {
    Terminal::check().map_err(Failure::fault)?;
    let cannot_restart =
        |error| Failure::fault(format_args!("cannot start the tool again: {error}"));
    let launch = Launch::begin().map_err(cannot_restart)?;
    let mut watcher = Watcher::new(&folder.path);
    let warnings = install_once_sound(folder, &mut watcher);
    let (home, settings) = prepare()?;
    let mut opening = mode.open(&home, &launch)?;

    let mut terminal = take_terminal()?;
    let mut live = Live {
        results: check_at_each_save(folder.clone(), watcher, terminal.waker()),
        error_box: None,
        request: Request::default(),
        greeting: Some(greeting(launch.is_reload, warnings)),
        settings: settings.clone(),
    };
    loop {
        let mut app = App::new(opening.home.clone(), settings.clone(), terminal.area());
        app.with_context(|context| opening.show(context, &live.request));
        main_loop::run(&mut terminal, &mut app, &mut live);
        match app.exit() {
            Exit::Open(run) => run.close()?,
            Exit::Failed(error) => return Err(error.into()),
            Exit::Done | Exit::Saved(_) => {}
        }
        match live.request.take() {
            Some(Next::StartAgain) => {
                opening = mode.open_afresh(&home, &launch)?;
                live.greeting = Some(greeting(false, 0));
            }
            Some(Next::Reload) => {
                drop(terminal);
                return Err(cannot_restart(launch.reload()));
            }
            None => return Ok(()),
        }
    }
}

/// Gives the engine the content, and returns how many warnings it has. While it has errors there are
/// no rules to play by, so they are printed and the next save is awaited.
fn install_once_sound(folder: &Folder, watcher: &mut Watcher) -> usize {
    loop {
        let sources = folder.load();
        let compilation = eldritch_compiler::compile(&sources);
        if let Some(resolved) = compilation.sound() {
            content::install(eldritch_loader::tables(&resolved.content));
            return compilation.diagnostics.count(Level::Warning);
        }
        report(&compilation, &sources);
        chatter("the game starts when these are fixed; Ctrl-C stops");
        watcher.wait();
    }
}

/// Starts the thread that checks the content.
fn check_at_each_save(
    folder: Folder,
    mut watcher: Watcher,
    waker: Waker,
) -> Receiver<Result<(), Errors>> {
    let (sender, results) = mpsc::channel();
    thread::spawn(move || {
        loop {
            watcher.wait();
            let sources = folder.load();
            let diagnostics = &eldritch_compiler::check(&sources).diagnostics;
            let errors = diagnostics.has_errors().then(|| Errors::new(diagnostics, &sources.map));
            if sender.send(errors.map_or(Ok(()), Err)).is_err() {
                return;
            }
            waker.wake();
        }
    });
    results
}

fn greeting(is_reload: bool, warnings: usize) -> String {
    let news = match is_reload {
        true => "The new rules are in play.",
        false => "Ctrl-W opens the designer's menu.",
    };
    match warnings {
        0 => news.into(),
        1 => format!("{news} `{} check` has a warning.", command()),
        _ => format!("{news} `{} check` has {warnings} warnings.", command()),
    }
}

struct Live {
    results: Receiver<Result<(), Errors>>,
    error_box: Option<ErrorBox>,
    request: Request,
    /// What the log is to say once there is a run.
    greeting: Option<String>,
    settings: Settings,
}

impl Extension for Live {
    fn update(&mut self, app: &mut App) {
        // A player who is leaving is not brought back by a file that is saved at that moment.
        if app.is_finished() {
            return;
        }
        match self.results.try_iter().last() {
            Some(Ok(())) => app.with_context(|context| self.request.make(Next::Reload, context)),
            Some(Err(errors)) => self.error_box = Some(ErrorBox::new(errors)),
            None => {}
        }
        if self.greeting.is_some() {
            app.with_context(|context| {
                if let Some(session) = context.session_mut()
                    && let Some(greeting) = self.greeting.take()
                {
                    session.log(&greeting, Tone::Good);
                }
            });
        }
    }

    fn intercept(&mut self, input: &Input, app: &mut App) -> bool {
        let Input::Key(key) = *input else { return false };
        if key == Key::ctrl('w') {
            self.error_box.iter_mut().for_each(|shown| _ = shown.fold());
            if !app.is_showing::<DesignerMenu>() {
                let errors = self.error_box.as_ref().map(ErrorBox::errors);
                app.with_context(|context| designer::open(context, errors, &self.request));
            }
            return true;
        }
        key.code == KeyCode::Esc && self.error_box.as_mut().is_some_and(ErrorBox::fold)
    }

    fn draw(&mut self, buffer: &mut Buffer) {
        if let Some(shown) = &self.error_box {
            shown.draw(buffer, &self.settings);
        }
    }
}
