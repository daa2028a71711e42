--Description: A witch-queen who hid her death in a needle, and has had centuries to study since.
#dominionstr 7
#scale_chaos -3
#scale_lazy 0
#scale_death 1
#scale_unluck 1
#scale_unmagic -2

#god 395 -- Lich Queen
@3 comname
"Koscheya the Deathless"
"Tsaritsa Bonelegs"
"Morana the Unending"
#clearmagic
#mag_death 7
@PICK
  -- She marches with the princes who came to kill her.
  #mag_earth 4
  #additem "Wraith Sword"
  #additem "Horror Helmet"
  #additem "Elemental Armor"
  #additem "Amulet of Antimagic"
  #units 12..16 189 -- Longdead Horseman
@OR
  -- She broods in her treasury behind a guard of wights.
  #mag_astral 4
  #mag_air 3
  #additem "Skull Staff"
  #additem "Robe of Shadows"
  #additem "Skull Mentor"
  #units 5..6 533 -- Wight
@END
