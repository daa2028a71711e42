--Description: The moon has watched every night since the first, and knows something about everyone.
-- He mentions it gently, and thrones fall vacant.
@DESIGN bless 2464 2436 3388 3073 -- Neter of the Moon, Annunaki of the Moon, Ilah of the Moon, Kami of the Moon
@3 comname
"The Silver Witness"
"The Counter of Months"
"The Lamp of Thieves"
