--Description: A bird that nested above the clouds has looked down, and seen that everything there is prey.
@PICK
  -- It hunts out of the sun.
  @DESIGN fighter 2785 2693 2777 -- Solar Eagle, Heavenly Condor, Demon Macaw
  @2 comname
  "The Noon Talon"
  "Goldpinion the Unhooded"
@OR
  -- It has a lion's appetite as well.
  @DESIGN fighter 2786 -- Celestial Gryphon
  @2 comname
  "The Warden of the High Gold"
  "Skyrender"
@OR
  -- It used to wait for battles, and has learned to arrange them.
  @DESIGN fighter 2789 -- Raven of the Underworld
  @2 comname
  "Old Gleaner"
  "The Black Herald"
@END
