--Description: The lord of winter sees no reason to hand the year over to spring again.
@PICK
  -- He comes as a giant, ahead of the blizzard.
  @DESIGN fighter 1561 605 -- Father of Winters, Son of Niefel
  @2 comname
  "Vetur the Unthawing"
  "Boreas Whitemantle"
@OR
  -- He comes as an old man, who asks travellers whether they are warm enough.
  @DESIGN rainbow 250 2852 -- Frost Father, King of Frozen Bones
  @2 comname
  "Morozko"
  "Grandfather Rime"
@END
