//! Each teacher's quizzes, classes and marks on a school's server are theirs alone.

use super::*;

const PICTURE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="5" height="5"/></svg>"#;

/// Every route that names something, with a body that would work for its owner.
const NAMING: [(&str, &str); 32] = [
    ("GET /api/quizzes/{id}", ""),
    ("PATCH /api/quizzes/{id}", r#"{"version":1,"title":"Mine"}"#),
    ("POST /api/quizzes/{id}/keep", ""),
    ("POST /api/quizzes/{id}/pictures", PICTURE),
    ("POST /api/quizzes/{id}/preview", "{}"),
    ("GET /api/quizzes/{id}/file?format=csv", ""),
    ("POST /api/quizzes/{id}/draw", "{}"),
    ("POST /api/quizzes/{id}/rooms", "{}"),
    ("POST /api/quizzes", r#"{"copy":"QUIZ"}"#),
    ("POST /api/quizzes/pack-maths/rooms", r#"{"class":"CLASS"}"#),
    ("DELETE /api/quizzes/{id}", ""),
    ("GET /api/classes/{id}", ""),
    ("PATCH /api/classes/{id}", r#"{"name":"Mine"}"#),
    ("POST /api/classes/{id}/students", "Zed"),
    ("PATCH /api/classes/{id}/students/{student}", r#"{"name":"Zoe"}"#),
    ("GET /api/classes/{id}/marks", ""),
    ("GET /api/classes/{id}/difficulty", ""),
    ("GET /api/classes/{id}/review", ""),
    ("POST /api/classes/{id}/review", ""),
    ("GET /api/classes/{id}/practice", ""),
    ("POST /api/classes/{id}/practice", ""),
    ("GET /api/games/{game}/make-up", ""),
    ("POST /api/games/{game}/make-up", ""),
    ("GET /api/games/{game}", ""),
    ("GET /api/games/{game}/filing", ""),
    ("PATCH /api/games/{game}/filing", r#"{"title":"Mine"}"#),
    ("PATCH /api/games/1/filing", r#"{"class":"CLASS"}"#),
    ("POST /api/games/{game}/corrections", r#"[{"type":"void","round":1}]"#),
    ("DELETE /api/rooms/{code}", ""),
    ("DELETE /api/games/{game}", ""),
    ("DELETE /api/classes/{id}/students/{student}", ""),
    ("DELETE /api/classes/{id}", ""),
];

async fn no_route_shows_one_teacher_anothers_things(database: &str) {
    let folder = Folder::new();
    std::fs::write(folder.path("7b.csv"), "Ada\nBo\n").unwrap();
    let li = add_teacher(&folder, &format!("Li {database}")).await;
    let mo = add_teacher(&folder, &format!("Mo {database}")).await;
    let school = School::start(&folder, database).await;
    let json = async |key: &str, request: &str, body: &str| -> Value {
        serde_json::from_str(&school.http(key, request, body.as_bytes()).await.1).unwrap()
    };
    for key in [&li, &mo] {
        json(key, "POST /api/packs/maths", "").await;
        school.host(key, "").await.play(&[("Cy", "A")]).await;
    }
    let lists = ["quizzes", "quizzes?search=fruit", "classes", "games", "rooms"];
    let all = async |key: &str| {
        let lists =
            lists.map(|list| async move { json(key, &format!("GET /api/{list}"), "").await });
        (
            futures::future::join_all(lists).await,
            school.http(key, "GET /api/backup", b"").await.1.len(),
        )
    };
    let before = all(&mo).await;

    let quiz =
        json(&li, "POST /api/imports?name=Secret", QUIZ).await["id"].as_str().unwrap().to_owned();
    school.http(&li, &format!("POST /api/quizzes/{quiz}/keep"), b"").await;
    assert!(school.run(&li, "class add 7B 7b.csv").await.status.success());
    let room =
        Host::start(school.command(&li, "host Secret --class 7B --order file --headless")).await;
    room.play(&[("Ada", "BB")]).await;
    let marks = school.json(&li, "marks 7B").await;
    assert_eq!(marks["students"][0]["marks"], json!([50.0]));
    let class = json(&li, "GET /api/classes", "").await[0]["id"].as_str().unwrap().to_owned();
    assert_eq!(all(&mo).await, before);
    assert!(school.fail(&mo, "marks 7B").await.contains("there is no class called 7B. `"));

    for (route, body) in NAMING {
        let request = (route
            .replace("{id}", if route.contains("quizzes") { &quiz } else { &class }))
        .replace("{student}", &marks["students"][0]["student"].to_string())
        .replace("{code}", room.ready["code"].as_str().unwrap())
        .replace("{game}", "2");
        let body = body.replace("QUIZ", &quiz).replace("CLASS", &class);
        assert_eq!(school.http(&mo, &request, body.as_bytes()).await.0, 404, "{route}");
        let (status, reply) = school.http(&li, &request, body.as_bytes()).await;
        assert!(status < 300, "{route}: {reply}");
    }
    assert_eq!(all(&mo).await, before);
}

#[tokio::test]
async fn no_route_shows_one_teacher_anothers_things_on_sqlite() {
    no_route_shows_one_teacher_anothers_things("").await;
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn no_route_shows_one_teacher_anothers_things_on_postgres() {
    let cluster = cluster::Cluster::start();
    no_route_shows_one_teacher_anothers_things(&format!("--database {}", cluster.url())).await;
}

#[test]
fn every_route_that_names_something_is_tried() {
    let source = include_str!("../../../server/src/api.rs");
    let routes = source.split('"').filter(|it| it.starts_with("/api/") && it.contains('{'));
    let untried = routes.filter(|route| {
        NAMING.iter().all(|(tried, _)| !tried.split([' ', '?']).any(|it| it == *route))
    });
    assert_eq!(Vec::from_iter(untried), ["/api/packs/{name}", "/api/{*rest}"]);
}
