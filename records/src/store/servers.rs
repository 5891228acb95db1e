//! The servers that share a store. Each renews the leases on all its rooms with one row.

use std::collections::HashSet;
use std::time::Duration;

use quizcast_protocol::RoomCode;
use tokio_rustls::rustls::ClientConfig;

use super::error::Fault;
use super::migrations::VERSION;
use super::sql::{Purpose, Row, ServerId, values};
use super::trust::Trust;
use super::{LeaseId, Store, StoreError};

/// How long a server keeps its rooms after it was last heard from.
pub const LEASE: Duration = Duration::from_secs(6);

/// A server as the others reach it.
#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub struct Peer {
    pub id: ServerId,
    /// A host and a port.
    pub address: String,
    /// The hash of its certificate, if it speaks TLS.
    pub certificate: Option<String>,
}

#[doc(hidden)]
impl Peer {
    pub fn new(address: String, certificate: Option<String>) -> Self {
        Self { id: ServerId(rand::random()), address, certificate }
    }

    /// How to secure a connection to it, if it speaks TLS. Its certificate names the school and
    /// not that machine, so it is known by the hash that it put in the database.
    pub fn tls(&self) -> Result<Option<ClientConfig>, String> {
        self.certificate.clone().map(|hash| Trust::Fingerprint(hash).config()).transpose()
    }

    pub(super) fn read(row: &Row) -> Result<Self, Fault> {
        let id = ServerId(row.number(0)?);
        Ok(Self { id, address: row.parse(1)?, certificate: row.optional(2)? })
    }
}

/// What a server learns by renewing its leases.
#[derive(Debug, Default)]
pub struct Renewal {
    /// The rooms that it owns: each one's code and lease.
    pub owned: HashSet<(RoomCode, LeaseId)>,
    /// The servers whose leases hold.
    pub alive: HashSet<ServerId>,
    /// The rooms whose owners' leases don't, and those that are put away with work that is due or being timed.
    pub orphans: Vec<RoomCode>,
}

#[doc(hidden)]
impl Store {
    /// Enrols a server. An earlier one at its address must be dead, so that one's rooms are free at once.
    pub fn enrol(&self, server: &Peer) -> Result<(), StoreError> {
        self.with(Purpose::Write, |sql| {
            sql.execute("DELETE FROM servers WHERE address = ?1", values![server.address.as_str()])
        })?;
        self.renew(server).map(drop)
    }

    pub fn renew(&self, server: &Peer) -> Result<Renewal, StoreError> {
        self.with(Purpose::Lease, |sql| {
            let Peer { id, address, certificate } = server;
            sql.execute(
                "INSERT INTO servers (id, address, certificate_sha256, expires_at, version)
                 VALUES (?1, ?2, ?3, now_ms() + ?4, ?5)
                 ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at",
                values![
                    *id,
                    address.as_str(),
                    certificate.as_deref(),
                    LEASE.as_millis() as i64,
                    VERSION
                ],
            )?;
            let mut renewal = Renewal::default();
            for row in sql.rows("SELECT id FROM servers WHERE expires_at > now_ms()", values![])? {
                renewal.alive.insert(ServerId(row.number(0)?));
            }
            for row in
                sql.rows("SELECT code, id, epoch FROM rooms WHERE owner = ?1", values![*id])?
            {
                let lease = LeaseId { room: row.number(1)?, epoch: row.number(2)? };
                renewal.owned.insert((row.parse(0)?, lease));
            }
            let orphans = "SELECT code FROM rooms WHERE owner IS NOT NULL
                 AND owner NOT IN (SELECT id FROM servers WHERE expires_at > now_ms())
                 UNION SELECT rooms.code FROM games JOIN rooms ON game = games.id WHERE wake_at <= now_ms() AND owner IS NULL";
            for row in sql.rows(orphans, values![])? {
                renewal.orphans.push(row.parse(0)?);
            }
            Ok(renewal)
        })
    }

    /// Frees whatever rooms a stopping server still has.
    pub fn retire(&self, server: ServerId) -> Result<(), StoreError> {
        self.with(Purpose::Lease, |sql| {
            sql.execute("DELETE FROM servers WHERE id = ?1", values![server])
        })
    }
}
