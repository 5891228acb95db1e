//! A connection until it has said who is calling and been let in.

use quizcast_locales::{refusal, wording};
use quizcast_protocol::{ErrorCode, Hello, Kind, ServerMessage};
use quizcast_records::secret;
use tokio::time::{Instant, timeout, timeout_at};

use super::parse;
use super::websocket::{Ending, WebSocket};
use crate::limits;
use crate::pending::Slot;
use crate::room::{Admitted, Inbox};

/// Gives its place in the room and, for a host or a player, the kinds of question that it can show.
pub(super) async fn greet(
    socket: &mut WebSocket,
    room: Option<Inbox>,
    slot: &Slot,
) -> Result<(Admitted, Vec<Kind>), Ending> {
    let mut deadline = Instant::now() + limits::FIRST_MESSAGE;
    // A request to be let in, which is put to the room again until the host decides.
    let (mut asking, mut told_at) = (None, Instant::now());
    loop {
        let heard = tokio::select! {
            biased;
            heard = timeout_at(deadline, hello(socket)) => heard.ok().transpose()?,
            () = slot.turned_away.cancelled() => return Err(Ending::over_limit("The server is busy, or is stopping. Connect again.")),
        };
        let is_new = heard.is_some();
        let too_long =
            || Ending::over_limit("This connection took too long to join. Connect again.");
        let mut hello = heard.or(asking.take()).ok_or_else(too_long)?;
        if let Hello::Ask(join) = &mut hello {
            join.new_token.take_if(|token| !token.is_well_formed());
            join.new_token.get_or_insert_with(secret::generate);
            asking = Some(hello.clone());
        }
        let Some(room) = &room else {
            slow_down(slot).await;
            return Err(Ending::Refused(refusal(ErrorCode::NoSuchRoom, wording!("no-such-room"))));
        };
        let kinds = match &hello {
            Hello::Host(host) => host.kinds.clone(),
            Hello::Join(join) | Hello::Ask(join) => join.kinds.clone(),
            Hello::Resume(resume) => resume.kinds.clone(),
            _ => Vec::new(),
        };
        let is_blank =
            matches!(&hello, Hello::Join(it) if it.name.is_empty() && it.student_code.is_none());
        // Never cancelled: once the room has a hello, only a session can tell it that the caller has gone.
        let refusal = match room.hello(hello, socket.connection().clone()).await {
            Some(Ok(admitted)) => return Ok((admitted, kinds)),
            Some(Err(refusal)) => refusal,
            None => return Err(Ending::Dismissed),
        };
        asking.take_if(|_| !refusal.may_ask);
        match refusal.code {
            _ if asking.is_some() => {
                if is_new {
                    slow_down(slot).await;
                }
                if is_new || told_at.elapsed() >= limits::STILL_WAITING {
                    socket.reply(ServerMessage::Waiting).await?;
                    told_at = Instant::now();
                }
                deadline = Instant::now() + limits::ASK_AGAIN;
            }
            ErrorCode::BadName | ErrorCode::NameTaken => {
                if room.slows_guesses && !is_blank {
                    slow_down(slot).await;
                }
                socket.reply(ServerMessage::Error(refusal)).await?;
                deadline = Instant::now() + limits::ANOTHER_NAME;
            }
            ErrorCode::BadKey | ErrorCode::BadToken => {
                slow_down(slot).await;
                return Err(Ending::Refused(refusal));
            }
            _ => return Err(Ending::Refused(refusal)),
        }
    }
}

/// The wait is this connection's alone, so nobody's guesses can lock out their neighbours.
async fn slow_down(slot: &Slot) {
    let _ = timeout(limits::WRONG_GUESS, slot.turned_away.cancelled()).await;
}

async fn hello(socket: &mut WebSocket) -> Result<Hello, Ending> {
    loop {
        let Some(text) = socket.receive().await? else { continue };
        parse::check_protocol(&text).map_err(Ending::Refused)?;
        match parse::message(&text) {
            Ok(Some(hello)) => return Ok(hello),
            Ok(None) => socket.reply(ServerMessage::Pong).await?,
            Err(refusal) => socket.reply(ServerMessage::Error(refusal)).await?,
        }
    }
}
