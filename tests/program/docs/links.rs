//! The links between the pages.

use std::fs;
use std::path::Path;

use regex::Regex;

use super::page::{all_pages, prose, read, root};

/// The names that GitHub gives a page's headings.
fn anchors(page: &Path) -> Vec<String> {
    let text = prose(&fs::read_to_string(page).unwrap());
    let heading = Regex::new("(?m)^#+ (.+)").unwrap();
    let anchor = |title: &str| {
        let is_dropped = |it: char| !it.is_alphanumeric() && !"-_ ".contains(it);
        let kept = title.replace(is_dropped, "");
        kept.to_lowercase().replace(' ', "-")
    };
    let headings = heading.captures_iter(&text);
    headings.map(|it| anchor(&it[1])).collect()
}

fn resolves(page: &str, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = match file {
        "" => root().join(page),
        _ => root().join(page).with_file_name(file),
    };
    target.exists() && (anchor.is_empty() || anchors(&target).iter().any(|it| it == anchor))
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let (link, mut broken) = (Regex::new(r"\]\(([^):]+)\)").unwrap(), Vec::new());
    for page in all_pages() {
        for found in link.captures_iter(&prose(&read(&page))) {
            if !resolves(&page, &found[1]) {
                broken.push(format!("{page}: {}", &found[1]));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
    assert!(!resolves("README.md", "#none") && !resolves("README.md", "docs/none.md"));
}

#[test]
fn the_readme_links_to_every_page() {
    let readme = read("README.md");
    for page in all_pages().iter().filter(|it| it.starts_with("docs/")) {
        assert!(readme.contains(&format!("]({page})")), "{page}");
    }
}
