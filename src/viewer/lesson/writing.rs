//! Tells East Asian writing from other text, since Markdown's rules assume spaces between words.

/// Returns whether `c` is a character or punctuation mark of Chinese or Japanese, which are written
/// without spaces.
pub fn is_chinese_or_japanese(c: char) -> bool {
    matches!(
        c,
        // Radicals, punctuation, kana and bopomofo. Korean letters lie between these two ranges.
        '\u{2e80}'..='\u{312f}' | '\u{3190}'..='\u{31ff}'
        // Chinese characters, which Japanese also uses.
        | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}'
        // Vertical and small punctuation, full-width forms and half-width kana.
        | '\u{fe30}'..='\u{fe6f}' | '\u{ff00}'..='\u{ff9f}'
    )
}

/// Returns whether `c` is a syllable of Korean, which has spaces between words but none between a
/// word and its particles.
pub fn is_korean(c: char) -> bool {
    ('\u{ac00}'..='\u{d7a3}').contains(&c)
}
