//! Files give the same result however they were saved.

use crate::sandbox::{EXAMPLE, Sandbox, block};

type Saver = fn(&str) -> Vec<u8>;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{}", text.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(bytes)
        .collect()
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> Vec<u8> {
    text.lines()
        .map(|line| change(line) + "\n")
        .collect::<String>()
        .into()
}

const WAYS: [(&str, Saver); 12] = [
    ("CRLF", |text| text.replace('\n', "\r\n").into()),
    ("CR", |text| text.replace('\n', "\r").into()),
    ("byte-order mark", |text| format!("\u{FEFF}{text}").into()),
    ("UTF-16 LE", |text| utf16(text, u16::to_le_bytes)),
    ("UTF-16 BE", |text| utf16(text, u16::to_be_bytes)),
    ("Windows-1252", |text| {
        text.chars().map(|letter| letter as u8).collect()
    }),
    ("indented", |text| {
        each_line(text, |line| format!(" \t{line}"))
    }),
    ("trailing spaces", |text| {
        each_line(text, |line| format!("{line} \t"))
    }),
    ("tabs", |text| {
        each_line(text, |line| {
            line.replacen(
                ' ',
                if line.starts_with(['#', '@']) {
                    "\t"
                } else {
                    " "
                },
                1,
            )
        })
    }),
    ("blank lines at the end", |text| {
        format!("{text}\n\n \n").into()
    }),
    ("no final newline", |text| text.trim_end().into()),
    ("curly quotes", |text| {
        each_line(text, |line| {
            line.replacen('"', "“", 1).replacen('"', "”", 1)
        })
    }),
];

const FILES: [(&str, &str); 6] = [
    ("Isle.map", EXAMPLE),
    (
        "mine/Den_R_M_.gan",
        "--Description: A den.\n@RANDOM landname DENS\n#commander 519 -- Trøll\n@2 comname\n\"Gråbein\"\n\"Old One\"\n@TREASURE loot\n@INCLUDE pack\n",
    ),
    ("mine/pack.inc", "@PICK\n#units 3..9 518\n@OR\n#lab\n@END\n"),
    ("mine/DENS_DATA1.txt", "Bjørn Den\n\"Wolf Den\"\nFox Den\n"),
    (
        "mine/own.treasures",
        "treasure loot\n  arch Fire Sword\n  chance 50\n  more\n  arch HELMET\nend\n",
    ),
    (
        "semirandom.toml",
        "seed = 4\ngan = \"mine\"\nno-bundled = true\n",
    ),
];

/// The block that `apply` writes, less the line with the library's hash, when the files are as `save` gives them.
fn result(save: impl Fn(&str, &str) -> (String, Vec<u8>)) -> String {
    let sandbox = Sandbox::new();
    for (name, text) in FILES {
        let (name, bytes) = save(name, text);
        sandbox.write(&name, bytes);
    }
    sandbox.write("mine/._Den_R_M_.gan", [0, 5, 22, 7]);
    sandbox.ok("apply Isle.map --config semirandom.toml --strict --replace-names");
    block(&sandbox.text("Isle_SR.map").replace("\r\n", "\n")).to_owned()
}

#[test]
fn every_kind_of_file_may_be_saved_in_every_way() {
    let plain = result(|name, text| (name.into(), text.into()));
    assert!(
        plain.contains("Gråbein") && plain.contains("Bjørn Den") && plain.contains("Fire Sword"),
        "{plain}"
    );
    for (way, save) in WAYS {
        assert_eq!(
            result(|name, text| (name.into(), save(text))),
            plain,
            "{way}"
        );
    }
    let shouted = |name: &str, text: &str| {
        let name = name.strip_prefix("mine/").map_or(name.into(), |file| {
            format!(
                "mine/{}",
                file.replace(".gan", ".GAN.txt")
                    .replace("DENS_DATA1.txt", "dens_data1.TXT")
            )
        });
        (
            name,
            text.replace("@RANDOM landname DENS", "@random LANDNAME Dens")
                .replace("@PICK", "@Pick")
                .into(),
        )
    };
    assert_eq!(result(shouted), plain);
}

#[test]
fn a_map_keeps_its_encoding_unless_the_game_may_not_read_it() {
    let text = EXAMPLE.replace("Saltcote", "Såltcote");
    for (way, save) in &WAYS[..6] {
        let sandbox = Sandbox::new();
        sandbox.write("Isle.map", save(&text));
        let told = sandbox
            .ok("apply Isle.map")
            .stderr
            .contains("plain UTF-8 with LF");
        let line = "#landname 3 \"Såltcote\"\n";
        let expected = if told { line.into() } else { save(line) };
        assert_eq!(told, !["CRLF", "Windows-1252"].contains(way), "{way}");
        let result = sandbox.bytes("Isle_SR.map");
        assert!(
            result.starts_with(b"--")
                && result.windows(expected.len()).any(|part| part == expected),
            "{way}"
        );
    }
}
