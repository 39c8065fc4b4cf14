//! Who may learn under a name: the first to claim it, known by their key or by a PIN.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use ring::pbkdf2::{self, PBKDF2_HMAC_SHA256};
use unicode_normalization::UnicodeNormalization;

use super::book::{Claim, Entry};
use super::save_queue::SaveQueue;
use crate::app::class::{PIN_DIGITS, SignInRefusal};
use crate::limits::guest::{LONGEST_PIN_WAIT, NAME_CHARS};
use crate::text::printable;

const SALT_BYTES: usize = 16;
const ROUNDS: NonZeroU32 = NonZeroU32::new(20_000).unwrap();

/// A name as it is stored, whatever its letter case and spaces, and in whichever width it was typed.
pub fn tidied(name: &str) -> String {
    printable(name).nfkc().collect::<String>().to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn is_usable(name: &str) -> bool {
    (1..=NAME_CHARS).contains(&name.chars().count())
}

fn hashed(pin: &str) -> Option<Vec<u8>> {
    let mut stored = vec![0; SALT_BYTES + 32];
    let (salt, hash) = stored.split_at_mut(SALT_BYTES);
    getrandom::fill(salt).ok()?;
    pbkdf2::derive(PBKDF2_HMAC_SHA256, ROUNDS, salt, pin.as_bytes(), hash);
    Some(stored)
}

fn is_right(pin: &str, stored: &[u8]) -> bool {
    let verified =
        |(salt, hash)| pbkdf2::verify(PBKDF2_HMAC_SHA256, ROUNDS, salt, pin.as_bytes(), hash).is_ok();
    stored.split_at_checked(SALT_BYTES).is_some_and(verified)
}

/// Counts wrong PINs by name, so that a new connection does not start the count again.
#[derive(Default)]
pub struct Registrar(Mutex<HashMap<String, (u32, Instant)>>);

impl Registrar {
    /// Lets somebody learn as `name`. If that claims it with a new PIN, this returns the PIN to show them.
    pub fn sign_in(
        &self,
        queue: &SaveQueue,
        name: &str,
        key: Option<&str>,
        pin: Option<&str>,
    ) -> Result<Option<String>, SignInRefusal> {
        let book = queue.book();
        match (book.pupils.get(name).map_or(&Claim::Nobody, |pupil| &pupil.claim), pin) {
            _ if !is_usable(name) => Err(SignInRefusal::BadName),
            _ if !book.has_room_for(name) => Err(SignInRefusal::Full),
            (Claim::Key(owner), _) if Some(owner.as_str()) == key => Ok(None),
            (Claim::Key(_), _) => Err(SignInRefusal::OtherKey),
            (Claim::Pin(_), None) => Err(SignInRefusal::NeedsPin),
            (Claim::Pin(stored), Some(pin)) => self.guess(name, || is_right(pin, stored)).map(|()| None),
            (Claim::Nobody, _) => {
                let number =
                    getrandom::u64().map_err(|_| SignInRefusal::Full)? % 10_u64.pow(PIN_DIGITS as u32);
                let pin = key.is_none().then(|| format!("{number:0PIN_DIGITS$}"));
                let claim = key
                    .map(|key| Claim::Key(key.into()))
                    .or_else(|| hashed(pin.as_ref()?).map(Claim::Pin))
                    .ok_or(SignInRefusal::Full)?;
                queue.enter(Entry::Claim(name.into(), claim.clone()));
                // Somebody else may have claimed it meanwhile.
                let is_won = queue.book().pupils.get(name).is_some_and(|pupil| pupil.claim == claim);
                if is_won { Ok(pin) } else { Err(SignInRefusal::NeedsPin) }
            }
        }
    }

    /// Each wrong guess doubles the wait before the next is looked at.
    fn guess(&self, name: &str, is_right: impl Fn() -> bool) -> Result<(), SignInRefusal> {
        let (guesses, now) = (|| self.0.lock().unwrap_or_else(PoisonError::into_inner), Instant::now());
        {
            let mut guesses = guesses();
            let (count, next) = guesses.entry(name.into()).or_insert((0, now));
            if now < *next {
                return Err(SignInRefusal::TooSoon((*next - now).as_secs() + 1));
            }
            (*count, *next) =
                (*count + 1, now + Duration::from_secs(1 << (*count).min(10)).min(LONGEST_PIN_WAIT));
        }
        if is_right() {
            guesses().remove(name).map(drop).ok_or(SignInRefusal::WrongPin)
        } else {
            Err(SignInRefusal::WrongPin)
        }
    }
}
