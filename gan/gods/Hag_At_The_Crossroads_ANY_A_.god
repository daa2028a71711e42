--Description: Every village had a wise woman, and they were all the same one. She has called in her favours.
#dominionstr 6
#scale_chaos 0
#scale_lazy 1
#scale_death -2
#scale_unluck -3
#scale_unmagic -2

#god 249 -- Crone
@RANDOM comname COMMANDER_WITCH
#clearmagic
#mag_death 4
#mag_nature 4
#additem "Cat Charm"
@PICK
  -- The pot: herbs, bog water and whatever crawled out.
  #mag_water 3
  #mag_earth 3
  #additem "Thistle Mace"
  #additem "Enormous Cauldron of Broth"
  #units 3..4 578 -- Bog Beast
@OR
  -- The spindle: she measures out lives, and cuts them.
  #mag_astral 5
  #mag_air 2
  #additem "Spell Focus"
  #additem "Pendant of Luck"
  #units 4..6 782 -- Giant Spider
@OR
  -- The bargain: firstborn children, payable on demand.
  #mag_blood 4
  #mag_fire 2
  #additem "Skull Staff"
  #additem "Flying Carpet"
  #units 10..13 303 -- Imp
@END
