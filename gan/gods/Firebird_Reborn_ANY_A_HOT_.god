--Description: The firebird has burned on its nest of spices a hundred times. This time it has risen with ambitions.
#dominionstr 8
#scale_chaos 0
#scale_lazy 0
#scale_cold -2
#scale_death -1
#scale_unluck -3
#scale_unmagic -1

#god 608 -- Phoenix
@3 comname
"Bennu of the First Dawn"
"The Hundredth Flame"
"Cinnamon-and-Ashes"
#clearmagic
#additem "Amulet of Missile Protection"
@PICK
  -- Risen at noon, in a drought.
  #mag_fire 9
  #mag_air 2
  #additem "Ring of Tamed Lightning"
  #units 4..5 814 -- Fire Snake
@OR
  -- Risen in a thunderstorm, with an escort that can keep up.
  #mag_fire 5
  #mag_air 6
  #additem "Bag of Winds"
  #units 4..5 513 -- Spring Hawk
@END
