//! What the host says and times while the room talks.

use crate::cue::Line::{self, *};
use crate::cue::{Cue, Said, Script, say};
use crate::games::fatal::{Asked, Form, PublicView, Question, Voting, WEEKEND_TURNS, forecast};
use crate::store::Settings;

/// When the narrator says that a discussion is nearly over.
pub const WARNING_SECONDS: u32 = 20;
/// The witness's scene lasts this long, or until the opening has been said.
pub const TESTIMONY_SECONDS: u32 = 12;
/// The first question ends the opening. The room is then left alone for this long between questions.
const SECONDS_BETWEEN_QUESTIONS: usize = 60;
/// No question comes this near the end, when the room is making up its mind.
const LAST_QUESTION_SECONDS: u32 = 40;
const MOST_QUESTIONS_UNBIDDEN: usize = 2;

pub fn seconds(view: &PublicView, settings: &Settings) -> u32 {
    forecast::discussion_seconds(settings.discussion_minutes, view.voting, view.living().len())
}

/// The name of a turn, as a line.
pub fn turn_line(form: Form, turn: usize) -> Line {
    let lines = match form {
        Form::Table => [FirstNight, SecondNight, ThirdNight, FourthNight, LaterNight],
        Form::Mansion(_) => [FridayNight, Saturday, SaturdayNight, Sunday, SundayNight],
    };
    lines[turn.min(lines.len()) - 1]
}

/// Where the story stands: which turn, who is gone, and what is left to try. Then what to do.
pub fn opening(view: &PublicView) -> Vec<Line> {
    let gone = [NoneGone, OneGone, TwoGone, ThreeGone, FourGone, FiveGone]
        .get(view.seats.len() - view.living().len())
        .copied();
    let votes_left: [Line; WEEKEND_TURNS] =
        [FiveVotesLeft, FourVotesLeft, ThreeVotesLeft, TwoVotesLeft, LastVote];
    let left_to_try = match view.form {
        Form::Table if view.assassins_at_large == 1 => OneAtLarge,
        Form::Table => TwoAtLarge,
        Form::Mansion(_) => votes_left[view.turn - 1],
    };
    let mut lines = vec![turn_line(view.form, view.turn), gone.unwrap_or(ManyGone), left_to_try];
    lines.extend(view.seats.iter().any(|seat| view.was_freed(seat)).then_some(Freed));
    // Once is enough: after that the ghosts' buttons say it.
    lines.extend((view.turn == 1 && !view.ghosts.is_empty()).then_some(GhostsMayGuess));
    lines.push(if view.voting == Voting::SecretBallots { VoteWhileTalking } else { Discuss });
    lines
}

pub fn question_line(question: Question) -> Line {
    let id = question.id();
    Line::ALL.iter().copied().find(|line| line.id() == id).expect("a test checks that each has a line")
}

/// The question that stands on the screen.
pub fn current_question(view: &PublicView, settings: &Settings) -> Option<Asked> {
    let is_alive = |asked: &Asked| view.seat(asked.player).is_some_and(|seat| seat.fate.is_alive());
    view.record().questions.last().copied().filter(|_| settings.fatal.asks_questions()).filter(is_alive)
}

/// The latest question, as a hosting tablet puts it. Without a name to say, the game's first says where to look.
pub(super) fn question_script(view: &PublicView, settings: &Settings) -> Script {
    let Some(asked) = current_question(view, settings) else { return Script::new() };
    let is_first = view.history.iter().map(|record| record.questions.len()).sum::<usize>() == 1;
    let to_the_face = is_first.then(|| say(AskTheFace).said(Said::UnlessTheLastWas));
    let by_name = Cue::naming(NameAsked, asked.player);
    [by_name].into_iter().chain(to_the_face).chain([say(question_line(asked.question))]).collect()
}

/// The readings of the clock at which a question is still to come. One that the room asked for takes the
/// place of the next.
pub(super) fn question_times(view: &PublicView, settings: &Settings) -> Vec<u32> {
    if !settings.fatal.asks_questions() || !view.has_more_questions {
        return Vec::new();
    }
    // The tablet holds a question back until it has finished speaking, but cannot hear a human butler.
    let opening = if view.house_rules.witness || view.form.has_butler() { TESTIMONY_SECONDS } else { 0 };
    let start = seconds(view, settings) - opening;
    let put = view.record().questions.len();
    // The witness's scene can overrun, so the first question stays due for a while.
    let first = (start.saturating_sub(20)..start).filter(|_| put == 0);
    let later = (LAST_QUESTION_SECONDS..start).rev().step_by(SECONDS_BETWEEN_QUESTIONS);
    first
        .chain(later.take(MOST_QUESTIONS_UNBIDDEN).skip(put.max(1)))
        .filter(|&at| at > WARNING_SECONDS)
        .collect()
}
