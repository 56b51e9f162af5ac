//! Showing users' own text without letting it act on the terminal or a document.

/// The text with control and direction-changing characters spelled out, as in `\u{1b}`.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let breaks_xml = matches!(c, '\u{fffe}' | '\u{ffff}');
        if c.is_control() || reorders || breaks_xml {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// The start of the text, in quotes, for a one-line message.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    format!("\"{}{more}\"", printable(&start))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_are_spelled_out() {
        assert_eq!(quoted("\x1b[2Jé\n"), r#""\u{1b}[2Jé\n""#);
    }

    #[test]
    fn long_text_is_cut() {
        assert_eq!(quoted(&"9".repeat(41)), format!("\"{}...\"", "9".repeat(40)));
    }
}
