--Description: A vampire who takes excellent care of her people, as any farmer would.
#dominionstr 8
#scale_chaos -2
#scale_lazy 1
#scale_death -3
#scale_unluck 1
#scale_unmagic 0

#god 862 -- Vampire Queen
@3 comname
"Countess Mircalla"
"Ilinca the Ever-Young"
"The Lady Who Dines Late"
#clearmagic
#mag_death 4
@PICK
  -- She hunts on the wing, with her sisters.
  #mag_blood 3
  #mag_air 4
  #additem "Heart Finder Sword"
  #additem "Lucky Coin"
  #additem "Chain Mail of Displacement"
  #additem "Amulet of Antimagic"
  #units 3 405 -- Vampire
@OR
  -- She holds court, and the household is devoted.
  #mag_blood 6
  #mag_astral 3
  #additem "Blood Thorn"
  #additem "Robe of Shadows"
  #units 24..30 1022 -- Thrall
@END
