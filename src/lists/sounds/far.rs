//! Names with the sound of Asia, Africa and the Americas.

use super::{NamePattern, Sound};

pub(in crate::lists) const DESERT: Sound = Sound {
    name: "desert",
    place: NamePattern(&[
        "akk am ash bah bar dar dil ham har isk kad kar kash khar lag mar mash nim niz qad qat \
         ras sab sam shad shur sipp tad tam zab zar",
        "ad ash ur un ara ah esh im and abad ira ukh",
    ]),
    male: NamePattern(&[
        "ab ad am ash az bah bash dar far ham har jal jam kad kar khal mal mans nab nad nas qas \
         rash sal sam shar tah tar zah zar zub",
        "ir id im an ud ur un uk esh ar",
    ]),
    female: NamePattern(&[
        "ad al am az bah dal far hal ham jal jam kal kar lat mal mar nad nas nur rash sab saf sal \
         sam shah shir sor tah yas zah zar",
        "ira ida ima ah iya ila ina een aya",
    ]),
};

pub(in crate::lists) const INDIAN: Sound = Sound {
    name: "indian",
    place: NamePattern(&[
        "amara ananda bhadra chandra deva dharma ganda giri hari hema indra jaya kanchi kusha \
         madhu maha mani naga padma pushpa raja ratna shiva soma surya tara uda vara vija vindhya",
        "pur vati nagar giri kot desh garh pura khand stha",
    ]),
    male: NamePattern(&[
        "amara ananda bala bhadra bhima chandra deva dhana dharma hari indra jaya kirti maha mani \
         naga nara pra raja ratna rudra satya soma surya vasu vijaya vira vishva yasho",
        "sena gupta datta pala varma ketu mitra nath raj dhara",
    ]),
    female: NamePattern(&[
        "amba ananda bhanu chandra charu deva hema indu jaya kama kanti lila madhu mala mani naga \
         nila padma priya ratna rupa satya shanti soma su tara usha vasu",
        "vati devi mati lata lekha shri mala prabha vali nandi",
    ]),
};

pub(in crate::lists) const CHINESE: Sound = Sound {
    name: "chinese",
    place: NamePattern(&[
        "an bai bao chang ding feng fu gui han hua jiang jin kai lan lian long luo mei nan ning \
         ping qing shen tai tian wu xiang yan yong yun",
        "shan zhou yang ling hai yuan ping ning jing men chuan lin",
    ]),
    male: NamePattern(&[
        "bai cao chen deng fang gao guo han huang jiang li lin liu lu ma shen song sun tang wei \
         wu xie yang yuan zhao zhou",
        "_bo _cheng _feng _gang _hao _jian _jun _kang _lei _liang _long _ming _ren _shan _tao \
         _wen _yi _zhong",
    ]),
    female: NamePattern(&[
        "bai cao chen deng fang gao guo han huang jiang li lin liu lu ma shen song sun tang wei \
         wu xie yang yuan zhao zhou",
        "_ai _fen _hua _hui _lan _lian _ling _mei _na _ning _qiao _shu _xia _xiu _yan _ying _yue \
         _zhen",
    ]),
};

pub(in crate::lists) const JAPANESE: Sound = Sound {
    name: "japanese",
    place: NamePattern(&[
        "aka aki ao asa fuji haru hira hoshi ishi iwa kami kane kiri kita kuro matsu mina miya \
         mizu naga nishi oka saka shira sugi taka take tsuki ume yama yoshi yuki",
        "yama kawa shima mori hara saki zawa no hama tani oka mura",
    ]),
    male: NamePattern(&[
        "aki ari haru hide hiro hisa kage kane katsu kazu kiyo masa michi mitsu mori mune naga \
         nao nobu nori sada shige tada taka take tomo toshi yasu yori yoshi",
        "mori masa hiro nobu tada kage mitsu naga tomo maru ie hisa",
    ]),
    female: NamePattern(&[
        "aki asa aya chi chika kana kazu miyu nami tsuki waka chiyo fumi hana haru hisa hoshi kae \
         kiku kiyo koto mari masa mi momo nao natsu rei saki sato sayo shizu sumi suzu tama tomo \
         ume yuki yuri",
        "ko mi e ka no yo ne ha",
    ]),
};

pub(in crate::lists) const MESO: Sound = Sound {
    name: "meso",
    place: NamePattern(&[
        "aca ama atla ayo chal chi coa cozu cuauh hua itza ix izta maza metz mixco nopa oco olin \
         papa quia tama teo tepe teza tla tolu tona tula xala xochi yao zaca",
        "tlan pan tepec can co lco mal huac pec",
    ]),
    male: NamePattern(&[
        "aca ahui ayo chima citla coa cuauh ehe hue huitzi itza ixtli maza mixco neza oce olin \
         quetza teno teo tepe teza tizo tla tona xico xiu yao yolo",
        "tl tzin coatl catl lotl mac huac pilli moc",
    ]),
    female: NamePattern(&[
        "aca ama atla ayau iya tepe chalchi citla coa cozca ehe elo ila itza izta mali maya \
         meztli miya nene papa quetza teo tla tona xilo xiu xochi yare yolo zya",
        "tzin xochi li nalli cihua huel chel metl tli",
    ]),
};

pub(in crate::lists) const AFRICAN: Sound = Sound {
    name: "african",
    place: NamePattern(&[
        "ba bu da dje ga ka ki ko lu ma mba mo mwa ndo ngo nya sa se so ta tu wa za zi",
        "la ma mbe nde ngo ri ru si ko lu",
        "si la we ni ra ngo mba ru",
    ]),
    male: NamePattern(&[
        "ade ba bo chi da fe ja ka ko kwa lu ma mo mwa ndu nko obi olu se si so ta the tu zu",
        "ba ku la mba nde ngo ri ko ra",
        "ni si le ro we di ku",
    ]),
    female: NamePattern(&[
        "aba ade ama ayo chi efu ife ima ka li ma mwa na nia nko nya ola sa se tha wa ye za zu",
        "la ma nde ndi ri si ni be",
        "ya we sa ra le na",
    ]),
};
