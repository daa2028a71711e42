--Description: An angel who still keeps the departed god's laws, and will hold the throne only until he returns.
#dominionstr 10
#scale_chaos -3
#scale_lazy 0
#scale_death -1
#scale_unluck -1
#scale_unmagic 2

#god 215 -- Virtue
@3 comname
"Constance of the Empty Throne"
"Amitiel the Steward"
"The Watcher at the Gate"
#clearmagic
#mag_air 6
@PICK
  -- She has come to judge.
  #mag_fire 4
  #additem "Flambeau"
  #additem "Silver Hauberk"
  #additem "Amulet of Antimagic"
  #additem "Pendant of Luck"
@OR
  -- She has come to gather the faithful.
  #mag_astral 5
  #additem "Herald Lance"
  #additem "Weightless Kite Shield"
  #additem "Weightless Scale Mail"
  #additem "Horn of Valor"
  #units 8..10 20 -- Heavy Cavalry
@END
