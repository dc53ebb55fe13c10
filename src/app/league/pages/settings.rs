//! Making a player, changing a password and deleting a player.

use crate::app::league::form::{Form, NEW_PASSWORD, PASSWORD};
use crate::app::league::layout::{self, BUTTON_HEIGHT};
use crate::app::league::shared::{Route, Shared};
use crate::store::{Member, Refusal};
use crate::ui::*;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Create,
    ChangePassword,
    Delete,
}

impl Tab {
    /// Its own text, and the text on its form's button.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Tab::Create => ("New player", "Create"),
            Tab::ChangePassword => ("Change password", "Change"),
            Tab::Delete => ("Delete player", "Delete"),
        }
    }
}

enum SettingsStep {
    Typing,
    AskingToDelete(Member),
    Saving,
}

pub struct SettingsPage {
    tab: Tab,
    form: Form,
    step: SettingsStep,
}

impl SettingsPage {
    pub fn new(shared: &Shared) -> SettingsPage {
        SettingsPage::on(if shared.is_classroom { Tab::ChangePassword } else { Tab::Create })
    }

    fn on(tab: Tab) -> SettingsPage {
        let form = match tab {
            Tab::ChangePassword => Form::new(&["Current password", "New password"]),
            Tab::Create | Tab::Delete => Form::new(&["Password"]),
        };
        SettingsPage { tab, form, step: SettingsStep::Typing }
    }

    pub fn show(&mut self, scene: &mut Scene, shared: &mut Shared) -> Result<Route, Refusal> {
        let [heading, body, _] = layout::rows();
        let [tabs, card] = body.rows([BUTTON_HEIGHT, REST], GAP);
        let [back, remark, .., last] = layout::footer();
        let (name, verb) = self.tab.words();
        scene.name = name.to_owned();

        // With no tabs, a pupil can neither make a dummy to beat nor delete their losses.
        let (title, card) = if shared.is_classroom { (name, body) } else { ("Settings", card) };
        scene.label(heading, layout::heading(title));
        scene.card(card);
        if self.form.show(scene, Rect::around(card.center(), 400.0, self.form.height()), verb) {
            self.submit(shared)?;
        }
        if !shared.is_classroom {
            let all = [Tab::Create, Tab::ChangePassword, Tab::Delete];
            for (tab, place) in all.into_iter().zip(tabs.columns([REST; 3], GAP)) {
                if scene.add(Control::button(tab.words().0, place).chosen(tab == self.tab)) {
                    *self = SettingsPage::on(tab);
                }
            }
        }
        let advice = Label::note("Forgot your password? Your teacher can give you a new one.");
        scene.label(remark.union(last), advice.right());
        if scene.add(layout::back_button(back)) {
            return Ok(Route::Back);
        }
        match &self.step {
            SettingsStep::Typing => {}
            SettingsStep::AskingToDelete(member) => {
                self.ask_to_delete(scene, member.clone(), shared)
            }
            SettingsStep::Saving => {
                _ = Dialog::new("Saving…", "One moment", ()).show(scene, layout::whole_page())
            }
        }
        Ok(Route::Stay)
    }

    fn submit(&mut self, shared: &mut Shared) -> Result<(), Refusal> {
        let (name, password) = (self.form.name()?, self.form.password(PASSWORD)?);
        match self.tab {
            Tab::Create => shared.records.change_account(move |store| {
                store.create(&name, &password)?;
                Ok(format!("{name} can now play"))
            }),
            Tab::ChangePassword => {
                let new = self.form.password(NEW_PASSWORD)?;
                shared.records.change_account(move |store| {
                    let name = name.or_only_match(&store.players()?);
                    let name = store.change_password(&name, &password, &new)?;
                    Ok(format!("{name} has a new password"))
                });
            }
            Tab::Delete => {
                self.form.clear_passwords();
                let store = &shared.records.store;
                let member = store.log_in(&name.or_only_match(&store.players()?), &password)?;
                self.step = SettingsStep::AskingToDelete(member);
                return Ok(());
            }
        }
        self.step = SettingsStep::Saving;
        Ok(())
    }

    fn ask_to_delete(&mut self, scene: &mut Scene, member: Member, shared: &mut Shared) {
        let text = format!("{} will lose the account and all its scores.", member.account.name);
        let dialog = Dialog::new("Delete this player?", text, false);
        let dialog = dialog.button("Keep", false).button("Delete for good", true);
        let is_sure = dialog.show(scene, layout::whole_page());
        match is_sure {
            None => {}
            Some(false) => self.step = SettingsStep::Typing,
            Some(true) => {
                shared.records.change_account(move |store| {
                    let ended = || Refusal::new("The account was removed, or has a new password");
                    let member = store.renewed(&member).ok_or_else(ended)?;
                    let (name, _) = store.remove(&member.account.name)?;
                    Ok(format!("{name} is deleted"))
                });
                self.step = SettingsStep::Saving;
            }
        }
    }

    /// Hears how the save went.
    pub fn finish(&mut self, is_done: bool) {
        self.step = SettingsStep::Typing;
        if is_done {
            *self = SettingsPage::on(self.tab);
        } else if self.tab != Tab::Create {
            self.form.clear_passwords();
        }
    }
}
