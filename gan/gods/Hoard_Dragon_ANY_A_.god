--Description: A dragon has reasoned that a god is given gold without the trouble of taking it.
#dominionstr 8..9
#scale_lazy 0
#scale_unmagic 0
@PICK
  -- The red burns what it cannot carry.
  #scale_chaos -1
  #scale_death 1
  #scale_unluck -2
  #god 216 -- Dragon
  #clearmagic
  #mag_fire 6
  #mag_earth 3
  #additem "Burning Pearl"
  #units 2..3 523 -- Fire Drake
@OR
  -- The blue counts every coin, and likes a well-run realm.
  #scale_chaos -3
  #scale_death 0
  #scale_unluck 1
  #god 265 -- Dragon
  #clearmagic
  #mag_water 6
  #mag_air 3
  #additem "Ring of Regeneration"
  #units 2..3 579 -- Ice Drake
@OR
  -- The green fattens its subjects like cattle.
  #scale_chaos 0
  #scale_death -3
  #scale_unluck 0
  #god 266 -- Dragon
  #clearmagic
  #mag_nature 6
  #mag_earth 3
  #additem "Amulet of Resilience"
  #units 2..3 520 -- Wyvern
@END
@RANDOM comname COMMANDER_DRAGON
#additem "Amulet of Antimagic"
