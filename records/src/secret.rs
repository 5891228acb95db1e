//! Making tokens and keys, and the hashes that stand for them everywhere else.

use quizcast_engine::Credential;
use quizcast_locales::ascii_digits;
use quizcast_protocol::Secret;
use sha2::{Digest, Sha256};

/// 128 bits from a cryptographically secure generator.
pub fn generate() -> Secret {
    Secret::from_random(rand::random())
}

/// Secrets are compared by their hashes, so the time that a comparison takes gives nothing away.
pub fn hash(secret: &Secret) -> Credential {
    Credential(Sha256::digest(secret.expose()).into())
}

/// What tells a teacher's own projector from anyone else's. It gives nothing of the host key away.
pub fn projector_key(host_key: &Secret) -> Secret {
    derive("projector", host_key)
}

/// A secret for that purpose, which only someone with the key can make.
pub fn derive(purpose: &str, key: &Secret) -> Secret {
    hex::encode(&Sha256::digest(format!("{purpose} {}", key.expose()))[..16]).into()
}

/// A code that a teacher can read out, such as `7KQM-4XTD`. It starts with a digit, as no real name does.
pub fn seat_code() -> Secret {
    code_of(rand::random())
}

/// Such a code, which is always the same for a token and gives nothing of it away.
pub fn return_code(token: &Secret) -> Secret {
    let digest = hash(&derive("return", token)).0;
    code_of(digest.into_iter().fold(0, |number, byte| number << 8 | u64::from(byte)))
}

fn code_of(mut number: u64) -> Secret {
    // Without the ones that look like another.
    const SYMBOLS: &[u8] = b"23456789ACDEFGHJKLMPQRTUVWXY";
    let mut symbol = |among: u64| {
        let at = number % among;
        number /= among;
        char::from(SYMBOLS[at as usize])
    };
    let code = (0..9).map(|place| match place {
        0 => symbol(8),
        4 => '-',
        _ => symbol(SYMBOLS.len() as u64),
    });
    code.collect::<String>().into()
}

/// The hash of a seat code, however it was typed.
pub fn hash_typed(typed: &str) -> Credential {
    hash(&ascii_digits(typed).to_uppercase().replace(|c: char| !c.is_alphanumeric(), "").into())
}
