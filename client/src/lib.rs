//! The quizcast terminal: the student's screens and the teacher's console.
