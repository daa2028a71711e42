//! Names with the sound of old Europe.

use super::{NamePattern, Sound};

pub(in crate::lists) const NORSE: Sound = Sound {
    name: "norse",
    place: NamePattern(&[
        "alf arn aske berg birke bjor dag eid eld fen frey gald grim hald hav helg hol ise jarn \
         kald lang mork nor orm ran sig skar sol stav stor sval thor tor ulf var vin",
        "heim vik dal stad gard fell mark nes by vang lund rud",
    ]),
    male: NamePattern(&[
        "alf arn as berg bjorn dag ey frey geir grim gud gunn hall har hjal ing jor ketil odd \
         ragna rol sig stein sten svan thor tor ulf val ve vig",
        "ar ald ulf mund vald geir kel leif rik stein vard finn mar nir",
    ]),
    female: NamePattern(&[
        "alf arn as berg bryn dag ey frey geir gud gunn hall her hild ing jor odd ragna ran sal \
         sig sol svan thor tor ulf val vig",
        "a dis hild run rid veig borg gerd laug ny vor frid unn",
    ]),
};

pub(in crate::lists) const CELTIC: Sound = Sound {
    name: "celtic",
    place: NamePattern(&[
        "aber ard bally ben bryn caer carn clon dun glen inver kil kin lis llan pen ros strath \
         tre tully drum",
        "more garry darra lough avon wyn dour keen mora nagh arran gowan vara derry owen brack \
         lyn",
    ]),
    male: NamePattern(&[
        "aed bran bren cad caer cath cel col con cor dar don dun eog fer fin gar gwyl idr ken lor \
         mad mal mor nial ow ron tal tier",
        "an agh gal gus ach wyn oc mac van lan ric in wal ud",
    ]),
    female: NamePattern(&[
        "ail ais ar blod bran bri bron car cer deir eil el eth fion glen gwen is kea mael mair \
         mer mor nes nim or rhian ros sor teg una",
        "wen wyn a id een eth ys ith na ona agh lin",
    ]),
};

pub(in crate::lists) const GREEK: Sound = Sound {
    name: "greek",
    place: NamePattern(&[
        "ach aig amph arg ast chal del dor eleu ephy erym hel ith kall kor kyth lak leuk lyk meg \
         myr nax olyn orch pel phar phok syr teg thal thes zak",
        "os ia ene ara inth essa aia ikon ythos eia anthe ion",
    ]),
    male: NamePattern(&[
        "alk andr ant arist arch chrys dam dem dor eur herm hier iph kall kle kre leand leon lys \
         meg men nik pamph per phil pol pyrrh tel theod thras tim xen",
        "os on ias ides andros ippos ikles eus ion archos agoras enor",
    ]),
    female: NamePattern(&[
        "alk andr anth arist chrys dam daphn dor eud eur herm ianth iph is kall kle kor lys meg \
         mel myrt nik pen phaed phil rhod thal theod tim xanth",
        "e ia o ippe ane eia andra is ope essa ione",
    ]),
};

pub(in crate::lists) const ROMAN: Sound = Sound {
    name: "roman",
    place: NamePattern(&[
        "alb aqu ard arr aur ben cal cam cas clus cor fal fav fid flor lan lav luc med nar nov \
         ost pot praen sal sen tarr tusc val ven ver vol",
        "entia ium inum ona anum etia olum ernum ania entum",
    ]),
    male: NamePattern(&[
        "aem alb ant aquil aur caec cass claud corv dec dom drus fab flav gall hadr jul liv luc \
         marc max oct petr quint ruf sab serv sever tert val var vit",
        "ius us inus ianus ellus ilius erius o enius idius",
    ]),
    female: NamePattern(&[
        "aem alb ant aquil aur caec cass claud corv dec dom drus fab flav gall hadr jul liv luc \
         marc max oct petr quint ruf sab serv sever tert val var vit",
        "ia ina illa iana ella ilia eria enia",
    ]),
};

pub(in crate::lists) const SLAVIC: Sound = Sound {
    name: "slavic",
    place: NamePattern(&[
        "bel berez bor brod chern dobr drag dub gor grad jar jas kal kamen kras lip lub mal mir \
         nov orl pol rad ros slav smol star tver vel volch vran zar zel",
        "ovo ava ica insk ograd ovka ets ino omir in",
    ]),
    male: NamePattern(&[
        "bogu bole bori brani breti dali dobro drago gosti jaro kazi kresi lubo milo miro msti \
         rado rati rosti stani sveto tiho veli vladi voji vse yaro zbi zdi zvoni",
        "mir slav dar bor mil voy gost polk dan",
    ]),
    female: NamePattern(&[
        "bogu bole bori brani dali dobro drago jaro kazi krasi lubo ludo milo miro rado rosti \
         snezha stani sveto tiho veli vesi vladi zlato zori zvoni",
        "mira slava mila dana lana nka neva sha rada",
    ]),
};

pub(in crate::lists) const FEUDAL: Sound = Sound {
    name: "feudal",
    place: NamePattern(&[
        "alder ash bar beck bram brock cald chel cran dar elm ever fair farn hal harrow haw kings \
         lang mal mar nor oak pem red roth sel stan thorn wal wen whit wil wy",
        "ford wick ton bury ley ham combe worth stow by den",
    ]),
    male: NamePattern(&[
        "al ald am ans bald ber ed ever ful gal ger gil god hum lam leo man os ran ray regi rich \
         ro sig theo wal war wil",
        "bert win mund ric frey nard mar ram fred wald mond ton",
    ]),
    female: NamePattern(&[
        "ad al am av bel cec clar ed el em erm ev gis hel id is jos mab mar math mel od os ros \
         sib ys",
        "ith eline ilda ice ette ine abel anor isa iane ota",
    ]),
};
