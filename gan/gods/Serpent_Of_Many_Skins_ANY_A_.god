--Description: Each time the world has ended, a serpent has shed it and gone on. This one is getting tight.
@PICK
  -- For now it wears a crown, and studies.
  @DESIGN rainbow 653 3874 -- Serpent King, Nagasiddha
  @2 comname
  "Sesha the Renewed"
  "The King in the Ninth Skin"
@OR
  -- It has begun to split along the back.
  @DESIGN fighter 2799 779 2793 2801 -- Wadjet, Rams-Headed Serpent, Serpent of Chaos, Linnormr
  @2 comname
  "The Unwinding"
  "Old Sloughcoat"
@END
