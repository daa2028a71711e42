//! Treasure lists: parsing, rolling, and turning results into gear.
