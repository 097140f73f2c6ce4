//! Small conversions of text that hold in every language.

/// `17868` as `17,868`.
pub fn grouped(number: u64) -> String {
    let mut digits = number.to_string();
    let mut comma = digits.len();
    while comma > 3 {
        comma -= 3;
        digits.insert(comma, ',');
    }
    digits
}

/// A whole number, in full as far as an `f64` holds it exactly, and from there on as `1.8e19`.
pub fn large(number: f64) -> String {
    if number < 2_f64.powi(53) { grouped(number as u64) } else { format!("{number:.1e}") }
}

/// `17868` as `18k`, for where there is little room.
pub fn abbreviated(number: u64) -> String {
    let thousands = number.max(1).ilog10() / 3;
    let scaled = number as f64 / 1000_f64.powi(thousands as i32);
    match ["", "k", "M", "G", "T", "P", "E"][thousands as usize] {
        unit if scaled < 9.95 => format!("{}{unit}", (scaled * 10.0).round() / 10.0),
        unit => format!("{}{unit}", scaled.round()),
    }
}

/// Text from outside, with whatever could command a terminal or reorder a line made visible.
pub fn sanitize(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// The ASCII character that was meant, when a Chinese input method typed `c`.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '【' | '「' => '[',
        '】' | '」' => ']',
        '《' => '<',
        '》' => '>',
        '。' => '.',
        '\u{3000}' => ' ',
        _ => c,
    }
}

/// The stand-in for `c` on a terminal that can be trusted with ASCII and Chinese only.
pub fn to_ascii(c: char) -> char {
    match c {
        '\0'..='\x7f' | '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}' => c,
        '♛' => 'Q',

        '×' => 'x',
        '○' => 'o',
        '·' | '░' | '…' => '.',
        '•' | '★' | '◆' => '*',
        '●' => 'O',
        '→' | '▶' | '›' => '>',
        '←' | '◀' | '‹' => '<',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '│' | '┴' => '|',
        '─' | '–' | '—' | '−' => '-',
        '━' | '‖' | '▒' => '=',
        '┷' | '┻' | '■' => '#',
        '╳' => 'X',
        '╲' => '\\',
        '╱' | '÷' => '/',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '\u{2500}'..='\u{257f}' => '+',

        '\u{2580}'..='\u{259f}' => '#',
        _ => '?',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_in_threes() {
        let texts = [0, 999, 1000, 17_868, 19_178_647_470].map(grouped);
        assert_eq!(texts, ["0", "999", "1,000", "17,868", "19,178,647,470"]);
    }

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(sanitize("a\x1b[2J\u{9b}\n皇后"), "a\\u{1b}[2J\\u{9b}\\n皇后");
    }
}
