//! Who a shared screen names. It never singles out the bottom of a class, unless the teacher asks for the full board.

use quizcast_protocol::Row;

/// A longer board than this is one that the teacher has asked for.
const USUAL_ROWS: usize = 10;
const PODIUM_RANKS: u32 = 3;

/// The upper half or the podium, without whoever is last or has no points.
pub(super) fn leaders(top: &[Row], players: u32) -> &[Row] {
    if top.len() > USUAL_ROWS {
        return top;
    }
    let lowest = PODIUM_RANKS.max(players.div_ceil(2));
    let last = top.last().filter(|_| top.len() == players as usize).map(|row| row.rank);
    let leads = |row: &&Row| {
        row.score > 0 && row.rank <= lowest && (row.rank == 1 || Some(row.rank) != last)
    };
    &top[..top.iter().take_while(leads).count()]
}

#[test]
fn the_boards_of_the_traces_name_who_the_browser_names() {
    use quizcast_protocol::make;

    let boards = include_str!("../../../tests/traces/boards.json");
    let boards: Vec<(Vec<u64>, u32, usize)> = serde_json::from_str(boards).expect("a trace");
    for (scores, players, named) in boards {
        let rank = |score| 1 + scores.partition_point(|&other| other > score) as u32;
        let top =
            Vec::from_iter(scores.iter().map(|&score| make!(Row { score, rank: rank(score) })));
        assert_eq!(leaders(&top, players).len(), named, "{scores:?} of {players}");
    }
}
