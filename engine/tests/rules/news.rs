use crate::table::*;

/// How many messages a player gets in a round, and how many rows their scoreboard has.
fn traffic(players: u32) -> (usize, usize) {
    let mut table = Table::new(players);
    table.room.take_messages();
    table.next();
    for seat in 1..=players {
        table.wait(1);
        table.room.answer(table.now, Seat(seat), 1, "A").unwrap();
    }
    table.wait(60_000);
    (table.heard(Viewer::Player(ADA)).len(), table.board(Viewer::Player(ADA)).top.len())
}

#[test]
fn a_player_gets_three_messages_a_round_however_large_the_room() {
    assert_eq!([traffic(30), traffic(3_000)], [(3, 10), (3, 10)]);
}

#[test]
fn a_burst_of_joins_is_one_lobby_message() {
    let mut table = Table::new(300);
    table.wait(60_000);
    let [ServerMessage::Lobby(lobby)] = &table.heard(Viewer::Player(ADA))[..] else { panic!() };
    assert_eq!(lobby.players, 300);
}

#[test]
fn a_trickle_of_joins_is_told_less_often_as_the_room_grows() {
    let lobbies = |players: u32| {
        let mut table = Table::new(players);
        table.wait(60_000);
        table.room.take_messages();
        for letters in 1..=24 {
            table.join(&"z".repeat(letters)).unwrap();
            table.wait(500);
        }
        table.heard(Viewer::Player(ADA)).len()
    };
    assert_eq!([lobbies(30), lobbies(3_000)], [24, 1]);
}

#[test]
fn a_projector_is_told_how_many_have_answered() {
    let mut table = Table::new(4);
    table.next();
    table.room.take_messages();
    table.answer(ADA, "A");
    table.answer(BO, "B");
    table.leave(CY);
    table.wait(200);
    let [ServerMessage::Headcount(count)] = &table.heard(Viewer::Watcher)[..] else { panic!() };
    assert_eq!((count.answered, count.expected, count.away), (2, 3, 1));
}

#[test]
fn an_idle_room_asks_for_no_time() {
    let mut table = Table::new(2);
    table.wait(1_000);
    assert_eq!(table.room.deadline(), None);
    table.play("AA");
    table.wait(1_000);
    assert_eq!(table.room.deadline(), None);
}
