//! A running server: how it starts, the rooms that its program opens, and how it stops.

use std::sync::Arc;
use std::time::Duration;

use axum::routing::get;
use axum::{Router, middleware};
use quizcast_engine::{Quiz, Room};
use quizcast_protocol::{Secret, Ssh};
use quizcast_records::{Owner, Peer, Store, StoreError, Unfinished, secret};

use crate::admit::Admission;
use crate::media::PictureSource;
use crate::pending::Pending;
use crate::room::{Identity, Memory, Storage};
use crate::rooms::Rooms;
use crate::school::{School, status};
use crate::{Listener, OpenRoom, PublicUrl, Tls, api, home, http, limits, links, web};

/// How a school's server runs.
#[derive(Debug)]
pub struct SchoolOptions {
    /// Its certificate, if it speaks TLS itself.
    pub tls: Option<Tls>,
    /// What links begin with, in place of its own address.
    pub public_url: Option<PublicUrl>,
    /// The host and port at which other servers reach it, in place of its likeliest address.
    pub advertise: Option<String>,
    /// How many rooms a teacher may have.
    pub rooms_per_teacher: u32,
    /// How long a room runs with nobody connected.
    pub idle: Duration,
    /// How long games are kept, if not for ever.
    pub keep_days: Option<u32>,
}

/// How a teacher's home runs on their own computer.
#[derive(Debug)]
#[non_exhaustive]
pub struct HomeOptions {
    /// Where the teacher's own pages are served. It must be on 127.0.0.1.
    pub listener: Listener,
    /// What those pages sign in with.
    pub key: Secret,
    /// What students' links begin with, in place of this computer's address.
    pub public_url: Option<PublicUrl>,
}

impl HomeOptions {
    /// With links to this computer's own address.
    pub fn new(listener: Listener, key: Secret) -> Self {
        Self { listener, key, public_url: None }
    }
}

/// A server, running on the current tokio runtime.
#[derive(Debug)]
pub struct Server {
    rooms: Rooms,
    admission: Arc<Admission>,
}

impl Server {
    /// Serves HTTP and WebSockets on `listener`. With none, its rooms can be reached in this process only.
    pub fn start(listener: Option<Listener>) -> Self {
        let admission = admission(listener.as_ref(), false);
        Self::launch(listener, admission, Router::new(), None)
    }

    /// Serves a school: teachers open rooms over HTTP, and other servers may share the `store`.
    pub async fn start_school(
        listener: Listener,
        store: Store,
        options: SchoolOptions,
    ) -> Result<Self, StoreError> {
        let SchoolOptions { tls, public_url, advertise, rooms_per_teacher, idle, keep_days } =
            options;
        let address = advertise.unwrap_or_else(|| listener.likeliest().to_string());
        let me = Peer::new(address, tls.as_ref().map(|tls| tls.fingerprint.clone()));
        let mut admission = admission(Some(&listener), tls.is_some());
        admission.rooms.leaseholder =
            Some(Owner::Server { id: me.id, most_rooms: rooms_per_teacher, listen: None });
        let school = enrol(&mut admission, &store, me, public_url).await?;
        admission.rooms.tasks.spawn(school.clone().keep_up(idle, keep_days));
        let routes = teachers_routes(&admission, store, None).merge(status::routes(school));
        Ok(Self::launch(Some(listener), admission, routes, tls))
    }

    /// Serves one teacher's home: a school of one, whose `students`' port has nothing but its rooms.
    pub async fn start_home(
        students: Listener,
        store: Store,
        HomeOptions { listener, key, public_url }: HomeOptions,
    ) -> Result<Self, StoreError> {
        let (store, listen) = (store.own(), students.address());
        let me = Peer::new(format!("127.0.0.1:{}", listen.port()), None);
        let mut admission = admission(Some(&students), false);
        let (rooms, most_rooms) = (&mut admission.rooms, limits::HOME_ROOMS);
        rooms.leaseholder = Some(Owner::Server { id: me.id, most_rooms, listen: Some(listen) });
        rooms.refreshes_origins = public_url.is_none();
        let school = enrol(&mut admission, &store, me, public_url).await?;
        admission.rooms.tasks.spawn(school.keep_up(limits::HOME_IDLE, None));
        let routes = teachers_routes(&admission, store, Some(&key));
        let server = Self::launch(Some(students), admission, Router::new(), None);
        let guard = middleware::from_fn_with_state(listener.address().port(), home::guard);
        let routes = http::routes(&server.admission, false).merge(routes).layer(guard);
        server.rooms.tasks.spawn(http::serve(
            listener.socket,
            server.admission.clone(),
            routes,
            None,
        ));
        Ok(server)
    }

    fn launch(
        listener: Option<Listener>,
        admission: Admission,
        routes: Router,
        tls: Option<Tls>,
    ) -> Self {
        // The program's own rooms are under file locks, on any server.
        let rooms = Rooms { leaseholder: None, ..admission.rooms.clone() };
        let admission = Arc::new(admission);
        if let Some(listener) = listener {
            let routes = http::routes(&admission, tls.is_some()).merge(routes);
            rooms.tasks.spawn(http::serve(listener.socket, admission.clone(), routes, tls));
        }
        Self { rooms, admission }
    }

    /// Has the rooms that it opens show this in place of its own addresses.
    pub fn with_public_url(mut self, url: Option<PublicUrl>) -> Self {
        self.rooms.origins = url.map_or(self.rooms.origins, |url| vec![url]);
        self
    }

    /// Has the rooms that it opens tell their screens of a way in by SSH.
    pub fn with_ssh(mut self, ssh: Option<Ssh>) -> Self {
        self.rooms.ssh = ssh;
        self
    }

    /// Where it is likeliest to be reached, if it listens.
    pub fn url(&self) -> Option<&PublicUrl> {
        self.rooms.origins.first()
    }

    /// Opens a room in the lobby of `quiz`, whose game is lost unless it is [saved](OpenRoom::save_to).
    pub fn open_room(&self, quiz: Quiz) -> OpenRoom {
        let (keys, memory) = ((self.rooms.free_code(), secret::generate()), Memory::default());
        let identity = self.rooms.run(Room::new(quiz), keys, Storage::Memory(memory.clone()));
        OpenRoom { memory, ..self.handle(identity) }
    }

    /// Opens a room that stores everything before it tells anyone. It blocks until its lobby is stored.
    pub fn open_stored_room(
        &self,
        quiz: Quiz,
        store: &Store,
        label: Option<String>,
    ) -> Result<OpenRoom, StoreError> {
        self.open_class_room(quiz, store, label, None)
    }

    /// The same for the class with that id, whose markbook its games go in.
    pub fn open_class_room(
        &self,
        quiz: Quiz,
        store: &Store,
        label: Option<String>,
        class: Option<String>,
    ) -> Result<OpenRoom, StoreError> {
        Ok(self.handle(self.rooms.open(store, quiz, label, class)?))
    }

    /// Carries a game on, with the code, the host key and the tokens that it had.
    pub fn resume_room(&self, game: Unfinished) -> OpenRoom {
        self.handle(self.rooms.resume(game, "room resumed"))
    }

    fn handle(&self, identity: Identity) -> OpenRoom {
        OpenRoom { identity, memory: Memory::default(), admission: self.admission.clone() }
    }

    /// Stops listening, lets each room send what it owes, and closes every socket.
    pub async fn shut_down(self) {
        let Admission { rooms, school, pending, .. } = &*self.admission;
        rooms.stopping.cancel();
        pending.turn_away(usize::MAX);
        rooms.tasks.close();
        // A reader that has stalled is not worth keeping the teacher waiting for.
        let patience = if school.is_some() { limits::DRAIN } else { 2 * limits::GOODBYE };
        let _ = tokio::time::timeout(patience, rooms.tasks.wait()).await;
        if let Some(school) = school {
            school.retire().await;
        }
    }
}

/// Enrols with the store as `me`, and has callers looked for there when their room is not running.
async fn enrol(
    admission: &mut Admission,
    store: &Store,
    me: Peer,
    public_url: Option<PublicUrl>,
) -> Result<Arc<School>, StoreError> {
    let Admission { rooms, metrics, school, .. } = admission;
    rooms.origins = public_url.map_or(rooms.origins.clone(), |url| vec![url]);
    rooms.media.add(PictureSource::Store(store.clone()));
    let enrolled = School::enrol(store.clone(), me, rooms.clone(), metrics.clone()).await?;
    Ok(school.insert(enrolled).clone())
}

/// The home's page and its API, for a school's teachers, or with a `key`, for this computer's.
fn teachers_routes(admission: &Admission, store: Store, key: Option<&Secret>) -> Router {
    let Admission { rooms, metrics, .. } = admission;
    api::routes(rooms.clone(), store, metrics.clone(), key).route("/teach", get(web::teach_page))
}

/// With no rooms yet, and links to the listener's own addresses.
fn admission(listener: Option<&Listener>, secure: bool) -> Admission {
    let listen = listener.map(Listener::address);
    let origins = listen.map(|listen| links::origins(listen, secure)).unwrap_or_default();
    let rooms = Rooms { listen, origins, ..Rooms::default() };
    Admission {
        rooms,
        school: None,
        pending: Pending::new(limits::PENDING),
        metrics: Arc::default(),
    }
}
