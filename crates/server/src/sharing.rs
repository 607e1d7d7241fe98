//! How a server is reached, by its owner and by guests.

use std::fmt;
use std::net::{Ipv4Addr, SocketAddrV4};
use std::str::FromStr;

use axum::http::Uri;
use store::Token;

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

/// Where guests find the page.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    /// As a browser writes it: in small letters, and without the scheme's usual port.
    origin: String,
    host: String,
    /// It ends in a slash, so that the page's relative links stay under it.
    path: String,
}

impl PublicUrl {
    /// So that a link still fits in a QR code that a phone can read.
    const LONGEST: usize = 200;

    /// With an unspecified address, this computer's likeliest one on a home network.
    fn of_listener(address: SocketAddrV4) -> Self {
        let ip = Some(*address.ip()).filter(|ip| !ip.is_unspecified()).or_else(network_address);
        let host = ip.unwrap_or(Ipv4Addr::LOCALHOST).to_string();
        Self { origin: format!("http://{host}:{}", address.port()), host, path: "/".to_owned() }
    }

    pub(crate) fn has_host(&self, name: &str) -> bool {
        self.host.eq_ignore_ascii_case(name)
    }

    pub(crate) fn has_origin(&self, origin: &str) -> bool {
        self.origin == origin
    }
}

fn network_address() -> Option<Ipv4Addr> {
    let addresses = if_addrs::get_if_addrs().ok()?.into_iter().filter_map(|one| match one.addr {
        if_addrs::IfAddr::V4(address) => Some(address.ip),
        if_addrs::IfAddr::V6(_) => None,
    });
    addresses.min_by_key(|&ip| unlikeliness(ip))
}

/// Homes use 192.168 and schools 10, while 172 is mostly a container's bridge.
fn unlikeliness(ip: Ipv4Addr) -> u8 {
    match ip.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if ip.is_private() => 2,
        _ if ip.is_loopback() || ip.is_link_local() => 4,
        _ => 3,
    }
}

impl FromStr for PublicUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.len() > Self::LONGEST {
            return Err(format!("it is longer than the limit of {} characters", Self::LONGEST));
        }
        let malformed = || "write it like https://games.example.org/".to_owned();
        let uri: Uri = text.parse().map_err(|_| malformed())?;
        let (scheme, usual_port) = match uri.scheme_str() {
            _ if text.contains(['?', '#', '@']) => return Err(malformed()),
            Some("http") => ("http", 80),
            Some("https") => ("https", 443),
            _ => return Err(malformed()),
        };
        let host = uri.host().filter(|host| !host.is_empty()).ok_or_else(malformed)?.to_lowercase();
        let port = uri.port_u16().filter(|&port| port != usual_port);
        let port = port.map(|port| format!(":{port}")).unwrap_or_default();
        let path = format!("{}/", uri.path().trim_end_matches('/'));
        Ok(Self { origin: format!("{scheme}://{host}{port}"), host, path })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.origin, self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_is_written_as_a_browser_would() {
        let written = |text: &str| text.parse::<PublicUrl>().map(|url| url.to_string()).ok();
        assert_eq!(written("https://Example.test:443").unwrap(), "https://example.test/");
        assert_eq!(written("http://laptop.local:81/fun").unwrap(), "http://laptop.local:81/fun/");
        for text in ["example.test", "ftp://example.test", "http://a.test/?b", "http://u@a.test"] {
            assert_eq!(written(text), None, "{text}");
        }
    }

    #[test]
    fn the_home_network_comes_before_bridges_and_loopback() {
        let ranks = ["192.168.1.7", "10.0.0.7", "172.17.0.1", "127.0.0.1"]
            .map(|ip| unlikeliness(ip.parse().unwrap()));
        assert!(ranks.is_sorted_by(|one, other| one < other));
    }
}
