--Description: A gorgon, tired of heroes, has resolved to be worshipped by people who keep their eyes lowered.
#dominionstr 9
#scale_chaos -2
#scale_lazy 0
#scale_death -1
#scale_unluck 1
#scale_unmagic 0

#god 138 -- Gorgon
@3 comname
"Stheno the Unbeheld"
"Euryale Far-Crying"
"The Third Sister"
#clearmagic
#mag_earth 5
#mag_nature 4
#additem "Amulet of Antimagic"
@PICK
  -- She wears what the heroes brought, and flies out to meet the next.
  #additem "Sword of Swiftness"
  #additem "Shield of Gleaming Gold"
  #additem "Marble Armor"
  #additem "Boots of the Messenger"
  #additem "Ring of Regeneration"
@OR
  -- She has taught the statues in her garden to walk.
  #mag_astral 3
  #additem "Serpent Kryss"
  #additem "Earth Boots"
  #units 8..10 474 -- Living Statue
@END
