--Description: The earth mother walks her fields again. Barns and cradles fill, and what stands in her way is trodden in.
#dominionstr 7
#scale_chaos -2
#scale_lazy 1
#scale_death -3
#scale_unluck -1
#scale_unmagic 1

#god 606 -- Great Mother
@RANDOM comname GOD_FEMALE
#clearmagic
@PICK
  -- In a good year she feeds whole armies.
  #mag_nature 9
  #mag_earth 3
  #additem "Ivy Crown"
  #additem "Enormous Cauldron of Broth"
  #additem "Endless Bag of Wine"
  #units 3..4 362 -- Vine Ogre
@OR
  -- Her daughter has been stolen, and she is going to fetch her.
  #mag_nature 4
  #mag_earth 6
  #mag_death 2
  #additem "Summer Sword"
  #additem "Vine Shield"
  #additem "Green Dragon Scale Mail"
  #additem "Boots of the Messenger"
  #additem "Amulet of Antimagic"
  #units 6..8 549 -- Boar
@END
