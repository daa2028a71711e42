//! What the tables say that is our choice, and no fact of the games.

/// The Dominions 3 fort that is most like each later one of another name.
pub const NEAREST_FORTS: [(&str, u32); 21] = [
    ("Palisades", 32),
    ("Rock Walls", 39),
    ("Castle of Bronze and Crystal", 43),
    ("Kelp Fort", 12),
    ("Bramble Fort", 33),
    ("City Palisades", 32),
    ("Walled City", 4),
    ("Great Walled City", 31),
    ("Giant Palisades", 36),
    ("Giant Fortress", 37),
    ("Giant Castle", 38),
    ("Giant Citadel", 9),
    ("Grand Citadel", 8),
    ("Ice Walls", 39),
    ("Ice Fortress", 40),
    ("Ice Castle", 41),
    ("Ice Citadel", 9),
    ("Citadel of Power", 14),
    ("Half Melted Fort", 2),
    ("Fortified village", 7),
    ("Wooden Fort", 7),
];

/// Words in the names of gear that is merely well made, and so has no style.
pub const PLAIN: [&str; 15] = [
    "Blacksteel",
    "Black Steel",
    "Enchanted",
    "of Sharpness",
    "Weightless",
    "Lightweight",
    "Raw Hide",
    "Hardwood",
    "Stinger",
    "Main Gauche",
    "of Accuracy",
    "Trueshot",
    "of Protection",
    "Missile Protection",
    "of Luck",
];
