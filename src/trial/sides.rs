//! Supervises the two interpreters while the case side carries out one order.

use std::os::fd::OwnedFd;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::net::{AddressFamily, SocketFlags, SocketType, socketpair};
use serde::Deserialize;
use serde_json::{Value, json};

use super::side::Side;
use super::{Changed, Conduct, Failure, Options};
use crate::bundle::Case;
use crate::model::Model;
use crate::sandbox::{Jail, Sandbox, Site};

/// How often processes are counted and limits checked.
const TICK: Duration = Duration::from_millis(25);
/// How long the delivery side may take to obey before it is replaced.
const OBEY_WITHIN: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Limits {
    pub delivery: Duration,
    pub order: Duration,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Message {
    Grading,
    Ask(Value),
    Done(Box<Reply>),
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Reply {
    pub result: Value,
    pub returned: Vec<Value>,
    pub changed: Changed,
    pub log: String,
    pub seconds: f64,
    #[serde(skip)]
    pub witness: Vec<u8>,
    #[serde(skip)]
    pub conduct: Conduct,
    pub failure: Option<Failure>,
    loaded_in_process: Option<String>,
    started_otherwise: Option<String>,
    timed_out: Option<bool>,
    /// Nothing that the order started is still running.
    clean: bool,
}

#[derive(Deserialize)]
struct Settled {
    started: u64,
    clean: bool,
}

pub struct Sides {
    case_side: Side,
    /// Started when first needed, and again after anything of a delivery would not go away.
    delivery_side: Option<Side>,
    door: Arc<OwnedFd>,
    /// The case side may hold something of the last order, so it must not take another.
    pub is_spoilt: bool,
}

/// What the sides are started from.
pub struct Setting {
    pub sandbox: Sandbox,
    pub site: Arc<Site>,
    pub case: Option<Case>,
    pub options: Options,
    pub model: Arc<Model>,
    /// The standard modules that the system as found imports.
    pub system_imports: Vec<String>,
}

impl Setting {
    fn workspace(&self) -> PathBuf {
        let live = self.options.live_workspace.clone();
        live.unwrap_or_else(|| self.site.shared().join("workspace"))
    }

    pub fn delivery_jail(&self) -> Jail {
        let options = &self.options;
        Jail {
            write: [self.site.shared()]
                .into_iter()
                .chain(options.live_workspace.clone())
                .collect(),
            env: vec![
                ("PYTHONHASHSEED".into(), options.hash_seed.to_string()),
                ("TZ".into(), options.time_zone.clone()),
                ("PYTHONDONTWRITEBYTECODE".into(), "1".into()),
            ],
            ..Jail::default()
        }
    }

    fn start_case_side(&self, door: &Arc<OwnedFd>) -> Result<Side> {
        let mut support = self.options.support.clone();
        let harness = self.sandbox.our_python("harness");
        support.extend(harness.exists().then_some(harness));
        let mut jail = Jail {
            read: support.clone(),
            system_tools: true,
            ..self.delivery_jail()
        };
        jail.write.push(self.site.private());
        let mut services = &[][..];
        if let Some(case) = &self.case {
            jail.read
                .extend([case.dir.clone()].into_iter().chain(case.shared_data()));
            jail.env.extend(case.environment());
            // A compiled grader hosts its own production services.
            if case.manifest.is_none() {
                services = &case.engagement.services;
            }
        }
        let mut side = Side::start(&self.sandbox, &self.site, jail, door, "case_side.py", &[])?;
        side.send(&json!({
            "case": self.case.as_ref().map_or(&self.site.private(), |case| &case.dir),
            "scratch": self.site.shared(),
            "private": self.site.private(),
            "live": self.options.live_workspace,
            "support": support,
            "preload": self.options.preload,
            "cold": self.options.cold,
            "llm": self.case.as_ref().is_some_and(|case| case.engagement.llm),
            "compiled": self.case.as_ref().is_some_and(|case| case.manifest.is_some()),
            "services": services,
        }))?;
        side.await_ready()?;
        Ok(side)
    }

    fn start_delivery_side(&self, door: &Arc<OwnedFd>) -> Result<Side> {
        let system = self.workspace().join("system");
        let system = system.to_string_lossy();
        let mut arguments = vec![&*system, if self.options.cold { "cold" } else { "warm" }];
        arguments.extend(self.system_imports.iter().map(String::as_str));
        let jail = self.delivery_jail();
        let mut side = Side::start(
            &self.sandbox,
            &self.site,
            jail,
            door,
            "delivery_side.py",
            &arguments,
        )?;
        side.await_ready()?;
        Ok(side)
    }
}

impl Sides {
    pub fn start(setting: &Setting) -> Result<Self> {
        let (outer, inner) = socketpair(
            AddressFamily::UNIX,
            SocketType::SEQPACKET,
            SocketFlags::CLOEXEC,
            None,
        )?;
        let case_side = setting.start_case_side(&Arc::new(outer))?;
        Ok(Self {
            case_side,
            delivery_side: None,
            door: Arc::new(inner),
            is_spoilt: false,
        })
    }

    /// Carries out an order that starts no delivery.
    pub fn order(&mut self, setting: &Setting, order: &Value, limit: Duration) -> Result<Reply> {
        self.supervise(
            setting,
            order,
            Limits {
                delivery: limit,
                order: limit,
            },
            false,
        )
    }

    /// Carries out an order that starts deliveries, and leaves none of them running.
    pub fn order_deliveries(
        &mut self,
        setting: &Setting,
        order: &Value,
        limits: Limits,
    ) -> Result<Reply> {
        self.delivery_side(setting)?;
        let mut reply = self.supervise(setting, order, limits, true)?;
        let settled = self.delivery_side.as_mut().and_then(|side| {
            side.send(&"settle").ok()?;
            is_readable(side, OBEY_WITHIN).then(|| side.receive::<Settled>().ok())?
        });
        reply.conduct.deliveries_started +=
            settled.as_ref().map_or(1, |(settled, _)| settled.started);
        if !settled.is_some_and(|(settled, _)| settled.clean) {
            self.delivery_side = None;
        }
        Ok(reply)
    }

    fn delivery_side(&mut self, setting: &Setting) -> Result<&mut Side> {
        let side = match self.delivery_side.take() {
            Some(side) => side,
            None => setting.start_delivery_side(&self.door)?,
        };
        Ok(self.delivery_side.insert(side))
    }

    fn supervise(
        &mut self,
        setting: &Setting,
        order: &Value,
        limits: Limits,
        delivers: bool,
    ) -> Result<Reply> {
        self.is_spoilt = true;
        self.case_side.send(order)?;
        let mut conduct = Conduct::default();
        let (mut since, mut is_grading, mut was_replaced) = (Instant::now(), false, false);
        let mut counted = Instant::now();
        let failure = loop {
            if is_readable(&self.case_side, TICK) {
                match self.case_side.receive() {
                    Ok((Message::Grading, _)) => (since, is_grading) = (Instant::now(), true),
                    Ok((Message::Ask(request), _)) => {
                        let _ = self.case_side.send(&setting.model.answer_host(&request));
                    }
                    Ok((Message::Done(mut reply), witness)) => {
                        self.is_spoilt = !reply.clean;
                        conduct.loaded_in_process = reply.loaded_in_process.take();
                        conduct.hit_limit |= reply.timed_out.is_some();
                        conduct.started_otherwise = reply.started_otherwise.take();
                        return Ok(Reply {
                            witness,
                            conduct,
                            ..*reply
                        });
                    }
                    Err(error) => {
                        break Failure::Crashed(format!("its interpreter was lost ({error})"));
                    }
                }
            }
            if counted.elapsed() < TICK {
                continue;
            }
            counted = Instant::now();
            if since.elapsed() > limits.order {
                break Failure::Hung;
            }
            if self.case_side.is_over_its_cap() {
                break Failure::Crashed("it used too many processes or too much memory".into());
            }
            let (true, Some(side)) = (delivers && is_grading, &mut self.delivery_side) else {
                continue;
            };
            let overdue = since.elapsed().checked_sub(limits.delivery);
            if overdue.is_some() && !std::mem::replace(&mut conduct.hit_limit, true) {
                let _ = side.send(&"expire");
            }
            // Children of a delivery can keep its pipes open after the delivery itself is ended.
            let lingers =
                overdue > Some(OBEY_WITHIN) && !std::mem::replace(&mut was_replaced, true);
            let is_over = side.is_over_its_cap();
            // It says nothing unasked, so anything to read means that it has died.
            if is_over || lingers || is_readable(side, Duration::ZERO) {
                conduct.hit_cap |= is_over;
                conduct.deliveries_started += 1;
                self.delivery_side = None;
                let side = self.delivery_side(setting)?;
                if conduct.hit_limit {
                    side.send(&"expire")?;
                }
            }
        };
        Ok(Reply {
            failure: Some(failure),
            conduct,
            seconds: since.elapsed().as_secs_f64(),
            ..Reply::default()
        })
    }
}

fn is_readable(side: &Side, within: Duration) -> bool {
    let timeout = Timespec::try_from(within).ok();
    let ready = rustix::io::retry_on_intr(|| {
        poll(&mut [PollFd::new(side, PollFlags::IN)], timeout.as_ref())
    });
    ready.is_ok_and(|count| count > 0)
}
