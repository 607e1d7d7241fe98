//! Listens, and routes to the page's files and its socket.

use std::io;
use std::net::{Ipv4Addr, SocketAddrV4, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use axum::routing::get;
use axum::{Router, middleware};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use live::Brain;
use store::Store;
use tokio::runtime::Builder;
use tokio::sync::Semaphore;

use crate::gate::Gate;
use crate::room::Hall;
use crate::{PublicUrl, Sharing, assets, guard, socket};

/// Connections that fetch files or are yet to become sockets. Further ones wait.
const MOST_FETCHERS: usize = 1000;
const LONGEST_FETCHER: Duration = Duration::from_secs(60);
const LONGEST_SILENT_FETCHER: Duration = Duration::from_secs(10);

/// When the store is slow, every waiting move would otherwise get a thread, up to 512.
const MOST_THREADS: usize = 32;

pub struct Server {
    listener: TcpListener,
    bound: SocketAddrV4,
    sharing: Option<Sharing>,
}

impl Server {
    /// For this computer only. Port 0 picks a free one.
    pub fn bind(port: u16) -> io::Result<Self> {
        Self::listen(Ipv4Addr::LOCALHOST, port, None)
    }

    /// For guests too.
    pub fn share(port: u16, sharing: Sharing) -> io::Result<Self> {
        // Many systems start a program with room for only 256 or 1,024 connections.
        _ = rlimit::increase_nofile_limit(2 * (Gate::MOST_GUESTS + MOST_FETCHERS) as u64);
        Self::listen(sharing.listen, port, Some(sharing))
    }

    fn listen(ip: Ipv4Addr, port: u16, sharing: Option<Sharing>) -> io::Result<Self> {
        let listener = TcpListener::bind((ip, port))?;
        listener.set_nonblocking(true)?;
        Ok(Self { bound: SocketAddrV4::new(ip, listener.local_addr()?.port()), listener, sharing })
    }

    pub fn listening_on(&self) -> SocketAddrV4 {
        self.bound
    }

    /// The owner's link.
    pub fn address(&self) -> String {
        let ip = Some(*self.bound.ip()).filter(|ip| !ip.is_unspecified());
        let local = format!("http://{}:{}/", ip.unwrap_or(Ipv4Addr::LOCALHOST), self.bound.port());
        match &self.sharing {
            Some(Sharing { url: Some(url), owner, .. }) => format!("{url}#owner/{owner}"),
            Some(Sharing { owner, .. }) => format!("{local}#owner/{owner}"),
            None => local,
        }
    }

    /// Where guests find it.
    pub fn shared_at(&self) -> Option<PublicUrl> {
        let url = self.sharing.as_ref()?.url.clone();
        Some(url.unwrap_or_else(|| PublicUrl::of_listener(self.bound)))
    }

    /// Serves until the process ends. The owner's new chases get `squirrel`, if there is one.
    pub fn run(self, store: Store, squirrel: Option<Brain>) -> io::Result<()> {
        let runtime =
            Builder::new_multi_thread().max_blocking_threads(MOST_THREADS).enable_all().build()?;
        runtime.block_on(async {
            let shared_at = self.shared_at();
            let hall = shared_at.clone().map(|url| Hall::open(store.clone(), url));
            let owner = self.sharing.map(|sharing| sharing.owner);
            let routes = Router::new()
                .route("/socket", get(socket::upgrade))
                .fallback(get(assets::serve))
                .layer(middleware::from_fn_with_state(shared_at, guard::guard))
                .with_state(Arc::new(Gate::new(store, squirrel, owner, hall)));
            accept(tokio::net::TcpListener::from_std(self.listener)?, routes).await
        })
    }
}

/// axum's own loop has neither a limit nor a time-out, so silent connections would pile up.
async fn accept(listener: tokio::net::TcpListener, routes: Router) -> io::Result<()> {
    let places = Arc::new(Semaphore::new(MOST_FETCHERS));
    loop {
        let place = places.clone().acquire_owned().await.map_err(io::Error::other)?;
        let Ok((stream, _)) = listener.accept().await else {
            // Most likely the system is out of files for now.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        // Without this, a small message may wait 40 ms for the next one.
        _ = stream.set_nodelay(true);
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(LONGEST_SILENT_FETCHER)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes.clone()))
            .with_upgrades();
        tokio::spawn(async move {
            _ = tokio::time::timeout(LONGEST_FETCHER, connection).await;
            drop(place);
        });
    }
}
