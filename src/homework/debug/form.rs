//! The form in which a log gives its moves, which is worked out from its first lines.

use super::lists::Lists;
use super::moves::{Deed, Move, SAMPLE, candidates, commonest, on_board};
use super::phrase::{Phrase, Verb};
use super::squares::Statement;
use crate::board::Size;
use crate::homework::tokens::{Line, tidied};

#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// What `queens trace` prints.
    Json,
    Squares(Statement),
    Lists(Lists),
}

impl Form {
    pub fn of(text: &str) -> Option<Self> {
        let phrases =
            candidates(text, SAMPLE).map(|(line, _)| Phrase::of(Line::alone(&tidied(line))));
        let phrases: Vec<Phrase> =
            phrases.filter(|phrase| phrase.square.and_then(on_board).is_some()).collect();
        let statement = |verb: Verb| {
            let shapes =
                phrases.iter().filter(|phrase| phrase.verb == verb).map(|phrase| phrase.shape);
            Some(Statement { verb, shape: commonest(shapes)? })
        };
        let placings = |form: Self| {
            let moves = form.first_moves(text, SAMPLE);
            (form, moves.iter().filter(|one| one.deed == Deed::Place).count())
        };
        let lists = Lists::of(text);
        // In `place [0, 2, 4]`, the first two numbers only look like a square.
        let is_list = |worded: &Statement| lists.is_some_and(|lists| lists.follow(worded.shape));
        let forms = [
            Some(Self::Json),
            statement(Verb::Place).filter(|worded| !is_list(worded)).map(Self::Squares),
            lists.map(Self::Lists),
            statement(Verb::Try).map(Self::Squares),
            statement(Verb::None).map(Self::Squares),
        ];
        // The plainest comes first. It must not be a heading that happens to have the word.
        let forms: Vec<(Self, usize)> = forms.into_iter().flatten().map(placings).collect();
        let most = forms.iter().map(|form| form.1).max()?;
        let is_credible = |&(form, count): &(Self, usize)| {
            let is_worded =
                matches!(form, Self::Json | Self::Squares(Statement { verb: Verb::Place, .. }));
            count * Size::MAX >= most && count >= if is_worded && most < 3 { 1 } else { 3 }
        };
        forms.into_iter().find(is_credible).map(|(form, _)| form)
    }

    pub fn moves(self, text: &str) -> Vec<Move> {
        self.first_moves(text, usize::MAX)
    }

    fn first_moves(self, text: &str, lines: usize) -> Vec<Move> {
        match self {
            Self::Json => json(text, lines),
            Self::Squares(statement) => statement.moves(text, lines),
            Self::Lists(form) => form.moves(text, lines),
        }
    }
}

fn json(text: &str, lines: usize) -> Vec<Move> {
    #[derive(serde::Deserialize)]
    struct Event<'a> {
        event: &'a str,
        row: Option<i64>,
        col: Option<i64>,
    }
    let moves = candidates(text, lines).filter_map(|(line, origin)| {
        let line = tidied(line);
        let Event { event, row, col } = serde_json::from_str(&line[line.find('{')?..]).ok()?;
        let (deed, square) = match event {
            "place" => (Deed::Place, [row?, col?]),
            "backtrack" => (Deed::Lift, [row?, col?]),
            "solution" => (Deed::Report, [0, 0]),
            _ => return None,
        };
        Some(Move { deed, numbers: on_board(square)?, origin })
    });
    moves.collect()
}
