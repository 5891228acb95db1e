//! The quizcast server: rooms over WebSockets and HTTP.
