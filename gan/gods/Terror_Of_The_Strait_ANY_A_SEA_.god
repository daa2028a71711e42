--Description: She was a nymph until a rival poisoned her bathing pool. Now she is the mother of half the monsters in the sea.
#dominionstr 9
#scale_chaos 0
#scale_lazy -1
#scale_death -2
#scale_unluck 0
#scale_unmagic -1

#god 1231 -- Drakaina
@3 comname
"Skylla of the Narrows"
"Keto Many-Jaws"
"The Barking Rock"
#clearmagic
#mag_water 4
@PICK
  -- She takes six from every ship, and the sharks take the rest.
  #mag_nature 4
  #mag_earth 3
  #additem "Sword of Swiftness"
  #additem "Vine Shield"
  #additem "Ring of Regeneration"
  #additem "Amulet of Antimagic"
  #units 4..5 816 -- Shark
@OR
  -- She has learned her rival's art, and tried it on the sailors.
  #mag_nature 5
  #mag_death 5
  #additem "Thistle Mace"
  #additem "Snake Ring"
  #additem "Water Bracelet"
  #units 5..7 243 -- Crab Hybrid
@END
