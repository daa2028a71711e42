--Description: A one-eyed rider who hanged nine nights for wisdom, and starts wars to see who is worth keeping.
#dominionstr 7
#scale_chaos 1
#scale_lazy -1
#scale_death 0
#scale_unluck -3
#scale_unmagic -2

#god 501 -- Allfather
@3 comname
"Grimnir the Hooded"
"Gangleri Wayweary"
"Bolverk Ravenfriend"
#clearmagic
#mag_air 5
#mag_death 4
#mag_astral 3
#mag_glamour 2
#additem "Lightning Spear"
@PICK
  -- The chooser of the slain, with some of his choices.
  #additem "Shield of Valor"
  #additem "Silver Hauberk"
  #additem "Horn of Valor"
  #units 10..14 544 -- Einhere
@OR
  -- The seeker of runes, with two wolves and a head that gives advice.
  #mag_earth 3
  #additem "Robe of Shadows"
  #additem "Skull Mentor"
  #units 2 284 -- Wolf
@END
