//! Rewrites simple TeX formulas as plain text, such as `n \times n` as `n × n` and `n^2` as `n²`.

const SUPERSCRIPTS: (&str, &str) = ("0123456789+-n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ");
const SUBSCRIPTS: (&str, &str) = ("0123456789", "₀₁₂₃₄₅₆₇₈₉");

const ASCII_SIGNS: [(char, &str); 9] = [
    ('≤', "<="),
    ('≥', ">="),
    ('≠', "!="),
    ('≈', "~"),
    ('±', "+-"),
    ('∈', "in"),
    ('∞', "infinity"),
    ('Θ', "Theta"),
    ('Ω', "Omega"),
];

/// Returns `formula`, which is given without its dollar signs, as plain text. Returns `None` if any
/// part of it has no plain form, since a half-converted formula could mislead.
pub fn plain_formula(formula: &str) -> Option<String> {
    let mut plain = String::new();
    let mut chars = formula.chars();
    while let Some(c) = chars.next() {
        let rest = chars.as_str();
        match c {
            '\\' => {
                let (name, rest) = split_command(rest)?;
                // TeX sets a function's name apart from a factor before it, as in `n\log n`.
                if ["log", "ln"].contains(&name) && plain.ends_with(char::is_alphanumeric) {
                    plain.push(' ');
                }
                plain += symbol(name)?;
                chars = rest.chars();
            }
            '^' | '_' => {
                let (script, rest) = split_script(rest)?;
                let (usual, small) = if c == '^' { SUPERSCRIPTS } else { SUBSCRIPTS };
                for c in script.chars().filter(|c| !c.is_whitespace()) {
                    plain.push(small.chars().nth(usual.find(c)?)?);
                }
                chars = rest.chars();
            }
            '{' | '}' | '&' | '~' => return None,
            _ => plain.push(c),
        }
    }
    let words: Vec<&str> = plain.split_whitespace().collect();
    (!words.is_empty()).then(|| words.join(" "))
}

/// Spells out the signs that [`plain_formula`] makes, for a terminal that shows only ASCII: `n²`
/// becomes `n^2`, and `≤` becomes `<=`.
pub fn formulas_in_ascii(text: &str) -> String {
    let mut ascii = String::new();
    // `^` or `_` if the last character was raised or lowered, since a run of those shares one.
    let mut last_mark = None;
    for c in text.chars() {
        let script = [('^', SUPERSCRIPTS), ('_', SUBSCRIPTS)].into_iter().find_map(
            |(mark, (usual, small))| {
                Some((mark, usual.chars().nth(small.chars().position(|other| other == c)?)?))
            },
        );
        let mark = script.map(|(mark, _)| mark);
        ascii.extend(mark.filter(|_| mark != last_mark));
        last_mark = mark;
        match ASCII_SIGNS.iter().find(|(sign, _)| *sign == c) {
            Some((_, spelling)) => ascii += spelling,
            None => ascii.push(script.map_or(c, |(_, usual)| usual)),
        }
    }
    ascii
}

/// Splits the text after a backslash into the command's name and the rest. A name is a run of
/// letters, or one other character.
fn split_command(text: &str) -> Option<(&str, &str)> {
    let letters = text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len());
    text.split_at_checked(letters.max(1))
}

/// Splits the text after `^` or `_` into what is raised or lowered, and the rest.
fn split_script(text: &str) -> Option<(&str, &str)> {
    if let Some(group) = text.trim_start().strip_prefix('{') {
        return group.split_once('}');
    }
    // In `2^10`, TeX raises only the 1, which is hardly what the writer meant.
    let split = text.trim_start().split_at_checked(1);
    split.filter(|(_, rest)| !rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// Returns the text for the TeX command `name`. An operator has a space on each side, as in print.
fn symbol(name: &str) -> Option<&str> {
    Some(match name {
        "times" => " × ",
        "cdot" => " · ",
        "div" => " ÷ ",
        "le" | "leq" => " ≤ ",
        "ge" | "geq" => " ≥ ",
        "ne" | "neq" => " ≠ ",
        "lt" => " < ",
        "gt" => " > ",
        "approx" => " ≈ ",
        "in" => " ∈ ",
        "to" | "rightarrow" => " → ",
        "gets" | "leftarrow" => " ← ",
        "pm" => "±",
        "ldots" | "cdots" | "dots" => "…",
        "infty" => "∞",
        "Theta" => "Θ",
        "Omega" => "Ω",
        "," | ";" | " " | "quad" => " ",
        "log" | "ln" | "{" | "}" | "%" => name,
        _ => return None,
    })
}
