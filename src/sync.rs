//! Locking that a panic on another thread does not spoil.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Only for data that is valid after every step.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
