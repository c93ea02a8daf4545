//! Pieces of messages: advice on names, clipped quotations and counts.

/// The candidate that `name` is most likely a typo of.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = clip(name, 64).to_lowercase();
    let most_edits = (name.chars().count() / 3).max(1);
    let edits_if_near = |candidate: &str| {
        let candidate = candidate.to_lowercase();
        let edits = strsim::damerau_levenshtein(&name, &candidate);
        let shorter = name.len().min(candidate.len());
        let overlaps = shorter >= 3 && (candidate.contains(&name) || name.contains(&candidate));
        (edits <= most_edits || overlaps).then_some(edits)
    };
    let (best, _) = candidates
        .into_iter()
        .filter_map(|candidate| Some((candidate, edits_if_near(candidate)?)))
        .min_by_key(|&(_, edits)| edits)?;
    Some(best)
}

/// The advice that follows "unknown name": the nearest valid one, or else all of them.
pub fn suggest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let candidates: Vec<&str> = candidates.into_iter().collect();
    match nearest(name, candidates.iter().copied()) {
        Some(best) => format!("did you mean `{best}`?"),
        None if candidates.is_empty() => "there are none to choose from".into(),
        None => format!("the choices are {}", clip(&candidates.join(", "), 300)),
    }
}

/// At most `limit` characters of `text`, with an ellipsis where it was cut.
pub fn clip(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// "1 box", "2 boxes".
pub fn count(n: usize, one: &str, many: &str) -> String {
    format!("{n} {}", if n == 1 { one } else { many })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suggests_the_nearest_name_or_lists_all() {
        assert_eq!(
            suggest("gird_size", ["theme", "grid_size"]),
            "did you mean `grid_size`?"
        );
        assert_eq!(
            suggest("size", ["theme", "grid_size"]),
            "did you mean `grid_size`?"
        );
        assert_eq!(
            suggest("zebra", ["theme", "mods"]),
            "the choices are theme, mods"
        );
    }
}
