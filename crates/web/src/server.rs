//! Listens on loopback, and routes to the page's files and its socket.

use std::io;
use std::net::{Ipv4Addr, TcpListener};

use axum::routing::get;
use axum::serve::ListenerExt;
use axum::{Router, middleware};
use live::Brain;
use store::Store;

use crate::{assets, guard, socket};

pub struct Server {
    listener: TcpListener,
    port: u16,
}

impl Server {
    /// Port 0 picks a free one.
    pub fn bind(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        Ok(Self { port: listener.local_addr()?.port(), listener })
    }

    pub fn address(&self) -> String {
        format!("http://{}:{}/", Ipv4Addr::LOCALHOST, self.port)
    }

    /// Serves until the process ends. New chases get `squirrel`, if there is one.
    pub fn run(self, store: Store, squirrel: Option<Brain>) -> io::Result<()> {
        let routes = Router::new()
            .route("/socket", get(socket::upgrade))
            .fallback(get(assets::serve))
            .layer(middleware::from_fn(guard::guard))
            .with_state((store, squirrel));
        tokio::runtime::Runtime::new()?.block_on(async {
            // Without this, a small message may wait 40 ms for the next one.
            let listener = tokio::net::TcpListener::from_std(self.listener)?
                .tap_io(|stream| _ = stream.set_nodelay(true));
            axum::serve(listener, routes).await
        })
    }
}
