--Description: The old god chained a monster and promised to come back for it. The chain has worn through, and it is hungry.
@PICK
  -- The wolf that was bound with a ribbon.
  @DESIGN fighter 1229 -- Son of Fenrer
  @2 comname
  "Hrodvitnir"
  "The Ribbon-Gnawer"
@OR
  -- The serpent that was pinned beneath a mountain.
  @DESIGN fighter 269 2791 2783 2800 -- Wyrm, Earth Serpent, Drakon, Ormr
  @2 comname
  "Old Undermountain"
  "The Coil That Shakes the Hills"
@OR
  -- The bull that was tethered for a sacrifice.
  @DESIGN fighter 978 979 -- Great Black Bull, Great White Bull
  @2 comname
  "The Unoffered"
  "Altarbreaker"
@OR
  -- The hound that was left to watch the gate of the dead.
  @DESIGN fighter 2796 2795 -- Hound of Hades, Dog of the Underworld
  @2 comname
  "Gatewarden Blackmaw"
  "The Unfed"
@END
