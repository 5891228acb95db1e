//! That a picture is kept once, for as long as any game has it.

use quizcast_protocol::make;
use quizcast_questions::{Form, Picture, Rich, Span};

use super::*;

on_both![
    a_picture_is_kept_once_and_goes_with_the_last_game_that_has_it,
    a_room_comes_back_with_its_rich_text_on_another_server,
];

/// A file that is no text, under the first of its bytes as its hash.
fn file(hash: &str) -> Arc<[u8]> {
    [hash.as_bytes(), &[0, 0xFF]].concat().into()
}

fn showing(hashes: &[&str]) -> Quiz {
    let picture = |hash: &&str| {
        let picture = Picture::restore((*hash).into(), 4, 3, Some(file(hash)));
        Span { text: String::new(), form: Form::Picture { picture, alt: "A map".into() } }
    };
    let forms = [
        Form::Words { bold: true, italic: false },
        Form::Maths { tex: "x".into(), block: true },
        Form::Code { language: Some("c".into()), block: false },
    ];
    let words = forms.map(|form| Span { text: "x".into(), form });
    let mut question = Question::new("xxx", ["Yes", "No"], 0).unwrap();
    let prompt = hashes.iter().map(picture).chain(words).collect();
    question.set_rich(make!(Rich { prompt })).unwrap();
    Quiz::new("Maps", vec![question; 2], Settings::default()).unwrap()
}

fn playing(store: &Store, peer: &Peer, name: &str, quiz: Quiz) -> Unfinished {
    let owner = Owner::Server { id: peer.id, most_rooms: 3, listen: None };
    let mut game =
        store.of(teacher(store, name)).open_room(owner, Room::new(quiz), None, None).unwrap();
    game.room.join(Millis(0), "Ada", Credential([1; 32])).unwrap();
    game.save().unwrap();
    game
}

fn a_picture_is_kept_once_and_goes_with_the_last_game_that_has_it(store: &Store) {
    let peer = server(store, "one");
    for (name, hashes) in [("Li", ["b", "a", "b"]), ("Mo", ["b", "c", "c"])] {
        let mut game = playing(store, &peer, name, showing(&hashes));
        game.order(Command::Next { round: 0 });
        game.order(Command::Close { round: 1 });
        game.room.tick(Millis(9000));
        game.save().unwrap();
        game.put_away();
    }
    let kept = || ["a", "b", "c"].map(|hash| store.picture(hash).unwrap());
    assert_eq!(kept(), ["a", "b", "c"].map(|hash| Some(file(hash))));
    store.delete(GameId(1)).unwrap();
    assert_eq!(kept(), [None, Some(file("b")), Some(file("c"))]);
    store.delete(GameId(2)).unwrap();
    assert_eq!(kept(), [None, None, None]);
}

fn a_room_comes_back_with_its_rich_text_on_another_server(store: &Store) {
    let code = playing(store, &server(store, "one"), "Li", showing(&["a"])).put_away();
    let quiz = take(store, &server(store, "two"), code).room.results().quiz;
    assert_eq!(quiz.questions()[1].rich(), showing(&["a"]).questions()[1].rich());
    assert_eq!(quiz.pictures().map(|it| (it.width(), it.height())).next(), Some((4, 3)));
}
