//! Compile YAML scenarios into FDE-Gym tasks, and admit only those whose graders cannot be gamed.

mod bundle;
mod cache;
mod catalogue;
mod cli;
mod cluster;
mod compile;
mod data;
mod diagnostic;
mod files;
mod formula;
mod gate;
mod inputs;
mod inspect;
mod model;
mod people;
mod play;
mod release;
mod report;
mod sandbox;
mod scaffold;
mod score;
mod spec;
mod trial;

pub use cli::run_cli;
