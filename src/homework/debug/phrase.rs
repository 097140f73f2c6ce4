//! Understanding one line of a student's log, in English or Chinese: what it says was done, and to
//! which square. The student chose the wording, so both are guessed from known words.
//! `Removed queen from (1, 2)` has the verb `Lift` and the square 1, 2.

use crate::homework::tokens::{Fingerprint, Line, Token, TokenKind};

/// Only this many tokens of a line are read, so that a very long line costs little.
const MOST_TOKENS: usize = 100;

/// What a line says was done. If a line has several verbs, the one declared first here wins, so
/// that "cannot place" is `Refuse` and "try to place" is `Try`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verb {
    Lift,
    Refuse,
    Try,
    Place,
    /// The line has no known verb, like the output of `print(row, col)`.
    None,
}

/// For each verb, the beginnings of the English words and the Chinese characters that express it.
#[rustfmt::skip]
const STEMS: [(Verb, &[&str]); 4] = [
    (Verb::Lift, &[
        "remov", "lift", "pop", "undo", "unplac", "unset", "unmark", "unchoos", "unassign", "back",
        "clear", "delet", "reset", "tak", "retract", "eras", "withdr", "revert", "releas",
        "撤", "回", "退", "除", "消", "取", "拿", "弹", "出", "删", "清", "走",
    ]),
    (Verb::Refuse, &[
        "cannot", "unsafe", "invalid", "conflict", "reject", "refus", "fail", "attack", "skip",
        "clash", "unable", "false", "冲", "败", "拒", "跳",
    ]),
    (Verb::Try, &["try", "tri", "check", "test", "attempt", "consider", "visit", "试", "检"]),
    (Verb::Place, &[
        "plac", "put", "push", "set", "add", "mark", "assign", "cho", "select", "insert",
        "放", "摆", "置", "入", "落", "选",
    ]),
];

/// What a number stands for, according to the word beside it, which is its *label*: in `row 3`, the
/// 3 is labelled as a row.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Row,
    Col,
    /// The number counts something else, such as queens or steps.
    Other,
    None,
}

#[derive(Clone, Copy)]
struct Number {
    value: i64,
    label: Label,
    is_after_verb: bool,
}

/// What one line of a log says.
pub struct Phrase {
    pub verb: Verb,
    /// A hash of the line's fixed wording. Lines from the same print statement in the student's
    /// program, such as `place 0 0` and `place 1 2`, have the same pattern.
    pub pattern: Fingerprint,
    /// The square's two numbers: row first if the line labels them, and otherwise as printed.
    pub square: Option<[i64; 2]>,
}

impl Phrase {
    pub fn of(line: Line<'_>) -> Self {
        let (mut verb, mut is_negated, mut names_destination) = (Verb::None, false, false);
        let (mut words, mut marks) = (Fingerprint::default(), Fingerprint::default());
        let (mut numbers, mut label) = (Vec::new(), Label::None);
        let mut last: Option<Token<'_>> = None;
        for token in line.tokens().take(MOST_TOKENS) {
            match token.kind {
                // `True` and `None` are number tokens too, but here they count as words.
                TokenKind::Number(value) if !token.text.starts_with(char::is_alphabetic) => {
                    let label = std::mem::replace(&mut label, Label::None);
                    numbers.push(Number { value, label, is_after_verb: verb != Verb::None });
                }
                TokenKind::Open | TokenKind::Close | TokenKind::Separator => {}
                _ => {
                    marks = marks.with(token.text);
                    // Leave out of the pattern the words that may vary: those after the second
                    // number, and any joined to the end of a number, like the "st" of "1st".
                    let is_ending =
                        last.is_some_and(|last| last.is_digits() && last.span().end == token.start);
                    if token.is_wording() && numbers.len() < 2 && !is_ending {
                        words = words.with(token.text);
                    }
                    // Give a Chinese label to the unlabelled number just before it (`第 3 行`).
                    // Keep any other label for the next number (`row 3`).
                    match (label_of(token.text), numbers.last_mut()) {
                        (Label::None, _) if !token.is_wording() => {}
                        (after, Some(number))
                            if after != Label::None
                                && !token.text.is_ascii()
                                && number.label == Label::None
                                && last.is_some_and(Token::is_digits) =>
                        {
                            number.label = after
                        }
                        (before, _) => label = before,
                    }
                    match (verb_of(token), token.text) {
                        // In "no conflict", the negation and the refusal cancel out.
                        (Verb::Refuse, _) if is_negated && verb == Verb::None => is_negated = false,
                        // Do not take "Backtracking to (1, 2)" for `Lift`: that queen stays on the
                        // board.
                        (_, "to" | "到") if verb == Verb::Lift && numbers.is_empty() => {
                            names_destination = true
                        }
                        (_, "?") => verb = verb.min(Verb::Try),
                        (found, text) => {
                            verb = verb.min(found);
                            is_negated |= is_negation(text, last);
                        }
                    }
                }
            }
            last = Some(token);
        }
        if names_destination || is_negated && verb != Verb::Lift {
            verb = Verb::Refuse;
        }
        // With no verb, include marks such as `+` and `-` in the pattern. They may be all that
        // tells `+ 1 2` from `- 1 2`.
        let pattern = if verb == Verb::None { marks } else { words };
        Self { verb, pattern, square: square_among(&numbers, verb) }
    }
}

/// Returns the verb that has a stem with which `token` begins, or `Verb::None`.
fn verb_of(token: Token<'_>) -> Verb {
    // Nearly every stem differs in its first byte, so comparing that first saves time.
    let initial = token.text.as_bytes()[0].to_ascii_lowercase();
    let begins = |stem: &&str| {
        stem.as_bytes()[0] == initial
            && token.text.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem))
    };
    let verbs = if token.text.starts_with(char::is_alphabetic) { &STEMS[..] } else { &[] };
    verbs.iter().find(|(_, stems)| stems.iter().any(begins)).map_or(Verb::None, |found| found.0)
}

/// Returns true if `word` is a negation such as "not". `last` is the token before it.
fn is_negation(word: &str, last: Option<Token<'_>>) -> bool {
    // "Can't" is three tokens, of which the last two are `'` and `t`.
    word == "t" && last.is_some_and(|last| last.text == "'")
        || ["no", "not", "不", "无", "没"].iter().any(|known| word.eq_ignore_ascii_case(known))
}

fn label_of(word: &str) -> Label {
    let is_any = |words: &[&str]| words.iter().any(|known| word.eq_ignore_ascii_case(known));
    if is_any(&["row", "r", "行"]) {
        Label::Row
    } else if is_any(&["col", "column", "c", "列"]) {
        Label::Col
    } else if is_any(&["queen", "q", "step", "depth", "level", "move", "个", "号", "步", "层"])
    {
        Label::Other
    } else {
        Label::None
    }
}

/// Picks the two of a line's `numbers` that name a square. Neighbours labelled as a row and a
/// column are preferred.
fn square_among(numbers: &[Number], verb: Verb) -> Option<[i64; 2]> {
    for pair in numbers.windows(2) {
        match (pair[0].label, pair[1].label) {
            (Label::Row, Label::Col) => return Some([pair[0].value, pair[1].value]),
            (Label::Col, Label::Row) => return Some([pair[1].value, pair[0].value]),
            _ => {}
        }
    }
    // A number labelled "queen" or "step" is dropped, unless the line has only two numbers: in
    // `queen 2 at 5`, it is the row.
    let is_spare = |number: &&Number| numbers.len() > 2 && number.label == Label::Other;
    let rest = || numbers.iter().filter(|number| !is_spare(number));
    if verb == Verb::None && rest().count() > 2 {
        return None;
    }
    // Skip the numbers before the verb, as long as two numbers remain. They are probably a time or
    // a counter, like the 17 in `17: place 1 2`.
    let before = rest().filter(|number| !number.is_after_verb).count();
    let mut pair = rest().skip(before.min(rest().count().checked_sub(2)?));
    Some([pair.next()?.value, pair.next()?.value])
}
