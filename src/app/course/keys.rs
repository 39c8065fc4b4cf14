//! The keys of a lesson, of its menu and of the list of lessons.

use super::{Feedback, Phase};
use crate::app::formula_editor::{FormulaEditor, Subject};
use crate::app::line_editor::LineEditor;
use crate::app::{App, Tool};
use crate::input::event::{KeyCode, KeyEvent, Stroke};
use crate::lang::command::{CourseStep, Way};
use crate::lang::lesson::Test;
use crate::lang::settings::{Field, Setting, step_round};
use crate::phrase;
use crate::session::marking::{self, Mark};

impl App {
    /// With no tool open. Returns whether the key was the lesson's rather than the game's.
    pub(in crate::app) fn lesson_key(&mut self, event: &KeyEvent) -> bool {
        let Some(course) = &mut self.course else { return false };
        let is_plain_quit =
            Some(event.code) == self.bindings.key_running("quit") && course.answer.text().is_empty();
        match event.code {
            KeyCode::Escape | KeyCode::Enter | KeyCode::Char('?') if event.stroke == Stroke::Repeat => {}
            KeyCode::Escape => {
                self.tool = Tool::LessonMenu;
                self.keyboard.release_all();
            }
            KeyCode::Char('?') if course.phase == Phase::Working => self.take_course_step(CourseStep::Hint),
            KeyCode::Enter if course.phase == Phase::Met => self.next_goal(),
            KeyCode::Enter if course.is_asking() => self.submit_answer(),
            KeyCode::Enter if course.phase == Phase::Working => self.open_what_is_broken(),
            _ if course.is_asking() && !is_plain_quit => course.answer.key(event),
            _ => return false,
        }
        true
    }

    fn submit_answer(&mut self) {
        let Some(course) = self.course.as_mut().filter(|course| !course.answer.text().trim().is_empty())
        else {
            return;
        };
        let lesson = course.lessons[course.lesson].clone();
        let (goal, world) = (&lesson.goals[course.goal], self.session.world());
        let Test::Answer { value, .. } = &goal.test else { return };
        let reply = match marking::read_answer(course.answer.text(), value.root.kind, world) {
            Err(problem) => problem.summary(),
            Ok(given) => {
                course.answer = LineEditor::default();
                match marking::mark_answer(goal, given, world) {
                    Mark::Met => return course.meet(),
                    Mark::Unmet(Some(reply)) => reply.clone(),
                    Mark::Unmet(None) => phrase!(
                        "Not {given}. Try again, or press ? for a hint.",
                        "{given} ではありません。もう一度どうぞ。? でヒントが出ます。"
                    ),
                }
            }
        };
        course.feedback = Some(Feedback::Wrong(reply));
    }

    fn open_what_is_broken(&mut self) {
        let Some(&setting) = self.settings_in_focus().first() else { return };
        self.tool = match setting.field {
            Field::Formula { .. } => {
                let subject = if setting.name == "formula" { Subject::Velocity } else { Subject::ArrowStep };
                Tool::Formula(FormulaEditor::new(subject, &self.world().settings))
            }
            _ => Tool::Tune(setting),
        };
        self.keyboard.release_all();
    }

    /// The settings that the current task is about, if there is one.
    pub fn settings_in_focus(&self) -> &[&'static Setting] {
        match self.course.as_ref().map(|course| &course.goal().test) {
            Some(Test::Task(task)) => &task.edit,
            _ => &[],
        }
    }

    pub(in crate::app) fn lesson_menu_key(&mut self, event: &KeyEvent) {
        match event.latin_code() {
            KeyCode::Char('h') => self.take_course_step(CourseStep::Hint),
            KeyCode::Char('s') => self.take_course_step(CourseStep::Show),
            KeyCode::Char('n') => self.take_course_step(CourseStep::Skip),
            KeyCode::Char('r') => self.take_course_step(CourseStep::Retry),
            KeyCode::Char('l') => self.take_course_step(CourseStep::List),
            KeyCode::Char('?') => self.tool = Tool::Help(0),
            KeyCode::Char('q') => self.quit_by_key(),
            _ => self.tool = Tool::None,
        }
    }

    pub(in crate::app) fn lesson_list_key(&mut self, selected: usize, event: &KeyEvent) {
        let count = self.course.as_ref().map_or(1, |course| course.lessons.len());
        match event.latin_code() {
            KeyCode::Up | KeyCode::Char('w' | 'k') => {
                self.tool = Tool::Lessons(step_round(count, selected, Way::Previous));
            }
            KeyCode::Down | KeyCode::Char('s' | 'j') => {
                self.tool = Tool::Lessons(step_round(count, selected, Way::Next));
            }
            KeyCode::Enter => self.open_lesson(selected),
            KeyCode::Char('q') => self.quit_by_key(),
            _ => {}
        }
    }
}
