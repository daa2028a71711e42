--Description: A demon king who keeps his side of every bargain. His cities are rich and orderly, and short of children.
#dominionstr 8
#scale_chaos -3
#scale_lazy -2
#scale_death 1
#scale_unluck 1
#scale_unmagic 0

#god 120 -- Moloch
@RANDOM comname COMMANDER_DEMON
#clearmagic
@PICK
  -- He collects his debts in person.
  #mag_fire 6
  #mag_earth 3
  #mag_blood 2
  #additem "Fire Brand"
  #additem "Charcoal Shield"
  #additem "Dragon Helmet"
  #additem "Red Dragon Scale Mail"
  #additem "Amulet of Antimagic"
@OR
  -- He sends the bailiffs.
  #mag_fire 4
  #mag_blood 6
  #additem "Demon Whip"
  #additem "Fire Plate"
  #additem "Brazen Vessel"
  #units 4..5 304 -- Devil
@END
