use std::collections::BTreeSet;

use futures::StreamExt;
use futures::future::join_all;
use futures::stream::FuturesUnordered;

use crate::support::*;

async fn crowd(room: &OpenRoom, size: usize) -> Vec<Client> {
    let letter = |place: usize| char::from(b'a' + (place % 26) as u8);
    let mut players = Vec::new();
    for number in 0..size {
        let name: String = [number / 676, number / 26, number].map(letter).iter().collect();
        players.push(Client::join(room, &name).await);
    }
    players
}

#[tokio::test(start_paused = true)]
async fn everyone_sometimes_hears_the_question_first() {
    let room = open(0);
    let (mut players, mut teacher) = (crowd(&room, 4).await, Client::teacher(&room).await);
    let mut firsts = BTreeSet::new();
    // A fair order leaves someone out of this many rounds less than once in a trillion.
    for round in 1..=120 {
        // These come back in the order in which they were woken.
        let waiting: FuturesUnordered<_> =
            players.iter_mut().map(|player| player.until("question")).collect();
        let (heard, ()) =
            tokio::join!(biased; waiting.collect::<Vec<_>>(), teacher.next(round - 1));
        firsts.insert(heard[0]["you"]["seat"].as_u64());
        join_all(players.iter_mut().map(|player| player.answer(round))).await;
        join_all(players.iter_mut().map(|player| player.until("scoreboard"))).await;
        teacher.until("scoreboard").await;
    }
    assert_eq!(firsts.len(), 4);
}

#[tokio::test(start_paused = true)]
async fn a_round_sends_a_player_three_messages_that_grow_with_the_room_only_by_digits() {
    let mut lengths = Vec::new();
    for size in [20, 1_000] {
        let room = open(0);
        let mut players = crowd(&room, size).await;
        let mut teacher = Client::teacher(&room).await;
        teacher.until("class").await;
        teacher.next(0).await;
        let play = async |player: &mut Client| {
            let question = player.until("question").await;
            player.answer(1).await;
            [question, player.receive().await.unwrap(), player.receive().await.unwrap()]
        };
        for round in join_all(players.iter_mut().map(play)).await {
            assert_eq!([&round[1]["type"], &round[2]["type"]], ["accepted", "scoreboard"]);
            lengths.push(json!(round).to_string().chars().filter(|c| !c.is_ascii_digit()).count());
        }
    }
    // The kind word on an answer differs from player to player.
    let (shortest, longest) = (lengths.iter().min().unwrap(), lengths.iter().max().unwrap());
    assert!(longest - shortest < 60, "from {shortest} to {longest} bytes");
}
