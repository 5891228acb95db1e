//! The built-in packs, for a host who has no questions to send, such as the teacher's page.

use quizcast_engine::Quiz;
use quizcast_protocol::{Command, ErrorCode, Pack, ServerMessage, Settings, make};
use quizcast_questions::{Draw, pack, packs};

use super::parse::{self, Reply};

/// The command as the room knows it, or the reply if the room need not hear of it.
pub(super) fn resolve(command: Command) -> Result<Command, Reply> {
    match command {
        Command::ListPacks => Err(Box::new(ServerMessage::Packs { packs: list() })),
        Command::PlayPack { pack, count, settings } => match deal(&pack, count, settings) {
            Ok(quiz) => Ok(Command::NewGame((&quiz).into())),
            Err(why) => Err(parse::refuse(ErrorCode::BadQuiz, &why)),
        },
        command => Ok(command),
    }
}

fn list() -> Vec<Pack> {
    let describe = |pack: &quizcast_questions::Pack| {
        Some(make!(Pack {
            name: pack.name().into(),
            title: pack.title().into(),
            description: pack.description().into(),
            questions: pack.read().ok()?.bank.questions().len().try_into().ok()?,
        }))
    };
    packs().iter().filter_map(describe).collect()
}

fn deal(name: &str, count: Option<u32>, settings: Settings) -> Result<Quiz, String> {
    let cannot = |why: &dyn std::error::Error| format!("That pack cannot be played: {why}.");
    let pack = pack(name).ok_or("This server has no pack of that name.")?;
    let bank = pack.read().map_err(|why| cannot(&why))?.bank;
    let draw = make!(Draw { count: count.map(|count| count as usize), seed: rand::random() });
    let questions = bank.draw(&draw).map_err(|why| cannot(&why))?;
    Quiz::new(bank.title(), questions, settings).map_err(|refusal| refusal.message)
}
