//! What a player keeps besides, at their own pace.

use std::collections::BTreeMap;

use quizcast_protocol::{PlayerMessage, Secret};
use tokio::time::Instant;

use crate::draft::Draft;

#[derive(Default)]
pub(super) struct Pace {
    /// A `go` or a `hand_in`. It waits for the answer before it to have its receipt, so that none is left behind.
    pub wanted: Option<PlayerMessage>,
    pub sent_at: Option<Instant>,
    /// When the attempt is handed in as it stands.
    pub ends_at: Option<Instant>,
    /// What they had made of the questions that they left without answering, by round.
    pub drafts: BTreeMap<u32, Draft>,
    pub return_code: Option<Secret>,
    /// Whether they signed in with their private code.
    pub is_private: bool,
}

impl Pace {
    /// How they carry on elsewhere.
    pub(super) fn way_back(&self) -> Option<String> {
        let returns =
            self.return_code.as_ref().map(|code| t!("work-return-code", code = code.expose()));
        returns.or(self.is_private.then(|| t!("work-use-your-code")))
    }
}
