//! The key that tells ssh that this is the same computer as last lesson.

use std::io::{ErrorKind, Write};
use std::path::Path;
use std::{fs, process};

use anyhow::Context;
use russh::keys::PrivateKey;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;

use crate::data;

/// The key in `folder`, which is made if there is none.
pub(super) fn load(folder: &Path) -> anyhow::Result<PrivateKey> {
    let path = folder.join("host_key");
    if !path.exists() {
        make(&path).with_context(|| format!("cannot write {}", path.display()))?;
    }
    let text = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    PrivateKey::from_openssh(text).ok().filter(|key| !key.is_encrypted()).with_context(|| {
        format!(
            "{} is damaged. Restore it, or delete it for a new key, which ssh will warn \
             returning students about",
            path.display()
        )
    })
}

/// The key appears whole or not at all, and of two hosts that start at once the first wins.
fn make(path: &Path) -> anyhow::Result<()> {
    let key = PrivateKey::from(Ed25519Keypair::from_seed(&rand::random()));
    let draft = path.with_extension(process::id().to_string());
    let mut file = data::create_file(&draft)?;
    file.write_all(key.to_openssh(LineEnding::LF)?.as_bytes())?;
    file.sync_all()?;
    drop(file);
    match fs::hard_link(&draft, path) {
        // A memory stick's file system has no links.
        Err(error) if error.kind() != ErrorKind::AlreadyExists => fs::rename(&draft, path)?,
        _ => fs::remove_file(&draft)?,
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_key_is_made_once_and_a_damaged_one_is_never_replaced() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(load(folder.path()).unwrap(), load(folder.path()).unwrap());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        let path = folder.path().join("host_key");
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o777, 0o600);
        fs::write(&path, "half a key").unwrap();
        assert!(load(folder.path()).unwrap_err().to_string().contains("host_key is damaged"));
        assert_eq!(fs::read(path).unwrap(), b"half a key");
    }
}
