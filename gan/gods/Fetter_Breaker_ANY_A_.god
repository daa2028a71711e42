--Description: The old god chained a monster and promised to come back for it. The chain has worn through, and it is hungry.
#dominionstr 10
#scale_chaos 1
#scale_lazy -1
#scale_death -1
#scale_unluck -2
#scale_unmagic 0
@PICK
  -- The wolf that was bound with a ribbon.
  #god 1229 -- Son of Fenrer
  #clearmagic
  #mag_nature 4
  #mag_water 4
  #mag_earth 3
  #additem "Ring of Regeneration"
  #units 20..26 284 -- Wolf
@OR
  -- The serpent that was pinned beneath a mountain.
  #god 269 -- Wyrm
  #clearmagic
  #mag_earth 5
  #mag_astral 4
  #additem "Amulet of Resilience"
  #units 5..7 403 -- Horned Serpent
@OR
  -- The bull that was tethered for a sacrifice.
  #god 978 -- Great Black Bull
  #clearmagic
  #mag_nature 5
  #mag_earth 4
  #mag_blood 3
  #additem "Amulet of Resilience"
@END
@RANDOM comname GOD_MONSTER
#additem "Amulet of Antimagic"
