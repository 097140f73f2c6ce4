//! The line that `g` and `b` open, and what can be typed on it.

use crate::text::{Message, parse_number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    GoTo,
    Break,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub question: Question,
    pub typed: String,
    /// What was wrong with it, the last time that Enter was pressed.
    pub complaint: Option<Message>,
}

impl Prompt {
    const LONGEST: usize = 32;

    pub fn new(question: Question) -> Self {
        Self { question, typed: String::new(), complaint: None }
    }

    pub fn push(&mut self, c: char) {
        if !c.is_control() && self.typed.chars().count() < Self::LONGEST {
            self.typed.push(c);
        }
    }
}

/// An answer to "go to".
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Destination {
    Number(u64),
    Solution(u64),
    Fraction(f64),
}

impl Destination {
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        if let Some(percent) = text.strip_suffix('%') {
            let percent: f64 = percent.trim().parse().ok()?;
            (0.0..=100.0).contains(&percent).then_some(Self::Fraction(percent / 100.0))
        } else if let Some(number) = text.strip_prefix(['s', 'S']) {
            parse_number(number).filter(|&number| number > 0).map(Self::Solution)
        } else {
            parse_number(text).map(Self::Number)
        }
    }
}

/// The nearest whole number to a `fraction` of `total`.
pub fn share(fraction: f64, total: u64) -> u64 {
    if fraction >= 1.0 { total } else { ((fraction * total as f64).round() as u64).min(total) }
}

#[cfg(test)]
mod tests {
    use super::Destination::{self, Fraction, Number, Solution};

    #[test]
    fn destinations_are_read_as_people_type_them() {
        for (text, meant) in [
            ("982", Number(982)),
            (" 17,868 ", Number(17_868)),
            ("s40", Solution(40)),
            ("S 40", Solution(40)),
            ("50%", Fraction(0.5)),
            ("12.5 %", Fraction(0.125)),
        ] {
            assert_eq!(Destination::parse(text), Some(meant), "{text}");
        }
    }

    #[test]
    fn nonsense_is_no_destination() {
        for text in
            ["", "x", "-1", "1,5", ",100", "s0", "s", "101%", "nan%", "99999999999999999999"]
        {
            assert_eq!(Destination::parse(text), None, "{text}");
        }
    }
}
