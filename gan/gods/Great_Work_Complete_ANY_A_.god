--Description: An alchemist who set out to turn lead into gold, and found that the same method works on alchemists.
@PICK
  -- Acids, tinctures, and an apprentice who is now mostly copper.
  @DESIGN rainbow 550 -- Master Alchemist
  @2 comname
  "Doctor Aurifex"
  "Zosimos Thrice-Distilled"
@OR
  -- He had the recipe from his grandfather, and improved it.
  @DESIGN rainbow 2206 -- Eldest Dwarf
  @2 comname
  "Ivaldi Goldsweat"
  "Old Nine-Rings"
@END
