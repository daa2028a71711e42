--Description: The desert sun has come down to rule in person, and nothing can be hidden from him.
#dominionstr 9
#scale_chaos -3
#scale_lazy -1
#scale_cold -3
#scale_unluck 0
#scale_unmagic 0
@PICK
  -- The sun that ripens, with his lions.
  #scale_death -1
  #god 957 -- Lord of The Desert Sun
  @2 comname
  "Akhet of the Two Horizons"
  "The Lion of Midday"
  #clearmagic
  #mag_fire 8
  #mag_nature 4
  #additem "Fire Brand"
  #additem "Shield of Gleaming Gold"
  #additem "Fire Plate"
  #units 6..8 628 -- Great Lion
@OR
  -- The sun that kills, with what lives where he has passed.
  #scale_death 2
  #god 1097 -- Lord of The Summer Plague
  @2 comname
  "Erra the Scorcher"
  "Lord of the Dog Days"
  #clearmagic
  #mag_fire 6
  #mag_death 7
  #additem "Evening Star"
  #additem "Charcoal Shield"
  #additem "Red Dragon Scale Mail"
  #additem "Skull of Fire"
  #units 3..4 524 -- Scorpion Beast
@END
