//! Who is asking, and how much they may send.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use axum::body::{Body, Bytes};
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use parking_lot::Mutex;
use quizcast_engine::Credential;
use quizcast_locales::wording;
use quizcast_protocol::Secret;
use quizcast_records::{Store, StoreError, TeacherId, secret};
use serde::de::DeserializeOwned;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};

use super::{ApiResult, Failure};
use crate::limits;
use crate::metrics::Metrics;
use crate::rooms::Rooms;

/// What the routes share.
pub(super) struct Api {
    pub(super) rooms: Rooms,
    store: Store,
    metrics: Arc<Metrics>,
    /// On a laptop, what stands for its one key. No teacher of a school can then sign in.
    own_key: Option<Credential>,
    /// Each teacher's uploads queue apart, so that a slow one holds up nobody else's.
    uploads: Mutex<HashMap<Option<TeacherId>, Arc<Semaphore>>>,
    /// Reading a file takes a core and some memory, which the rooms need more.
    readers: Arc<Semaphore>,
    /// However many keys are tried at once, they take one of the database's connections.
    key_checks: Semaphore,
}

impl Api {
    pub(super) fn new(
        rooms: Rooms,
        store: Store,
        metrics: Arc<Metrics>,
        key: Option<&Secret>,
    ) -> Arc<Self> {
        let (readers, key_checks) = (Arc::new(Semaphore::new(1)), Semaphore::new(1));
        let (own_key, uploads) = (key.map(secret::hash), Mutex::default());
        Arc::new(Self { rooms, store, metrics, own_key, uploads, readers, key_checks })
    }

    async fn sign_in(self: &Arc<Self>, key: Secret) -> Result<Option<SignedIn>, StoreError> {
        let signed_in = |id, name, store| SignedIn { id, name, store, api: self.clone() };
        if let Some(own_key) = self.own_key {
            let own = || signed_in(None, "This computer".into(), self.store.clone());
            return Ok((secret::hash(&key) == own_key).then(own));
        }
        let _turn = self.key_checks.acquire().await;
        let teacher = self.store.call(move |store| store.teacher_with(&key)).await?;
        Ok(teacher.map(|it| signed_in(Some(it.id), it.name, self.store.of(it.id))))
    }
}

/// A teacher whose key is right.
pub(super) struct SignedIn {
    /// None on a laptop.
    id: Option<TeacherId>,
    pub(super) name: String,
    /// Their own quizzes, classes and games.
    pub(super) store: Store,
    pub(super) api: Arc<Api>,
}

impl FromRequestParts<Arc<Api>> for SignedIn {
    type Rejection = Failure;

    async fn from_request_parts(request: &mut Parts, api: &Arc<Api>) -> ApiResult<Self> {
        let key = request.headers.get(header::AUTHORIZATION).and_then(|value| {
            let (scheme, key) = value.to_str().ok()?.split_once(' ')?;
            scheme.eq_ignore_ascii_case("bearer").then(|| Secret::from(key.trim().to_owned()))
        });
        let teacher = match key.filter(Secret::is_well_formed) {
            Some(key) => api.sign_in(key).await?,
            None => None,
        };
        let Some(teacher) = teacher else {
            api.metrics.wrong_keys.fetch_add(1, Relaxed);
            sleep(limits::WRONG_GUESS).await;
            let why = wording!("wrong-teacher-key");
            return Err(Failure::worded(StatusCode::UNAUTHORIZED, why));
        };
        Ok(teacher)
    }
}

impl SignedIn {
    pub(super) fn is_on_laptop(&self) -> bool {
        self.id.is_none()
    }

    /// Does some work on their store, off the runtime.
    pub(super) async fn work<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> ApiResult<T> + Send + 'static,
    ) -> ApiResult<T> {
        self.store.call(|store| Ok(work(store))).await?
    }

    /// The same with a body of JSON, which does not wait behind files that are being read.
    pub(super) async fn work_on<B: DeserializeOwned, T: Send + 'static>(
        &self,
        body: Body,
        work: impl FnOnce(&Store, B) -> ApiResult<T> + Send + 'static,
    ) -> ApiResult<T> {
        let (bytes, upload) = self.receive(limits::STAGED_BYTES, body).await?;
        self.work(move |store| {
            let read = serde_json::from_slice(&bytes)
                .map_err(|why| format!("that could not be read: {why}"));
            (work(store, read?), drop(upload)).0
        })
        .await
    }

    /// After something is deleted for good. A school's rooms would all have to wait for its file to be rewritten.
    pub(super) async fn leave_no_trace(&self) -> ApiResult<StatusCode> {
        self.api.rooms.media.forget();
        if self.is_on_laptop()
            && let Err(error) = self.store.call(Store::scrub).await
        {
            tracing::warn!("{error}");
        }
        Ok(StatusCode::NO_CONTENT)
    }

    /// Receives a body, within the limits, and reads it off the runtime. It is not kept.
    pub(super) async fn upload<T: Send + 'static>(
        &self,
        body: Body,
        read: impl FnOnce(&[u8]) -> ApiResult<T> + Send + 'static,
    ) -> ApiResult<T> {
        self.upload_up_to(limits::UPLOAD_BYTES, body, read).await
    }

    pub(super) async fn upload_up_to<T: Send + 'static>(
        &self,
        most_bytes: usize,
        body: Body,
        read: impl FnOnce(&[u8]) -> ApiResult<T> + Send + 'static,
    ) -> ApiResult<T> {
        let (bytes, upload) = self.receive(most_bytes, body).await?;
        let reader = self.api.readers.clone().acquire_owned().await;
        // The turns go with the work, which carries on even if they hang up.
        let read = tokio::task::spawn_blocking(move || (read(&bytes), drop((upload, reader))).0);
        read.await.unwrap_or_else(|_| Err("that could not be read".to_owned().into()))
    }

    async fn receive(
        &self,
        most_bytes: usize,
        body: Body,
    ) -> ApiResult<(Bytes, Option<OwnedSemaphorePermit>)> {
        let new = || Arc::new(Semaphore::new(limits::UPLOADS_AT_ONCE));
        let uploads = self.api.uploads.lock().entry(self.id).or_insert_with(new).clone();
        let upload = uploads.acquire_owned().await.ok();
        let time = limits::UPLOAD_TIME * most_bytes.div_ceil(limits::STAGED_BYTES) as u32;
        let bytes = timeout(time, axum::body::to_bytes(body, most_bytes));
        let too_slow = wording!("upload-too-slow");
        let bytes =
            bytes.await.map_err(|_| Failure::worded(StatusCode::REQUEST_TIMEOUT, too_slow))?;
        let bytes = bytes.map_err(|_| {
            let why = wording!("upload-too-large", megabytes = most_bytes >> 20);
            Failure::worded(StatusCode::PAYLOAD_TOO_LARGE, why)
        })?;
        Ok((bytes, upload))
    }
}
