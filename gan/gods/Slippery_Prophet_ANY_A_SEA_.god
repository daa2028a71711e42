--Description: The old herdsman of the sea knows all that will happen, and changes shape sooner than tell anyone.
#dominionstr 6
#scale_chaos -1
#scale_lazy 1
#scale_death -1
#scale_unluck -3
#scale_unmagic -2
@PICK
  -- Caught in his own shape, counting his herd.
  #god 1232 -- Old Man of the Sea
  @2 comname
  "Proteus the Unheld"
  "Nereus Who Never Lies"
  #clearmagic
  #mag_water 5
  #mag_astral 5
  #mag_nature 3
  #additem "Wave Breaker"
  #additem "Water Bracelet"
  #units 10..14 1064 -- Sea Dog
@OR
  -- Posing as a harmless scholar.
  #god 873 -- Great Seer of the Deeps
  @RANDOM comname GOD_MALE_WIZARD
  #clearmagic
  #mag_water 4
  #mag_astral 4
  #mag_earth 3
  #mag_nature 3
  #mag_air 3
  #mag_death 2
  #additem "Starshine Skullcap"
  #additem "Robe of the Sea"
  #additem "Clam of Pearls"
@END
