//! Small conversions of numbers and characters that are the same in every language.

/// Writes a number with commas: `17868` becomes `17,868`.
pub fn grouped(number: u64) -> String {
    let mut digits = number.to_string();
    let mut comma = digits.len();
    while comma > 3 {
        comma -= 3;
        digits.insert(comma, ',');
    }
    digits
}

/// Shortens a number for a place with little room: `17868` becomes `18k`, and `1234` becomes
/// `1.2k`.
pub fn abbreviated(number: u64) -> String {
    // 999,500 is written `1M` and not `1000k`. Adding one part in 1,999 turns 999.5 into 1,000, so
    // that such a number gets the next unit.
    let thousands = number.saturating_add(number / 1999).max(1).ilog10() / 3;
    let scaled = number as f64 / 1000_f64.powi(thousands as i32);
    match ["", "k", "M", "G", "T", "P", "E"][thousands as usize] {
        // Keep one decimal place, unless the number would round to 10 or more.
        unit if scaled < 9.95 => format!("{}{unit}", (scaled * 10.0).round() / 10.0),
        unit => format!("{}{unit}", scaled.round()),
    }
}

/// Returns `text` with `\n` for each line end. Windows writes `\r\n`, and the old Macintosh `\r`.
pub fn with_unix_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Makes text from outside the program safe to print. Characters that could send commands to a
/// terminal, or reorder a line, are spelled out: ESC becomes `\u{1b}`.
pub fn sanitize(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        // The ranges hold Unicode's line separators and its controls for the direction of text.
        if c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// Converts a full-width character, as a Chinese input method types it, into the ASCII character
/// that was meant: `？` becomes `?`. Any other character is returned unchanged.
pub fn to_half_width(c: char) -> char {
    match c {
        // The full-width forms are in the same order as ASCII's `!` to `~`.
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

/// Returns a stand-in for `c` on a terminal that can show only ASCII and Chinese: `♛` becomes `Q`.
/// A character with no stand-in becomes `?`.
pub fn to_ascii(c: char) -> char {
    match c {
        // ASCII, Chinese characters and full-width forms are kept.
        '\0'..='\x7f' | '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}' => c,
        '♛' => 'Q',
        '×' => 'x',
        '✓' => '+',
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
        // All other box-drawing characters.
        '\u{2500}'..='\u{257f}' => '+',
        // All other block characters.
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
    fn a_shortened_number_never_has_four_digits() {
        let numbers = [0, 999, 1000, 9_949, 9_950, 999_499, 999_501, 999_999_999, u64::MAX];
        assert_eq!(
            numbers.map(abbreviated),
            ["0", "999", "1k", "9.9k", "10k", "999k", "1M", "1G", "18E"]
        );
        assert_eq!(abbreviated(999_500), "1M");
    }

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(sanitize("a\x1b[2J\u{9b}\n皇后"), "a\\u{1b}[2J\\u{9b}\\n皇后");
    }
}
