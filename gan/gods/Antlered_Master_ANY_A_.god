--Description: The horned lord of the woods has had enough of fences. Nothing gets done in his realm, yet everything thrives.
#dominionstr 7
#scale_chaos 2
#scale_lazy 1
#scale_death -3
#scale_unluck -3
#scale_unmagic -1

#god 812 -- Lord of the Wild
@3 comname
"Cernunnos Ninetine"
"The Horn in the Thicket"
"Old Greenshanks"
#clearmagic
#mag_nature 6
@PICK
  -- The hunt.
  #mag_air 3
  #mag_earth 3
  #additem "Thorn Spear"
  #additem "Vine Shield"
  #additem "Hydra Skin Armor"
  #additem "Boots of Long Strides"
  #units 8..10 851 -- Cu Sidhe
@OR
  -- The revel.
  #mag_blood 4
  #additem "Thistle Mace"
  #additem "Berserker Pelt"
  #additem "Endless Bag of Wine"
  #units 25..35 435 -- Maenad
@END
