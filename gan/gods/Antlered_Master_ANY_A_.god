--Description: The horned lord of the woods has had enough of fences.
@PICK
  -- The wood has come to serve him.
  @DESIGN bless 812 2450 1378 -- Lord of the Wild, Horned One, Lord of the Forest
  @3 comname
  "Cernunnos Ninetine"
  "The Horn in the Thicket"
  "Old Greenshanks"
@OR
  -- He runs with the herd, and the hunters run before it.
  @DESIGN fighter 3692 3693 -- Great Stag, Great White Stag
  @2 comname
  "The Hart of Twelve Tines"
  "Eikthyrnir Hedgebreaker"
@END
