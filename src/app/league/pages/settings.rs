//! Making a player, changing a password and deleting a player.

use crate::app::league::form::{Form, NEW_PASSWORD, PASSWORD};
use crate::app::league::layout::{self, BUTTON_HEIGHT};
use crate::app::league::{route::Route, shared::Shared};
use crate::store::{Name, Refusal};
use crate::ui::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Create,
    ChangePassword,
    Delete,
}

impl Task {
    /// The text on its tab, and the text on its button.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Task::Create => ("New player", "Create"),
            Task::ChangePassword => ("Change password", "Change"),
            Task::Delete => ("Delete player", "Delete"),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Open(Task),
    ToggleMask(usize),
    Submit,
    ConfirmDelete,
    CancelDelete,
    Back,
}

enum Step {
    Typing,
    AskingToDelete(Name),
    Saving,
}

pub struct Settings {
    task: Task,
    form: Form,
    step: Step,
}

/// The places of the tabs, and of the card that the form is on.
fn rows() -> [Rect; 2] {
    let [_, body, _] = layout::rows();
    body.rows([BUTTON_HEIGHT, REST], GAP)
}

impl Settings {
    pub fn new() -> Settings {
        Settings::for_task(Task::Create)
    }

    fn for_task(task: Task) -> Settings {
        let captions: &[&str] = match task {
            Task::ChangePassword => &["Name", "Current password", "New password"],
            Task::Create | Task::Delete => &["Name", "Password"],
        };
        let place = Rect::around(rows()[1].center(), 400.0, Form::height(captions.len()));
        Settings { task, form: Form::new(place, captions), step: Step::Typing }
    }

    pub fn edit(&mut self, field: usize, edit: Edit) {
        self.form.fields[field].edit(edit);
    }

    pub fn perform(&mut self, action: Action, shared: &mut Shared) -> Result<Route, Refusal> {
        match action {
            Action::Back => return Ok(Route::Start),
            Action::Open(task) => *self = Settings::for_task(task),
            Action::ToggleMask(field) => self.form.toggle_mask(field),
            Action::Submit => self.submit(shared)?,
            Action::CancelDelete => self.step = Step::Typing,
            Action::ConfirmDelete => {
                let name = self.form.name()?;
                shared.records.change_account(move |store| {
                    let name = store.remove(&name)?;
                    Ok(format!("{name} is deleted"))
                });
                self.step = Step::Saving;
            }
        }
        Ok(Route::Stay)
    }

    fn submit(&mut self, shared: &mut Shared) -> Result<(), Refusal> {
        let (name, password) = (self.form.name()?, self.form.password(PASSWORD)?);
        match self.task {
            Task::Create => shared.records.change_account(move |store| {
                store.create(&name, &password)?;
                Ok(format!("{name} can now play"))
            }),
            Task::ChangePassword => {
                let new = self.form.password(NEW_PASSWORD)?;
                shared.records.change_account(move |store| {
                    let name = store.change_password(&name, &password, &new)?;
                    Ok(format!("{name} has a new password"))
                });
            }
            Task::Delete => {
                self.form.clear_passwords();
                let name = shared.records.store().log_in(&name, &password)?;
                self.step = Step::AskingToDelete(name);
                return Ok(());
            }
        }
        self.step = Step::Saving;
        Ok(())
    }

    /// Hears how the save went.
    pub fn finish(&mut self, is_done: bool) {
        self.step = Step::Typing;
        if is_done {
            *self = Settings::for_task(self.task);
        } else if self.task != Task::Create {
            self.form.clear_passwords();
        }
    }

    pub fn scene(&self) -> Scene<Action> {
        let (tab, verb) = self.task.words();
        let [heading, ..] = layout::rows();
        let [tabs, card] = rows();
        let [back, remark, .., last] = layout::footer();

        let mut scene = Scene::new(tab);
        scene.label(heading, layout::heading("Settings"));
        scene.card(card);
        self.form.add_to(&mut scene, verb, Action::Submit, Action::ToggleMask);
        let tasks = [Task::Create, Task::ChangePassword, Task::Delete];
        for (task, place) in tasks.into_iter().zip(tabs.columns([REST; 3], GAP)) {
            let (text, _) = task.words();
            scene.add(Control::button(text, place, Action::Open(task)).chosen(task == self.task));
        }
        let advice = Label::note("Forgot your password? Your teacher can give you a new one.");
        scene.label(remark.union(last), advice.right());
        scene.add(layout::back_button(back, Action::Back));
        if let Some(dialog) = self.dialog() {
            dialog.show(&mut scene, layout::whole_page());
        }
        scene
    }

    fn dialog(&self) -> Option<Dialog<Action>> {
        match &self.step {
            Step::Typing => None,
            Step::Saving => Some(Dialog {
                title: "Saving…",
                text: "One moment".into(),
                buttons: Vec::new(),
                cancel: None,
            }),
            Step::AskingToDelete(name) => Some(Dialog {
                title: "Delete this player?",
                text: format!("{name} will lose the account and all its scores."),
                buttons: vec![
                    ("Keep".into(), Action::CancelDelete),
                    ("Delete for good".into(), Action::ConfirmDelete),
                ],
                cancel: Some(Action::CancelDelete),
            }),
        }
    }
}
