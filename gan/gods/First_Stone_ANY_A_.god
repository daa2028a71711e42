--Description: A standing stone that was worshipped before there were words. It cannot march, but its faith spreads far and its lands prosper.
#dominionstr 10
#scale_chaos -3
#scale_lazy -1
#scale_death -2
#scale_unluck 0
#scale_unmagic 0

#god 657 -- Monolith
@3 comname
"The Stone That Listens"
"Grandfather Greyback"
"The Navel of the World"
#clearmagic
#mag_astral 4
@PICK
  -- Moss has covered its carvings, and the wood has come to serve it.
  #mag_nature 9
  #additem "Moonvine Bracelet"
  #commander 931 -- Ivy King
  @RANDOM comname COMMANDER_FAE
  #units 10..14 361 -- Vine Man
@OR
  -- The carvings are fresh, and the masons' other work has woken.
  #mag_earth 9
  #additem "Spell Focus"
  #commander 324 -- Dwarf Elder
  @RANDOM comname COMMANDER_NORSE
  #mag_earth 3
  #units 6..8 474 -- Living Statue
@END
