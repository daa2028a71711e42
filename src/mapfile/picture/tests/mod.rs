pub(crate) mod real_data;

use proptest::prelude::*;

use super::{
    Decoded, Picture, PictureError, Relief, ReliefCentre, WHITE, decode, each_white_pixel,
    encode_d6m, encode_png, encode_tga,
};
use crate::base::geometry::{Grid, Pixel, Size};
use crate::game::Terrain;

const TWO_BY_TWO: Size = Size::new(2, 2);

fn sample() -> Picture {
    Picture {
        size: TWO_BY_TWO,
        cells: vec![[1, 2, 3], WHITE, WHITE, [7, 8, 9]],
    }
}

fn relief() -> Relief {
    let centre = |y, x, terrain| ReliefCentre {
        at: Pixel { y, x },
        terrain,
    };
    Relief {
        spacing: 90.25,
        centres: vec![centre(0, 1, Terrain::SEA), centre(1, 0, Terrain::empty())],
        heights: Grid {
            size: TWO_BY_TWO,
            cells: vec![-700, -40, 20, 1500],
        },
        owners: Grid {
            size: TWO_BY_TWO,
            cells: vec![0, 1, 2, 2],
        }
        .into(),
    }
}

fn tga(kind: u8, depth: u8, descriptor: u8, pixels: &[u8]) -> Vec<u8> {
    let header = [
        1, 0, kind, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 2, 0, depth, descriptor, b'x',
    ];
    [&header, pixels].concat()
}

fn sgi(storage: u8, body: &[u8]) -> Vec<u8> {
    let mut bytes = vec![1, 0xDA, storage, 1, 0, 3, 0, 2, 0, 2, 0, 3];
    bytes.resize(512, 0);
    [&bytes, body].concat()
}

fn packed_sgi() -> Vec<u8> {
    let offsets = (0..6u32).flat_map(|row| (512 + 48 + 4 * row).to_be_bytes());
    let lengths = (0..6).flat_map(|_| 4u32.to_be_bytes());
    let rows = (1..=3).flat_map(|value| [0x82, value, 255, 0, 1, 255, 1, value + 6]);
    sgi(1, &offsets.chain(lengths).chain(rows).collect::<Vec<_>>())
}

/// [`sample`] in every form, with nothing after its last pixel.
fn sample_files() -> Vec<Vec<u8>> {
    const W: u8 = 255;
    vec![
        tga(2, 24, 0, &[3, 2, 1, W, W, W, W, W, W, 9, 8, 7]),
        tga(2, 24, 0x20, &[W, W, W, 9, 8, 7, 3, 2, 1, W, W, W]),
        tga(2, 24, 0x30, &[9, 8, 7, W, W, W, W, W, W, 3, 2, 1]),
        tga(10, 32, 8, &[0, 3, 2, 1, 0, 0x81, W, W, W, 0, 0, 9, 8, 7, W]),
        sgi(0, &[1, W, W, 7, 2, W, W, 8, 3, W, W, 9]),
        packed_sgi(),
    ]
}

#[test]
fn every_form_gives_the_same_picture() {
    for file in sample_files() {
        assert_eq!(decode(&file), Ok(Decoded::Picture(sample())));
    }
}

#[test]
fn provinces_count_from_the_bottom_row() {
    assert_eq!(
        each_white_pixel(&sample()).collect::<Vec<_>>(),
        [Pixel { y: 0, x: 1 }, Pixel { y: 1, x: 0 }]
    );
}

#[test]
fn a_relief_comes_back_and_has_the_games_length() {
    let bytes = encode_d6m(&relief());
    assert_eq!(bytes.len(), 38 + 12 * 2 + 4 * 4);
    assert_eq!(bytes[24..34], [0, 0x40, 90, 0, 0, 0, 2, 0, 0, 0]);
    assert_eq!(decode(&bytes), Ok(Decoded::Relief(relief())));
}

#[test]
fn a_file_cut_anywhere_says_so() {
    let mut png = encode_png(&sample());
    png.truncate(png.len() - 24);
    for file in sample_files()
        .into_iter()
        .chain([encode_d6m(&relief()), png])
    {
        for length in 0..file.len() {
            assert_eq!(
                decode(&file[..length]),
                Err(PictureError::Truncated),
                "{length} of {file:?}"
            );
        }
    }
}

#[test]
fn sizes_are_not_taken_on_trust() {
    let claiming = |mut file: Vec<u8>, at: usize, size: &[u8]| {
        file[at..at + size.len()].copy_from_slice(size);
        decode(&file).unwrap_err()
    };
    assert_eq!(
        claiming(encode_tga(&sample()), 12, &[255; 4]).to_string(),
        "the picture is 65535x65535, over the limit of 128 megapixels; scale it down"
    );
    for error in [
        claiming(encode_tga(&sample()), 12, &[0, 40, 0, 40]),
        claiming(packed_sgi(), 6, &[40, 0, 40, 0]),
        claiming(encode_d6m(&relief()), 8, &[0, 40, 0, 0, 0, 40, 0, 0]),
    ] {
        assert_eq!(error, PictureError::Truncated);
    }
}

#[test]
fn other_files_are_refused() {
    assert_eq!(
        decode(b"\xFF\xD8\xFF\xE0 a JPEG photograph"),
        Err(PictureError::UnknownFormat)
    );
    let mut stray_owner = relief();
    std::sync::Arc::make_mut(&mut stray_owner.owners).cells[0] = 3;
    assert_eq!(
        decode(&encode_d6m(&stray_owner)).unwrap_err().to_string(),
        "the picture is damaged (it has pixels for province 3 of 2); copy or download it again"
    );
}

fn pictures() -> impl Strategy<Value = Picture> {
    (1..300u32, 1..4u32, 1..200u8).prop_flat_map(|(width, height, variety)| {
        let size = Size { width, height };
        let colour = (0..variety).prop_map(|value| [value, 7, !value]);
        prop::collection::vec(colour, size.area()).prop_map(move |cells| Picture { size, cells })
    })
}

proptest! {
    #![proptest_config(crate::tests::seeded())]

    #[test]
    fn what_is_written_comes_back(picture in pictures()) {
        for bytes in [encode_tga(&picture), encode_png(&picture)] {
            prop_assert_eq!(decode(&bytes), Ok(Decoded::Picture(picture.clone())));
        }
    }

    #[test]
    fn damage_gives_an_error_or_a_whole_picture(
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>(), any::<bool>()), 1..6),
    ) {
        for mut file in sample_files().into_iter().chain([encode_d6m(&relief()), encode_png(&sample())]) {
            for &(place, byte, in_header) in &damage {
                let at = place.index(if in_header { 18 } else { file.len() });
                file[at] = byte;
            }
            match decode(&file) {
                Ok(Decoded::Picture(picture)) => prop_assert_eq!(picture.cells.len(), picture.size.area()),
                Ok(Decoded::Relief(relief)) => prop_assert_eq!(relief.owners.cells.len(), relief.heights.size.area()),
                Err(error) => prop_assert!(error.to_string().contains("; ")),
            }
        }
    }
}
