--Description: Every treaty was sworn beneath one tree. It has kept them all, and nobody else has.
@PICK
  -- Its roots reach every border.
  @DESIGN bless 2234 -- Irminsul
  @2 comname
  "The Pillar of the Sky"
  "Old Oathwood"
@OR
  -- A bough was carved into an idol, and speaks for the rest.
  @DESIGN bless 2447 2448 2449 1346 -- Idol of Men, Idol of Beasts, Idol of Sorcery, Colossal Fetish
  @2 comname
  "The Nailed Witness"
  "The Post With Four Faces"
@END
