//! Boards as the column of each row: `0 4 7 5`, `[1, 5, 8, 6]` or `1586`.

use super::segments::{Segment, segments};
use super::{Found, LoneNumbers, Reader, Reading, base, is_ruler, vote};
use crate::board::Size;
use crate::text::{Message, say};

/// Stands for a number that is negative or huge.
const OFF_THE_BOARD: usize = usize::MAX;

/// The numbers that end a line.
struct Numbers<'a> {
    tokens: Vec<&'a str>,
    /// Whether words or a label stand before them.
    is_introduced: bool,
    /// What stands before them, such as `No. 7:`.
    intro: &'a str,
}

impl<'a> Numbers<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let is_listed =
            |c: char| c.is_ascii_digit() || c.is_whitespace() || ",;、->|[](){}'\"".contains(c);
        let text = text.trim_end_matches(['.', ' ']);
        // Words may follow a list too, as in `1 5 8 6  count=1`.
        let opening = &text[..text.len() - text.trim_start_matches(is_listed).len()];
        let is_list_first = opening.ends_with(' ')
            && opening
                .split(|c: char| !c.is_ascii_digit())
                .filter(|digits| !digits.is_empty())
                .count()
                >= 3;
        let text =
            if is_list_first { opening.trim_end_matches(['(', '[', '-', ' ']) } else { text };
        let intro = text.trim_end_matches(is_listed);
        let mut list = &text[intro.len()..];
        let is_decimal = intro
            .strip_suffix('.')
            .is_some_and(|whole| whole.ends_with(|c: char| c.is_ascii_digit()));
        if is_decimal && list.starts_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        // `(0,1) (1,3)` is a list of squares.
        if list
            .split('(')
            .filter(|group| {
                group
                    .split(')')
                    .next()
                    .is_some_and(|inside| inside.contains([',', ' ']) && group.contains(')'))
            })
            .count()
            > 1
        {
            return None;
        }
        // `3) 0 4 7`, `[3] 0 4 7` and `3 (0, 4, 7)` have labels too.
        let label_end = list.trim_end().find([')', ']']).filter(|&at| {
            list[at..].contains(|c: char| c.is_ascii_digit()) && !list[..at].contains(',')
        });
        let start = label_end.or(list.find(['(', '[', '{']));
        let is_introduced = !intro.is_empty() || label_end.is_some();
        list = &list[start.unwrap_or(0)..];
        let has_dashes = list.contains("->")
            || !list.contains(" -")
                && !list.contains(",-")
                && !list.starts_with('-')
                && !list.contains("[-");
        let is_token = |c: char| c.is_ascii_digit() || c == '-' && !has_dashes;
        let tokens: Vec<&str> = list
            .split(|c: char| !is_token(c))
            .filter(|token| token.ends_with(|c: char| c.is_ascii_digit()))
            .collect();
        (!tokens.is_empty()).then_some(Self { tokens, is_introduced, intro })
    }

    /// Whether they are brought in with the same words as numbers after `other_intro`.
    fn is_introduced_like(&self, other_intro: &str) -> bool {
        let is_wording = |c: &char| !c.is_ascii_digit() && !c.is_whitespace();
        self.intro.chars().filter(is_wording).eq(other_intro.chars().filter(is_wording))
    }

    fn values(&self, are_digits: bool) -> Vec<usize> {
        match self.tokens[..] {
            [.., digits] if are_digits => digits
                .chars()
                .map(|digit| digit.to_digit(10).map_or(OFF_THE_BOARD, |digit| digit as usize))
                .collect(),
            _ => self.tokens.iter().map(|token| token.parse().unwrap_or(OFF_THE_BOARD)).collect(),
        }
    }
}

struct Lists {
    /// Whether the columns are run together, a digit each.
    are_digits: bool,
    /// Whether each list starts with something that is no column, such as its own number.
    are_numbered: bool,
    length: usize,
    score: usize,
}

pub fn reader<'a>(sample: impl Iterator<Item = Segment<'a>> + Clone) -> Option<Box<dyn Reader>> {
    let lists = |are_digits: bool| {
        let numbers = sample.clone().filter_map(|segment| Numbers::parse(segment.text));
        numbers
            .filter(move |numbers| !are_digits || numbers.tokens.len() <= 2)
            .map(move |numbers| numbers.values(are_digits))
    };
    // Rows of 0 and 1 are a grid's, and a date or a total has values that no board has.
    let is_plausible = |values: &Vec<usize>| {
        let is_mostly = |value: usize| {
            2 * values.iter().filter(|&&other| other == value).count() > values.len()
        };
        values.len() >= 3
            && !is_mostly(0)
            && values[1..].iter().all(|&value| value <= values.len())
            && values.iter().any(|&value| value > 1)
    };
    let ballots = [true, false].into_iter().flat_map(|are_digits| {
        let plausible = lists(are_digits)
            .filter(move |values| is_plausible(values) && (!are_digits || values.len() > 3));
        plausible.map(move |values| ((!are_digits, values.len()), values.len()))
    });
    let ((are_spaced, length), score) = vote(ballots)?;

    let whole: Vec<Vec<usize>> =
        lists(!are_spaced).filter(|values| values.len() == length).collect();
    let counts_up =
        (0..2).any(|first| whole.iter().zip(first..).all(|(values, number)| values[0] == number));
    let rest = || whole.iter().flat_map(|values| &values[1..]);
    let fits_without = rest()
        .max()
        .zip(rest().min())
        .is_some_and(|(most, least)| *least <= 1 && most - least < length - 1);
    // One list that starts with 0 or 1 is just a board, unless that number comes again in it.
    let is_telling = whole.len() > 1 || whole[0][1..].contains(&whole[0][0]);
    let are_numbered = are_spaced
        && counts_up
        && fits_without
        && is_telling
        && rest().min() != rest().max()
        && whole.iter().any(|values| values[1..].contains(&values[0]));
    // An array that is used from 1 is often printed with its unused cell 0.
    let is_padded = length <= Size::MAX + 1
        && whole.iter().all(|values| values[0] == 0 && is_solution(&values[1..]))
        && !whole.iter().all(|values| is_solution(values));
    let are_numbered = are_numbered || is_padded && fits_without;
    Some(Box::new(Lists {
        are_digits: !are_spaced,
        are_numbered,
        length: length - usize::from(are_numbered),
        score,
    }))
}

fn is_solution(columns: &[usize]) -> bool {
    let is_safe = |row: usize| {
        (0..row).all(|above| ![0, row - above].contains(&columns[row].abs_diff(columns[above])))
    };
    (0..columns.len()).all(is_safe)
}

/// Lists of `n` columns, among lines that are mostly something else.
pub fn strays<'a>(segments: impl Iterator<Item = Segment<'a>>, n: usize) -> Vec<(usize, Found)> {
    let stray = |segment: Segment<'_>| {
        let values = Numbers::parse(segment.text)?.values(false);
        let base = usize::from(values.contains(&n));
        let is_board = n > 3
            && values.len() == n
            && values.iter().all(|value| (base..base + n).contains(value));
        let found = is_board.then(|| Found::of_columns(values.iter().map(|value| value - base)))?;
        (!matches!(&found, Found::Board(columns) if is_ruler(&columns[..n])))
            .then_some((segment.line, found))
    };
    segments.filter_map(stray).collect()
}

impl Reader for Lists {
    fn score(&self) -> usize {
        self.score
    }

    fn size(&self) -> usize {
        self.length
    }

    fn read(&self, text: &str, size: Size) -> Result<Reading, Message> {
        let (n, lone_numbers) = (size.get(), LoneNumbers::new(size));
        let are_numbered = self.are_numbered && self.length + 1 != n;
        let lists = segments(text).filter_map(|segment| {
            let numbers = Numbers::parse(segment.text)?;
            let mut values = numbers.values(self.are_digits);
            values.drain(..usize::from(are_numbered && values.len() > 1));
            Some((segment, numbers, values))
        });
        let count_with = |value: usize| {
            lists
                .clone()
                .filter(|(.., values)| values.len() == n && values.contains(&value))
                .count()
        };
        let base = base(count_with(0), count_with(n), n)?;

        let (mut boards, mut notes, mut used_lines) = (Vec::new(), Vec::new(), Vec::new());
        if are_numbered {
            notes.push(say!("check-first-dropped"));
        }
        let mut last_intro = "";
        for (segment, numbers, values) in lists {
            let is_remark = !numbers.intro.is_empty() && !numbers.is_introduced_like(last_intro);
            let is_lone = numbers.tokens.len() == 1;
            let is_explained =
                is_lone && lone_numbers.is_explained(numbers.tokens[0], boards.len());
            let found = match values.iter().find(|value| !(base..base + n).contains(value)) {
                None if values.len() == n => {
                    Found::of_columns(values.iter().map(|value| value - base))
                }
                // A student number, a date or a time may have just as many digits.
                Some(_) if values.len() == n && is_lone && is_remark && !is_explained => {
                    if notes.len() < 3 {
                        notes.push(say!("check-passed-over", line = segment.line.to_string()));
                    }
                    continue;
                }
                Some(_) if values.len() == n && !(numbers.is_introduced && is_explained) => {
                    Found::malformed(say!("flaw-range", least = base, most = base + n - 1))
                }
                // Too short or too long, it is a damaged board unless there is another explanation.
                None if !(is_explained || is_remark && is_lone && values.len() < 3) => {
                    Found::malformed(say!("flaw-length", count = values.len(), n = n))
                }
                Some(_)
                    if values.len() == self.length
                        || values.len() > 3 && !numbers.is_introduced && !is_explained =>
                {
                    Found::malformed(say!("flaw-length", count = values.len(), n = n))
                }
                _ => continue,
            };
            // A spreadsheet may put the numbers of the rows over its columns.
            if boards.is_empty()
                && notes.is_empty()
                && n > 1
                && matches!(&found, Found::Board(columns) if is_ruler(&columns[..n]))
            {
                notes.push(say!("check-ruler", line = segment.line));
            }
            boards.push((segment.line, found));
            used_lines.push(segment.line);
            last_intro = numbers.intro;
        }
        let form = say!(if self.are_digits { "form-digits" } else { "form-lists" }, base = base);
        Ok(Reading {
            base,
            notes,
            used_lines,
            ..Reading::new(size, boards, if self.are_digits { "digits" } else { "columns" }, form)
        })
    }
}
