//! The progress bar. indicatif draws nothing when stderr is not a terminal.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressState, ProgressStyle};

const TEMPLATE: &str = "{bar:30.cyan/blue} {pos}/{len} trials, {rate}/s, {eta} left  {wide_msg}";

pub struct Progress {
    bar: ProgressBar,
    tasks: u64,
    planned_tasks: AtomicU64,
    planned_trials: AtomicU64,
}

impl Progress {
    /// `guess` is the number of trials expected of each task until one has been planned.
    pub fn new(tasks: usize, guess: usize) -> Self {
        let rate = |state: &ProgressState, out: &mut dyn std::fmt::Write| {
            let _ = write!(out, "{:.0}", state.per_sec());
        };
        let style = ProgressStyle::with_template(TEMPLATE).expect("the template is fixed");
        let bar = ProgressBar::new((tasks * guess) as u64).with_style(style.with_key("rate", rate));
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(200));
        }
        Self {
            bar,
            tasks: tasks as u64,
            planned_tasks: 0.into(),
            planned_trials: 0.into(),
        }
    }

    pub fn start(&self, task: &str) {
        self.bar.set_message(crate::report::text::one_line(task));
    }

    /// Tasks not yet planned are taken to be like those that are.
    pub fn plan(&self, trials: usize) {
        let known = self.planned_trials.fetch_add(trials as u64, Relaxed) + trials as u64;
        let tasks = self.planned_tasks.fetch_add(1, Relaxed) + 1;
        self.bar
            .set_length((known * self.tasks / tasks).max(self.bar.position()));
    }

    pub fn advance(&self) {
        self.bar.inc(1);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
