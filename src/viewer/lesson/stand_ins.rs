//! Steers the Markdown parser where it would misread a lesson's asterisks and dollar signs.
//!
//! Special characters are put into the text before it is parsed, and taken out of whatever the
//! parser yields. They are Unicode's *noncharacters*, which are reserved for a program's own use.

use super::writing::{is_chinese_or_japanese, is_korean};

/// Goes between asterisks and a Chinese punctuation mark.
///
/// Markdown would not end the bold text in `**回溯。**然后`, because after punctuation it
/// expects `**` to be followed by a space. The spacer keeps the two apart.
const SPACER: char = '\u{fdd0}';

/// Replaces a dollar sign that is no part of a formula. The parser would take the `$5-$` of
/// `$5-$6` for one.
const PLAIN_DOLLAR: char = '\u{fdd1}';

/// The marks that may start a phrase, and those that may end one. Brackets are left out, since
/// arithmetic uses them too.
const OPENING_MARKS: &str = "“‘「『《〈";
const CLOSING_MARKS: &str = "”’」』》〉。，、：；！？…—";

/// Returns `text` as the parser should see it.
pub fn with_stand_ins(text: &str) -> String {
    with_plain_dollars(&with_spacers(text))
}

/// Returns a piece of the parser's output as it was typed.
pub fn without_stand_ins(text: &str) -> String {
    text.replace(SPACER, "").replace(PLAIN_DOLLAR, "$")
}

/// Inserts a [`SPACER`] between a punctuation mark and asterisks that start or end an emphasis.
fn with_spacers(text: &str) -> String {
    let mut spaced = String::new();
    let mut rest = text;
    while let Some(start) = rest.find('*') {
        let before = &rest[..start];
        let after = rest[start..].trim_start_matches('*');
        let asterisks = &rest[start..rest.len() - after.len()];
        let sides = before.chars().next_back().zip(after.chars().next());
        spaced += before;
        if sides.is_some_and(|(mark, letter)| is_emphasis(letter, asterisks, mark, CLOSING_MARKS)) {
            spaced.push(SPACER);
        }
        spaced += asterisks;
        if sides.is_some_and(|(letter, mark)| is_emphasis(letter, asterisks, mark, OPENING_MARKS)) {
            spaced.push(SPACER);
        }
        rest = after;
    }
    spaced + rest
}

/// Returns whether `asterisks`, between a letter or digit and a non-ASCII punctuation mark, are the
/// edge of an emphasis. It takes two signs of prose, because arithmetic may show one, as in
/// `2**（n-1）` or `行数*（n-1）`.
fn is_emphasis(letter: char, asterisks: &str, mark: char, prose_marks: &str) -> bool {
    let is_mark = !mark.is_ascii() && !mark.is_alphanumeric() && !mark.is_whitespace();
    let signs_of_prose = [
        is_chinese_or_japanese(letter) || is_korean(letter),
        asterisks.len() > 1,
        prose_marks.contains(mark),
    ];
    letter.is_alphanumeric() && is_mark && signs_of_prose.iter().filter(|&&sign| sign).count() >= 2
}

/// Puts a [`PLAIN_DOLLAR`] for each dollar sign that neither starts nor ends a formula.
fn with_plain_dollars(text: &str) -> String {
    let mut dollars = text
        .match_indices('$')
        .map(|(at, _)| at)
        .filter(|&at| !text[..at].ends_with('\\'))
        .peekable();
    // `marked` is the output for the first `done` bytes of the text.
    let (mut marked, mut done) = (String::new(), 0);
    while let Some(start) = dollars.next() {
        if dollars.next_if(|&end| encloses_formula(text, start, end)).is_none() {
            marked += &text[done..start];
            marked.push(PLAIN_DOLLAR);
            done = start + 1;
        }
    }
    marked + &text[done..]
}

/// Returns whether the dollar signs at the bytes `start` and `end` of `text` enclose a formula, or
/// are the `$$` at one end of a formula.
fn encloses_formula(text: &str, start: usize, end: usize) -> bool {
    let (before, inside, after) = (&text[..start], &text[start + 1..end], &text[end + 1..]);
    let is_digit = |c: char| -> bool { c.is_ascii_digit() };
    // Prices look like `5$/6$`, `$5-$6` or `$5，而$n$`.
    let is_price = before.ends_with(is_digit)
        || after.starts_with(is_digit)
        || inside.starts_with(is_digit) && inside.contains(is_chinese_or_japanese);
    // A shell's variables look like `$HOME/$USER`.
    let is_variable = after.starts_with(|c: char| c.is_ascii_alphabetic())
        && inside.ends_with(['/', ':', ',', '.', '-', '_', '=']);
    let is_one_phrase =
        inside.trim() == inside && !inside.contains('`') && !inside.contains("\n\n");
    inside.is_empty() || is_one_phrase && !is_price && !is_variable
}
