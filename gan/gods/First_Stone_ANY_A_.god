--Description: A standing stone that was worshipped before there were words. It cannot march, and has never needed to.
@PICK
  -- Moss has covered the carvings, which is as well.
  @DESIGN bless 657 159 3328 2696 -- Monolith, Monument, God Block, Stone Huaca
  @3 comname
  "The Stone That Listens"
  "Grandfather Greyback"
  "The Navel of the World"
@OR
  -- Miners struck it, and have been apologising ever since.
  @DESIGN scales 2503 3639 3640 -- Golden Pillar, Crystal Soul, Dark Crystal
  @2 comname
  "The Root of the Mountain"
  "The Unquarried"
@END
