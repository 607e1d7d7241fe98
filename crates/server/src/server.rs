//! Listens, and routes to the page's files and its socket.

use std::io;
use std::net::{Ipv4Addr, SocketAddrV4};
use std::sync::Arc;
use std::time::Duration;

use axum::routing::get;
use axum::{Router, middleware};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use session::OwnBots;
use store::Store;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Builder;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::access::Access;
use crate::admission::Admission;
use crate::room::RestoreError;
use crate::sharing::{Location, Sharing};
use crate::{assets, guard, socket};

/// Connections that fetch files or are yet to become sockets. Further ones wait.
const MOST_FETCHERS: usize = 1000;
const LONGEST_FETCHER: Duration = Duration::from_secs(60);
const LONGEST_SILENT_FETCHER: Duration = Duration::from_secs(10);

/// When the store is slow, every waiting move would otherwise get a thread, up to 512.
const MOST_THREADS: usize = 32;

/// What a running server has to tell its owner.
pub enum Event<'a> {
    /// The owner has shared it from the page.
    Shared(&'a Location),
    NotRestored(RestoreError),
}

pub struct Server {
    listener: std::net::TcpListener,
    location: Location,
}

impl Server {
    /// For this computer only, until its owner shares it from the page. Port 0 picks a free one.
    pub fn bind(port: u16) -> io::Result<Self> {
        Self::listen(Ipv4Addr::LOCALHOST, port, None)
    }

    /// For guests too.
    pub fn share(port: u16, sharing: Sharing) -> io::Result<Self> {
        // Many systems start a program with room for only 256 or 1,024 connections.
        _ = rlimit::increase_nofile_limit(2 * (Admission::MOST_GUESTS + MOST_FETCHERS) as u64);
        Self::listen(sharing.listen, port, Some(sharing))
    }

    fn listen(ip: Ipv4Addr, port: u16, sharing: Option<Sharing>) -> io::Result<Self> {
        let listener = std::net::TcpListener::bind((ip, port))?;
        listener.set_nonblocking(true)?;
        let listening_on = SocketAddrV4::new(ip, listener.local_addr()?.port());
        Ok(Self { listener, location: Location { listening_on, sharing } })
    }

    pub fn location(&self) -> &Location {
        &self.location
    }

    /// Serves until the process ends. The owner's new chases get `squirrel`, if there is one.
    pub fn run(mut self, store: Store, bots: OwnBots, tell: impl Fn(Event)) -> io::Result<()> {
        let runtime =
            Builder::new_multi_thread().max_blocking_threads(MOST_THREADS).enable_all().build()?;
        let (access, mut share_requests) = Access::new();
        let routes = Router::new()
            .route("/socket", get(socket::upgrade))
            .fallback(get(assets::serve))
            .layer(middleware::from_fn_with_state(access.clone(), guard::guard))
            .with_state(Arc::new(Admission::new(store.clone(), bots, access.clone())));
        let places = Arc::new(Semaphore::new(MOST_FETCHERS));
        let admit_guests = |location: &Location| {
            if let Some((sharing, url)) = location.sharing.as_ref().zip(location.shared_at()) {
                access.admit_guests(sharing.owner, url, &store, |error| {
                    tell(Event::NotRestored(error))
                });
            }
        };
        runtime.block_on(async {
            admit_guests(&self.location);
            loop {
                let listener = TcpListener::from_std(self.listener)?;
                let request = loop {
                    tokio::select! {
                        (stream, place) = accept(&listener, &places) => serve(stream, place, &routes),
                        Some(request) = share_requests.recv() => match access.shared() {
                            Some(shared) => _ = request.send(Ok(shared.owner)),
                            None => break request,
                        },
                    }
                };
                // A port cannot be had on every address while it is held on one.
                drop(listener);
                let (port, owner) = (self.location.listening_on.port(), store.owner_token());
                let sharing = Sharing { listen: Ipv4Addr::UNSPECIFIED, url: None, owner };
                let outcome;
                (self, outcome) = match Self::share(port, sharing) {
                    Ok(shared) => {
                        // Before any connection is taken, so that no guest passes for the owner.
                        admit_guests(&shared.location);
                        tell(Event::Shared(&shared.location));
                        (shared, Ok(owner))
                    }
                    Err(error) => (Self::bind(port)?, Err(error)),
                };
                _ = request.send(outcome);
            }
        })
    }
}

/// axum's own loop has neither a limit nor a time-out, so silent connections would pile up.
async fn accept(
    listener: &TcpListener,
    places: &Arc<Semaphore>,
) -> (TcpStream, OwnedSemaphorePermit) {
    let place = places.clone().acquire_owned().await.expect("the semaphore is never closed");
    loop {
        match listener.accept().await {
            Ok((stream, _)) => return (stream, place),
            // Most likely the system is out of files for now.
            Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
        }
    }
}

fn serve(stream: TcpStream, place: OwnedSemaphorePermit, routes: &Router) {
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
