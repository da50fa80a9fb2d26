//! A live run: its workspace, the people and services around it, its ledger and its score.

mod desk;
mod grade;
mod ledger;
mod listener;
mod python_json;
mod relay;
mod run;
mod services;
mod session;
mod shell;
mod stage;
mod summary;
mod workspace;

pub use grade::grade;
pub use run::Run;
pub use session::Session;
pub use stage::Stage;
pub use summary::summary;
pub use workspace::Ports;
