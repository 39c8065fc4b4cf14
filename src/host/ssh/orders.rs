//! Carries out what a teacher asks.

use super::class::{Class, Recipients};
use crate::app::class::{Letter, Order};
use crate::host::markbook::book::Entry;
use crate::host::markbook::names;
use crate::phrase;
use crate::text::{Phrase, Text};

/// Returns what to tell the teacher, if anything.
pub fn carry_out(order: Order, teacher: &str, class: &Class) -> Option<Phrase> {
    match order {
        Order::Say(seat, text) => {
            let count = class.post(
                seat.map_or(Recipients::All, Recipients::Seat),
                &Letter::Message(phrase!("labelled", label = teacher, text)),
            );
            return Some(phrase!("server-sent-to-count", count));
        }
        Order::Summon(destination) => {
            let count = class.post(Recipients::All, &Letter::Summons(destination));
            return Some(phrase!("server-sent-to-count", count));
        }
        Order::Free(name) => drop(class.queue.enter(Entry::Free(name))),
        Order::Rename(old, new) => {
            let new = names::tidied(&new);
            if !names::is_usable(&new) || class.queue.book().pupils.contains_key(&new) {
                return Some(Text("server-name-unavailable").into());
            }
            class.queue.enter(Entry::Rename(old.clone(), new.clone()));
            class.post(Recipients::SignedInAs(&old), &Letter::Renamed(new));
        }
        Order::Remove(name) => {
            class.post(Recipients::SignedInAs(&name), &Letter::SignedOut);
            class.queue.enter(Entry::Remove(name));
        }
        Order::SetWork(lessons) => drop(class.queue.enter(Entry::Work(lessons))),
        Order::Ask(question) => class.ask(question),
    }
    None
}
