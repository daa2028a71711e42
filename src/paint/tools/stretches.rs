//! Finds the parts of a row where there is something to paint.

use std::ops::Range;

/// How many values are looked at together, which is several times as quick as one by one.
const BLOCK: usize = 8;

/// Ranges that hold every value that is `wanted`, and may hold a few others.
pub(crate) fn stretches(values: &[f32], wanted: impl Fn(f32) -> bool) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    let mut add = |more: Range<usize>| match found.last_mut() {
        Some(last) if last.end == more.start => last.end = more.end,
        _ => found.push(more),
    };
    let (blocks, rest) = values.as_chunks::<BLOCK>();
    for (index, block) in blocks.iter().enumerate() {
        if block.iter().fold(false, |any, &it| any | wanted(it)) {
            add(index * BLOCK..(index + 1) * BLOCK);
        }
    }
    if rest.iter().any(|&it| wanted(it)) {
        add(values.len() - rest.len()..values.len());
    }
    found
}

/// Each place whose value is under `limit`, with that value.
pub(crate) fn below(values: &[f32], limit: f32) -> impl Iterator<Item = (usize, f32)> {
    let places = stretches(values, |it| it < limit).into_iter().flatten();
    places
        .map(|x| (x, values[x]))
        .filter(move |&(_, value)| value < limit)
}

#[cfg(test)]
mod tests {
    use super::{below, stretches};

    #[test]
    fn nothing_is_missed_and_neighbours_are_joined() {
        let mut values = [9.0; 35];
        (values[7], values[8], values[34]) = (1.0, 2.0, 3.0);
        assert_eq!(stretches(&values, |it| it < 5.0), [0..16, 32..35]);
        assert_eq!(
            Vec::from_iter(below(&values, 5.0)),
            [(7, 1.0), (8, 2.0), (34, 3.0)]
        );
    }
}
