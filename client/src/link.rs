//! Reads a room's link in every form that people type or paste.

use std::fmt;
use std::net::Ipv6Addr;

use quizcast_protocol::{RoomCode, Secret};

/// Where a room listens unless its link says otherwise.
const DEFAULT_PORT: u16 = 7878;

/// The computer that a room runs on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Address {
    /// A name or an IP address, with no brackets.
    pub host: String,
    pub port: u16,
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { host, port } = self;
        if host.contains(':') { write!(f, "[{host}]:{port}") } else { write!(f, "{host}:{port}") }
    }
}

/// As much of a link as was given.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Link {
    pub address: Option<Address>,
    pub code: Option<RoomCode>,
    /// The host key, from the fragment.
    pub key: Option<Secret>,
}

/// Why some text is not a link.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum BadLink {
    #[error("That is not an address. A link looks like http://192.168.1.20:7878/482913.")]
    Address,
    #[error("The port, after the colon, must be a number from 1 to 65535.")]
    Port,
    #[error("A room code is six digits, like 482913.")]
    Code,
    #[error("This version cannot open secure links. Ask for one that starts with http://.")]
    Secure,
}

impl Link {
    pub(crate) fn parse(text: &str) -> Result<Self, BadLink> {
        let text = text.trim().trim_matches(['"', '\'', '<', '>']).trim_end_matches(['.', ',']);
        // The lobby shows the whole command, and people copy all of it.
        let text = text.strip_prefix("quizcast join").unwrap_or(text).trim();
        let (text, key) = text.split_once('#').unwrap_or((text, ""));
        let key = (!key.trim().is_empty()).then(|| Secret::from(key.trim().to_owned()));
        let text = text.split_once('?').map_or(text, |(before, _)| before);

        if text.chars().all(|c| c.is_ascii_digit() || c == ' ' || c == '-') {
            return Ok(Self { address: None, code: code(text)?, key });
        }
        let text = match text.split_once("://") {
            None => text,
            Some((scheme, rest)) => match scheme.to_ascii_lowercase().as_str() {
                "http" | "ws" => rest,
                "https" | "wss" => return Err(BadLink::Secure),
                _ => return Err(BadLink::Address),
            },
        };
        let (authority, path) = text.split_once(['/', ' ']).unwrap_or((text, ""));
        let address = address(authority)?;
        let path = path.trim_matches(['/', ' ']);
        let path = path.strip_prefix("ws").unwrap_or(path).trim_start_matches('/');
        Ok(Self { address: Some(address), code: code(path)?, key })
    }
}

/// Reads a room code, if anything was typed.
pub(crate) fn code(text: &str) -> Result<Option<RoomCode>, BadLink> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    text.parse().map(Some).map_err(|_| BadLink::Code)
}

fn address(text: &str) -> Result<Address, BadLink> {
    let is_v6 = |host: &str| host.parse::<Ipv6Addr>().is_ok();
    let is_name = |host: &str| {
        !host.is_empty() && host.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c))
    };
    let (host, port) = match text.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        Some((host, "")) if is_v6(host) => (host, None),
        Some((host, rest)) if is_v6(host) => {
            (host, Some(rest.strip_prefix(':').ok_or(BadLink::Address)?))
        }
        _ if is_v6(text) => (text, None),
        _ => match text.split_once(':') {
            Some((host, port)) if is_name(host) => (host, Some(port)),
            None if is_name(text) => (text, None),
            _ => return Err(BadLink::Address),
        },
    };
    let port = match port {
        Some(port) => port.parse().ok().filter(|port| *port != 0).ok_or(BadLink::Port)?,
        None => DEFAULT_PORT,
    };
    Ok(Address { host: host.to_ascii_lowercase(), port })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        let link = Link::parse(text).unwrap();
        let address = link.address.map_or("?".into(), |address| address.to_string());
        format!("{address} {}", link.code.map_or("?".into(), String::from))
    }

    #[test]
    fn every_way_of_writing_a_link_finds_the_room() {
        for text in [
            "http://10.0.0.5:7878/482913",
            "  HTTP://10.0.0.5:7878/482913/ ",
            "ws://10.0.0.5:7878/ws/482913",
            "10.0.0.5:7878/482913",
            "10.0.0.5/482913",
            "10.0.0.5 482913",
            "10.0.0.5:7878   482 913",
            "http://10.0.0.5:7878/ 482-913",
            "<http://10.0.0.5:7878/482913?from=chat>",
            "quizcast join http://10.0.0.5:7878/482913.",
        ] {
            assert_eq!(read(text), "10.0.0.5:7878 482913", "{text}");
        }
        assert_eq!(read("http://[fd00::5]:9000/482913"), "[fd00::5]:9000 482913");
        assert_eq!(read("[::1]/482913"), "[::1]:7878 482913");
        assert_eq!(read("::1 482913"), "[::1]:7878 482913");
    }

    #[test]
    fn half_a_link_keeps_the_half_given() {
        assert_eq!(read("482 913"), "? 482913");
        assert_eq!(read("Room-12.local"), "room-12.local:7878 ?");
        assert_eq!(read(""), "? ?");
    }

    #[test]
    fn the_fragment_is_the_host_key() {
        let link = Link::parse("http://10.0.0.5:7878/482913#0abc").unwrap();
        assert_eq!(link.key.unwrap().expose(), "0abc");
    }

    #[test]
    fn a_wrong_link_says_which_part_is_wrong() {
        for (text, fault) in [
            ("10.0.0.5:99999/482913", BadLink::Port),
            ("10.0.0.5:0/482913", BadLink::Port),
            ("10.0.0.5/48291", BadLink::Code),
            ("48291", BadLink::Code),
            ("http:///482913", BadLink::Address),
            ("ftp://10.0.0.5/482913", BadLink::Address),
            ("[::1/482913", BadLink::Address),
            ("https://example.org/482913", BadLink::Secure),
        ] {
            assert_eq!(Link::parse(text), Err(fault), "{text}");
        }
    }
}
