//! A mangled zip is refused, or gives the text that was put in.

use proptest::prelude::{prop_assert, proptest};

use super::fuzz::mangled;
use super::zipped;
use crate::library::pack::unpack;

const FILES: [(&str, &str); 3] = [
    (
        "a/Den_R.gan",
        "#landname \"Den\"\n#commander 519\n#units 9 518\n",
    ),
    ("a\\b\\ring.inc", "#lab\n#lab\n#lab\n#lab\n"),
    ("__MACOSX/._Den_R.gan", ""),
];

proptest! {
    #![proptest_config(crate::tests::seeded())]

    #[test]
    fn packs(bytes in mangled(vec![zipped(FILES)])) {
        match unpack("p.zip", &bytes) {
            Ok(files) => for file in files {
                prop_assert!(file.name.starts_with("p.zip/") && !file.name.contains(char::is_control));
                prop_assert!(FILES.iter().any(|(_, text)| file.text == *text));
            },
            Err(error) => prop_assert!(error.with_flags().starts_with("p.zip") && error.with_flags().contains("; ")),
        }
    }
}
