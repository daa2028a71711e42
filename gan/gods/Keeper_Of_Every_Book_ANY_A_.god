--Description: A frail scholar who knows a little of every path, and means to out-study the world.
#dominionstr 5
#scale_chaos -2
#scale_lazy 1
#scale_death 0
#scale_unluck 0
#scale_unmagic -3

#god 251 -- Great Sage
@RANDOM comname GOD_MALE_WIZARD
#clearmagic
#mag_fire 2..3
#mag_air 2..3
#mag_water 2..3
#mag_earth 2..3
#mag_astral 4
#mag_nature 2
#additem "Robe of Missile Protection"
#additem "Owl Quill"
@PICK
  -- He has read the forbidden shelf too, and its last reader tutors him.
  #mag_death 3
  #mag_blood 2
  #additem "Skull Mentor"
@OR
  -- He has walled that shelf up, and set statues to watch it.
  #additem "Starshine Skullcap"
  #units 4..6 474 -- Living Statue
@END
