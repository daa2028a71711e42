//! The paints of trees, mountains and all else that stands on the ground.

use super::{Conditions, ground};
use crate::base::climate::Biome;
use crate::game::Terrain;
use crate::paint::sprites::{Motif, Paints};
use crate::paint::tools::colour::{Colour, hex};

pub(crate) const SNOW: [Colour; 2] = [hex(0x96a6c0), hex(0xfafaf6)];
const WOOD: [Colour; 2] = [hex(0x3a2a1e), hex(0x8a6c48)];

/// `tint` runs from 0 to 1 and tells one tree from the next.
pub(crate) fn paints(motif: Motif, conditions: Conditions, tint: f32) -> Paints {
    let pair = |shade: [u32; 3], light: [u32; 3]| {
        [conditions.by_climate(shade), conditions.by_climate(light)]
    };
    let varied = |usual: [Colour; 2], other: [u32; 2]| {
        [0, 1].map(|side| usual[side].mix(hex(other[side]), tint * tint))
    };
    let earth = ground(Conditions {
        snowy: false,
        ..conditions
    });
    let rock = pair(
        [0x4a505c, 0x544e50, 0x664c42],
        [0xd2d0c4, 0xdccfb0, 0xe4c89c],
    );
    // Mountains are darker against snow, so that ranges still stand out from hills.
    let frozen = conditions.is_frozen();
    let rock = match conditions.biome {
        _ if frozen => [hex(0x383e50), rock[1].greyed(0.6).lit(-0.3)],
        Some(Biome::Jungle) => [hex(0x3c5044), hex(0xc4c8a4)],
        Some(Biome::Fen) => [hex(0x3c4044), hex(0xb4b4a4)],
        _ => rock,
    };
    let plain = |body: [Colour; 2], ink: Colour| Paints {
        body,
        cap: if frozen { SNOW } else { body },
        trim: WOOD,
        ink,
        shadow: hex(if frozen { 0x46587c } else { 0x1e2620 }) * 0.36,
    };
    let stone = |body| plain(body, hex(0x2e2624));
    let frost = if conditions.snowy { 0.3 } else { 0.0 };
    let weathered = |green: Colour| match conditions.biome {
        Some(Biome::Jungle) => green.glazed(hex(0xa8f0c0), 0.9).lit(0.08),
        Some(Biome::Desert) => green.glazed(hex(0xfff0d0), 1.0).greyed(0.1).lit(0.16),
        Some(Biome::Fen) => green.greyed(0.25).lit(-0.17),
        _ => green,
    };
    let leaves = |body: [Colour; 2]| {
        let body = body.map(|green| weathered(green).greyed(frost));
        plain(body, hex(0x242c1e) * 0.88)
    };
    let glowing = |body: [u32; 2], trim: [u32; 2]| Paints {
        trim: trim.map(hex),
        shadow: hex(body[1]) * 0.24,
        ..plain(body.map(hex), hex(0x16121e))
    };
    match motif {
        Motif::Peak | Motif::Crag | Motif::Knoll if conditions.underground => {
            let body = [hex(0x17141c), hex(0x403a46).lit(0.3 * tint)];
            Paints {
                trim: body,
                shadow: hex(0x0c0a10) * 0.4,
                ..plain(body, hex(0x0e0c12))
            }
        }
        Motif::Summit => Paints {
            trim: if conditions.heat > 0.7 && !conditions.snowy {
                [rock[0].lit(0.25), rock[1].lit(0.1)]
            } else {
                SNOW
            },
            ..stone(rock)
        },
        Motif::Peak | Motif::Crag => Paints {
            trim: if conditions.snowy || conditions.cold > 0.6 {
                SNOW
            } else {
                rock
            },
            ..stone(rock)
        },
        Motif::Hill | Motif::Knoll => {
            let grass = match conditions.biome {
                Some(Biome::Jungle) => hex(0x70ac54) * (0.35 + 0.45 * tint),
                _ => hex(0x9aa464) * (0.35 * tint * (1.0 - conditions.heat)),
            };
            let turf = earth.under(grass);
            let body = [turf.glazed(hex(0x7c7478), 1.0), turf.lit(0.24)];
            plain(body, hex(0x40342a))
        }
        Motif::Mesa if conditions.biome == Some(Biome::Ice) => {
            plain([hex(0x4470a8), hex(0xc4e4f4)], hex(0x283c5c))
        }
        Motif::Floe | Motif::IceChunk => Paints {
            shadow: hex(0xa0d8e0) * 0.3,
            ..plain([hex(0x5c94b8), hex(0xb4d8e8)], hex(0x38587c) * 0.6)
        },
        Motif::Mesa => stone(pair(
            [0x54505a, 0x6c5048, 0x7c4434],
            [0xcac2b8, 0xdcb88c, 0xecb47c],
        )),
        Motif::Boulder | Motif::Stalagmite if conditions.underground => {
            plain([earth.lit(-0.55), earth.lit(0.5)], hex(0x1c1618))
        }
        Motif::Boulder | Motif::Stalagmite => stone([rock[0].lit(0.25), rock[1]]),
        Motif::CaveMouth => Paints {
            trim: [hex(0x0c0a0e), hex(0x40362e)],
            ..stone(rock)
        },
        Motif::Broadleaf | Motif::Bush | Motif::Poplar => {
            let green = pair(
                [0x3a523e, 0x385434, 0x285034],
                [0x9cb07c, 0x9cb268, 0x84a860],
            );
            leaves(varied(green, [0x505830, 0xbcb86c]))
        }
        Motif::Kapok => leaves(varied([hex(0x406434), hex(0xc0d070)], [0x646030, 0xf0d070])),
        Motif::Conifer => {
            let green = pair(
                [0x28423e, 0x294436, 0x2c4630],
                [0x7c9c84, 0x789868, 0x80a060],
            );
            let tree = leaves(varied(green, [0x2c4830, 0x8ca86c]));
            // An ice age's summer has only a dusting, so that the woods stay dark.
            let snow = if conditions.snowy { 1.0 } else { 0.75 * tint };
            Paints {
                cap: [0, 1].map(|side| tree.body[side].mix(tree.cap[side], snow)),
                ..tree
            }
        }
        Motif::Palm | Motif::Cactus => {
            leaves(varied([hex(0x345834), hex(0x8cb060)], [0x4c6034, 0xacb868]))
        }
        Motif::Acacia => leaves([hex(0x465a2c), hex(0xa8b458)]),
        Motif::BareTree => Paints {
            trim: [hex(0x382c28), hex(0x6c5c54)],
            ..leaves(varied([hex(0x7c8088), hex(0xccd0d0)], [0x868074, 0xd4d0c4]))
        },
        Motif::DeadTree => leaves(WOOD),
        Motif::Tuft if frozen => leaves([hex(0x8c8878) * 0.6; 2]),
        Motif::Tuft => leaves([earth.glazed(hex(0x788460), 1.0) * 0.8; 2]),
        Motif::Reeds if frozen => leaves([hex(0x5c5038), hex(0x9a8658)]),
        Motif::Reeds => leaves([hex(0x2c4026), hex(0xbcc078)]),
        Motif::Kelp => Paints {
            shadow: hex(0x143c38) * 0.3,
            ..leaves(
                varied([hex(0x1a4a40), hex(0x6ca468)], [0x38502c, 0xa0ac5c])
                    .map(|colour| colour * 0.85),
            )
        },
        Motif::Wave => {
            let is_deep = conditions.terrain.contains(Terrain::DEEP);
            leaves([hex(0xdceeec) * if is_deep { 0.3 } else { 0.5 }; 2])
        }
        Motif::Cottage => Paints {
            trim: [hex(0x968470), hex(0xf4ead0)],
            ..stone(varied([hex(0x7c3424), hex(0xc86c44)], [0x6c5030, 0xc8a05c]))
        },
        Motif::Bridge => Paints {
            trim: [hex(0x6c4830), hex(0xa87c54)],
            ..stone([hex(0xa48c68), hex(0xf4e6c0)])
        },
        Motif::Gate => Paints {
            trim: [hex(0x50208c), hex(0xfce8b4)],
            shadow: hex(0xc898f8) * 0.5,
            ..stone([hex(0x54505c), hex(0xdcd6cc)])
        },
        Motif::Crystal if tint < 0.55 => glowing([0x4c2c90, 0xc8a0f8], [0xf4ecfc; 2]),
        Motif::Crystal => glowing([0x20589c, 0x90dcf8], [0xecf8fc; 2]),
        Motif::Fungus => {
            let caps = [
                [0x1c5058, 0x60c0ac],
                [0x285c50, 0x84c498],
                [0x24486c, 0x70acc8],
                [0x783c28, 0xdc9c60],
            ];
            let cap = caps[((tint * tint * 3.4) as usize).min(3)];
            glowing(cap, [0x8c8878, 0xeceacc])
        }
    }
}
