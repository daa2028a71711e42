--Description: The eldest of the sea's fifty daughters has claimed her inheritance. Her waters teem with fish and pearls.
#dominionstr 7
#scale_chaos -3
#scale_lazy 0
#scale_death -3
#scale_unluck 0
#scale_unmagic 0

#god 294 -- Nerid
@3 comname
"Galene of the Calms"
"Thetis Silverfoot"
"Amphitrite the Eldest"
#clearmagic
#additem "Clam of Pearls"
@PICK
  -- Her suitors have sworn to win her the world.
  #mag_water 9
  #mag_nature 3
  #additem "Robe of the Sea"
  #units 6..8 1059 -- Knight of the Deeps
@OR
  -- She prefers the company of her pets.
  #mag_water 4
  #mag_nature 8
  #additem "Thistle Mace"
  #additem "Green Dragon Scale Mail"
  #units 2..3 565 -- Sea Serpent
@END
