--Description: The fairy queen has left her hill. Her realm is lucky, lovely and steeped in magic, and no work is ever finished there.
#dominionstr 6
#scale_chaos 0
#scale_lazy 2
#scale_death -2
#scale_unluck -3
#scale_unmagic -3
@PICK
  -- In her own shape, with her hounds.
  #god 956 -- Mother of Tuathas
  @2 comname
  "Danu of the Bright Host"
  "Una of the Seven Mounds"
  #clearmagic
  #mag_air 5
  #mag_nature 6
  #additem "Thorn Spear"
  #additem "Lucky Coin"
  #additem "Rainbow Armor"
  #units 6..8 851 -- Cu Sidhe
@OR
  -- Passing for a mortal, but for the lights that follow her.
  #god 485 -- Great Enchantress
  @2 comname
  "The Lady of the Eildon Tree"
  "Nimue of the Many Faces"
  #clearmagic
  #mag_air 4
  #mag_nature 4
  #mag_astral 4
  #mag_water 3
  #additem "Robe of Shadows"
  #additem "Moonvine Bracelet"
  #additem "Owl Quill"
  #units 10..14 592 -- Sprite
@END
#mag_glamour 4
