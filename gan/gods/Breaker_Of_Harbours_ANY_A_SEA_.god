--Description: A sea god who regards the dry land as a loan, long overdue. He and his followers can walk ashore to collect it.
#dominionstr 9
#scale_chaos -2
#scale_lazy -3
#scale_death 0
#scale_unluck 1
#scale_unmagic 1
@PICK
  -- He comes with the storm surge.
  #god 1233 -- Lord of the Waves
  @2 comname
  "Aegir Wallbreaker"
  "The Blue-Maned Earthshaker"
  #clearmagic
  #mag_water 6
  #mag_air 4
  #additem "Frost Brand"
  #additem "Shield of Valor"
  #additem "Girdle of Might"
  #units 3..4 564 -- Sea Troll
@OR
  -- He comes up the beach at night, and treads the town flat.
  #god 109 -- Dagon
  @2 comname
  "Father Dagon"
  "Oannes the Returning"
  #clearmagic
  #mag_water 4
  #mag_earth 6
  #additem "Marble Armor"
  #additem "Boots of the Messenger"
  #additem "Ring of Regeneration"
  #units 8..10 208 -- War Shambler
@END
#additem "Amulet of Antimagic"
