//! Keeps a laptop's home to the teacher's own pages. It listens on loopback, which keeps the network
//! out, but any site that is open in the teacher's browser can call there too.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};

/// Refuses a request that names another host, as one does whose site has pointed its own name at
/// 127.0.0.1, and one that comes from a page of any other origin.
pub(crate) async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let is_ours = |headers: &HeaderMap, name| {
        let (host, all) = (format!("{name}:{port}"), |name| headers.get_all(name).into_iter());
        all(header::HOST).eq([&host])
            && all(header::ORIGIN).all(|it| *it == format!("http://{host}"))
    };
    if !["127.0.0.1", "localhost"].iter().any(|name| is_ours(request.headers(), name)) {
        let why = "This is a teacher's own quizcast. It answers only its own pages, on its own computer.\n";
        (StatusCode::FORBIDDEN, why).into_response()
    } else if request.uri().path() == "/" {
        Redirect::temporary("teach").into_response()
    } else {
        next.run(request).await
    }
}
