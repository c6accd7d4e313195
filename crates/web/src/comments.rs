//! Leaves the comments and the indentation out of the page's code. With their JSDoc,
//! they would add a fifth to a first visit.

/// Empties each line that holds only comment, so an error's line number still matches the source.
///
/// It does not parse the script, so no line of a template literal may start with a space or as a comment does.
pub fn without_comments(script: &str) -> String {
    let mut kept = String::with_capacity(script.len());
    let mut rest = script;
    while !rest.is_empty() {
        let comment = comment_length(rest);
        let length = comment.unwrap_or_else(|| line_length(rest));
        let (piece, after) = rest.split_at(length);
        match comment {
            Some(_) => kept.extend(piece.matches('\n')),
            None => kept.push_str(piece.trim_start_matches(' ')),
        }
        rest = after;
    }
    kept
}

/// The length of the first lines, if they are one comment and nothing else.
fn comment_length(text: &str) -> Option<usize> {
    let start = text.trim_start_matches(' ');
    if start.starts_with("//") {
        return Some(line_length(text));
    }
    let (_, after) = start.strip_prefix("/*")?.split_once("*/")?;
    let is_alone = after[..line_length(after)].trim().is_empty();
    is_alone.then(|| text.len() - after.len())
}

fn line_length(text: &str) -> usize {
    text.find('\n').map_or(text.len(), |end| end + 1)
}

#[cfg(test)]
mod tests {
    use super::without_comments;

    #[test]
    fn only_lines_without_code_are_emptied() {
        let code = "/** @type {A} */ (a).b = 'http://c'; // d\nconst e = f\n  * g;\n";
        let script = format!("// h\n/**\n * @param i\n */\n  /** j */\n{code}  // k");
        assert_eq!(
            without_comments(&script),
            format!("\n\n\n\n\n{code}").replace("  *", "*")
        );
    }
}
