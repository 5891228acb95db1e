use futures::future::join_all;

use crate::support::*;

#[tokio::test]
async fn a_thousand_from_one_address_answer_at_once_and_every_screen_and_export_agrees() {
    let folder = Folder::new();
    let host = folder.host("--seconds 0").await;
    let mut players = host.crowd(1_000).await;
    let (mut teacher, mut projector) = (host.teacher().await, host.watch().await);
    teacher.next(0).await;
    let boards = join_all(players.iter_mut().zip(["A", "B", "C", "D"].iter().cycle()).map(
        |(player, choice)| async {
            player.play(1, choice).await;
            player.until("scoreboard").await
        },
    ));
    let boards = boards.await;

    let projected = projector.until("scoreboard").await;
    assert_eq!(projected["counts"], json!([250, 250, 250, 250]));
    teacher.until("scoreboard").await;
    let class = teacher.until("class").await;
    let class = class["players"].as_array().unwrap();
    assert_eq!(class.len(), 1_000);
    let report = folder.report().await;
    assert_eq!(report["questions"][0]["counts"], projected["counts"]);
    let csv = folder.output("results last --format csv").await;
    let mut csv = csv::Reader::from_reader(csv.as_bytes());
    let exported: Vec<_> = csv.records().map(Result::unwrap).collect();
    assert_eq!(exported.len(), 1_000);
    for ((listed, reported), exported) in
        class.iter().zip(report["players"].as_array().unwrap()).zip(exported)
    {
        let (rank, name, score) = (&listed["rank"], &listed["name"], &listed["score"]);
        assert_has(reported, json!({"rank": rank, "name": name, "score": score}));
        assert_eq!(
            format!("{},{:?},{}", &exported[0], &exported[1], &exported[2]),
            format!("{rank},{name},{score}")
        );
    }
    for (board, (rank, score)) in
        boards.iter().zip([(251, 0), (1, 5), (251, 0), (251, 0)].iter().cycle())
    {
        assert_has(board, json!({"top": projected["top"], "counts": projected["counts"]}));
        let listed = class.iter().find(|row| row["seat"] == board["you"]["seat"]).unwrap();
        for row in [&board["you"], listed] {
            assert_has(row, json!({"rank": rank, "score": score}));
        }
    }
}
