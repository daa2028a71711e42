--Description: The forest has decided that nothing which falls in it should go to waste.
@PICK
  -- A dragon died there, and the vines have got it on its feet.
  @DESIGN fighter 1026 -- Carrion Dragon
  @2 comname
  "Rotwing"
  "The Green Carcass"
@OR
  -- It has grown a body of roots, round whatever it found.
  @DESIGN bless 4024 4025 -- Mother Mandragora, Titan Mandragora
  @2 comname
  "The Shriek in the Loam"
  "The Gallows Root"
@END
