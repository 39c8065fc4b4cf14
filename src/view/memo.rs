//! The latest results of a slow function, for one that every frame calls with the same few arguments.

use std::cell::RefCell;
use std::hash::Hash;
use std::num::NonZeroUsize;

use lru::LruCache;

const RESULTS_KEPT: NonZeroUsize = NonZeroUsize::new(256).unwrap();

/// Each thread has its own, which all the screens that it draws share.
pub struct Memo<A, R> {
    /// A plain function captures nothing, so no result can go out of date.
    function: fn(&A) -> R,
    results: RefCell<LruCache<A, R>>,
}

impl<A: Eq + Hash, R: Clone> Memo<A, R> {
    pub fn of(function: fn(&A) -> R) -> Self {
        Self { function, results: RefCell::new(LruCache::new(RESULTS_KEPT)) }
    }

    pub fn call(&self, arguments: A) -> R {
        self.results.borrow_mut().get_or_insert_with_key(arguments, self.function).clone()
    }
}
