//! The tuning list: the settings that apply now. It takes the arrow keys and leaves the rest for playing.

use super::prompt::Prompt;
use super::{App, Tool};
use crate::input::event::{KeyCode, KeyEvent};
use crate::lang::command::{Change, Way};
use crate::lang::settings::{SETTINGS, Setting, step_round};

impl App {
    /// The settings in the list: a task's own, or all that apply. The selected one stays, whatever has changed.
    pub fn tunable(&self, selected: &Setting) -> Vec<&'static Setting> {
        let focus = self.settings_in_focus();
        let is_wanted = |setting: &Setting| {
            if focus.is_empty() {
                (setting.applies)(&self.world().settings)
            } else {
                focus.iter().any(|wanted| wanted.name == setting.name)
            }
        };
        SETTINGS.iter().filter(|setting| is_wanted(setting) || setting.name == selected.name).collect()
    }

    /// Returns whether the key was one of the list's own.
    pub(super) fn tuning_key(&mut self, selected: &'static Setting, event: &KeyEvent) -> bool {
        const PAGE: usize = 8;
        let settings = &self.world().settings;
        let list = self.tunable(selected);
        let index = list.iter().position(|setting| setting.name == selected.name).unwrap_or(0);
        match event.code {
            KeyCode::Up => self.tool = Tool::Tune(list[step_round(list.len(), index, Way::Previous)]),
            KeyCode::Down => self.tool = Tool::Tune(list[step_round(list.len(), index, Way::Next)]),
            KeyCode::PageUp => self.tool = Tool::Tune(list[index.saturating_sub(PAGE)]),
            KeyCode::PageDown => self.tool = Tool::Tune(list[(index + PAGE).min(list.len() - 1)]),
            KeyCode::Left => self.change(&Change::Set(selected.stepped(settings, Way::Previous))),
            KeyCode::Right => self.change(&Change::Set(selected.stepped(settings, Way::Next))),
            KeyCode::Backspace | KeyCode::Delete => self.change(&Change::Reset(selected)),
            // In a lesson Enter opened the list, and the panel that it covers is the point.
            KeyCode::Enter if self.course.is_some() => self.tool = Tool::None,
            KeyCode::Enter => self.open_prompt(Prompt::new(format!("set {} ", selected.name))),
            _ => return false,
        }
        true
    }
}
