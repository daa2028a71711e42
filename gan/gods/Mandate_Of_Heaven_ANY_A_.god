--Description: Heaven's civil service has reviewed the vacancy and sent its own candidate, with the paperwork in order.
#dominionstr 7
#scale_chaos -3
#scale_lazy -2
#scale_death -1
#scale_unluck 1
#scale_unmagic 1

@PICK
  -- The emperor has come down himself, with a clerk.
  #god 905 -- Jade Emperor
  @2 comname
  "The August Yu Huang"
  "Holder of the Nine Seals"
  #clearmagic
  #mag_astral 5
  #mag_air 4
  #mag_water 4
  #additem "Sceptre of Authority"
  #additem "Jade Armor"
  #additem "Spell Focus"
  #commander 478 -- Sage
  @RANDOM comname COMMANDER_CHINESE
  #additem "Owl Quill"
@OR
  -- The matter has been passed to the Ministry of Thunder.
  #god 1345 -- Celestial General
  @2 comname
  "Marshal of the Northern Sky"
  "General Lei Tianwang"
  #clearmagic
  #mag_air 5
  #mag_earth 4
  #mag_astral 4
  #additem "Halberd of Might"
  #additem "Silver Hauberk"
  #additem "Amulet of Antimagic"
  #units 3..4 902 -- Celestial Soldier
@END
