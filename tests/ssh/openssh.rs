//! The OpenSSH client's command line for a room, with none of this user's own keys or settings.

use std::path::Path;
use std::process::Stdio;

use serde_json::Value;
use tokio::process::Command;

pub(crate) struct Door {
    pub(crate) user: String,
    port: String,
    known_hosts: String,
}

impl Door {
    /// From a headless host's line.
    pub(crate) fn of(ready: &Value, known_hosts: &Path) -> Self {
        Self {
            user: ready["code"].as_str().unwrap().into(),
            port: ready["ssh"].as_str().unwrap().strip_prefix("127.0.0.1:").unwrap().into(),
            known_hosts: format!("-oUserKnownHostsFile={}", known_hosts.display()),
        }
    }

    /// ssh takes the first value of an option, so these `options` win.
    pub(crate) fn args(&self, options: &[&str]) -> Vec<String> {
        let usual = "-F/dev/null -oStrictHostKeyChecking=accept-new -oLogLevel=ERROR \
                     -oIdentityAgent=none -oIdentitiesOnly=yes -oIdentityFile=/nonexistent";
        let to = format!("{}@127.0.0.1", self.user);
        let all = options.iter().copied().chain(usual.split_whitespace());
        all.chain([&self.known_hosts, "-p", &self.port, &to]).map(Into::into).collect()
    }

    pub(crate) fn command(&self, options: &[&str]) -> Command {
        let mut command = Command::new("ssh");
        command.args(self.args(options)).env("TERM", "xterm-256color").kill_on_drop(true);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }
}
