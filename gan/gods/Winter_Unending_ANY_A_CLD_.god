--Description: The lord of winter sees no reason to hand the year over to spring again.
#dominionstr 8
#scale_chaos -3
#scale_lazy -1
#scale_cold 3
#scale_death 0
#scale_unluck 0
#scale_unmagic -1

@PICK
  -- He comes as a giant, ahead of the blizzard.
  #god 1561 -- Father of Winters
  @2 comname
  "Vetur the Unthawing"
  "Boreas Whitemantle"
  #clearmagic
  #mag_water 6
  #mag_air 4
  #additem "Frost Brand"
  #additem "Weightless Kite Shield"
  #additem "Rime Hauberk"
  #additem "Amulet of Antimagic"
@OR
  -- He comes as an old man, who asks travellers whether they are warm enough.
  #god 250 -- Frost Father
  @2 comname
  "Morozko"
  "Grandfather Rime"
  #clearmagic
  #mag_water 5
  #mag_air 4
  #mag_death 3
  #mag_astral 3
  #additem "Ice Pebble Staff"
  #additem "Robe of the Sea"
  #additem "Owl Quill"
@END
#units 5..7 511 -- Winter Wolf
