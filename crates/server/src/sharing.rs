//! How a server is reached, by its owner and by guests.

use std::net::{Ipv4Addr, SocketAddrV4};

use store::Token;

use crate::public_url::PublicUrl;

#[derive(Clone)]
pub struct Sharing {
    pub listen: Ipv4Addr,
    /// Without one, guests use this computer's address on the network.
    pub url: Option<PublicUrl>,
    /// Whoever has this is the owner. An address says nothing: behind a proxy, all have the same.
    pub owner: Token,
}

pub struct Location {
    pub listening_on: SocketAddrV4,
    pub(crate) sharing: Option<Sharing>,
}

impl Location {
    /// The owner's link.
    pub fn address(&self) -> String {
        let ip = Some(*self.listening_on.ip()).filter(|ip| !ip.is_unspecified());
        let (ip, port) = (ip.unwrap_or(Ipv4Addr::LOCALHOST), self.listening_on.port());
        let local = format!("http://{ip}:{port}/");
        match &self.sharing {
            Some(Sharing { url: Some(url), owner, .. }) => format!("{url}#owner/{owner}"),
            Some(Sharing { owner, .. }) => format!("{local}#owner/{owner}"),
            None => local,
        }
    }

    /// Where guests find it.
    pub fn shared_at(&self) -> Option<PublicUrl> {
        let url = self.sharing.as_ref()?.url.clone();
        Some(url.unwrap_or_else(|| PublicUrl::of_listener(self.listening_on)))
    }
}
