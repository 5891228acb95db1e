//! Claiming a port.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use quizcast_protocol::DEFAULT_PORT;
use socket2::SockRef;
use tokio::net::{TcpListener, TcpSocket};

/// Windows reserves ports for Hyper-V and WSL in runs of several hundred.
const PORTS_TO_TRY: u16 = 2000;
/// A whole hall may connect in the same instant. The system caps this at its own limit.
const BACKLOG: u32 = 65_535;

/// A port that is ours, and not yet served.
#[derive(Debug)]
pub struct Listener {
    pub(crate) socket: TcpListener,
    pub(crate) address: SocketAddr,
}

impl Listener {
    /// Listens at `address`, or else on every interface, at the first free port from [`DEFAULT_PORT`].
    pub fn bind(address: Option<SocketAddr>) -> Result<Self, ListenError> {
        // Each player is an open file, and the usual limit is 1,024 or less.
        if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
            tracing::warn!("could not raise the limit on open files: {error}");
        }
        match address {
            Some(address) => Self::bind_at(address),
            None => Self::bind_from((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into()),
        }
    }

    /// Listens at `address`, or at the first free port after it.
    pub fn bind_from(address: SocketAddr) -> Result<Self, ListenError> {
        first_free(address, Self::bind_at)
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where students are likeliest to reach it.
    pub fn likeliest(&self) -> SocketAddr {
        crate::links::reachable(self.address).first().copied().unwrap_or(self.address)
    }

    /// The port, to serve something else on.
    pub fn into_socket(self) -> TcpListener {
        self.socket
    }

    fn bind_at(address: SocketAddr) -> Result<Self, ListenError> {
        let bind = || {
            let socket = unbound(address)?;
            socket.bind(address)?;
            let socket = socket.listen(BACKLOG)?;
            Ok(Self { address: socket.local_addr()?, socket })
        };
        bind().map_err(|error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => ListenError::Taken(address),
            io::ErrorKind::AddrNotAvailable => ListenError::NotOurs(address),
            _ => ListenError::Other(address, error),
        })
    }
}

fn first_free<T>(
    mut address: SocketAddr,
    bind: impl Fn(SocketAddr) -> Result<T, ListenError>,
) -> Result<T, ListenError> {
    let last = address.port().saturating_add(PORTS_TO_TRY);
    loop {
        match bind(address) {
            Err(error) if error.another_port_might_do() && address.port() < last => {
                address.set_port(address.port() + 1)
            }
            result => return result,
        }
    }
}

fn unbound(address: SocketAddr) -> io::Result<TcpSocket> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // Lets a restart have its port back at once. On Windows it would instead let two servers share one.
    socket.set_reuseaddr(cfg!(unix))?;
    if address.ip() == Ipv6Addr::UNSPECIFIED {
        // The links for `[::]` have IPv4 addresses, which Windows by default would not answer at.
        SockRef::from(&socket).set_only_v6(false)?;
    }
    Ok(socket)
}

/// Why a server could not listen.
#[derive(Debug, thiserror::Error)]
pub enum ListenError {
    /// Something else listens there.
    #[error("port {} is already in use, perhaps by another quizcast. Close that program, or pick another port with --listen", .0.port())]
    Taken(SocketAddr),
    /// The address is not this machine's.
    #[error("{} is not an address of this computer. Leave out --listen to use all of its addresses", .0.ip())]
    NotOurs(SocketAddr),
    /// The system refused.
    #[error(
        "cannot listen on {0}: {1}. The system may have reserved that port: try another above 1024 with --listen"
    )]
    Other(SocketAddr, io::Error),
}

impl ListenError {
    /// Windows denies access (10013) to a port that is reserved.
    fn another_port_might_do(&self) -> bool {
        match self {
            Self::Taken(_) => true,
            Self::NotOurs(_) => false,
            Self::Other(_, error) => error.kind() == io::ErrorKind::PermissionDenied,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_taken_default_port_gives_way_to_a_later_one() {
        let first = Listener::bind(Some((Ipv4Addr::LOCALHOST, 0).into())).unwrap();
        let second = Listener::bind_from(first.address).unwrap();
        assert!(second.address.port() > first.address.port());
    }

    #[test]
    fn a_run_of_reserved_ports_is_passed_over_but_another_failure_is_not() {
        let after = |kind: io::ErrorKind| {
            first_free((Ipv4Addr::LOCALHOST, 7878).into(), |address| match address.port() {
                ..8400 => Err(ListenError::Other(address, kind.into())),
                port => Ok(port),
            })
        };
        assert_eq!(after(io::ErrorKind::PermissionDenied).unwrap(), 8400);
        assert!(after(io::ErrorKind::OutOfMemory).unwrap_err().to_string().contains(":7878"));
    }
}
