--Description: A witch-queen who hid her death in a needle, and has had centuries to study since.
-- She broods in her treasury, over a library of grudges.
@DESIGN rainbow 395 -- Lich Queen
@3 comname
"Koscheya the Deathless"
"Tsaritsa Bonelegs"
"Morana the Unending"
