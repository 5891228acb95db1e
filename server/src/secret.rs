//! Making tokens and keys, and the hashes that stand for them everywhere else.

use quizcast_engine::Credential;
use quizcast_protocol::Secret;
use sha2::{Digest, Sha256};

/// 128 bits from a cryptographically secure generator.
pub(crate) fn generate() -> Secret {
    Secret::from_random(rand::random())
}

/// Secrets are compared by their hashes, so the time that a comparison takes gives nothing away.
pub(crate) fn hash(secret: &Secret) -> Credential {
    Credential(Sha256::digest(secret.expose()).into())
}
