use crate::table::*;

#[test]
fn a_rude_name_is_kept_off_shared_screens_until_it_is_allowed() {
    let mut table = Table::new(1);
    table.join("Big Dick").unwrap();
    table.wait(1_000);
    table.play("AA");
    table.host(Command::End);
    let sent = table.room.take_messages();
    for viewer in [Viewer::Watcher, Viewer::Player(ADA)] {
        let seen = format!(
            "{:?}",
            sent.iter().filter_map(|outgoing| outgoing.seen_by(viewer)).collect::<Vec<_>>()
        );
        assert!(seen.contains("Player 2") && !seen.contains("Dick"));
    }
    assert_eq!(
        table.finished(Viewer::Host).top[1].name,
        "Player 2",
        "the console may be projected"
    );
    assert_eq!((table.class()[1].flagged, table.headcount().flagged), (true, 1));
    table.host(Command::AllowName { seat: BO });
    assert_eq!(
        (table.finished(Viewer::Watcher).top[1].name.as_str(), table.headcount().flagged),
        ("Big Dick", 0)
    );
}

#[test]
fn ordinary_names_are_not_flagged() {
    let mut table = Table::new(0);
    for name in ["Cassandra", "Hassan", "Titus", "Nguyễn", "Siobhán", "王小明", "Essex"] {
        let seat = table.join(name).unwrap();
        assert_eq!(table.headcount().flagged, 0, "{name} in seat {seat}");
    }
}

#[test]
fn a_renamed_player_keeps_their_seat_and_frees_their_name() {
    let mut table = Table::new(0);
    table.join("Lol").unwrap();
    table.play("A");
    table.host(Command::Rename { seat: ADA, name: "ada".into() });
    assert_eq!((table.result(ADA).row.name.as_str(), table.result(ADA).row.score), ("Ada", 10));
    table.join("Lol").unwrap();
    assert_eq!(
        code(table.try_host(Command::Rename { seat: BO, name: "ADA".into() })),
        ErrorCode::NameTaken
    );
}

#[test]
fn everyone_who_came_after_a_player_is_marked_late_and_can_be_removed_at_once() {
    let mut table = Table::new(2);
    table.next();
    table.wait(3_000);
    ["Bot", "Bott"].into_iter().for_each(|name| drop(table.join(name)));
    let class = table.class();
    assert_eq!(
        [&class[1], &class[2]].map(|row| (row.late, row.joined_ago_ms)),
        [(false, Some(Millis(3_000))), (true, Some(Millis(0)))]
    );
    table.host(Command::RemoveAfter { seat: BO });
    assert_eq!(table.class().len(), 2);
}

#[test]
fn a_seat_code_works_once_in_a_locked_room_and_shuts_out_the_old_token() {
    let mut table = Table::new(1);
    table.host(Command::Lock { locked: true });
    let (stale, offer, now) = (credential(70), credential(71), table.now);
    table.room.offer_seat(now, ADA, stale).unwrap();
    table.room.offer_seat(now, ADA, offer).unwrap();
    assert_eq!(table.room.seat_of(&credential(1)), Ok(ADA));
    assert_eq!(table.room.claim_seat(now, &stale, credential(80)), None);
    assert_eq!(table.room.claim_seat(now, &offer, credential(80)), Some(ADA));
    assert_eq!(table.room.claim_seat(now, &offer, credential(81)), None);
    assert_eq!(table.room.seat_of(&credential(80)), Ok(ADA));
    assert_eq!(code(table.room.seat_of(&credential(1))), ErrorCode::Replaced);
}

#[test]
fn a_real_name_that_the_word_list_catches_still_gets_its_seat_and_is_shown_to_its_owner() {
    for name in ["Analise", "Hancock"] {
        let mut table = Table::new(0);
        table.join(name).unwrap();
        table.play("A");
        assert_eq!((table.headcount().flagged, table.result(ADA).row.name.as_str()), (1, name));
    }
}
