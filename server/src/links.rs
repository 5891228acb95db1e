//! The addresses that students can reach this machine at, found without sending anything.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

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
