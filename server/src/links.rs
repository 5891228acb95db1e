//! The addresses that students can reach this machine at, found without sending anything.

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

/// How the hardware addresses of virtual adapters begin. Windows calls many of them just "Ethernet 2".
const VIRTUAL_HARDWARE: [&[u8]; 5] = [
    &[0x0a, 0x00, 0x27],       // VirtualBox's host-only networks
    &[0x00, 0x50, 0x56, 0xc0], // VMware's
    &[0x00, 0x15, 0x5d],       // Hyper-V and WSL
    &[0x00, 0x05, 0x9a, 0x3c], // Cisco's VPN
    &[0x00, 0xff],             // VPNs on TAP-Windows
];

/// What a server's links begin with: a scheme, a host, and perhaps a port and a path.
#[derive(Clone, Debug, PartialEq, derive_more::Display)]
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
    let adapters = up.map(|interface| {
        let hardware = interface.mac_addr.map(|address| address.octets());
        Adapter { name: &interface.name, ip: interface.ip(), hardware }
    });
    rank(adapters, bound.is_ipv6())
        .into_iter()
        .map(|ip| SocketAddr::new(ip, bound.port()))
        .collect()
}

/// One address of a network interface.
struct Adapter<'a> {
    name: &'a str,
    ip: IpAddr,
    /// A tunnel has none.
    hardware: Option<[u8; 6]>,
}

fn rank<'a>(adapters: impl Iterator<Item = Adapter<'a>>, with_ipv6: bool) -> Vec<IpAddr> {
    let mut usable: Vec<_> = adapters
        .filter(|adapter| match adapter.ip {
            IpAddr::V4(ip) => !ip.is_loopback(),
            IpAddr::V6(ip) => with_ipv6 && !ip.is_loopback() && !ip.is_unicast_link_local(),
        })
        .collect();
    usable.sort_by_key(|Adapter { name, ip, hardware }| {
        let name = name.to_lowercase();
        let named_virtual = VIRTUAL.iter().any(|prefix| name.starts_with(prefix));
        let is_virtual = named_virtual
            || hardware.is_none_or(|it| VIRTUAL_HARDWARE.iter().any(|start| it.starts_with(start)));
        match ip {
            IpAddr::V4(ip) => {
                // A computer takes the first address of a network that it has made for itself.
                let is_first = ip.octets()[3] == 1;
                (is_virtual, ip.is_link_local(), false, is_first, named_virtual, !ip.is_private())
            }
            IpAddr::V6(_) => (is_virtual, false, true, false, named_virtual, true),
        }
    });
    if usable.is_empty() {
        vec![Ipv4Addr::LOCALHOST.into()]
    } else {
        usable.into_iter().map(|adapter| adapter.ip).collect()
    }
}

/// What the links to a listener's own addresses begin with, the likeliest first.
pub(crate) fn origins(listen: SocketAddr, secure: bool) -> Vec<PublicUrl> {
    reachable(listen).into_iter().map(|address| PublicUrl::at(address, secure)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const REAL: Option<[u8; 6]> = Some([0x00, 0xd8, 0x61, 1, 2, 3]);

    fn adapter<'a>(name: &'a str, ip: &str, hardware: Option<[u8; 6]>) -> Adapter<'a> {
        Adapter { name, ip: ip.parse().unwrap(), hardware }
    }

    fn ranked(interfaces: &[(&str, &str)]) -> Vec<String> {
        let adapters = interfaces.iter().map(|(name, ip)| adapter(name, ip, REAL));
        rank(adapters, false).iter().map(ToString::to_string).collect()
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
    fn a_virtual_adapter_comes_after_the_real_one_whatever_windows_calls_it() {
        let hyper_v = Some([0x00, 0x15, 0x5d, 1, 2, 3]);
        let wifi = ("WLAN", "198.51.100.23", REAL);
        let virtual_box = ("Ethernet 2", "192.168.56.1", Some([0x0a, 0x00, 0x27, 0, 0, 6]));
        for pair in [
            [virtual_box, wifi],
            [("Ethernet 3", "10.8.0.6", Some([0x00, 0xff, 1, 2, 3, 4])), wifi],
            [("School VPN", "10.8.0.6", None), wifi],
            [("Local Area Connection* 2", "192.168.137.1", REAL), wifi],
            // Hyper-V can take the real adapter's address, and its guests have no real adapter.
            [virtual_box, ("vEthernet (External)", "10.0.4.23", REAL)],
            [("wg0", "10.8.0.6", None), ("eth0", "198.51.100.23", hyper_v)],
        ] {
            let adapters = pair.map(|(name, ip, hardware)| adapter(name, ip, hardware));
            assert_eq!(rank(adapters.into_iter(), false)[0].to_string(), pair[1].1, "{pair:?}");
        }
    }

    #[test]
    fn a_machine_with_no_network_shows_loopback() {
        assert_eq!(ranked(&[("lo", "127.0.0.1")]), ["127.0.0.1"]);
    }
}
