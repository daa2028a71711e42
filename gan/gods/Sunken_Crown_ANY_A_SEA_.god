--Description: A king whose country sank in one night. He has not noticed that he drowned, and still rules it well.
#dominionstr 7
#scale_chaos -3
#scale_lazy -1
#scale_death 1
#scale_unluck 1
#scale_unmagic -1

#god 872 -- Ghost King
@3 comname
"Gradlon the Drowned"
"The Last King of Lyonesse"
"Seithenyn of the Open Sluice"
#clearmagic
#mag_death 6
#mag_water 4
@PICK
  -- The army is still on parade.
  #mag_earth 3
  #additem "Wraith Sword"
  #additem "Rime Hauberk"
  #additem "Amulet of Antimagic"
  #units 20..26 187 -- Longdead Legionnaire
@OR
  -- The court is still at the feast.
  #mag_astral 4
  #additem "Skull Staff"
  #additem "Skull Mentor"
  #units 4..6 566 -- Ghost
@END
