--Description: They buried him with every honour. He sat through the speeches, and has some changes to make.
@PICK
  -- He has all the time in the world, and spends it on study.
  @DESIGN rainbow 179 320 -- Master Lich, Grand Saurolich
  @3 comname
  "Ossian the Unmourned"
  "The Late King"
  "Sethra Dustmantle"
@OR
  -- Only the skull is left, and it does the thinking.
  @DESIGN bless 180 -- Demilich
  @2 comname
  "The Crowned Remainder"
  "Old Hollowbrow"
@OR
  -- He left his body in the tomb, as a courtesy.
  @DESIGN rainbow 872 -- Ghost King
  @2 comname
  "The King in the Draught"
  "Aldric Twice-Crowned"
@OR
  -- He has dug himself out, and is still angry.
  @DESIGN fighter 2194 643 1581 -- Draugadrott, Bog Mummy, Risen Oracle
  @2 comname
  "Glam Barrowbreaker"
  "The Unquiet Guest"
@END
