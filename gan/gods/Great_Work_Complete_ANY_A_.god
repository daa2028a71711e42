--Description: An alchemist who set out to turn lead into gold, and found that the same method works on alchemists.
#dominionstr 6
#scale_chaos -2
#scale_lazy -3
#scale_death 1
#scale_unluck 0
#scale_unmagic -1

#god 550 -- Master Alchemist
@RANDOM comname GOD_MALE_WIZARD
#clearmagic
#mag_fire 4
#mag_earth 4
#mag_astral 3
#additem "Ring of Fire"
@PICK
  -- The wet way: acids, tinctures and servants of clay.
  #mag_water 4
  #mag_nature 2
  #additem "Staff of Corrosion"
  #additem "Elixir of Life"
  #units 8..12 817 -- Clayman
@OR
  -- The dry way: furnaces, springs and cogs.
  #mag_air 4
  #additem "Dwarven Hammer"
  #additem "Earth Boots"
  #additem "Owl Quill"
  #units 12..16 982 -- Clockwork Horror
@END
