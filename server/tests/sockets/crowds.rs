use std::collections::BTreeSet;

use futures::StreamExt;
use futures::future::join_all;
use futures::stream::FuturesUnordered;

use crate::support::*;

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

#[tokio::test(start_paused = true)]
async fn everyone_in_a_hall_gets_their_own_final_results_though_the_room_moves_straight_on() {
    let another = json!({"type": "new_game", "title": "Next", "questions": [
        {"prompt": "Well?", "choices": ["Yes", "No"], "correct": ["A"]}
    ]});
    for follows in [json!({"type": "ping"}), another] {
        let room = open(0);
        let (mut players, mut teacher) = (crowd(&room, 600).await, Client::teacher(&room).await);
        teacher.next(0).await;
        join_all(players.iter_mut().map(async |player| {
            player.until("question").await;
            player.answer(1).await;
        }))
        .await;
        teacher.until("scoreboard").await;
        teacher.send(json!({"type": "end"})).await;
        teacher.send(follows.clone()).await;
        teacher.until(if follows["type"] == "ping" { "pong" } else { "lobby" }).await;
        for (player, seat) in players.iter_mut().zip(1..) {
            let you = player.until("finished").await["you"].take();
            assert_eq!((&you["seat"], &you["review"][0]["choice"]), (&json!(seat), &json!("A")));
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_join_never_waits_for_others_to_share_its_commit_and_an_answer_only_briefly() {
    let folder = tempfile::tempdir().unwrap();
    let store = quizcast_records::Store::open(folder.path()).unwrap();
    let room = Server::start(None).open_stored_room(quiz(0), &store, None).unwrap();
    let start = Instant::now();
    let mut players = crowd(&room, 300).await;
    assert_eq!(start.elapsed(), Duration::ZERO);
    Client::teacher(&room).await.next(0).await;
    for player in &mut players[..5] {
        player.until("question").await;
        let start = Instant::now();
        player.answer(1).await;
        player.until("accepted").await;
        assert_eq!(start.elapsed(), Duration::from_millis(3), "10 µs for each player");
    }
}

#[tokio::test(start_paused = true)]
async fn answers_that_overflow_a_halls_inbox_at_the_last_moment_all_count() {
    let folder = tempfile::tempdir().unwrap();
    let store = quizcast_records::Store::open(folder.path()).unwrap();
    let room = Server::start(None).open_stored_room(quiz(1), &store, None).unwrap();
    let mut players = crowd(&room, 4_300).await;
    Client::teacher(&room).await.next(0).await;
    let start = Instant::now();
    join_all(players.iter_mut().map(|player| player.until("question"))).await;
    // The first has a commit to itself, and the rest gather until after the 250 ms of grace.
    tokio::time::sleep_until(start + Duration::from_millis(1_249)).await;
    players[0].answer(1).await;
    players[0].until("accepted").await;
    for player in &mut players[1..] {
        player.answer(1).await;
    }
    assert_eq!(players[4_299].until("scoreboard").await["counts"][0], 4_300);
}
