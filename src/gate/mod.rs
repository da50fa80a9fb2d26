//! The gate: survey a task, plan its trials, run them on all cores, judge them.

mod evidence;
mod judge;
pub mod limits;
mod margins;
mod people;
