//! A new connection, and the HTTP that comes before a WebSocket.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Path, Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use hyper::service::Service;
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, timeout};
use tokio_rustls::server::TlsStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use crate::accept::AcceptQueue;
use crate::admit::Admission;
use crate::connection::Transport;
use crate::pending::Slot;
use crate::school::relay;
use crate::{Tls, limits, media, web};

/// Room for the cookies of a school's sign-on, which a browser sends to every site under its domain.
/// Hyper's buffer starts at 8 KiB, and grows only for a request that needs it.
const HEADER_BYTES: usize = 32 * 1024;
/// How long a connection may be silent before hyper is set up for it all the same.
const FIRST_BYTES: Duration = Duration::from_millis(500);
const ACCEPT_RETRY: Duration = Duration::from_millis(20);
const FILES_TO_FREE: usize = 16;

/// The sockets, the pages and the pictures, for a listener that is `secure` or not.
pub(crate) fn routes(admission: &Arc<Admission>, secure: bool) -> Router {
    let upgrade =
        if secure { get(upgrade::<TlsStream<TcpStream>>) } else { get(upgrade::<TcpStream>) };
    let sockets = Router::new().route("/ws/{code}", upgrade).with_state(admission.clone());
    sockets.merge(web::routes()).merge(media::routes(admission.rooms.media.clone()))
}

/// Serves `router` until the server stops.
pub(crate) async fn serve(
    listener: TcpListener,
    admission: Arc<Admission>,
    router: Router,
    tls: Option<Tls>,
) {
    let (Admission { rooms, pending, .. }, mut queue) = (&*admission, AcceptQueue::new(listener));
    while let Some(accepted) = rooms.stopping.run_until_cancelled(queue.next()).await {
        match accepted {
            Ok(stream) => {
                // Otherwise a scoreboard waits some 40 ms behind the receipt before it.
                let _ = stream.set_nodelay(true);
                let (router, slot) = (router.clone(), Arc::new(pending.enter()));
                match &tls {
                    Some(tls) => rooms.tasks.spawn(serve_tls(stream, tls.clone(), router, slot)),
                    None => rooms.tasks.spawn(serve_plain(stream, router, slot)),
                };
            }
            Err(error) if error.kind() == std::io::ErrorKind::ConnectionAborted => {}
            // Most likely out of open files. Those who are in play on, and idlers make way.
            Err(error) => {
                tracing::debug!("cannot accept a connection: {error}");
                pending.turn_away(FILES_TO_FREE);
                tokio::time::sleep(ACCEPT_RETRY).await;
            }
        }
    }
}

/// Hyper's buffers outweigh a player, so they are not made for a whole crowd that has yet to speak.
async fn serve_plain(stream: TcpStream, router: Router, slot: Arc<Slot>) {
    let accepted = Instant::now();
    let _ = timeout(FIRST_BYTES, stream.readable()).await;
    let patience = limits::FIRST_MESSAGE.saturating_sub(accepted.elapsed());
    Box::pin(serve_connection(stream, router, slot, patience)).await;
}

async fn serve_tls(stream: TcpStream, tls: Tls, router: Router, slot: Arc<Slot>) {
    let secured = tokio::select! {
        secured = timeout(limits::FIRST_MESSAGE, tls.acceptor.accept(stream)) => secured,
        () = slot.turned_away.cancelled() => return,
    };
    if let Ok(Ok(stream)) = secured {
        serve_connection(stream, router, slot, limits::FIRST_MESSAGE).await;
    }
}

async fn serve_connection<S>(stream: S, router: Router, slot: Arc<Slot>, patience: Duration)
where
    S: Transport + Unpin,
{
    let router = TowerToHyperService::new(router);
    let service = hyper::service::service_fn(|mut request| {
        request.extensions_mut().insert(slot.clone());
        router.call(request)
    });
    let connection = hyper::server::conn::http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(patience)
        .max_buf_size(HEADER_BYTES)
        .max_header_size(HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    tokio::select! {
        _ = connection => {}
        () = slot.turned_away.cancelled() => {}
    }
}

/// Any code gets a socket, so that a wrong one is refused in the protocol, where every client can read why.
async fn upgrade<S: Transport + Unpin>(
    State(admission): State<Arc<Admission>>,
    Extension(slot): Extension<Arc<Slot>>,
    Path(code): Path<String>,
    mut request: Request,
) -> Response {
    let Ok(response) = create_response_with_body(&request, axum::body::Body::empty) else {
        let why = "This address takes WebSocket connections only.\n";
        return (StatusCode::UPGRADE_REQUIRED, [(header::UPGRADE, "websocket")], why)
            .into_response();
    };
    let (code, upgrade) = (code.parse().ok(), hyper::upgrade::on(&mut request));
    // A server that passed on a caller whose room is not here should look again. Passing them on
    // further could go round in a circle.
    if request.headers().contains_key(relay::HEADER)
        && code.and_then(|code| admission.rooms.find(code)).flatten().is_none()
    {
        return StatusCode::MISDIRECTED_REQUEST.into_response();
    }
    admission.rooms.tasks.spawn(admission.clone().admit(code, bare::<S>(upgrade), slot));
    response
}

/// Taking the bare stream back frees hyper's buffers, which outweigh all else that a player holds.
async fn bare<S: Transport + Unpin>(upgrade: OnUpgrade) -> Option<(S, Vec<u8>)> {
    let parts = upgrade.await.ok()?.downcast::<TokioIo<S>>().ok()?;
    Some((parts.io.into_inner(), parts.read_buf.to_vec()))
}
