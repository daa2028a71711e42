--Description: A cyclops who forged the weapons of the last god, and kept the best for himself.
-- ANY in the file name makes this a god for every nation, so no command here names one.
-- Scales run from -3 to 3. Negative is order, productivity, growth, luck and magic.
#dominionstr 8
#scale_chaos -2
#scale_lazy -3
#scale_death 0
#scale_unluck 1
#scale_unmagic 1

-- The god becomes the active commander: names, magic, items and troops go to him.
#god 156 -- Cyclops
@3 comname
"Brontes the Unpaid"
"Akmon Anvilhand"
"Old Single-Eye"
#clearmagic
#mag_earth 7..8
@PICK
  -- He has armed himself for war.
  #mag_air 2
  #additem "Frost Brand"
  #additem "Shield of Valor"
  #additem "Horned Helmet"
  #additem "Silver Hauberk"
  #additem "Boots of the Messenger"
  #additem "Amulet of Antimagic"
@OR
  -- He stays at the anvil, and his handiwork fights for him.
  #mag_fire 4
  #additem "Dwarven Hammer"
  #additem "Fire Plate"
  #additem "Earth Boots"
  #units 10..14 532 -- Mechanical Man
@END
