--Description: Something fell from the stars before the seas were filled. Its dreams seep upward, and bring both genius and madness.
#dominionstr 8
#scale_chaos 1
#scale_lazy -1
#scale_death 0
#scale_unluck -2
#scale_unmagic -3
@PICK
  -- The stars are right, and it walks.
  #god 652 -- Void Lord
  @RANDOM comname COMMANDER_DEEP
  #clearmagic
  #mag_astral 7
  #mag_water 4
  #additem "Moon Blade"
  #additem "Robe of Shadows"
  #additem "Spell Focus"
  #units 3..4 756 -- Lesser Otherness
@OR
  -- It has yet to wake, and a prophet acts on what he overhears.
  #god 546 -- Void Lurker
  @RANDOM comname COMMANDER_DEEP
  #clearmagic
  #mag_astral 9
  #mag_death 4
  #additem "Spell Focus"
  #commander 332 -- Starspawn
  #comname "The Sleeper's Mouth"
  #mag_astral 3
  #units 8..10 967 -- Hybrid
@END
