//! Names for monsters, spirits and outcasts.

use super::{NamePattern, Sound};

pub(in crate::lists) const TROLL: Sound = Sound {
    female: NamePattern(&[
        "blod bog brak brum drog dur glum gnar gor grub grum hrog hul krag mog mur rag skar skrum \
         snag snor thrum trog ug urg vrog",
        "a olga hild ulla ora rid unna unda ilda",
    ]),
    ..Sound::uniform(
        "troll",
        NamePattern(&[
            "blod bog brak brum drog dur glum gnar gor grub grum hrog hul krag mog mur rag skar skrum \
         snag snor thrum trog ug urg vrog",
            "ak ug nir li um ash bul gar nag rik olf",
        ]),
    )
};

pub(in crate::lists) const UNDEAD: Sound = Sound::uniform(
    "undead",
    NamePattern(&[
        "akh amen ankh az dol gaul hez kal khem mal mor nek neph nir oss sar seth sev sol thar ul \
         val vesp vor zar",
        "oth ekh amun akar ethis uin ivar gast mord ophis ath ereth",
    ]),
);

pub(in crate::lists) const DEMON: Sound = Sound::uniform(
    "demon",
    NamePattern(&[
        "ab agr and az baal bar bel bez dag focal gor hab mal marb mol nerg orb phen raum sabn \
         shax thamm ur val vep xaph zag zep",
        "azel oth ochar iax uzu akor imon phas goth amon ith ur",
    ]),
);

pub(in crate::lists) const FAE: Sound = Sound {
    female: NamePattern(&[
        "ael ail aur bri cael eil el fael fen gil il lael lir lor mael mir nim ol ril sael sil \
         syl tael thal yl",
        "ariel essa iath ewen ysse ara inde oriel ithe elle",
    ]),
    ..Sound::uniform(
        "fae",
        NamePattern(&[
            "ael ail aur bri cael eil el fael fen gil il lael lir lor mael mir nim ol ril sael sil \
         syl tael thal yl",
            "arion ander oril ewyn ias endil evar orin ithil aren",
        ]),
    )
};

pub(in crate::lists) const DEEP: Sound = Sound::uniform(
    "deep",
    NamePattern(&[
        "azha bolo cha dho gha glaa gotha itha kha lloi mho nyo otha pha quo rha shu tha thoa ulu \
         voo xo yha yo ytha zha zo",
        "'goth 'thul 'leth 'nath 'mog 'roth thaa lhu loth quoth thoon ghul bboth",
    ]),
);

pub(in crate::lists) const LIZARD: Sound = Sound::uniform(
    "lizard",
    NamePattern(&[
        "hesk hesh iss kess ress sash sath sek sess shar sik sith sob ssar ssel sseth ssur tesh \
         thiss tsik xess zeth zesh ziss",
        "ek ith ara ak esh ix ul ekh ika uth an",
    ]),
);

pub(in crate::lists) const DRAGON: Sound = Sound::uniform(
    "dragon",
    NamePattern(&[
        "aur bal cal drak faf fyr glau gor ign kar mal nid orm pyr rhaz sar scor skal taur thar \
         ver vor vyr zar zir",
        "ax agon athor ungr othax imar aketh urion andrix ivax oroth",
    ]),
);

pub(in crate::lists) const BEAST: Sound = Sound::uniform(
    "beast",
    NamePattern(&[
        "ash black blood bone bramble briar dread dusk ember frost gloom gore grey grim iron long \
         mire moon night red rend scar shade stone storm thorn white wild",
        "fang maw claw hide mane tusk pelt jaw back tooth howl paw",
    ]),
);

pub(in crate::lists) const WITCH: Sound = Sound::uniform(
    "witch",
    NamePattern(&[
        "ag bar bel dor ger gris gret hag hez hul jez mag mal mar mor nett od sab syc tab urs ves \
         yag yss zel",
        "atha elda una ora ibeth rel wort ula itha ennet",
    ]),
);

pub(in crate::lists) const WIZARD: Sound = Sound {
    female: NamePattern(&[
        "ab al ambr az bal bel cor dal eld er fen gal hal ith kal mal mer mor nic or par quel \
         rhad sar thal ul val xan zar zor",
        "antha imene azra emis ophe istra adora uvia exa",
    ]),
    ..Sound::uniform(
        "wizard",
        NamePattern(&[
            "ab al ambr az bal bel cor dal eld er fen gal hal ith kal mal mer mor nic or par quel \
         rhad sar thal ul val xan zar zor",
            "andus imar azar amir emus ophon istus adorn uvius exis omar",
        ]),
    )
};

pub(in crate::lists) const BANDIT: Sound = Sound {
    name: "bandit",
    place: NamePattern(&[
        "black crow cut dead dirk fox gallow gibbet grim hang knave lurk mud rook rust shade sly \
         smoke snare thief toll wolf",
        "gate hole den lair roost ditch wick moor end hatch fold",
    ]),
    male: NamePattern(&[
        "big black bold cold crooked gentle grey honest hungry lame lean little long lucky mad \
         merry old quick red rough sly smiling sour wild",
        "_ned _wat _hob _jack _tam _rafe _col _giles _hal _rob _perkin _dob _will _sim",
    ]),
    female: NamePattern(&[
        "big black bold cold crooked gentle grey honest hungry lame lean little long lucky mad \
         merry old quick red rough sly smiling sour wild",
        "_meg _moll _nan _bess _kate _joan _maud _nell _peg _sal _tib _madge",
    ]),
};
