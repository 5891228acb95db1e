use crate::table::*;

fn teams(table: &Table) -> Vec<(u32, String, f64, u32)> {
    table
        .board(Viewer::Watcher)
        .teams
        .into_iter()
        .map(|team| (team.rank, team.name, team.score, team.players))
        .collect()
}

#[test]
fn a_teams_score_is_its_members_mean() {
    let mut table = Table::with(5, make!(Settings { teams: 2 }));
    table.play("AABAB");
    assert_eq!(teams(&table), [(1, "Falcons".into(), 10.0, 2), (2, "Otters".into(), 3.33, 3)]);
    table.play("ABABB");
    assert_eq!(teams(&table).iter().map(|team| team.0).collect::<Vec<_>>(), [1, 1]);
}

#[test]
fn a_late_joiner_goes_to_the_smallest_team() {
    let mut table = Table::with(6, make!(Settings { teams: 3 }));
    table.play("AAAAAA");
    table.host(Command::Remove { seats: vec![CY] });
    let late = table.join("Late").unwrap();
    assert_eq!(table.result(late).row.team.as_deref(), Some("Pandas"));
}

#[test]
fn the_host_can_deal_teams_or_drop_them_in_a_game() {
    let mut table = Table::new(4);
    table.play("AAAA");
    table.host(Command::Configure(make!(Configure { teams: Some(2) })));
    assert_eq!(teams(&table).iter().map(|team| team.3).collect::<Vec<_>>(), [2, 2]);
    table.host(Command::Configure(make!(Configure { teams: Some(0) })));
    assert_eq!(teams(&table), []);
}
