//! The HTML pages in a real browser.

pub mod chromium;

use std::fmt::Write;

use serde_json::json;

use crate::sandbox::Sandbox;
use chromium::Chromium;

const SIDE: u32 = 3;
const CELL: u32 = 130;
const HOSTILE: &str = "<script>alert(1)</script>";

/// Three rows of three square provinces, with starts in two opposite corners.
fn squares() -> (Sandbox, Chromium) {
    let mut map = format!(
        "#dom2title {HOSTILE}\n#imagefile squares.tga\n#mapsize {0} {0}\n#start 1\n#start 9\n",
        SIDE * CELL
    );
    for province in 1..=SIDE * SIDE {
        let (column, row) = ((province - 1) % SIDE, (province - 1) / SIDE);
        let name = if province == 6 {
            HOSTILE.into()
        } else {
            format!("Square {province}")
        };
        writeln!(
            map,
            "#terrain {province} {}\n#landname {province} \"{name}\"",
            if province == 2 { 128 } else { 0 }
        )
        .unwrap();
        for (apart, _) in [(1, column), (SIDE, row)]
            .into_iter()
            .filter(|&(_, place)| place > 0)
        {
            writeln!(map, "#neighbour {} {province}", province - apart).unwrap();
        }
        for y in row * CELL..(row + 1) * CELL {
            writeln!(map, "#pb {} {y} {CELL} {province}", column * CELL).unwrap();
        }
    }
    let sandbox = Sandbox::new();
    sandbox.write("squares.map", map);
    sandbox.ok("inspect squares.map --game 5 --preview squares.html");
    let browser = Chromium::open(&sandbox.path("squares.html"));
    (sandbox, browser)
}

/// Near a province's south-western corner, going by the picture alone.
fn spot(browser: &mut Chromium, province: u32) -> [f64; 2] {
    let [left, top, width, height] = browser.bounds("#map image");
    let part = |cell: u32| (f64::from(cell) + 0.08) / f64::from(SIDE);
    [
        left + width * part((province - 1) % SIDE),
        top + height * (1.0 - part((province - 1) / SIDE)),
    ]
}

fn hover(browser: &mut Chromium, province: u32) -> serde_json::Value {
    let spot = spot(browser, province);
    browser.hover(spot);
    browser.value("$('#details').checkVisibility() && $('#details h3').innerText")
}

#[test]
#[ignore = "needs Chromium"]
fn hovering_shows_the_province_under_the_pointer() {
    let (_sandbox, mut browser) = squares();
    for province in [1, 3, 4, 5, 7, 8, 9, 2] {
        assert_eq!(
            hover(&mut browser, province),
            format!("Square {province} ({province})")
        );
    }
    assert_eq!(
        browser.value("$$('#details p').map((line) => line.innerText.trim())"),
        json!([
            "forest",
            "1 step from 1Square 1 (1)",
            "Borders Square 1, Square 3, Square 5"
        ])
    );
    browser.hover([1.0, 1.0]);
    assert_eq!(browser.value("$('#details').checkVisibility()"), false);

    let (before, pivot) = (browser.bounds("#map image"), spot(&mut browser, 5));
    browser.scroll(pivot, -200.0);
    browser.drag(pivot, [pivot[0] - 90.0, pivot[1] + 40.0]);
    assert!(browser.bounds("#map image")[2] > before[2] * 1.2);
    let moved = spot(&mut browser, 5);
    assert!(
        (moved[0] - pivot[0] + 90.0).abs() < 2.0 && (moved[1] - pivot[1] - 40.0).abs() < 2.0,
        "{pivot:?} {moved:?}"
    );
    assert_eq!(hover(&mut browser, 5), "Square 5 (5)");
    assert_eq!(
        browser.value("$('#pinned').hidden"),
        true,
        "a drag is no click"
    );
}

#[test]
#[ignore = "needs Chromium"]
fn regions_are_named_only_when_they_are_asked_for() {
    let sandbox = Sandbox::new();
    sandbox.ok("generate --players 3 --seed 1 --no-preview --preview world.html");
    let mut browser = Chromium::open(&sandbox.path("world.html"));
    let named = "$$('.regions text').some((name) => name.getBoundingClientRect().width > 0)";
    assert_eq!(browser.value(named), false);
    browser.click("#show-regions");
    assert_eq!(browser.value(named), true);
}

#[test]
#[ignore = "needs Chromium"]
fn the_overlay_of_territories_toggles() {
    let (_sandbox, mut browser) = squares();
    let shown = "$$('.share').filter((share) => getComputedStyle(share).visibility === 'visible').map((share) => share.getAttribute('fill'))";
    assert_eq!(browser.value(shown), json!([]));
    browser.click("#show-shares");
    let (red, blue, tie) = ("#c82428", "#1e54cc", "url(#tie-1-2)");
    assert_eq!(
        browser.value(shown),
        json!([red, red, tie, red, tie, blue, tie, blue, blue])
    );
    browser.click("#show-shares");
    assert_eq!(browser.value(shown), json!([]));
    assert_eq!(
        browser.value("[...$('#starts').rows[1].cells].map((cell) => cell.innerText)"),
        json!(["1Square 1 (1)", "1.7", "2.6", "4.5", "1", "5", "0.0"])
    );
    assert_eq!(browser.value("$('#figures').checkVisibility()"), false);
    browser.click("#all-figures summary");
    assert_eq!(
        browser.value("[...$('#figures').rows[0].cells].slice(0, 2).map((cell) => cell.innerText)"),
        json!(["rival_min", "4"])
    );
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_with_hidden_starts_works_and_offers_none() {
    let (sandbox, _) = squares();
    sandbox.ok("inspect squares.map --game 5 --hide-starts --preview hidden.html");
    let mut browser = Chromium::open(&sandbox.path("hidden.html"));
    assert_eq!(hover(&mut browser, 1), "Province 1");
    assert_eq!(
        browser.value("$$('#details p').map((line) => line.innerText.trim())"),
        json!(["plain", "Borders 2, 4"])
    );
    assert_eq!(
        browser.value("['#verdict', '#starts', '#all-figures', '#show-shares'].map((id) => $(id).checkVisibility())"),
        json!([true, false, false, false])
    );
}

#[test]
#[ignore = "needs Chromium"]
fn a_name_that_looks_like_markup_shows_as_text() {
    let (_sandbox, mut browser) = squares();
    assert_eq!(hover(&mut browser, 6), format!("{HOSTILE} (6)"));
    let labels = browser.value("$$('.names text').map((label) => label.textContent)");
    assert!(
        labels.as_array().unwrap().contains(&HOSTILE.into()),
        "{labels}"
    );
    assert_eq!(
        browser.value("[document.title, $('h1').innerText, $$('script').length]"),
        json!([HOSTILE, HOSTILE, 2])
    );
}

#[test]
#[ignore = "needs Chromium"]
fn the_index_of_a_batch_shows_thumbnails_and_sorts() {
    let sandbox = Sandbox::new();
    sandbox.ok("generate --players 2 --seeds 9..11 -o batch");
    let mut browser = Chromium::open(&sandbox.path("batch/index.html"));
    let loaded =
        "Promise.all($$('img').map((image) => image.decode().then(() => image.naturalWidth > 0)))";
    assert_eq!(browser.value(loaded), json!([true, true, true]));
    for seeds in [["9", "10", "11"], ["11", "10", "9"]] {
        browser.click("th:nth-child(2) button");
        assert_eq!(
            browser.value("$$('.seed').map((cell) => cell.textContent)"),
            json!(seeds)
        );
    }
}

#[test]
#[ignore = "needs Chromium"]
fn an_index_alone_holds_its_pictures_and_shows_what_it_is_sorted_by() {
    let sandbox = Sandbox::new();
    sandbox.ok("generate --players 2 --seeds 9..11 --index-only");
    let mut browser = Chromium::open(&sandbox.path("index.html"));
    let widths =
        "Promise.all($$('img').map((image) => image.decode().then(() => image.naturalWidth)))";
    assert_eq!(browser.value(widths), json!([480, 480, 480]));
    let shown = "$$('td[data-name]').filter((cell) => cell.checkVisibility()).map((cell) => parseFloat(cell.innerText))";
    assert_eq!(browser.value(shown), json!([]));
    browser.click("th:nth-child(4) button");
    let amounts: Vec<f64> = serde_json::from_value(browser.value(shown)).unwrap();
    assert!(amounts.len() == 3 && amounts.is_sorted(), "{amounts:?}");
    browser.click("code");
    assert_eq!(
        browser.value("getSelection().toString().trim()"),
        browser.value("$('code').textContent")
    );
}
