//! Opens a run's private network to this machine's loopback, for a player outside the sandbox.

use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;

use anyhow::{Context, Result};
use tokio::net::{TcpListener, TcpStream};

use super::ports::port_taken;
use crate::sandbox::Site;

/// Passes connections to `port` into the site, for as long as the current runtime lasts.
pub async fn start(site: &Arc<Site>, port: u16) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await;
    let listener = listener.with_context(|| port_taken(port))?;
    let site = Arc::clone(site);
    tokio::spawn(async move {
        loop {
            match listener.accept().await {
                Ok((outside, _)) => drop(tokio::spawn(pass(outside, Arc::clone(&site), port))),
                // Out of descriptors, most likely: let some connections end.
                Err(_) => tokio::time::sleep(std::time::Duration::from_millis(100)).await,
            }
        }
    });
    Ok(())
}

async fn pass(mut outside: TcpStream, site: Arc<Site>, port: u16) -> io::Result<()> {
    let inside = tokio::task::spawn_blocking(move || site.connect(port)).await??;
    inside.set_nonblocking(true)?;
    inside.set_nodelay(true)?;
    outside.set_nodelay(true)?;
    let mut inside = TcpStream::from_std(inside)?;
    tokio::io::copy_bidirectional(&mut outside, &mut inside).await?;
    Ok(())
}
