//! Where guests find the page.

use std::fmt;
use std::net::{Ipv4Addr, SocketAddrV4};
use std::str::FromStr;

use url::Url;

/// So that a link still fits in a QR code that a phone can read.
const LONGEST: usize = 200;

/// Its path ends in a slash, so that the page's relative links stay under it.
#[derive(Clone, Debug)]
pub struct PublicUrl(Url);

#[derive(Debug, thiserror::Error)]
pub enum UrlError {
    #[error("it is longer than the limit of {LONGEST} characters")]
    TooLong,
    #[error("write it like https://games.example.org/")]
    Malformed,
}

impl PublicUrl {
    /// With an unspecified address, this computer's likeliest one on a home network.
    pub(crate) fn of_listener(address: SocketAddrV4) -> Self {
        let ip = Some(*address.ip()).filter(|ip| !ip.is_unspecified()).or_else(network_address);
        let url = format!("http://{}:{}/", ip.unwrap_or(Ipv4Addr::LOCALHOST), address.port());
        url.parse().expect("an address and a port make a URL")
    }

    pub(crate) fn has_host(&self, name: &str) -> bool {
        self.0.host_str().is_some_and(|host| host.eq_ignore_ascii_case(name))
    }

    pub(crate) fn has_origin(&self, origin: &str) -> bool {
        self.0.origin().ascii_serialization() == origin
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
    type Err = UrlError;

    fn from_str(text: &str) -> Result<Self, UrlError> {
        if text.len() > LONGEST {
            return Err(UrlError::TooLong);
        }
        let mut url = Url::parse(text).or(Err(UrlError::Malformed))?;
        if !matches!(url.scheme(), "http" | "https") || text.contains(['?', '#', '@']) {
            return Err(UrlError::Malformed);
        }
        url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
        Ok(Self(url))
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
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
