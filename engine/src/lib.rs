//! The rules of quizcast, as a pure state machine that any program can embed.
