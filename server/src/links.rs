//! The addresses that students can reach this machine at, found without sending anything.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use axum::http::Uri;
use quizcast_protocol::RoomCode;

/// How the interfaces of containers, virtual machines and VPNs are named. Students are rarely behind one.
const VIRTUAL: [&str; 14] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vbox",
    "virtualbox",
    "vmnet",
    "vmware",
    "tun",
    "utun",
    "wg",
    "tailscale",
    "zt",
];

/// What a server's links begin with: a scheme, a host, and perhaps a port and a path.
#[derive(Clone, Debug, PartialEq)]
pub struct PublicUrl(String);

/// Why some text is not a [`PublicUrl`].
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("give the address as a browser would show it, like https://quiz.school.example")]
pub struct BadUrl;

impl FromStr for PublicUrl {
    type Err = BadUrl;

    fn from_str(text: &str) -> Result<Self, BadUrl> {
        let uri: Uri = text.trim().parse().map_err(|_| BadUrl)?;
        match (uri.scheme_str(), uri.authority()) {
            (Some(scheme @ ("http" | "https")), Some(at))
                if !at.host().is_empty() && !text.contains(['@', '?', '#']) =>
            {
                Ok(Self(format!("{scheme}://{at}{}", uri.path().trim_end_matches('/'))))
            }
            _ => Err(BadUrl),
        }
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl PublicUrl {
    /// Its name or IP address.
    pub fn host(&self) -> String {
        let uri = self.0.parse::<Uri>().unwrap_or_default();
        uri.host().unwrap_or_default().trim_matches(['[', ']']).into()
    }

    pub(crate) fn at(address: SocketAddr, secure: bool) -> Self {
        Self(format!("{}://{address}", if secure { "https" } else { "http" }))
    }

    pub(crate) fn link(&self, code: RoomCode) -> String {
        format!("{self}/{code}")
    }
}

/// The WebSocket behind a room's link.
pub(crate) fn socket(link: &str) -> Option<String> {
    let (origin, code) = link.strip_prefix("http")?.rsplit_once('/')?;
    Some(format!("ws{origin}/ws/{code}"))
}

/// Where a server bound to `bound` can be reached, the likeliest address first.
pub(crate) fn reachable(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let up = interfaces.iter().filter(|interface| interface.is_oper_up());
    let addresses =
        rank(up.map(|interface| (interface.name.as_str(), interface.ip())), bound.is_ipv6());
    addresses.into_iter().map(|ip| SocketAddr::new(ip, bound.port())).collect()
}

fn rank<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>, with_ipv6: bool) -> Vec<IpAddr> {
    let mut usable: Vec<_> = interfaces
        .filter(|(_, ip)| match ip {
            IpAddr::V4(ip) => !ip.is_loopback(),
            IpAddr::V6(ip) => with_ipv6 && !ip.is_loopback() && !ip.is_unicast_link_local(),
        })
        .collect();
    usable.sort_by_key(|&(name, ip)| {
        let name = name.to_lowercase();
        let is_virtual = VIRTUAL.iter().any(|prefix| name.starts_with(prefix));
        match ip {
            IpAddr::V4(ip) => (is_virtual, ip.is_link_local(), false, !ip.is_private()),
            IpAddr::V6(_) => (is_virtual, false, true, true),
        }
    });
    if usable.is_empty() {
        vec![Ipv4Addr::LOCALHOST.into()]
    } else {
        usable.into_iter().map(|(_, ip)| ip).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked(interfaces: &[(&str, &str)]) -> Vec<String> {
        let interfaces = interfaces.iter().map(|(name, ip)| (*name, ip.parse().unwrap()));
        rank(interfaces, false).iter().map(ToString::to_string).collect()
    }

    #[test]
    fn a_public_url_keeps_its_scheme_port_and_path_and_takes_nothing_else() {
        let url: PublicUrl = " HTTPS://school.example:8443/quiz/ ".parse().unwrap();
        let link = url.link("482913".parse().unwrap());
        assert_eq!(link, "https://school.example:8443/quiz/482913");
        assert_eq!(socket(&link).unwrap(), "wss://school.example:8443/quiz/ws/482913");
        for text in
            ["", "school.example", "ftp://a", "http://me:pw@a", "http://a/?b", "http://a/#b"]
        {
            assert_eq!(text.parse::<PublicUrl>(), Err(BadUrl), "{text}");
        }
    }

    #[test]
    fn the_wifi_address_comes_before_containers_and_vpns() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("vEthernet (WSL)", "172.20.0.1"),
            ("eth0", "169.254.3.4"),
            ("wlan0", "fd00::2"),
            ("wlan0", "192.168.1.23"),
        ];
        assert_eq!(
            ranked(&interfaces),
            ["192.168.1.23", "169.254.3.4", "172.17.0.1", "172.20.0.1"]
        );
    }

    #[test]
    fn a_machine_with_no_network_shows_loopback() {
        assert_eq!(ranked(&[("lo", "127.0.0.1")]), ["127.0.0.1"]);
    }
}
