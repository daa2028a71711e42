--Description: Sailors used to land on it and light fires. The kraken has woken, and wants the whole sea in its arms.
#dominionstr 9
#scale_chaos -2
#scale_lazy 0
#scale_death -2
#scale_unluck 0
#scale_unmagic 1

#god 973 -- Ancient Kraken
@3 comname
"Hafgufa"
"The Thousand-Armed Shoal"
"Old Heatherback"
#clearmagic
#mag_earth 4
#additem "Amulet of Antimagic"
@PICK
  -- It has spawned.
  #mag_nature 4
  #mag_water 3
  #additem "Ring of Regeneration"
  #units 3..4 438 -- Kraken
@OR
  -- It still has the crews of all those ships.
  #mag_death 5
  #additem "Amulet of Resilience"
  #units 25..35 197 -- Soulless
@END
